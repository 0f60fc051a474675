use antiphon_intents::Near;

use super::world::{World, in_short};

#[test]
fn an_answer_completes_the_request() {
    World::new().check(
        "Set a timer. | Set a timer for => ask For how long?
        Set a timer / Ten minutes. | set a timer / um, for 10 minutes please => set_timer 600
        Set a tea timer / four => doubt set_timer tea 240
        Remind me to call Sam / in ten minutes | remind me to call Sam / ten minutes => set_reminder 600 call Sam
        Remind me to call Sam / tomorrow / at 7 / PM => set_reminder 19:00 tomorrow call Sam
        Remind me at 7 to run / in the morning | remind me at 7 am / to run => set_reminder 07:00 run
        Set an alarm / 6:30 am => set_reminder true 06:30
        Take a note / The boiler code is 4711. => save_note The boiler code is 4711
        Turn on the ceiling / The office one. | turn on the lights / in the office => home_control light.office light.turn_on
        Open the blind / both | open the blind / all of them => home_control cover.left cover.right cover.open_cover
        Open the blind / the left one => home_control cover.left cover.open_cover",
    );
}

#[test]
fn other_words_do_not() {
    World::new().check(
        "Set a timer / What time is it? => get_time
        Remember to buy milk / Forget that. => say Okay.
        Set a timer / Never mind | Take a note / No. | Open the blind / No thanks => say Okay.
        Take a note / Wait, no. | Take a note / Yeah, no. | Take a note / Can you stop => say Okay.
        Set a timer / Who wrote Emma? | Remind me to call Sam / I will be out at 5 pm => chat
        Open the blind / Tell me a joke | Open the blind / the | Take a note / Why? => chat
        Open the blind / Hello / the left one => chat",
    );
}

#[test]
fn most_talk_is_not_worth_an_embedding() {
    World::new().in_scene(|matcher, scene| {
        for text in [
            "Tell me a joke.",
            "Who wrote Emma?",
            "We had a good time",
            "My timer is broken.",
            "What time is the game?",
            "Don't kill the lights",
        ] {
            assert!(matcher.examples(text, scene).is_empty(), "{text}");
        }
    });
}

#[test]
fn a_near_match_takes_its_arguments_from_the_words_and_asks_before_it_acts() {
    World::new().in_scene(|matcher, scene| {
        for (text, example, wanted) in [
            ("Give me a shout in half an hour", "ping me", "doubt set_timer 1800"),
            ("Any idea of the time in Tokyo", "any idea", "chat"),
        ] {
            let examples = matcher.examples(text, scene);
            let example = examples.iter().find(|known| known.text.starts_with(example)).unwrap();
            let intent = match matcher.like(example, text, scene) {
                Some(Near::Command(intent)) => Some(intent),
                _ => None,
            };
            assert_eq!(in_short(intent), wanted, "{text}");
        }
    });
}
