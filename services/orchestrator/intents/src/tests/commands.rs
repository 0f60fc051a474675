use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::{Spec, World};
use crate::{Matcher, RULE_SETS};

#[test]
fn everyday_requests() {
    World::new().check(
        "What time is it? | Hey, could you tell me the time, please? | what's the time right now => get_time
        Jarvis, what time is it? | Do you know what time it is? | WHAT TIME IS IT => get_time
        What's the date? | What is today's date | What day is it today? | What’s the date today? => get_date
        What's the weather? | How's the weather outside | Is it raining? | What's the whether like? => get_weather
        What's the weather like in New York? | What is the New York weather like => get_weather New York
        What's the temperature in São Paulo? => get_weather São Paulo
        Will it rain tomorrow? | What's tomorrow's forecast? => get_weather tomorrow
        Weather in Oslo tomorrow | What's the weather tomorrow in Oslo? => get_weather tomorrow Oslo
        What's the weather on Friday? => unable…
        Search the web for C++ jobs. | Look up C++ jobs online => web_search C++ jobs
        Read example.org/a?b=1 => read_page https://example.org/a?b=1
        System status | What's your status? => system_status
        How much have I spent today? | How much has this cost? => get_cost
        Look happy | Set your mood to cheerful. => set_mood happy
        Ask the agent to tidy my inbox. => delegate_task tidy my inbox
        How's the task going? => task_status
        Tell the agent that Friday works => message_task Friday works
        Nevermind. | Never mind | Oh, forget it. | Never mind. Never mind. => say Okay.",
    );
}

#[test]
fn timers() {
    World::new().check(
        "Set a timer for 30 seconds. | start a thirty-second timer | Timer for half a minute => set_timer 30
        Set a timer for 1 and a half hours | set a timer for an hour and a half => set_timer 5400
        set timer for 1h30m | set a timer for 1½ hours | set a timer for 1.5 hours => set_timer 5400
        create a timer for one hour and thirty minutes | set a timer for one hour thirty => set_timer 5400
        set a timer for forty five minutes | set a timer for three quarters of an hour => set_timer 2700
        Set a timer for a hundred and twenty seconds | set a timer for a couple of minutes => set_timer 120
        set a timer for two point five minutes | Set a timer for 2 minutes, 30 seconds. => set_timer 150
        Set a pasta timer for 8 minutes | set an 8 minute timer for the pasta => set_timer pasta 480
        set a timer called pasta for eight minutes | Pasta timer, eight minutes. => set_timer pasta 480
        Set a timer for 0 seconds => say…
        Add five minutes to the timer => unable…
        Cancel all timers. | stop all of my timers => cancel_timer true
        Cancel the timer | Stop my timer. | turn off the timer => cancel_timer
        Cancel the pasta timer | cancel the timer for the pasta => cancel_timer pasta
        Cancel the five minute timer => cancel_timer 5 minute
        Pause timer. => pause_timer
        Resume the timer | unpause my timer => resume_timer
        Timer status. | status of my timers | How much time is left on the timer? => timer_status
        How long is left on the tea timer? => timer_status tea",
    );
}

#[test]
fn reminders() {
    World::new().check(
        "Remind me in 10 minutes to call Zoë. | Remind me to call Zoë in ten minutes => set_reminder 600 call Zoë
        In ten minutes, remind me to call Zoë | set a reminder for 10 minutes to call Zoë => set_reminder 600 call Zoë
        Remind me at 5:30 p.m. to leave | remind me to leave at half past five in the afternoon => set_reminder 17:30 leave
        Remind me to leave at 17.30 | remind me this evening at five thirty to leave => set_reminder 17:30 leave
        Remind me tomorrow at 9am to vote | remind me tomorrow to vote at nine A.M. => set_reminder 09:00 tomorrow vote
        Remind me to pay rent on March 3rd at noon => set_reminder 12:00 2027-03-03 pay rent
        Remind me on the twenty second of June at 12 AM to look up => set_reminder 00:00 2026-06-22 look up
        Remind me at a quarter to one pm to eat => set_reminder 12:45 eat
        Remind me in an hour to say thank you => set_reminder 3600 say thank you
        Remind me at 4 pm that the match is at 5 => set_reminder 16:00 the match is at 5
        Wake me up at seven oh five | set an alarm for 7:05 am => set_reminder 07:05 Your alarm
        Remind me to stretch every day at 3 pm | remind me to pay next week at 3 pm => unable…
        Cancel the reminder to call Zoë => cancel_timer reminder call Zoë
        What reminders do I have? => timer_status reminder",
    );
}

#[test]
fn memories_and_notes() {
    World::new().check(
        "Remember that my dog is called Rex. | Can you remember that my dog is called Rex? => remember my dog is called Rex
        Please remember I owe Sam $5. => remember I owe Sam $5
        Remember that I do not eat fish and I hate olives => remember I do not eat fish and I hate olives
        Forget that. | Forget what I said => forget
        Forget that I like tea => forget I like tea
        Forget everything => unable…
        What do you remember? | What do you know about me? => recall
        What do you remember about my dog? => recall my dog
        Take a note: buy milk, eggs and tea. | Add buy milk, eggs and tea to my notes => save_note buy milk, eggs and tea
        Search my notes for the boiler | What do my notes say about the boiler? => search_notes boiler",
    );
}

