//! The targets that a noun may stand for, given what came before it.

use antiphon_intents::Scene;
use antiphon_tools::Entity;

use super::{
    before::{Before, exactly},
    clauses::Link,
    deeds::are,
    frame::Frame,
    lexicon::Mark::{All, Also, Any, It, Media, One, Other, Rest, Theirs, Them},
    noun::Noun,
    remark::Topic,
};
use crate::house::{
    finder::{Finder, Found},
    request::{Count, Deed, Kind, Place, Target},
};

const ONLY_READ: [&str; 5] = ["sensor", "binary_sensor", "person", "weather", "device_tracker"];

pub struct Context<'a> {
    pub scene: &'a Scene<'a>,
    pub before: Before<'a>,
    pub topic: &'a Topic,
}

impl<'a> Context<'a> {
    /// The likeliest is first. Each has what it leaves out.
    pub fn targets(&self, frame: &Frame, noun: &Noun) -> Vec<(Target, Vec<Target>)> {
        let mut said = noun.target();
        if said.name.is_none() {
            said.name.clone_from(&frame.action.called);
            said.kinds.extend(noun.has(Media).then(|| Kind::new("media_player", None)));
        }
        let are_others = noun.has(All) || noun.has_a_kind() && noun.is_a_group();
        let targets = if noun.has(Rest) || noun.has(Other) && are_others {
            return self.the_rest(said, noun);
        } else if noun.has(Other) {
            let ids = exactly(&self.before.others(self.scene)).ids;
            let other = Target { ids, kinds: self.before.kinds(), ..said };
            Vec::from_iter(Some(other).filter(|it| !it.ids.is_empty()))
        } else if let Some(preset) = self.preset(noun) {
            vec![exactly(&[preset])]
        } else if noun.is_empty() && frame.question.contains(&Any) && !noun.has(Them) {
            vec![said]
        } else if noun.is_empty() && names_nothing(&said) {
            self.recalled(said, noun)
        } else {
            self.named(said, frame, noun)
        };
        targets.into_iter().map(|target| (target, Vec::new())).collect()
    }

    /// Those that the words may mean, whatever is to be done. A room's name means none.
    pub fn things(&self, target: &Target, is_asked: bool) -> Vec<&'a Entity> {
        if names_nothing(target) {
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
        let elsewhere = || match target.place {
            Place::Unsaid => None,
            _ => find(&Target { place: Place::Unsaid, ..target.clone() }),
        };
        find(target).or_else(elsewhere).unwrap_or_default()
    }

    /// "The others" are those beside the last things, or else in the whole house.
    fn the_rest(&self, said: Target, noun: &Noun) -> Vec<(Target, Vec<Target>)> {
        let last = self.before.things(true);
        let mut rest = Target { count: Count::All, ..said };
        if names_nothing(&rest) && (!noun.has(All) || noun.has(Them) || noun.has(One)) {
            rest.kinds = self.before.kinds();
        }
        let beside = self.before.place().filter(|_| rest.place == Place::Unsaid && !noun.has(All));
        let beside = beside.map(|place| Target { place, count: Count::Several, ..rest.clone() });
        let all = beside.into_iter().chain([rest]).filter(|_| !last.is_empty());
        all.map(|target| (target, vec![exactly(&last)])).collect()
    }

