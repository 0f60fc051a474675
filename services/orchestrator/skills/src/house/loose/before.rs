//! What "it", "the other one" and "the hall too" go on from.

use antiphon_intents::{Name, Scene};
use antiphon_tools::{Entity, ToolCall};
use serde_json::Value;

use crate::house::{
    answer, control,
    request::{Count, Deed, Kind, Place, Query, Setting, Step, Target},
    targets,
    ways::{self, STEP},
};

/// Each call that was about the house. The newest is last.
#[derive(Clone, Default)]
pub struct Before<'a>(pub Vec<Done<'a>>);

#[derive(Clone)]
pub struct Done<'a> {
    /// None if the things were only spoken of, or if no deed stands for the call.
    pub deed: Option<Deed>,
    pub things: Vec<&'a Entity>,
    /// What the same would be asked of in another place.
    pub kinds: Vec<Kind>,
}

impl<'a> Done<'a> {
    pub fn new(deed: Option<Deed>, things: Vec<&'a Entity>) -> Self {
        let mut kinds = Vec::new();
        for thing in &things {
            let class = thing.text("device_class").filter(|_| thing.domain() != "media_player");
            let kind = Kind::new(thing.domain(), class);
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        Self { deed, things, kinds }
    }

    fn of(call: &ToolCall, scene: &Scene<'a>) -> Option<Self> {
        if call.name == control::NAME {
            let things = targets::of_call(call.arguments(), scene.house);
            return Some(Self::new(deed_of(call.arguments(), things.first()?), things));
        }
        let asked = answer::request_of(call, scene.language)?;
        let mut done = Self::new(Some(asked.deed), answer::things_of(call, scene));
        if matches!(done.deed, Some(Deed::Ask(Query::Measure(_)))) {
            done.kinds.clear();
        } else if !asked.target.kinds.is_empty() {
            done.kinds = asked.target.kinds;
        }
        Some(done)
    }
}

impl<'a> Before<'a> {
    pub fn of<'c>(calls: impl Iterator<Item = &'c ToolCall>, scene: &Scene<'a>) -> Self {
        Self(calls.filter_map(|call| Done::of(call, scene)).collect())
    }

    pub fn deed(&self) -> Option<&Deed> {
        self.0.last()?.deed.as_ref()
    }

    pub fn kinds(&self) -> Vec<Kind> {
        self.alike().flat_map(|done| done.kinds.clone()).collect()
    }

    /// "It" is what the last deed was done to, and "them" is everything.
    pub fn things(&self, is_plural: bool) -> Vec<&'a Entity> {
        let mut things = match is_plural {
            true => Vec::from_iter(self.0.iter().flat_map(|done| done.things.clone())),
            false => Vec::from_iter(self.alike().flat_map(|done| done.things.clone())),
        };
        things.sort_by_key(|thing| &thing.id);
        things.dedup_by_key(|thing| &thing.id);
        things
    }

    fn alike(&self) -> impl Iterator<Item = &Done<'a>> {
        self.0.iter().filter(|done| done.deed.as_ref() == self.deed())
    }

    /// The one area that all of the things are in.
    pub fn place(&self) -> Option<Place> {
        let things = self.things(true);
        let area = things.first()?.area.as_ref()?;
        things.iter().all(|it| it.area.as_ref() == Some(area)).then(|| Place::Named(area.clone()))
    }

    /// Those most like the last thing: by the words of their names, and by their room.
    pub fn others(&self, scene: &Scene<'a>) -> Vec<&'a Entity> {
        let things = self.things(false);
        let Some(one) = things.first() else { return Vec::new() };
        let own = Name::of(&one.name, scene.names.language);
        let likeness = |(at, other): (usize, &'a Entity)| {
            let is_a_peer = other.domain() == one.domain()
                && other.text("device_class") == one.text("device_class")
                && !other.by_name_only
                && things.iter().all(|it| it.id != other.id);
            let shared =
                |name: &Name| name.words().iter().filter(|it| own.words().contains(it)).count();
            let shared = scene.names.things.names_of(at).next().map_or(0, shared);
            is_a_peer.then_some(((other.area == one.area, shared), other))
        };
        let peers = Vec::from_iter(scene.house.iter().enumerate().filter_map(likeness));
        let best = peers.iter().map(|(likeness, _)| *likeness).max();
        peers.into_iter().filter(|(it, _)| Some(*it) == best).map(|(_, peer)| peer).collect()
    }

    /// What takes the last deed back. It is not known which of several things it had changed.
    pub fn undoing(&self) -> Option<Deed> {
        let pairs = [
            (Deed::TurnOn, Deed::TurnOff),
            (Deed::Open, Deed::Close),
            (Deed::Pause, Deed::Resume),
            (Deed::Mute, Deed::Unmute),
            (Deed::Next, Deed::Previous),
        ];
        match self.deed()? {
            Deed::Step(setting, Step::By(by)) => Some(Deed::Step(*setting, Step::By(-by))),
            Deed::Step(setting, Step::Usual(by)) => Some(Deed::Step(*setting, Step::Usual(-by))),
            _ if self.place().is_none() && self.things(true).len() > 1 => None,
            deed => pairs.into_iter().find_map(|(one, other)| match () {
                _ if *deed == one => Some(other),
                _ => (*deed == other).then_some(one),
            }),
        }
    }
}

