//! From an action to deeds. The same words are different deeds for different things: a lamp goes
//! down by a step, and a blind all the way.

use antiphon_tools::Entity;

use super::{
    action::{Action, Extent, Tie, Unit},
    lexicon::Mark::*,
    noun::Noun,
};
use crate::house::request::{Deed, Place, Setting, Step};

const WARMER_KELVIN: u32 = 2700;
const COOLER_KELVIN: u32 = 5000;
/// "Set the bedroom to 21" is not about its lights.
const ROOM_DEGREES: std::ops::RangeInclusive<f64> = 14.0..=29.0;
/// "At 7" is a time, unless a unit follows.
const MAX_HOUR: f64 = 24.0;
const MAX_FAN_SPEEDS: f64 = 6.0;

impl Action {
    /// `things` are those that the noun may mean, if it names any. `before` is what was just done.
    pub fn deeds(
        &self,
        noun: &Noun,
        things: &[&Entity],
        before: Option<&Deed>,
    ) -> Option<Vec<Deed>> {
        let are = |domains: &[&str]| are(things, domains);
        let level = match self.extent {
            Some(extent) if self.look.is_none() || !matches!(extent, Extent::Share(_)) => {
                self.level(extent, noun, things, before)?
            }
            _ => None,
        };
        let mut deeds = Vec::from_iter(self.look.clone().into_iter().chain(level));
        if deeds.is_empty() {
            return Some(vec![self.plain(noun, things, before)?]);
        }
        // "Cut it by half".
        let is_cut =
            self.deed == Some(Deed::TurnOff) && matches!(self.extent, Some(Extent::Times(..1.0)));
        if self.has(Off) || !is_cut && self.deed.as_ref().is_some_and(|it| !goes_with_a_value(it)) {
            return None;
        }
        // A level does not wake these, as it does a light.
        let is_asleep =
            are(&["climate", "media_player"]) && things.iter().any(|it| it.state == "off");
        let is_switched = self.has(On) && self.way.is_none() || self.deed == Some(Deed::TurnOn);
        if is_switched && is_asleep && self.look.is_none() {
            deeds.insert(0, Deed::TurnOn);
        }
        Some(deeds)
    }

    /// "More" goes on the same way, unless it says of what: "more light".
    fn direction(&self, noun: &Noun, before: Option<&Deed>) -> Option<f64> {
        let of = |deed: Option<&Deed>| match deed? {
            Deed::Open => Some(1.0),
            Deed::Close => Some(-1.0),
            Deed::Step(_, Step::By(by) | Step::Usual(by)) => Some(by.signum()),
            _ => None,
        };
        let onward = || of(before).filter(|_| noun.is_empty() && self.setting.is_none());
        let relative = [(More, 1.0), (Less, -1.0)].into_iter().find(|(it, _)| self.has(it.clone()));
        let to_the_end = || onward().filter(|_| self.extent == Some(Extent::Fully));
        let way = of(self.deed.as_ref()).or(self.way);
        way.or_else(|| Some(relative?.1 * onward().unwrap_or(1.0))).or_else(to_the_end)
    }

