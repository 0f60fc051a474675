//! Changing things in the house.

use antiphon_intents::{
    Filling, Handler, Intent, Paraphrase, RuleMatch, RuleSet, old_names::is_kind, unable,
};
use antiphon_language::{
    JOINERS, NEGATIONS, PADDING, SMALL, Word, any_is, letters, number, old_grammar::Fill,
    without_padding,
};
use serde_json::{Value, json};

use super::action::Action;
use crate::house::error::HOW_TO_EXPOSE;

const ON: &str = "light.turn_on switch.turn_on fan.turn_on media_player.turn_on \
    input_boolean.turn_on climate.turn_on humidifier.turn_on scene.turn_on script.turn_on";
const OFF: &str = "light.turn_off switch.turn_off fan.turn_off media_player.turn_off \
    input_boolean.turn_off climate.turn_off humidifier.turn_off";
const COLORS: &str = "white black red orange yellow green blue purple brown pink turquoise cyan \
    magenta violet gold lime teal indigo lavender coral crimson lightblue darkblue lightgreen \
    darkgreen darkred hotpink skyblue";
const WHITES: [(&str, u32); 5] = [
    ("candlelight", 1900),
    ("warmwhite", 2700),
    ("coolwhite", 4000),
    ("coldwhite", 4000),
    ("daylight", 6500),
];
/// Of "brighter" and "dimmer", in percent.
const STEP: i32 = 20;

pub const RULES: RuleSet = RuleSet {
    rules: TEMPLATES,
    parts: &[
        ("turn", "turn | switch | put | power | bring"),
        (
            "change",
            "set | change | turn | make | put | adjust | bring | switch | increase | decrease",
        ),
        ("percent", "{number} [percent]"),
        ("level", "<percent> | max | maximum | full | highest | half | min | minimum | lowest"),
        (
            "media",
            "music | song | track | playback | audio | video | movie | podcast | show | media",
        ),
    ],
    slots: &[("color", Fill::Value(3, |words| color(words).is_some()))],
    paraphrases: &[
        Paraphrase {
            cues: "light lights lamp dark",
            command: "turn on {} light",
            filling: Filling::LongestFit,
            needs_house: true,
            examples: &[
                "I want the kitchen lights on",
                "light up the bedroom",
                "it is too dark in the office",
                "give me some light in the living room",
            ],
        },
        Paraphrase {
            cues: "light lights lamp",
            command: "turn off {} light",
            filling: Filling::LongestFit,
            needs_house: true,
            examples: &[
                "I want the kitchen lights off",
                "kill the bedroom lights",
                "cut the lights in the office",
            ],
        },
    ],
    acts: &["home_control"],
    reversible: &["media_player.media_pause", "media_player.media_play"],
    ..RuleSet::EMPTY
};

