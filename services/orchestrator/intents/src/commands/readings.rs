//! Questions about the house.

use antiphon_language::without_padding;
use serde_json::json;

use super::{
    Heard, Rules, call,
    devices::{grant, things},
};
use crate::{Understood, house::Wish};

const OPENING: &str = "cover binary_sensor valve";
const SWITCHED: &str =
    "light switch fan media_player input_boolean binary_sensor climate humidifier";
const MEASURING: &str = "sensor binary_sensor input_number number counter";
const ANY: &str = "light switch fan media_player input_boolean binary_sensor climate humidifier \
    cover valve lock sensor vacuum alarm_control_panel water_heater";

pub const RULES: Rules = &[
    ("(is|are) {thing} [still] (locked|unlocked|lock) | did i lock {thing}", |heard| {
        state(heard, "lock")
    }),
    (
        "(is|are) {thing} [still] (open|opened|closed|close|shut) [(in|on) {thing}] \
         | did i (close {thing}|leave {thing} open)",
        |heard| state(heard, OPENING),
    ),
    (
        "(is|are) {thing} [still] ([turned|switched] (on|off)|running|playing) [(in|on) \
         {thing}] | did i leave {thing} on",
        |heard| state(heard, SWITCHED),
    ),
    ("{thing} [is|are] (locked|unlocked|open|closed|on|off)", |heard| {
        Wish::State(ANY).of(&things(heard), heard.scene).filter(|_| heard.sentence.asks())
    }),
    (
        "(check|see|tell me) (if|whether) {thing} (is|are) \
         (locked|unlocked|open|closed|on|off) | [<what is>] (state|status) of {thing} \
         | <what is> {thing} (state|status)",
        |heard| state(heard, ANY),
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
        |heard| {
            let outdoors = heard.times("thing") == 0 && !heard.says("inside here");
            let forecast = || call("get_weather", json!({})).filter(|_| outdoors);
            let is_concept = heard.times("thing") == 0 && !heard.says("the it current tell");
            (measure(heard, "temperature").or_else(forecast)).filter(|_| !is_concept)
        },
    ),
    (
        "<what is> (the [current] | {thing}) humidity [[<of>] {thing}] \
         | how humid is (it in {thing}|{thing})",
        |heard| measure(heard, "humidity"),
    ),
    (
        "<what is> (the brightness <of> {thing}|{thing} brightness) | how bright (is|are) {thing}",
        |heard| measure(heard, "brightness"),
    ),
    ("<what is> (the volume [<of> {thing}]|{thing} volume)", |heard| measure(heard, "volume")),
    ("<what is> [current] [(value|level|reading) of] {thing} [level|reading|at]", |heard| {
        // "What is energy?" is not about the Energy sensor.
        let thing = heard.words("thing");
        let is_definite = thing[0].is("the my our") || without_padding(thing).len() > 1;
        Wish::State(MEASURING)
            .of(thing, heard.scene)
            .filter(|_| is_definite && !thing[0].is("a an"))
    }),
    ("where is {thing}", |heard| Wish::State("person").of(heard.words("thing"), heard.scene)),
    ("is {thing} [at] (home|away)", |heard| {
        Wish::State("person").of(heard.words("thing"), heard.scene)
    }),
];

/// A question about several things is answered with a list of them.
fn state(heard: &Heard, domains: &'static str) -> Option<Understood> {
    let found = Wish::State(domains).of(&things(heard), heard.scene);
    match found.or_else(|| grant(heard, Wish::State(ANY), false)) {
        several @ Some(Understood::Ask { .. }) if heard.says("are") => listing(heard).or(several),
        understood => understood,
    }
}

fn listing(heard: &Heard) -> Option<Understood> {
    let (area, domain) = Wish::listing(&things(heard), heard.scene)?;
    let domain = if heard.says("locked unlocked") { "lock" } else { domain };
    call("home_list", json!({"area": Some(area).filter(|it| !it.is_empty()), "domain": domain}))
}

/// "The outdoor humidity" may be a sensor's whole name.
fn measure(heard: &Heard, measure: &'static str) -> Option<Understood> {
    Wish::Measure(measure).of(&things(heard), heard.scene)
}
