//! The time, the weather, the web, and the agent itself.

use antiphon_language::{
    JOINERS, NEGATIONS, SMALL, Word, any_is, grammar::Fill, letters, time, without_padding,
};
use serde_json::json;

use crate::{
    house::Wish,
    intent::{Intent, Missing},
    rules::{Filling, Handler, Paraphrase, RuleMatch, RuleSet, ask, call, unable},
};

const MOODS: [(&str, &str); 10] = [
    ("neutral", "neutral normal calm"),
    ("happy", "happy cheerful glad"),
    ("sad", "sad unhappy"),
    ("angry", "angry mad cross"),
    ("surprised", "surprised"),
    ("thinking", "thinking thoughtful"),
    ("sleepy", "sleepy tired"),
    ("love", "love loving"),
    ("fear", "fear afraid scared"),
    ("disgust", "disgust disgusted"),
];
const MAX_PLACE_WORDS: usize = 5;

pub const RULES: RuleSet = RuleSet {
    rules: TEMPLATES,
    parts: &[("agent", "[background] agent")],
    slots: &[("mood", Fill::Value(2, |words| mood(words).is_some()))],
    paraphrases: &[
        Paraphrase {
            cues: "time clock late",
            command: "what time is it",
            filling: Filling::Nothing,
            needs_house: false,
            examples: &[
                "what time is it right now",
                "I need to know the time",
                "what does the clock say",
                "any idea what time it is",
            ],
        },
        Paraphrase {
            cues: "date day",
            command: "what is the date",
            filling: Filling::Nothing,
            needs_house: false,
            examples: &[
                "what is today's date",
                "I need to know the date",
                "remind me what day it is today",
            ],
        },
        Paraphrase {
            cues: "weather rain raining umbrella coat jacket forecast outside",
            command: "weather {}",
            filling: Filling::PlaceAndDay,
            needs_house: false,
            examples: &[
                "what is the weather like today",
                "should I take an umbrella today",
                "do I need a jacket today",
                "any chance of rain tomorrow",
                "what is it like outside",
            ],
        },
    ],
    reads: &[
        "get_time",
        "get_date",
        "get_weather",
        "system_status",
        "get_cost",
        "task_status",
        "web_search",
    ],
    acts: &["read_page", "set_mood", "delegate_task", "message_task"],
    ..RuleSet::EMPTY
};

/// Questions about the agent itself, whose templates are among those above.
pub const REPORTS: RuleSet = RuleSet {
    paraphrases: &[
        Paraphrase {
            cues: "spent spending cost costing bill tokens",
            command: "cost report",
            filling: Filling::Nothing,
            needs_house: false,
            examples: &["how much have you cost me", "what is my API bill so far"],
        },
        Paraphrase {
            cues: "system systems services",
            command: "system status",
            filling: Filling::Nothing,
            needs_house: false,
            examples: &["are all your services healthy"],
        },
        Paraphrase {
            cues: "task agent",
            command: "task status",
            filling: Filling::Nothing,
            needs_house: false,
            examples: &["any news on the background task", "has the agent finished yet"],
        },
    ],
    ..RuleSet::EMPTY
};

