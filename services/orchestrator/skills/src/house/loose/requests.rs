//! From one clause, and what came before it, to the requests that it may be.

use antiphon_intents::Scene;
use antiphon_tools::Entity;

use super::{
    action::{Action, Extent, Tie, are},
    before::{Before, exactly},
    clauses::Link,
    frame::Frame,
    lexicon::Mark::*,
    noun::Noun,
    question,
    remark::Topic,
};
use crate::house::{
    finder::{Finder, Found},
    request::{self, Count, Deed, Place, Query, Request, Setting, Target},
    ways,
};

const ONLY_READ: [&str; 5] = ["sensor", "binary_sensor", "person", "weather", "device_tracker"];

pub struct Context<'a> {
    pub scene: &'a Scene<'a>,
    pub before: Before<'a>,
    pub topic: &'a Topic,
}

impl<'a> Context<'a> {
    /// Each way to take the clause with this noun, the likeliest first. A way may be several
    /// requests: "red at 50 percent".
    pub fn readings(&self, frame: &Frame, noun: &Noun) -> Vec<Vec<Request>> {
        let reading = |(target, except): (Target, Vec<Target>)| {
            let things = self.things(&target, frame.asks());
            let deeds = self.deeds(frame, noun, &target, &things)?;
            // Nobody means only some by "lock the doors".
            let is_all = noun.has(Both) && things.len() == 2
                || deeds == [Deed::Lock] && noun.is_a_group() && !things.is_empty();
            let target = if is_all { Target { count: Count::All, ..target } } else { target };
            let request = |deed| Request { deed, target: target.clone(), except: except.clone() };
            let is_apt = |deed: &Deed| {
                frame.asks()
                    || matches!(deed, Deed::Ask(_))
                    || things.iter().any(|it| ways::applies(deed, it))
            };
            (target.ids.is_empty() || deeds.iter().all(is_apt))
                .then(|| deeds.into_iter().map(request).collect())
        };
        self.targets(frame, noun).into_iter().filter_map(reading).collect()
    }

