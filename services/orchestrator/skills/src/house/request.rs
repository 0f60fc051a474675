//! What is asked of the house, in words. A template, the loose reading and a model all make one of
//! these, and one resolver finds the things that it means.

#![allow(dead_code)]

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

#[derive(Clone, Debug, PartialEq)]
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
    Step(Setting, Step),
    /// A CSS name.
    Color(String),
    Kelvin(u32),
    FanMode(String),
    /// Such as `heat` or `cool`.
    ClimateMode(String),
    Ask(Query),
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