const TEMPLATES: &[(&str, Handler)] = &[
    (
        "[no] (never mind [that|it] | forget [about] it | cancel [that] | it does not matter)",
        |_| Some(Intent::Say("Okay.".into())),
    ),
    (
        "<what is> the [current|local|exact] time | [<what is>] what time (is it|it is) \
         | (do you have|have you got) the time | time is it | current time | time (check|please)",
        |_| call("get_time", json!({})),
    ),
    (
        "<what is> (the [current] | todays) date [today] | (todays|current) date \
         | <what is> the day [of the week] [today] | what is today \
         | [<what is>] (what|which) (day [of the week]|date|year) \
         (is it|it is|is today|are we on) [today]",
        |_| call("get_date", json!({})),
    ),
    (
        "[<what is>|how is] [{day}|todays|tomorrows] [current] (weather [forecast|report] \
         | forecast) [going to be] [looking] [like] [outside] [<on day>|{part}] [(in|for|at) \
         {place}] [<on day>|{part}] | (<what is>|how is) the {place} weather [like] [{day}] \
         | [<what is>] what (will the weather be \
         | the weather (is|will be)) [like] [{day}] [in {place}] [{day}] | (will it [be] \
         | is it [going to [be]]) (rain|raining|rainy|snow|snowing|sunny|windy) [outside] \
         [{day}|{part}] [in {place}] [{day}] | (is it | how) (hot|cold|warm) [is it] (outside \
         | out | {day} | in {place}) [{day}] | <what is> the temperature (outside | {day} \
         | in {place}) [{day}] | (do|will) i need (an umbrella|a raincoat) [{day}]",
        weather,
    ),
    (
        "(search [on] (web|internet|online) [for] | (do|run) (web|internet) search (for|on) \
         | web search for | search for | google | look up) {text} [online|on (web|internet)] \
         | (look|search) {text} up [online] | (find|search) {text} (online|on (web|internet))",
        |matched| {
            let is_a_sentence = matched.words("text")[0].is("is was has at and to it that this");
            call("web_search", json!({"query": matched.text("text").filter(|_| !is_a_sentence)?}))
        },
    ),
    ("search (web|internet|online) | do web search", |_| {
        ask("What should I search for?", "search the web for".into(), Missing::Words)
    }),
    ("(read [me] | summarize | summarise) [[web] page [at]] {text}", |matched| {
        let address = matched.text("text")?;
        let is_address = address.contains(['.', '/']) && !address.contains(char::is_whitespace);
        let scheme = if address.contains("://") { "" } else { "https://" };
        call("read_page", json!({"url": is_address.then(|| format!("{scheme}{address}"))?}))
    }),
    (
        "[<what is>] [your] [system] status [report|check] | how is the system [doing|running] \
         | is everything (working|running) [okay|properly] \
         | are all systems (working|running|okay)",
        |_| call("system_status", json!({})),
    ),
    (
        "how much [money] (have|did) (i|we|you) (spent|spend) [so far] [today|this month] \
         | how much (has|have|does|did|is) (this [conversation]|you) (cost|costing) [me|us] \
         [so far] [today|this month] \
         | <what is> (<the>|your) (usage|spending) [so far] [today|this month] \
         | <what is> the [total] cost (so far|today|this month) | (cost|usage) report",
        |_| call("get_cost", json!({})),
    ),
    (
        "(look|be|act) {mood} | (make|show [me]|put on) [your] {mood} face \
         | (set|change) [your] mood to {mood}",
        |matched| call("set_mood", json!({"mood": mood(matched.words("mood"))})),
    ),
    (
        "(ask|tell|have|get) <agent> to {text} | delegate [this] [task] [to <agent>] {text} \
         | (start|run) background task [to] {text} | hand (this|task) to <agent> {text} \
         | work on {text} in the background",
        |matched| call("delegate_task", json!({"task": dictated(matched)?})),
    ),
    (
        "[<what is>] ([background] task|<agent>) status \
         | how is (<the>|that) ([background] task|<agent>) (going|doing|coming along) \
         | <what is> status of ([background] task|<agent>) \
         | (is|has) (<the>|that) ([background] task|<agent>) (done|finished) [yet]",
        |_| call("task_status", json!({})),
    ),
    (
        "(tell|message) <agent> [that] {text} | let <agent> know [that] {text} \
         | send (<agent> message | message to <agent>) [saying|that] {text}",
        |matched| call("message_task", json!({"message": dictated(matched)?})),
    ),
];

/// The text, unless it only points at something said before.
pub fn dictated<'a>(matched: &'a RuleMatch) -> Option<&'a str> {
    matched
        .text("text")
        .filter(|_| without_padding(matched.words("text")).iter().any(|it| !it.is(SMALL)))
}

pub fn mood(words: &[Word]) -> Option<&'static str> {
    let [word] = without_padding(words)[..] else { return None };
    MOODS.iter().find(|(_, names)| word.is(names)).map(|(mood, _)| *mood)
}

fn weather(matched: &RuleMatch) -> Option<Intent> {
    let (scene, place) = (matched.scene, matched.words("place"));
    let is_concept = matched.says("what")
        && !matched.says("the todays tomorrows today tomorrow in like current");
    let not_places = [JOINERS, NEGATIONS, SMALL, time::MONTHS, "summer winter spring autumn fall"];
    let not_places = [&not_places[..], &["best worst usual average week weekend space"]].concat();
    if is_concept || place.len() > MAX_PLACE_WORDS || not_places.iter().any(|it| any_is(place, it))
    {
        return None;
    }
    // "How warm is it in the kitchen?" is about the house, and "in the sun" about neither.
    if !place.is_empty() && matched.says("temperature hot cold warm") {
        let indoors = Wish::Measure("temperature").of(place, scene);
        if indoors.is_some() || place[0].is("the a my our") {
            return indoors;
        }
    }
    let day = time::day(matched.words("day"), scene.today);
    let day = day.or(matched.says("tomorrows").then(|| "tomorrow".into()));
    if day.as_ref().is_some_and(|day| !day.starts_with("to")) {
        return unable("I only have the weather for today and tomorrow.");
    }
    let is_here = ["", "here", "outside", "local", "home"]
        .contains(&&*letters(&without_padding(place)).concat());
    if scene.tool("get_weather").is_none() && day.as_deref() != Some("tomorrow") {
        let stations: Vec<_> = scene.house.iter().filter(|it| it.domain() == "weather").collect();
        match (&stations[..], is_here) {
            ([], _) => {}
            ([home, ..], true) => return call("home_state", json!({"entity_id": home.id})),
            _ => match Wish::State("weather").of(place, scene) {
                None => {}
                known => return known,
            },
        }
    }
    call("get_weather", json!({"place": matched.text("place").filter(|_| !is_here), "day": day}))
}