    /// Those that the words may mean, whatever is to be done. A room's name means none.
    pub fn things(&self, target: &Target, is_asked: bool) -> Vec<&'a Entity> {
        if target.name.is_none() && target.kinds.is_empty() && target.ids.is_empty() {
            return Vec::new();
        }
        let find = |target: &Target| {
            let suits = |it: &Entity| is_asked || !ONLY_READ.contains(&it.domain());
            match Finder::of(self.scene).find(target, &[], &suits) {
                Found::These(those) | Found::OneOf(those) => Some(those),
                Found::Perhaps(one) => Some(vec![one]),
                Found::None(_) => None,
            }
        };
        // A vacuum is sent to a room that it is not in.
        let elsewhere = || find(&Target { place: Place::Unsaid, ..target.clone() });
        find(target)
            .or_else(|| elsewhere().filter(|_| target.place != Place::Unsaid))
            .unwrap_or_default()
    }

    /// Each with what it leaves out.
    fn targets(&self, frame: &Frame, noun: &Noun) -> Vec<(Target, Vec<Target>)> {
        let (mut said, before) = (noun.target(), &self.before);
        if said.name.is_none() {
            said.name.clone_from(&frame.action.called);
            said.kinds.extend(noun.has(Media).then(|| request::Kind::new("media_player", None)));
        }
        let last = before.things(noun.has(Them) || noun.has(All));
        let is_named = said.name.is_some() || !said.kinds.is_empty();
        if noun.has(Rest)
            || noun.has(Other) && noun.has(All)
            || noun.has(Other)
                && noun.has_a_kind()
                && noun.is_a_group()
                && !noun.has(One)
                && before.others(self.scene).len() > 1
        {
            let last = before.things(true);
            let mut rest = Target { count: several(said.count), ..said };
            if !is_named && (!noun.has(All) || noun.has(Them) || noun.has(One)) {
                rest.kinds = before.kinds();
            }
            let is_near = rest.place == Place::Unsaid && rest.count != Count::All;
            let near =
                before.place().filter(|_| is_near).map(|place| Target { place, ..rest.clone() });
            let all = near
                .into_iter()
                .chain([Target { count: Count::All, ..rest }])
                .filter(|_| !last.is_empty());
            return all.map(|target| (target, vec![exactly(&last)])).collect();
        }
        let mut all = Vec::new();
        // "The dinner scene" and "movie mode" say enough of a name.
        if let Some(preset) = self.preset(noun) {
            all.push(exactly(&[preset]));
        } else if noun.has(Other) {
            let others = Target {
                ids: exactly(&before.others(self.scene)).ids,
                kinds: before.kinds(),
                ..said
            };
            all.extend(Some(others).filter(|it| !it.ids.is_empty()));
        } else if noun.is_empty() && !is_named {
            all.extend(Some(exactly(&last)).filter(|_| !last.is_empty()));
            all.extend(self.beside_sensors(&last));
            all.extend(
                (!noun.has(Them)).then(|| Target { place: self.topic.noun.place.clone(), ..said }),
            );
        } else {
            let is_vague = said.place == Place::Unsaid && said.count != Count::All;
            if is_vague && self.topic.noun.place != Place::Unsaid {
                all.push(Target { place: self.topic.noun.place.clone(), ..said.clone() });
            }
            // "The hall too" and "the desk one" are of the kind that was just spoken of.
            let goes_on = frame.action.is_empty()
                || [It, Them, One].into_iter().any(|it| noun.has(it))
                || frame.action.has(Also);
            if goes_on && !noun.has_a_kind() && said.kinds.is_empty() && !before.kinds().is_empty()
            {
                let count = if said.name.is_none() && !noun.has(One) {
                    several(said.count)
                } else {
                    said.count
                };
                all.push(Target { kinds: before.kinds(), count, ..said.clone() });
                // "The fan" and then "the hall too" is not the hall's lights.
                if said.name.is_none()
                    && frame.action.setting.is_none()
                    && frame.action.way.is_none()
                {
                    return all.into_iter().map(|target| (target, Vec::new())).collect();
                }
            }
            // "Turn off the lamp", just after a lamp was turned on.
            let is_recalled =
                noun.is_a_bare_kind() && !frame.action.is_empty() && !frame.action.has(Also);
            if is_recalled && self.is_about(&said, &last) {
                all.push(Target { ids: exactly(&last).ids, ..said.clone() });
            }
            let near = before.place().filter(|_| noun.is_a_bare_kind());
            let near = near.map(|place| Target { place, ..said.clone() });
            let is_further = frame.action.has(Also) || frame.link == Link::And;
            all.extend(
                if is_further { [near, Some(said)] } else { [Some(said), near] }
                    .into_iter()
                    .flatten(),
            );
        }
        all.into_iter().map(|target| (target, Vec::new())).collect()
    }

    /// The one scene or script that has the words in its name.
    fn preset(&self, noun: &Noun) -> Option<&'a Entity> {
        let mut own = Some(noun).filter(|it| it.is_a_preset())?.clone();
        own.words.retain(|word| !word.is_a_kind());
        let those = self.scene.names.things.containing(&own.name(&Finder::of(self.scene)));
        let mut those = Vec::from_iter(those.into_iter().map(|at| &self.scene.house[at]));
        those.retain(|it| are(&[it], &["scene", "script"]) && !it.by_name_only);
        those.pop().filter(|_| those.is_empty() && noun.place == Place::Unsaid)
    }

    /// Whether a word for a kind means just the things that were last spoken of. "The lights" are
    /// more than the one lamp.
    fn is_about(&self, kind: &Target, last: &[&Entity]) -> bool {
        let plain = Finder::of(self.scene).plain(kind, &|_| true);
        let are_of_it =
            last.iter().all(|thing| plain.kinds.iter().any(|it| it.domain == thing.domain()));
        let is_own_room =
            self.before.place().is_none_or(|it| it == Place::Named(self.scene.room.into()));
        !last.is_empty()
            && are_of_it
            && (plain.count == Count::One || last.len() > 1)
            && (is_own_room || self.scene.room.is_empty() || self.before.deed().is_none())
    }

    /// After a question to a sensor, "it" is the door or the thermostat that it tells of.
    fn beside_sensors(&self, last: &[&Entity]) -> Vec<Target> {
        let [sensor] = last else { return Vec::new() };
        if !ONLY_READ.contains(&sensor.domain()) {
            return Vec::new();
        }
        let place = self.before.place().unwrap_or_default();
        if sensor.text("device_class") == Some("temperature") {
            let kinds = vec![request::Kind::new("climate", None)];
            let thermostat = |place| Target { kinds: kinds.clone(), place, ..Target::default() };
            return vec![thermostat(place), thermostat(Place::Unsaid)];
        }
        let is_its_own = |it: &&Entity| {
            it.id != sensor.id
                && (sensor.name.starts_with(&it.name) || it.name.starts_with(&sensor.name))
        };
        let own = Vec::from_iter(self.scene.house.iter().filter(is_its_own));
        Vec::from_iter(Some(exactly(&own)).filter(|_| !own.is_empty()))
    }

    fn deeds(
        &self,
        frame: &Frame,
        noun: &Noun,
        target: &Target,
        things: &[&Entity],
    ) -> Option<Vec<Deed>> {
        let before = self.before.deed();
        if frame.asks() {
            let again = || {
                before.filter(|it| matches!(it, Deed::Ask(_)) && frame.question == [Asks]).cloned()
            };
            return Some(vec![question::query(frame, things).map(Deed::Ask).or_else(again)?]);
        }
        let mut action = frame.action.clone();
        let is_for_nothing =
            target.name.is_none() && target.kinds.is_empty() && target.ids.is_empty();
        if let Some((setting, way)) = self.topic.complaint {
            if action.has(Mend) {
                action.way = Some(way);
            }
            if is_for_nothing || action.has(Mend) {
                action.setting = action.setting.or(Some(setting));
            }
        }
        // "Stop time" is not about the script Party Time.
        let is_in_part = !noun.is_a_preset() && !noun.words.iter().any(|word| word.has(Named));
        let is_run = matches!(action.deed, None | Some(Deed::Start | Deed::TurnOn));
        if are(things, &["scene", "script"]) && is_in_part && !is_run && !noun.is_empty() {
            return None;
        }
        if action.has(Undo) {
            return Some(vec![self.before.undoing().filter(|_| !target.ids.is_empty())?]);
        }
        let is_a_portion = action.has(Want) && matches!(action.extent, Some(Extent::Share(_)));
        if action.is_empty() || is_a_portion && !action.has_a_drift() && action.look.is_none() {
            return Some(vec![self.unspoken(frame, noun, things)?]);
        }
        let is_unbacked = is_for_nothing && target.place == Place::Unsaid && !noun.has(All);
        if is_unbacked && !stands_alone(&action, noun) || !self.is_enough(&action, noun, target) {
            return None;
        }
        // "Make it warmer" is about the room, unless a light's colour was just set.
        let is_tinted = matches!(before, Some(Deed::Color(_) | Deed::Kelvin(_)));
        let is_for_lights = noun.is_empty() && !noun.has(Them) && are(things, &["light"]);
        if is_for_lights && action.setting == Some(Setting::Temperature) && !is_tinted {
            return None;
        }
        action.deeds(noun, things, before.filter(|_| !is_unbacked))
    }

    /// Some words are orders only with the right object: "play", "stop", a bare number.
    fn is_enough(&self, action: &Action, noun: &Noun, target: &Target) -> bool {
        let is_a_bare_number = matches!(action.extent, Some(Extent::Number(_, None, Tie::None)))
            && !action.has_a_drift()
            && !action.has(Verb)
            && action.setting.is_none()
            && noun.is_empty();
        let was_a_level = matches!(self.before.deed(), Some(Deed::Set(..) | Deed::Step(..)));
        // "Play some music" asks for something new.
        let is_new = noun.has(Media)
            && (action.has(Weak)
                || action.has(On)
                    && !action.has(Off)
                    && action.deed.is_none()
                    && action.way.is_none()
                    && !action.has_a_value())
            && !matches!(action.deed, Some(Deed::Stop | Deed::Next | Deed::Previous))
            && (noun.has(A) || !action.has(Again));
        let is_played = action.deed == Some(Deed::Resume)
            && action.has(Weak)
            && target.name.is_some()
            && !action.has(Again);
        let is_playable = || {
            let things = self.things(target, false);
            are(&things, &["scene", "script"])
                || noun.has(The) && things.iter().any(|it| it.state == "paused")
        };
        (!is_a_bare_number || was_a_level) && !is_new && (!is_played || is_playable())
    }

    /// The deed of a clause that has none: "movie night", "some light, please", "the hall too".
    fn unspoken(&self, frame: &Frame, noun: &Noun, things: &[&Entity]) -> Option<Deed> {
        let action = &frame.action;
        let finder = Finder::of(self.scene);
        let is_whole = noun.words.iter().any(|word| word.has(Named));
        if are(things, &["scene", "script"]) && (is_whole || noun.is_a_preset()) {
            return Some(Deed::TurnOn);
        }
        let goes_on = action.has(Also)
            || action.has(Onward)
            || frame.link != Link::Pause
            || noun.has(Other)
            || noun.has(One) && !noun.is_empty();
        if let Some(deed) = self.before.deed() {
            let repeats =
                matches!(deed, Deed::Step(..) | Deed::Next | Deed::Previous | Deed::Toggle);
            let is_found = !things.is_empty()
                || !noun.names_a_thing()
                || matches!(deed, Deed::Ask(_))
                || noun.has_a_kind();
            if goes_on && !noun.is_empty() && is_found
                || action.has(Again) && noun.is_empty() && repeats
            {
                return Some(carried_over(deed, things, action.setting));
            }
        }
        let is_wanted = action.has(Want) || action.has(Please);
        let is_plain = is_wanted && !action.has(Verb) && !noun.has(A) && action.setting.is_none();
        let is_found =
            || !finder.names.things.containing(&noun.name(&finder)).is_empty() || noun.has_a_kind();
        if is_plain && are(things, &["light", "fan"]) && is_found() {
            return Some(Deed::TurnOn);
        }
        action.deeds(noun, things, None)?.pop()
    }
}

