//! Questions about the house.

use antiphon_intents::{Handler, Intent, RuleMatch, RuleSet, call};
use antiphon_language::without_padding;
use serde_json::json;

use super::{
    action::Action,
    devices::{resolve, things},
};

const OPENING: &str = "cover binary_sensor valve";
const SWITCHED: &str =
    "light switch fan media_player input_boolean binary_sensor climate humidifier";
const MEASURING: &str = "sensor binary_sensor input_number number counter";
const ANY: &str = "light switch fan media_player input_boolean binary_sensor climate humidifier \
    cover valve lock sensor vacuum alarm_control_panel water_heater";

pub const RULES: RuleSet =
    RuleSet { rules: TEMPLATES, reads: &["home_state", "home_list"], ..RuleSet::EMPTY };

const TEMPLATES: &[(&str, Handler)] = &[
    ("(is|are) {thing} [still] (locked|unlocked|lock) | did i lock {thing}", |matched| {
        state(matched, "lock")
    }),
    (
        "(is|are) {thing} [still] (open|opened|closed|close|shut) [(in|on) {thing}] \
         | did i (close {thing}|leave {thing} open)",
        |matched| state(matched, OPENING),
    ),
    (
        "(is|are) {thing} [still] ([turned|switched] (on|off)|running|playing) [(in|on) \
         {thing}] | did i leave {thing} on",
        |matched| state(matched, SWITCHED),
    ),
    ("{thing} [is|are] (locked|unlocked|open|closed|on|off)", |matched| {
        Action::State(ANY)
            .resolve(&things(matched), matched.scene)
            .filter(|_| matched.sentence.asks())
    }),
    (
        "(check|see|tell me) (if|whether) {thing} (is|are) \
         (locked|unlocked|open|closed|on|off) | [<what is>] (state|status) of {thing} \
         | <what is> {thing} (state|status)",
        |matched| state(matched, ANY),
    ),
    (
        "(which|what|how many|are [there] any|is any) [of] {thing} [are|is] [turned] \
         (on|off|open|closed|locked|unlocked) [in {thing}] | list [all] {thing}",
        listing,
    ),
    (
        "<what is> [current] [{thing}] (temperature|temp) [[<of>] {thing}] [inside|in here] \
         | how (hot|cold|warm) is (it [inside|in here]|{thing}) \
         | what temperature is (it [in {thing}]|{thing})",
        |matched| {
            let outdoors = matched.times("thing") == 0 && !matched.says("inside here");
            let forecast = || call("get_weather", json!({})).filter(|_| outdoors);
            let is_concept = matched.times("thing") == 0 && !matched.says("the it current tell");
            (measure(matched, "temperature").or_else(forecast)).filter(|_| !is_concept)
        },
    ),
    (
        "<what is> (the [current] | {thing}) humidity [[<of>] {thing}] \
         | how humid is (it in {thing}|{thing})",
        |matched| measure(matched, "humidity"),
    ),
    (
        "<what is> (the brightness <of> {thing}|{thing} brightness) | how bright (is|are) {thing}",
        |matched| measure(matched, "brightness"),
    ),
    ("<what is> (the volume [<of> {thing}]|{thing} volume)", |matched| measure(matched, "volume")),
    ("<what is> [current] [(value|level|reading) of] {thing} [level|reading|at]", |matched| {
        // "What is energy?" is not about the Energy sensor.
        let thing = matched.words("thing");
        let is_definite = thing[0].is("the my our") || without_padding(thing).len() > 1;
        Action::State(MEASURING)
            .resolve(thing, matched.scene)
            .filter(|_| is_definite && !thing[0].is("a an"))
    }),
    ("where is {thing}", |matched| {
        Action::State("person").resolve(matched.words("thing"), matched.scene)
    }),
    ("is {thing} [at] (home|away)", |matched| {
        Action::State("person").resolve(matched.words("thing"), matched.scene)
    }),
];

/// A question about several things is answered with a list of them.
fn state(matched: &RuleMatch, domains: &'static str) -> Option<Intent> {
    let found = Action::State(domains).resolve(&things(matched), matched.scene);
    match found.or_else(|| resolve(matched, Action::State(ANY), false)) {
        several @ Some(Intent::Ask { .. }) if matched.says("are") => listing(matched).or(several),
        intent => intent,
    }
}

fn listing(matched: &RuleMatch) -> Option<Intent> {
    let (area, domain) = Action::listing(&things(matched), matched.scene)?;
    let domain = if matched.says("locked unlocked") { "lock" } else { domain };
    call("home_list", json!({"area": Some(area).filter(|area| !area.is_empty()), "domain": domain}))
}

/// "The outdoor humidity" may be a sensor's whole name.
fn measure(matched: &RuleMatch, measure: &'static str) -> Option<Intent> {
    Action::Measure(measure).resolve(&things(matched), matched.scene)
}
