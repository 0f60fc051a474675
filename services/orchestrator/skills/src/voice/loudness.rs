//! "Louder", "volume five", "mute": what is asked, and whether of Antiphon or of a player.

use antiphon_intents::{Draft, Intent, Scene, ask_back, call};
use antiphon_language::{
    grammar::Utterance,
    times::{self, When},
};
use antiphon_tools::{Entity, ToolCall};
use serde_json::json;

use super::{
    sound::{USUAL_VOLUME, VOLUMES},
    volume::{MAX_MUTE_MINUTES, NAME},
};
use crate::{
    house::{
        self,
        request::{Deed, Query, Request, Setting, Step, Target},
    },
    support::{
        arguments::text,
        tagged::{Lexicon, Word, has},
    },
};

static LEXICON: Lexicon = Lexicon::new("voice", "volume");
const MAX_TOKENS: usize = 24;
/// Levels, for "much louder".
const BIG_STEP: f64 = 3.0;
const PERCENT_PER_LEVEL: f64 = 10.0;
/// A higher level is asked about, since whoever meant a percentage would get a fright.
const LOUDEST_UNASKED: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// As it was said: a level, or a percentage.
    To(f64),
    By(f64),
    /// So many usual steps.
    Steps(f64),
    Most,
    Least,
    Usual,
    Mute,
    Unmute,
    Tell,
    /// "Change the volume".
    Unsaid,
}

/// Words that are all about a volume, and name no player.
pub struct Order {
    pub change: Change,
    /// Of a mute.
    minutes: Option<u64>,
    words: Vec<Word>,
}

impl Order {
    pub fn of(said: &Utterance) -> Option<Self> {
        Self::going_on(said, None)
    }

    /// "Mute for ten minutes", "be quiet for an hour".
    fn for_a_while(said: &Utterance) -> Option<Self> {
        let scan = has(&LEXICON.words(said), "mute hush").then(|| times::scan(said))??;
        let is_only_a_length = When { lasting: None, ..scan.when.clone() }.is_empty();
        let seconds = scan.when.lasting.filter(|_| is_only_a_length)?;
        let words = LEXICON.words(&Utterance::new(&scan.rest(said.text), said.language));
        let is_plain = words.iter().all(|word| word.is("mute hush own filler the"));
        let minutes = Some(seconds.div_ceil(60).clamp(1, MAX_MUTE_MINUTES));
        is_plain.then_some(Self { change: Change::Mute, minutes, words })
    }

    /// `last` is the way that Antiphon's own volume has just gone.
    fn going_on(said: &Utterance, last: Option<f64>) -> Option<Self> {
        let words = (said.tokens().len() <= MAX_TOKENS).then(|| LEXICON.words(said))?;
        let says = |marks| has(&words, marks);
        if !words.iter().all(Word::is_known) || says("not everywhere") {
            return None;
        }
        // "Un" and "ein" are articles too.
        let is_a_value = |word: &&Word| word.number.is_some() && !word.is("the filler");
        let mut numbers = words.iter().filter(is_a_value).filter_map(|word| word.number);
        let (number, another) = (numbers.next(), numbers.next());
        let number = number.or(words.last().and_then(|it| it.number).filter(|_| says("volume")));
        another.is_none().then(|| Self::with(words, number, last))?
    }

    fn with(words: Vec<Word>, number: Option<f64>, last: Option<f64>) -> Option<Self> {
        let says = |marks| has(&words, marks);
        let is_of_sound = says("volume louder quieter") || last.is_some();
        let may_be_turned = is_of_sound || says("own") || says("turn") && says("it speaker");
        let way = match (says("louder up"), says("quieter down")) {
            (true, true) => return None,
            (true, _) => Some(1.0),
            (_, true) => Some(-1.0),
            _ => {
                last.or(says("volume").then_some(1.0)).filter(|_| says("more") && number.is_none())
            }
        };
        let change = match (way.filter(|_| may_be_turned), number) {
            (None, None) if says("asks") && says("volume") => Change::Tell,
            _ if says("asks") => return None,
            (None, None) if says("unmute") || says("mute") && says("off") => Change::Unmute,
            (None, None) if says("mute") || says("volume") && says("off") => Change::Mute,
            (_, None) if says("usual") && is_of_sound => Change::Usual,
            (Some(..0.0), None) if says("fully") => Change::Least,
            (Some(_), None) if says("fully") => Change::Most,
            (_, None) if says("most") && is_of_sound => Change::Most,
            (_, None) if says("least") && is_of_sound => Change::Least,
            (Some(way), None) => Change::Steps(if says("lot") { way * BIG_STEP } else { way }),
            (Some(way), Some(by)) if !says("to") => Change::By(way * by),
            (Some(_), Some(level)) => Change::To(level),
            (None, Some(level)) if says("volume") || last.is_some() && says("to it") => {
                Change::To(level)
            }
            (None, None) if says("adjust") && says("volume") => Change::Unsaid,
            _ => return None,
        };
        Some(Self { change, minutes: None, words })
    }