#[test]
fn talk_that_only_mentions_such_things_is_left_to_the_model() {
    let talk = "What is time? | What time is it in Tokyo? | What time does the shop open? | What is a date? => chat
        What's the data? | What team is it? | I had a good time. | Time flies. | What is weather? => chat
        How does a timer work? | I set a timer for ten minutes. | Set a time for the meeting. => chat
        My timer went off. | He is an old timer. | She said to cancel all timers. => chat
        I left the kitchen lights on. | The lights are on. | Who turned off the lights? => chat
        How do I turn off the lights? | Why is the sky blue? | What is the speed of light? => chat
        Open your mind. | Set the table. | Run that by me again. | Start from the beginning. => chat
        Go on. | Carry on. | Hold on. | Watch out! | And so on. | Stop. | Yes. | No. | Thank you. => chat
        Remember when we met? | Remember that film? | Do you remember my name? | December is cold. => chat
        Remind me about the French Revolution. | Right down the road there is a shop. => chat
        What's the temperature of the sun? | What is energy? | What's the weather like in winter? => chat
        What is the capital of France? | Is the shop open? | Google is a big company. | Peace. => chat
        Tell me a joke. | Read me a story. | Make it shorter. | Add two to three. | Where is Paris? => chat
        Write a note to my boss about being late | Should I turn off the fan? => chat
        Tell me a story and make it funny. | Wie spät ist es? | 今何時ですか | ... => chat";
    World::new().check(talk);
    World::bare().check(talk);
}

#[test]
fn a_tool_that_is_off_is_named() {
    World::bare().check(
        "Turn off the lights in the office | Is the front door locked? | Lights on. => off home_control
        What's the weather? => off get_weather
        Pause. | Next. | Turn on the charm. => chat",
    );
}

#[test]
fn the_users_own_phrases() {
    let order = json!({"properties": {
        "item": {"type": "string"},
        "count": {"type": "integer"},
        "seconds": {"type": "number"},
        "size": {"anyOf": [{"enum": ["extra_large", "small"]}, {"type": "null"}]},
    }});
    let phrases = json!([
        {"tool": "order", "say": ["(order|buy) {count} {size} {item}", "we are out of {item}"]},
        {"tool": "home_control", "say": ["Good night!"], "arguments": {"service": "script.turn_on"}},
        {"tool": "order", "say": ["brew for {seconds}", "what time is it"], "arguments": {"seconds": 1}},
        {"tool": "gone", "say": ["beam me up"]},
    ]);
    World::new().with_phrases(phrases, vec![Spec::new("order", "", order)]).check(
        "Please buy twenty-one extra large Crème eggs. => order 21 Crème eggs extra_large
        We're out of tea => order tea
        Order some small eggs | Order 2 huge eggs | Order 2.5 small eggs => chat
        Goodnight. | good night => home_control script.turn_on
        Brew for three minutes => order 180
        What time is it? => order 1
        Beam me up => off gone
        Don't order 2 small eggs => ask…",
    );
}

#[test]
fn a_faulty_phrase_is_named_with_its_fix() {
    for (text, fix) in [
        ("(open|shut the gate", "lacks a `)`"),
        ("open] it", "stray `]`"),
        ("add {} now", "no name"),
        ("add <item>", "{item}"),
        ("[please] {item}", "match anything"),
    ] {
        let phrase = serde_json::from_value(json!({"tool": "gate", "say": [text]})).unwrap();
        let fault = Matcher::new(&[phrase], RULE_SETS, true).err().unwrap().to_string();
        assert!(fault.contains(text) && fault.contains(fix), "{fault}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_without_a_panic(
        start in "(remind me to|turn on the|set a timer for|note that|what's|remind me at|add) ",
        rest in "(\\PC{0,4}|[0-9:.,/-]{1,22}|in|at|to|and|it's|hundred|lights|floor|the| ){0,12}",
    ) {
        let (world, text) = (World::new(), start + &rest);
        world.hear(&format!("{text} / {rest}"));
        world.in_scene(|it, scene| {
            it.examples(&text, scene).iter().for_each(|example| drop(it.like(example, &text, scene)));
        });
        crate::Route::of(&text, true);
        prop_assert!(crate::topic(&text).len() <= 3 * text.len());
    }

    #[test]
    fn a_timer_is_as_long_as_was_said(hours in 0..24u32, minutes in 1..60u32) {
        let heard = World::bare().hear(&format!("Set a timer for {hours} hours and {minutes} minutes."));
        prop_assert_eq!(heard, format!("set_timer {}", hours * 3600 + minutes * 60));
    }
}

#[test]
#[ignore = "needs ANTIPHON_CORPUS"]
fn of_the_corpus_only_its_commands_are_understood() {
    let corpus = std::env::var("ANTIPHON_CORPUS").unwrap();
    let world = World::new();
    for (folder, column) in [("speech", 2), ("turns", 8)] {
        let manifest = std::fs::read_to_string(format!("{corpus}/{folder}/manifest.tsv")).unwrap();
        for row in manifest.lines().skip(1).map(|line| Vec::from_iter(line.split('\t'))) {
            let (heard, is_command) = (world.hear(row[column]), row[0].contains("en-stp-"));
            assert_eq!(heard != "chat", is_command, "{:?} gave `{heard}`", row[column]);
        }
    }
}