/// Just these things.
pub fn exactly(things: &[&Entity]) -> Target {
    let count = if things.len() == 1 { Count::One } else { Count::All };
    Target { ids: things.iter().map(|it| it.id.clone()).collect(), count, ..Target::default() }
}

/// The deed that the resolver would make this call for. A model may have made it.
fn deed_of(arguments: &Value, thing: &Entity) -> Option<Deed> {
    use Deed::*;
    let (service, data) = (arguments["service"].as_str()?, &arguments["data"]);
    let verb = service.rsplit('.').next()?;
    let (number, text) = (|key: &str| data[key].as_f64(), |key: &str| data[key].as_str());
    let setting = match thing.domain() {
        "light" => Setting::Brightness,
        "media_player" => Setting::Volume,
        "fan" => Setting::Speed,
        "cover" | "valve" => Setting::Position,
        "climate" if number("target_temp_low").is_some() => Setting::HeatTo,
        "climate" if number("target_temp_high").is_some() => Setting::CoolTo,
        "climate" => Setting::Temperature,
        _ => Setting::Any,
    };
    let keys = ["brightness_pct", "target_temp_low", "target_temp_high"];
    let level = ways::level_key(verb).into_iter().chain(keys).find_map(number);
    let scale = if verb == "volume_set" { 100.0 } else { 1.0 };
    let step = number(STEP).or(number("brightness_step_pct"));
    let valued = [
        step.map(|by| Deed::Step(setting, self::Step::By(by))),
        level.map(|level| Set(setting, level * scale)),
        text("color_name").map(|name| Color(name.into())),
        number("color_temp_kelvin").map(|kelvin| Kelvin(kelvin as u32)),
        text("hvac_mode").map(|mode| ClimateMode(mode.into())),
        text("fan_mode").map(|mode| FanMode(mode.into())),
    ];
    let [louder, quieter] = [1.0, -1.0].map(|way| Deed::Step(setting, self::Step::Usual(way)));
    let plain = [
        Open, Close, Dock, Clean, Pause, TurnOn, TurnOff, Toggle, Lock, Unlock, Press, Resume,
        Stop, Next, Previous, Mute, Unmute, louder, quieter,
    ];
    let makes_it = |deed: &Deed| {
        ways::way(deed, thing).is_some_and(|way| {
            let is_same = way.data.is_null() || way.data == *data;
            way.service.rsplit('.').next() == Some(verb) && is_same
        })
    };
    valued.into_iter().flatten().next().or_else(|| plain.into_iter().find(makes_it))
}