/// With nothing named and nothing just spoken of: "louder" and "pause", but not "up" or "play".
fn stands_alone(action: &Action, noun: &Noun) -> bool {
    match &action.deed {
        _ if action.setting.is_some() => !action.has(Weak) || noun.has(It) || action.has_a_value(),
        Some(Deed::Lock | Deed::Unlock) => !noun.has(It) && !noun.has(Them),
        Some(Deed::Next | Deed::Previous) if noun.has(One) => true,
        Some(_) => !action.has(Weak),
        None if action.look.is_some() => action.has(Verb) && !noun.has(Them),
        None => {
            let is_in_degrees = matches!(
                action.extent,
                Some(Extent::Number(_, Some(super::action::Unit::Degrees), _))
            );
            action.has(Verb) && action.way.is_some() && noun.has(It)
                || is_in_degrees && (action.has(Verb) || action.has(Wish) || action.way.is_some())
        }
    }
}

/// The same deed, for things that may be of another kind.
fn carried_over(deed: &Deed, things: &[&Entity], setting: Option<Setting>) -> Deed {
    let suits = things.is_empty() || things.iter().any(|it| ways::applies(deed, it));
    match deed.clone() {
        Deed::Ask(Query::Measure(_)) if are(things, &["light", "switch", "cover", "lock"]) => {
            Deed::Ask(Query::State)
        }
        Deed::Step(_, by) if !suits => Deed::Step(
            setting.unwrap_or(Setting::Any),
            request::Step::Usual(match by {
                request::Step::By(by) => by.signum(),
                request::Step::Usual(share) => share,
            }),
        ),
        deed => deed,
    }
}

fn several(count: Count) -> Count {
    if count == Count::One { Count::Several } else { count }
}