    /// "The dinner scene" and "movie mode" say enough of a name, if only one has it.
    fn preset(&self, noun: &Noun) -> Option<&'a Entity> {
        let mut own = Some(noun).filter(|it| it.is_a_preset())?.clone();
        own.words.retain(|word| !word.is_a_kind());
        let (said, index) = (own.name(&Finder::of(self.scene)), &self.scene.names.things);
        // "Night mode" is not Movie Night.
        let starts =
            |at: &usize| index.names_of(*at).any(|it| it.words().starts_with(said.words()));
        let those = index.containing(&said).into_iter().filter(starts);
        let mut those = Vec::from_iter(those.map(|at| &self.scene.house[at]));
        those.retain(|it| are(&[it], &["scene", "script"]) && !it.by_name_only);
        those.pop().filter(|_| those.is_empty() && noun.place == Place::Unsaid)
    }

    /// For a pronoun, or no noun. The "it" of "make it warmer" may stand for nothing.
    fn recalled(&self, said: Target, noun: &Noun) -> Vec<Target> {
        let last = self.before.things(noun.has(Them) || noun.has(All));
        let mut all = Vec::from_iter(Some(exactly(&last)).filter(|_| !last.is_empty()));
        // Every thermostat answers "what's it set to?", and "it" is only one of them.
        if last.len() > 1
            && !noun.has(Them)
            && !noun.has(All)
            && are(&last, &["climate"])
            && matches!(self.before.deed(), Some(Deed::Ask(_)))
        {
            all = vec![Target { kinds: vec![Kind::new("climate", None)], ..Target::default() }];
        }
        if let [sensor] = last[..]
            && ONLY_READ.contains(&sensor.domain())
        {
            all.extend(self.told_of_by(sensor));
        }
        let place = self.topic.noun.place.clone();
        all.extend((!noun.has(Them)).then_some(Target { place, ..said }));
        all
    }

    /// After a question to a sensor, "it" is the door or the thermostat that the sensor tells of.
    fn told_of_by(&self, sensor: &Entity) -> Vec<Target> {
        if sensor.text("device_class") == Some("temperature") {
            let kinds = vec![Kind::new("climate", None)];
            let places = self.before.place().into_iter().chain([Place::Unsaid]);
            let thermostat = |place| Target { kinds: kinds.clone(), place, ..Target::default() };
            return places.map(thermostat).collect();
        }
        let is_its_own = |it: &&Entity| {
            let is_alike = sensor.name.starts_with(&it.name) || it.name.starts_with(&sensor.name);
            is_alike && it.id != sensor.id && it.area == sensor.area
        };
        let own = Vec::from_iter(self.scene.house.iter().filter(is_its_own));
        Vec::from_iter(Some(exactly(&own)).filter(|_| !own.is_empty()))
    }

    fn named(&self, said: Target, frame: &Frame, noun: &Noun) -> Vec<Target> {
        let (action, kinds) = (&frame.action, self.before.kinds());
        let at = |place| Target { place, ..said.clone() };
        let mut all = Vec::new();
        let is_unplaced = said.place == Place::Unsaid && said.count != Count::All;
        if is_unplaced && self.topic.noun.place != Place::Unsaid {
            all.push(at(self.topic.noun.place.clone()));
        }
        // "The hall too" and "the desk one" are of the kind that was just spoken of.
        let has_a_pronoun = noun.has(It) || noun.has(Them) || noun.has(One);
        let goes_on = action.is_empty() || action.has(Also) || has_a_pronoun;
        if goes_on && !noun.has_a_kind() && said.kinds.is_empty() && !kinds.is_empty() {
            let is_a_room = said.name.is_none() && !noun.has(One) && said.count == Count::One;
            let count = if is_a_room { Count::Several } else { said.count };
            all.push(Target { kinds, count, ..said.clone() });
            // After a fan, "the hall too" is never the hall's lights.
            if said.name.is_none() && action.setting.is_none() && action.way.is_none() {
                return all;
            }
        }
        if !noun.is_a_bare_kind() {
            return all.into_iter().chain([said]).collect();
        }
        // "Her lights" are not those of the speaker's room.
        if noun.has(Theirs) {
            let owned = self.topic.owner.iter().zip(&said.name);
            let names = owned.map(|(owner, kind)| Some(format!("{owner} {kind}")));
            all.extend(names.map(|name| Target { name, ..said.clone() }));
            all.extend(self.before.place().filter(|_| frame.link == Link::And).map(at));
            return all;
        }
        let last = self.before.things(false);
        if !action.is_empty() && !action.has(Also) && self.is_about(&said, &last) {
            all.push(Target { ids: exactly(&last).ids, ..said.clone() });
        }
        let mut places = [Some(Place::Unsaid), self.before.place()];
        if action.has(Also) || frame.link == Link::And {
            places.reverse();
        }
        all.into_iter().chain(places.into_iter().flatten().map(at)).collect()
    }

    /// Whether "the lamp" is the one that was just spoken of. "The lights" are more than that one,
    /// and "the light" is all the light of the speaker's room.
    fn is_about(&self, kind: &Target, last: &[&Entity]) -> bool {
        let (plain, room) = (Finder::of(self.scene).plain(kind, &|_| true), self.scene.room);
        let is_of_it = |thing: &&Entity| plain.kinds.iter().any(|it| it.domain == thing.domain());
        let is_nearby = self.before.place().is_none_or(|it| it == Place::Named(room.into()))
            && plain.kinds != [Kind::new("light", None)];
        !last.is_empty()
            && last.iter().all(is_of_it)
            && (plain.count == Count::One || last.len() > 1)
            && (is_nearby || room.is_empty() || self.before.deed().is_none())
    }
}

/// It has at most a place and a count.
pub fn names_nothing(target: &Target) -> bool {
    target.name.is_none() && target.kinds.is_empty() && target.ids.is_empty()
}