const TEMPLATES: &[(&str, Handler)] = &[
    ("<turn> [back] on {thing} | <turn> {thing} [back] on [(in|on) {thing}]", |matched| {
        plainly(matched, Action::services(ON, Value::Null))
    }),
    (
        "(<turn>|shut) (off|out) {thing} \
         | (<turn>|shut) {thing} [back] (off|out) [(in|on) {thing}]",
        |matched| plainly(matched, Action::services(OFF, Value::Null)),
    ),
    ("{thing} on [in {thing}]", |matched| tersely(matched, ON)),
    ("{thing} (off|out) [in {thing}]", |matched| tersely(matched, OFF)),
    ("(activate|enable|run|start|execute|trigger) {thing}", |matched| {
        change(matched, &format!("{ON} vacuum.start"))
    }),
    ("(change|switch|transition) to {thing} | (set|change) scene to {thing}", |matched| {
        change(matched, "scene.turn_on")
    }),
    ("(deactivate|disable) {thing}", |matched| change(matched, OFF)),
    ("toggle {thing}", |matched| change(matched, "light.toggle switch.toggle fan.toggle")),
    ("open [up] {thing}", |matched| change(matched, "cover.open_cover valve.open_valve")),
    ("(close|shut) [up|down] {thing}", |matched| {
        change(matched, "cover.close_cover valve.close_valve")
    }),
    ("raise [up] {thing}", |matched| change(matched, "cover.open_cover")),
    ("lower [down] {thing}", |matched| change(matched, "cover.close_cover")),
    ("lock [up] {thing}", |matched| change(matched, "lock.lock")),
    ("unlock {thing}", |matched| change(matched, "lock.unlock")),
    ("stop {thing}", |matched| change(matched, "cover.stop_cover media_player.media_stop")),
    ("dock {thing} | (return|send) {thing} [back] (home | to [its] (base|dock))", |matched| {
        change(matched, "vacuum.return_to_base")
    }),
    (
        "[<change>|raise|lower] [{thing}] brightness [<of> {thing}] [up|down] [to|at] <level> \
         [brightness] | <change> brightness to <percent> <of> {thing} \
         | [<change>] {thing} [on] [to|at] <level> brightness | (dim|brighten) {thing} to <level>",
        |matched| level(matched, |level| vec![("light.turn_on", json!({"brightness_pct": level}))]),
    ),
    (
        "<change> [{thing}] volume [<of> {thing}] [up|down] (to|at) <percent> \
         | volume [to] <percent>",
        |matched| level(matched, |level| vec![volume(level)]),
    ),
    ("<change> ({thing} speed | speed of {thing}) to <percent>", |matched| {
        level(matched, |level| vec![("fan.set_percentage", json!({"percentage": level}))])
    }),
    (
        "<change> ({thing} position | position of {thing}) to <percent> \
         | (open|close|raise|lower) {thing} to <percent>",
        |matched| {
            level(matched, |level| vec![("cover.set_cover_position", json!({"position": level}))])
        },
    ),
    (
        "[<change>] {thing} [on|up|down] [to|at] {number} percent \
         | <turn> on {thing} (to|at) {number} percent",
        |matched| level(matched, any_level),
    ),
    (
        "<change> ([{thing}] (temperature|temp|heating|heat) [<of> {thing}] \
         | {thing}) [up|down] to {number} [degrees] [celsius|fahrenheit|c|f] [in {thing}]",
        |matched| {
            let data = json!({"temperature": plain_number(number(matched.words("number"))?)});
            resolve(
                matched,
                Action::services("climate.set_temperature", data),
                matched.says("heating"),
            )
        },
    ),
    ("<change> {thing} [up|down] to {number}", |matched| level(matched, any_level)),
    (
        "<change> ([color [temperature] <of>] {thing} [color [temperature]]) [to] {color} [in \
         {thing}] | {thing} [color] to {color}",
        |matched| {
            resolve(
                matched,
                Action::services("light.turn_on", color(matched.words("color"))?),
                false,
            )
        },
    ),
    (
        "brighten [up] {thing} | make {thing} brighter \
         | (increase|raise|turn up) [{thing}] brightness [<of> {thing}]",
        |matched| {
            resolve(
                matched,
                Action::services("light.turn_on", json!({"brightness_step_pct": STEP})),
                false,
            )
        },
    ),
    (
        "dim {thing} | make {thing} (dimmer|darker) \
         | (decrease|lower|turn down) [{thing}] brightness [<of> {thing}]",
        |matched| {
            resolve(
                matched,
                Action::services("light.turn_on", json!({"brightness_step_pct": -STEP})),
                false,
            )
        },
    ),
    ("pause [[this] <media>] [[on|in] {thing}]", |matched| {
        media(matched, "media_pause", Value::Null)
    }),
    ("stop (playing|[playing] [this] <media>) [(on|in) {thing}]", |matched| {
        media(matched, "media_pause", Value::Null)
    }),
    (
        "(resume|unpause) [playing] [<media>] [[on|in] {thing}] \
         | (continue|keep) (playing|<media>) [(on|in) {thing}]",
        |matched| media(matched, "media_play", Value::Null),
    ),
    (
        "(skip [to next] [this] [<media>] | next [<media>] \
         | (play|go to) next <media>) [(on|in|for) {thing}]",
        |matched| media(matched, "media_next_track", Value::Null),
    ),
    (
        "([play|go [back] to|skip to] previous <media> \
         | (go back [one]|replay last) <media>) [(on|in|for) {thing}] \
         | (previous|go back) on {thing}",
        |matched| media(matched, "media_previous_track", Value::Null),
    ),
    (
        "([turn] [{thing}] volume up | (turn up|increase|raise) [{thing}] volume \
         | turn (<media> up|up <media>)) [<of> {thing}]",
        |matched| media(matched, "volume_up", Value::Null),
    ),
    (
        "([turn] [{thing}] volume down | (turn down|decrease|lower) [{thing}] volume \
         | turn (<media> down|down <media>)) [<of> {thing}]",
        |matched| media(matched, "volume_down", Value::Null),
    ),
    ("turn ({thing} up|up {thing})", |matched| nudge(matched, "volume_up", STEP)),
    ("turn ({thing} down|down {thing})", |matched| nudge(matched, "volume_down", -STEP)),
    ("mute (<media>|{thing})", |matched| {
        media(matched, "volume_mute", json!({"is_volume_muted": true}))
    }),
    ("unmute [<media>|{thing}]", |matched| {
        media(matched, "volume_mute", json!({"is_volume_muted": false}))
    }),
    ("(add|put) {text} (to|on) {thing}", |matched| {
        let action = Action::services("todo.add_item", json!({"item": matched.text("text")}));
        let list = things(matched);
        let bare = &list[..list.len() - usize::from(list.last()?.is("list"))];
        action.resolve(&list, matched.scene).or_else(|| action.resolve(bare, matched.scene))
    }),
];

/// A light's data for a colour.
pub fn color(words: &[Word]) -> Option<Value> {
    let name = letters(&without_padding(words)).concat();
    match WHITES.iter().find(|(white, _)| *white == name) {
        Some((_, kelvin)) => Some(json!({"color_temp_kelvin": kelvin})),
        None => {
            COLORS.split(' ').find(|color| *color == name).map(|color| json!({"color_name": color}))
        }
    }
}