    fn for_antiphon(&self, scene: &Scene) -> Option<Intent> {
        let most = f64::from(*VOLUMES.end());
        let levels = |number: f64| match has(&self.words, "percent") || number.abs() > most {
            true => (number.abs() / PERCENT_PER_LEVEL).round().max(1.0).copysign(number),
            false => number.round(),
        };
        let arguments = match self.change {
            Change::To(0.0) | Change::Mute => json!({"mute": true, "minutes": self.minutes}),
            Change::To(level) if !(1.0..=most).contains(&levels(level)) => {
                let words =
                    scene.language.say("voice.no_such_level", json!({"most": VOLUMES.end()}));
                return Some(Intent::Say(words));
            }
            Change::To(level) => json!({"level": levels(level) as i64}),
            Change::By(by) => json!({"change": levels(by).clamp(-most, most) as i64}),
            Change::Steps(steps) => json!({"change": steps as i64}),
            Change::Most => json!({"level": VOLUMES.end()}),
            Change::Least => json!({"level": VOLUMES.start()}),
            Change::Usual => json!({"level": USUAL_VOLUME}),
            Change::Unmute => json!({"mute": false}),
            Change::Tell | Change::Unsaid => json!({}),
        };
        call(NAME, arguments)
    }

    /// For words that the house could not read for itself.
    fn for_a_player(&self, scene: &Scene) -> Option<Intent> {
        let deed = match self.change {
            Change::To(level) => Deed::Set(Setting::Volume, level),
            Change::By(by) => Deed::Step(Setting::Volume, Step::By(by)),
            Change::Steps(steps) => {
                Deed::Step(Setting::Volume, Step::Usual(steps.clamp(-2.0, 2.0)))
            }
            // The house reads a length of time for itself.
            Change::Mute if self.minutes.is_some() => return None,
            Change::Mute => Deed::Mute,
            Change::Unmute => Deed::Unmute,
            Change::Tell => Deed::Ask(Query::Measure("volume".into())),
            Change::Most | Change::Least | Change::Usual | Change::Unsaid => return None,
        };
        house::resolve(&Request::new(deed, Target::default()), scene)
    }

    /// Whether a player near the speaker is what they hear, or what they have silenced.
    fn suits_a_player(&self, scene: &Scene) -> bool {
        let suits = |player: &Entity| {
            let is_sounding = ["playing", "buffering", "on"].contains(&&*player.state);
            match player.attributes.get("is_volume_muted").and_then(|it| it.as_bool()) {
                Some(is_muted) if self.change == Change::Unmute => is_muted,
                _ => is_sounding,
            }
        };
        house::players_nearby(scene).any(suits)
    }
}

pub fn revise(draft: &Draft) -> Option<Intent> {
    let intent = for_whom(draft);
    in_tenths(intent.as_ref().or(draft.plain)?, draft.utterance).or(intent)
}

/// A player's "volume four" is four of ten, as on any smart speaker.
fn in_tenths(intent: &Intent, said: &Utterance) -> Option<Intent> {
    let Intent::Call(call) = intent else { return None };
    let percent = (call.arguments()["data"]["volume_level"].as_f64()? * 100.0).round();
    let words = LEXICON.words(said);
    let is_a_step = has(&words, "louder quieter up down") && !has(&words, "to");
    let is_a_level = (1.0..=f64::from(*VOLUMES.end())).contains(&percent)
        && words.iter().any(|word| word.number == Some(percent))
        && !has(&words, "percent")
        && !is_a_step;
    let mut arguments = is_a_level.then(|| call.arguments().clone())?;
    arguments["data"]["volume_level"] = json!(percent / PERCENT_PER_LEVEL);
    let call = call.with_arguments(arguments);
    Some(if percent > LOUDEST_UNASKED { Intent::Doubt(call) } else { Intent::Call(call) })
}

/// It goes before the house's own reading, which would take any player, even an idle one.
fn for_whom(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, .. } = *draft;
    let own_call = scene.last_calls.last().filter(|call| call.name == NAME);
    let last = own_call.map(|call| call.arguments()["change"].as_f64().map_or(1.0, f64::signum));
    let order = Order::going_on(utterance, last).or_else(|| Order::for_a_while(utterance))?;
    let is_of_the_house = |call: &ToolCall| call.name.starts_with("home_");
    if utterance.asks() && order.change != Change::Tell && !has(&order.words, "own")
        || plain.is_some_and(|it| !it.calls().all(is_of_the_house))
    {
        return None;
    }
    if order.change == Change::Unsaid {
        // "Change your voice" has a question of its own.
        return plain.is_none_or(Intent::is_refusal).then(|| ask_how_loud(utterance, scene));
    }
    if has(&order.words, "own") {
        return order.for_antiphon(scene);
    }
    let is_of_a_player = |call: &ToolCall| {
        text(call.arguments(), "service").starts_with("media_player.")
            || text(call.arguments(), "entity_id").starts_with("media_player.")
    };
    let is_understood = plain.is_some_and(|it| !it.is_refusal());
    let is_vague = !has(&order.words, "volume louder quieter mute unmute speaker");
    let names_a_speaker = has(&order.words, "speaker") && is_understood;
    // After the lamp, "turn it down" is for the lamp.
    if is_vague && scene.last_calls.iter().any(is_of_the_house) || names_a_speaker {
        return None;
    }
    let goes_on = scene.last_calls.iter().any(is_of_a_player);
    match goes_on || own_call.is_none() && order.suits_a_player(scene) {
        true if is_understood => None,
        true => order.for_a_player(scene),
        false => order.for_antiphon(scene),
    }
}

/// The answer is read as the rest of the request.
fn ask_how_loud(request: &Utterance, scene: &Scene) -> Intent {
    let (start, language) = (request.text.to_owned(), request.language);
    ask_back(scene.language.line("voice.how_loud"), move |answer, scene| {
        let order = Order::of(&Utterance::new(&format!("{start} {}", answer.text), language))?;
        match !has(&order.words, "own") && order.suits_a_player(scene) {
            _ if order.change == Change::Unsaid => None,
            true => order.for_a_player(scene),
            false => order.for_antiphon(scene),
        }
    })
}
