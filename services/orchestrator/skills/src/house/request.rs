//! What is asked of the house, in words. A template, the loose reading and a model all make one of
//! these, and one resolver finds the things that it means.

use antiphon_language::grammar::Reading;
use antiphon_tools::Entity;
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub deed: Deed,
    pub target: Target,
    /// "Except the desk lamp".
    pub except: Vec<Target>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Target {
    /// As it was said: a name, an alias, a part of one, or something near.
    pub name: Option<String>,
    /// Any of these. Empty for whatever the deed suits.
    pub kinds: Vec<Kind>,
    pub place: Place,
    pub count: Count,
    /// For "it" and "them": only these may be meant.
    pub ids: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kind {
    pub domain: String,
    /// Home Assistant's device class, such as `blind`.
    pub class: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Place {
    /// The speaker's room comes first.
    #[default]
    Unsaid,
    Here,
    Everywhere,
    /// An area or a floor, as it was said.
    Named(String),
}

/// "The light", "the lights", "all the lights".
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Count {
    #[default]
    One,
    Several,
    All,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// Also activates a scene, and runs a script.
    TurnOn,
    TurnOff,
    Toggle,
    Open,
    Close,
    Lock,
    Unlock,
    Press,
    /// A vacuum, a mower or a script.
    Start,
    Stop,
    Dock,
    /// The place that the target names.
    Clean,
    Pause,
    Resume,
    Next,
    Previous,
    Mute,
    Unmute,
    /// In percent, or for a temperature in degrees.
    Set(Setting, f64),
    /// Up, or down if the sign is negative.
    #[serde(skip)]
    Step(Setting, Step),
    /// Both ends of a thermostat's range, the low one first.
    Between(f64, f64),
    /// A CSS name.
    Color(String),
    Kelvin(u32),
    FanMode(String),
    /// Such as `heat` or `cool`.
    ClimateMode(String),
    /// The first thing that a player finds. The class is one such as `album`.
    Play {
        query: String,
        class: Option<String>,
    },
    #[serde(skip)]
    Ask(Query),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    /// Whichever the thing has: "turn it up".
    Any,
    Brightness,
    Volume,
    Position,
    Speed,
    Temperature,
    /// The ends of a thermostat's range.
    HeatTo,
    CoolTo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    By(f64),
    /// A share of the usual step: 1 for "brighter", -0.5 for "a bit dimmer", 2 for "much louder".
    Usual(f64),
}

/// A state is one of Home Assistant's, or a zone. `open` and `closed` also suit a contact sensor.
#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    /// "What is the washer doing?", "Where is Ana?"
    State,
    /// A device class or a setting, such as `temperature`, `humidity`, `battery` or `brightness`.
    Measure(String),
    Is(String),
    Any(String),
    All(String),
    Which(String),
    HowMany(String),
}

impl Request {
    pub fn new(deed: Deed, target: Target) -> Self {
        Self { deed, target, except: Vec::new() }
    }
}

impl Target {
    /// From the slots `name`, `area`, `floor`, `domain` and `device_class`, as Home Assistant's
    /// templates have them. One of its templates that names only a kind is about the whole house,
    /// unless it is marked as being about the speaker's room.
    pub fn of(reading: &Reading) -> Self {
        let words = |slot: &str| {
            let said = reading.slot(slot).map(|slot| slot.said);
            reading.text(slot).or(said).map(str::to_owned)
        };
        let texts = |slot: &str| match reading.value(slot) {
            Some(Value::Array(values)) => values.iter().filter_map(Value::as_str).collect(),
            value => Vec::from_iter(value.and_then(Value::as_str)),
        };
        let (name, classes) = (words("name"), texts("device_class"));
        let mut domains = texts("domain");
        if domains.is_empty() && name.is_some() {
            domains.extend(reading.block.requires_context.domain.iter().map(String::as_str));
        }
        let of_domain = |domain: &&str| match &classes[..] {
            [] => vec![Kind::new(domain, None)],
            classes => classes.iter().map(|class| Kind::new(domain, Some(class))).collect(),
        };
        let kinds = Vec::from_iter(domains.iter().flat_map(of_domain));
        let place = match words("area").or_else(|| words("floor")) {
            Some(place) => Place::Named(place),
            None if name.is_none() && !kinds.is_empty() && !reading.is_here() => Place::Everywhere,
            None => Place::Unsaid,
        };
        let count = if name.is_some() || kinds.is_empty() { Count::One } else { Count::Several };
        Self { name, kinds, place, count, ids: Vec::new() }
    }
}

impl Kind {
    pub fn new(domain: &str, class: Option<&str>) -> Self {
        Self { domain: domain.into(), class: class.map(Into::into) }
    }

    pub fn fits(&self, entity: &Entity) -> bool {
        // Integrations and speakers both use these for the same things.
        let is_blind = |class: &str| ["blind", "blinds", "shade"].contains(&class);
        let is_of = |class: &String| {
            let own = entity.text("device_class");
            own.is_some_and(|own| own == class || is_blind(own) && is_blind(class))
        };
        entity.domain() == self.domain && self.class.as_ref().is_none_or(is_of)
    }
}