    /// The inner None is for an extent that adds nothing: "close it completely".
    fn level(
        &self,
        extent: Extent,
        noun: &Noun,
        things: &[&Entity],
        before: Option<&Deed>,
    ) -> Option<Option<Deed>> {
        let (setting, way) = (self.setting(noun, before), self.direction(noun, before));
        let (is_moved, is_climate) = (are(things, &["cover", "valve"]), are(things, &["climate"]));
        let closed =
            |level: f64| if self.deed == Some(Deed::Close) { 100.0 - level } else { level };
        Some(Some(match extent {
            Extent::Share(_) if is_a_tint(setting, things) => return Some(None),
            Extent::Share(share) => match way {
                Some(way) => Deed::Step(setting, Step::Usual(way * share)),
                None => return Some(None),
            },
            Extent::Fully if is_moved || self.deed.is_some() || self.has(Off) => return Some(None),
            Extent::Fully if way == Some(-1.0) && !is_climate => Deed::Set(setting, 1.0),
            Extent::Fully if !is_climate && (self.has_a_drift() || way.is_some()) => {
                Deed::Set(setting, 100.0)
            }
            Extent::Fully => return None,
            Extent::Times(factor) => {
                let ([one], true) = (things, way.is_none_or(|way| (way > 0.0) == (factor > 1.0)))
                else {
                    return None;
                };
                Deed::Set(setting, (percent(one)? * factor).min(100.0))
            }
            Extent::Level(_) if is_climate || is_of_heat(setting) => return None,
            Extent::Level(level) if level >= 100.0 && self.deed.is_some() && is_moved => {
                return Some(None);
            }
            Extent::Level(level) => Deed::Set(setting, closed(level)),
            Extent::Number(kelvin, Some(Unit::Kelvin), _) => Deed::Kelvin(kelvin as u32),
            Extent::Number(_, Some(Unit::Percent), _) if is_climate || is_of_heat(setting) => {
                return None;
            }
            // "Speed two" is one of the fan's own steps.
            Extent::Number(count @ 1.0..=MAX_FAN_SPEEDS, None, tie)
                if are(things, &["fan"]) && tie != Tie::At =>
            {
                let level = (count * things[0].number("percentage_step")?).floor();
                match way.filter(|_| tie != Tie::To) {
                    Some(way) => Deed::Step(setting, Step::By(way * level)),
                    None => Deed::Set(setting, level),
                }
            }
            Extent::Number(number, unit, tie) => {
                let is_a_room =
                    things.is_empty() && unit.is_none() && ROOM_DEGREES.contains(&number);
                let setting = match setting {
                    Setting::Any if unit == Some(Unit::Degrees) || is_a_room => {
                        Setting::Temperature
                    }
                    setting => setting,
                };
                let is_no_hour = unit.is_some()
                    || number > MAX_HOUR
                    || is_climate && ROOM_DEGREES.contains(&number)
                    || self.setting.is_some() && self.way.is_none();
                let is_relative = self.deed.is_none() || self.has(More);
                match (tie, way) {
                    (Tie::At, _) if !is_no_hour => return None,
                    (Tie::To | Tie::At, _) => Deed::Set(setting, number),
                    (Tie::By, _) => Deed::Step(setting, Step::By(way? * number)),
                    (Tie::None, Some(way)) if is_relative => {
                        Deed::Step(setting, Step::By(way * number))
                    }
                    (Tie::None, _) => Deed::Set(setting, closed(number)),
                }
            }
        }))
    }

    fn setting(&self, noun: &Noun, before: Option<&Deed>) -> Setting {
        match (self.setting, before) {
            (Some(setting), _) => setting,
            _ if noun.has(Media) => Setting::Volume,
            _ if matches!(self.deed, Some(Deed::Open | Deed::Close)) => Setting::Position,
            (_, Some(Deed::Set(setting, _) | Deed::Step(setting, _))) if !noun.names_a_thing() => {
                *setting
            }
            _ => Setting::Any,
        }
    }