/// "Turn the lights on in the hall" names its things in two pieces.
pub fn things(matched: &RuleMatch) -> Vec<Word> {
    let slots = matched.found.slots().filter(|(name, _)| *name == "thing");
    slots.flat_map(|(_, range)| matched.sentence.words[range].to_vec()).collect()
}

/// With `is_plain`, the words are about the house even if they name no kind of device.
pub fn resolve(matched: &RuleMatch, action: Action, is_plain: bool) -> Option<Intent> {
    let things = things(matched);
    if things.iter().all(|word| word.is(PADDING) || word.is(SMALL)) && !things.is_empty() {
        return None;
    }
    action.resolve(&things, matched.scene).or_else(|| {
        let is_prose = [JOINERS, NEGATIONS, "i you it is are was that this"];
        if things.len() > 6 || is_prose.iter().any(|list| any_is(&things, list)) {
            return None;
        }
        // A kind ends the name, or comes before its place: "light" is no device in "light years".
        let ends = |at: usize| {
            things.get(at + 1).is_none_or(|next| next.is("in on") || next.number.is_some())
        };
        let is_device = things.iter().enumerate().any(|(at, word)| is_kind(word) && ends(at));
        match (matched.scene.tool("home_state"), matched.text("thing")) {
            (None, _) => is_device.then(|| Intent::Off("home_control".into())),
            _ if !is_device && !is_plain => None,
            (_, Some(name)) => {
                unable(&format!("I can't find {name}, or it can't do that. {HOW_TO_EXPOSE}"))
            }
            (_, None) => {
                unable(&format!("I found nothing in the house that can do that. {HOW_TO_EXPOSE}"))
            }
        }
    })
}

fn plainly(matched: &RuleMatch, action: Action) -> Option<Intent> {
    resolve(matched, action, matched.says("turn switch"))
}

fn change(matched: &RuleMatch, services: &str) -> Option<Intent> {
    resolve(matched, Action::services(services, Value::Null), false)
}

/// With no verb, nothing may be misheard, and "Lights on?" is a question.
fn tersely(matched: &RuleMatch, services: &str) -> Option<Intent> {
    let is_order = matched.found.slips == 0 && !matched.sentence.asks();
    let is_short = matched.sentence.words.len() <= 3;
    let intent = change(matched, Some(services).filter(|_| is_order)?)?;
    let is_known = !matches!(intent, Intent::Off(_) | Intent::Unable(_));
    (is_known || is_short && matched.says("light lights")).then_some(intent)
}

fn level(matched: &RuleMatch, ways: fn(u32) -> Vec<(&'static str, Value)>) -> Option<Intent> {
    let level = match number(matched.words("number")) {
        Some(number) => number,
        None if matched.says("half") => 50.0,
        None if matched.says("min minimum lowest") => 1.0,
        None => 100.0,
    };
    let ways = ways(level.round() as u32).into_iter().map(|(service, data)| (service.into(), data));
    let is_named = matched.says("set change turn make put adjust dim open close brightness volume");
    match resolve(matched, Action::Change(ways.collect()), matched.says("brightness"))? {
        Intent::Off(_) | Intent::Unable(_) if !is_named => None,
        Intent::Off(tool) => Some(Intent::Off(tool)),
        _ if !(0.0..=100.0).contains(&level) => unable("That takes a level from 0 to 100 percent."),
        intent => Some(intent),
    }
}

fn any_level(level: u32) -> Vec<(&'static str, Value)> {
    vec![
        ("light.turn_on", json!({"brightness_pct": level})),
        ("cover.set_cover_position", json!({"position": level})),
        ("fan.set_percentage", json!({"percentage": level})),
        volume(level),
    ]
}

fn volume(level: u32) -> (&'static str, Value) {
    ("media_player.volume_set", json!({"volume_level": f64::from(level) / 100.0}))
}

fn nudge(matched: &RuleMatch, volume: &str, step: i32) -> Option<Intent> {
    let light = ("light.turn_on".into(), json!({"brightness_step_pct": step}));
    resolve(
        matched,
        Action::Change(vec![(format!("media_player.{volume}"), Value::Null), light]),
        false,
    )
}

fn media(matched: &RuleMatch, service: &str, data: Value) -> Option<Intent> {
    // In a quiz or a recipe, a bare "next" is not for a player that is doing nothing.
    let is_busy =
        matched.scene.house.iter().any(|entity| ["playing", "paused"].contains(&&*entity.state));
    let is_bare = matched.times("thing") == 0 && !matched.says("music song track");
    if is_bare && matched.says("next skip") && !is_busy {
        return None;
    }
    let is_plain = matched.says("music song track volume");
    resolve(matched, Action::services(&format!("media_player.{service}"), data), is_plain)
}

/// 21, not 21.0.
fn plain_number(number: f64) -> Value {
    if number.fract() == 0.0 { json!(number as i64) } else { json!(number) }
}