    /// With no level or colour.
    fn plain(&self, noun: &Noun, things: &[&Entity], before: Option<&Deed>) -> Option<Deed> {
        let are = |domains: &[&str]| are(things, domains);
        let (setting, way) = (self.setting(noun, before), self.direction(noun, before));
        // After "to 70 percent", a bare "lower" is a step.
        let is_tuned = matches!(before, Some(Deed::Set(..) | Deed::Step(..)))
            && noun.is_empty()
            && noun.marks.is_empty()
            && self.extent.is_none()
            && !self.has(Again);
        let is_moved = self.way.is_some() && self.setting.is_none() && !self.has(More) && !is_tuned;
        let is_a_robot = are(&["vacuum", "lawn_mower"]);
        let is_placed = matches!(noun.place, Place::Named(_));
        let deed = match (self.deed.clone(), way) {
            // After a pause, "keep going" is not "louder".
            (None, _)
                if self.has(More)
                    && self.way.is_none()
                    && self.setting.is_none()
                    && before == Some(&Deed::Pause) =>
            {
                Deed::Resume
            }
            _ if self.has(Draws) && self.has(Back) && self.way.is_none() && are(&["cover"]) => {
                Deed::Open
            }
            (Some(Deed::Open | Deed::Close), Some(way)) if self.has(More) => {
                Deed::Step(setting, Step::Usual(way))
            }
            (Some(Deed::Start | Deed::TurnOn | Deed::Toggle), _) if self.has(Off) => Deed::TurnOff,

            (Some(Deed::Close), _) if self.has(Off) => Deed::TurnOff,
            (Some(Deed::TurnOn), Some(-1.0)) => return None,
            // "Stop turning on the lights".
            (Some(Deed::Stop), _) if self.has(Bound) && self.has(On) => return None,
            (Some(deed), _) => deed,
            (None, _) if self.has(Off) => Deed::TurnOff,
            (None, Some(way)) if self.has(Power) => {
                if way > 0.0 {
                    Deed::TurnOn
                } else {
                    Deed::TurnOff
                }
            }
            (None, Some(way)) if is_a_tint(setting, things) => {
                Deed::Kelvin(if way > 0.0 { WARMER_KELVIN } else { COOLER_KELVIN })
            }
            (None, Some(way)) if are(&["cover"]) && is_moved => {
                if way > 0.0 {
                    Deed::Open
                } else {
                    Deed::Close
                }
            }
            (None, Some(way)) => Deed::Step(setting, Step::Usual(way)),
            _ if self.has(Out) && is_a_robot => Deed::Start,
            _ if self.has(Out) && are(&["cover"]) => Deed::Open,
            _ if self.has(Out) && (things.is_empty() || are(&["light", "switch"])) => Deed::TurnOff,
            _ if self.has(On) => Deed::TurnOn,
            _ if self.has(Flips) && are(&["button", "input_button"]) => Deed::Press,
            // "Hit the lights" must not leave some on and some off.
            _ if self.has(Flips) && are(&["light", "fan"]) && !noun.is_empty() && !noun.has(A) => {
                if things.iter().any(|it| it.state == "on") {
                    Deed::TurnOff
                } else {
                    Deed::TurnOn
                }
            }
            _ if self.has(Flips) && are(&["cover"]) && noun.has(The) && noun.is_a_group() => {
                if things.iter().any(|it| it.state == "open") {
                    Deed::Close
                } else {
                    Deed::Open
                }
            }
            _ if is_a_robot && self.has(Again) => Deed::Dock,
            _ if is_a_robot && self.has(Send) => Deed::Start,
            _ => return None,
        };
        let is_switched = are(&["light", "fan", "switch", "media_player", "climate", "humidifier"]);
        Some(match deed {
            Deed::TurnOn if self.setting == Some(Setting::Volume) => Deed::Unmute,
            Deed::TurnOff | Deed::Stop if self.setting == Some(Setting::Volume) => Deed::Mute,
            Deed::TurnOn | Deed::Start if noun.has(Media) => Deed::Resume,
            Deed::TurnOff | Deed::Stop if noun.has(Media) => Deed::Pause,
            Deed::TurnOn | Deed::Start if are(&["vacuum"]) && is_placed => Deed::Clean,
            Deed::Clean if noun.names_a_thing() && !are(&["vacuum"]) => return None,
            Deed::Toggle | Deed::Start if are(&["button", "input_button"]) => Deed::Press,
            Deed::Previous if is_a_robot => Deed::Dock,
            Deed::Start if are(&["valve"]) => Deed::Open,
            Deed::Stop if are(&["valve"]) => Deed::Close,
            Deed::Close if are(&["media_player"]) && self.way == Some(1.0) => Deed::Mute,
            Deed::Close if is_switched => Deed::TurnOff,
            Deed::Close if things.is_empty() && self.way == Some(-1.0) && !noun.is_empty() => {
                Deed::TurnOff
            }
            Deed::Open if are(&["light", "fan"]) => Deed::TurnOn,
            Deed::Stop if are(&["light"]) && !noun.is_empty() => Deed::TurnOff,
            Deed::Resume if are(&["scene", "script"]) => Deed::TurnOn,
            deed => deed,
        })
    }
}

pub fn are(things: &[&Entity], domains: &[&str]) -> bool {
    !things.is_empty() && things.iter().all(|thing| domains.contains(&thing.domain()))
}

/// How bright, loud or fast it is now.
fn percent(thing: &Entity) -> Option<f64> {
    let scales = [("brightness", 100.0 / 255.0), ("volume_level", 100.0), ("percentage", 1.0)];
    scales.into_iter().find_map(|(attribute, scale)| Some(thing.number(attribute)? * scale))
}

fn goes_with_a_value(deed: &Deed) -> bool {
    matches!(deed, Deed::TurnOn | Deed::Start | Deed::Open | Deed::Close | Deed::Toggle)
}

pub fn is_of_heat(setting: Setting) -> bool {
    matches!(setting, Setting::Temperature | Setting::HeatTo | Setting::CoolTo)
}

/// A warmer light is a yellower one.
fn is_a_tint(setting: Setting, things: &[&Entity]) -> bool {
    is_of_heat(setting) && are(things, &["light"])
}
