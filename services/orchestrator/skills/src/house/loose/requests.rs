//! From one clause, and what came before it, to the requests that it may be.

use antiphon_tools::Entity;

use super::{
    action::{Action, Extent, Tie, Unit},
    before::exactly,
    clauses::Link,
    deeds::{are, is_of_heat},
    frame::Frame,
    lexicon::Mark::*,
    noun::Noun,
    question,
    targets::{Context, names_nothing},
};
use crate::house::{
    finder::Finder,
    request::{Count, Deed, Place, Request, Setting, Step, Target},
    ways,
};

const PRESETS: [&str; 2] = ["scene", "script"];

/// Of a bare number from what a thermostat is set to, if it is to be a temperature.
const MAX_DEGREES_AWAY: f64 = 10.0;

/// One clause, with one guess at what it is for.
struct Guess<'a> {
    frame: &'a Frame,
    noun: &'a Noun,
    target: Target,
    things: Vec<&'a Entity>,
    context: &'a Context<'a>,
}

/// Each way to take the clause with this noun, the likeliest first. A way may be several requests:
/// "red at 50 percent".
pub fn readings<'a>(
    frame: &'a Frame,
    noun: &'a Noun,
    context: &'a Context<'a>,
) -> impl Iterator<Item = Vec<Request>> + 'a {
    let readings = context.targets(frame, noun).into_iter().filter_map(move |(target, except)| {
        let things = context.things(&target, frame.asks());
        let guess = Guess { frame, noun, target, things, context };
        let deeds = guess.deeds().filter(|deeds| deeds.iter().all(|it| guess.is_apt(it)))?;
        let target = guess.widened(&deeds);
        let request = |deed| Request { deed, target: target.clone(), except: except.clone() };
        Some(Vec::from_iter(deeds.into_iter().map(request)))
    });
    readings.flat_map(|requests| {
        let wider = for_the_house(&requests, context);
        [requests].into_iter().chain(wider)
    })
}

/// A room with no thermostat of its own is heated by the house's.
fn for_the_house(requests: &[Request], context: &Context) -> Option<Vec<Request>> {
    let [request] = requests else { return None };
    let (Deed::Set(setting, _) | Deed::Step(setting, _)) = request.deed else { return None };
    let things = context.things(&request.target, false);
    let is_of_heat = if things.is_empty() {
        is_of_heat(setting) && names_nothing(&request.target)
    } else {
        are(&things, &["climate"])
    };
    let is_its = match request.target.place {
        Place::Here => true,
        Place::Named(_) => thermostats(context).count() == 1,
        Place::Unsaid | Place::Everywhere => false,
    };
    let target = Target { place: Place::Unsaid, ..request.target.clone() };
    (is_of_heat && is_its).then(|| vec![Request { target, ..request.clone() }])
}

fn thermostats<'a>(context: &Context<'a>) -> impl Iterator<Item = &'a Entity> + use<'a> {
    context.scene.house.iter().filter(|entity| entity.domain() == "climate")
}

impl Guess<'_> {
    fn deeds(&self) -> Option<Vec<Deed>> {
        let Self { frame, noun, target, things, context } = self;
        let before = context.before.deed();
        if frame.asks() {
            let again = before.filter(|it| matches!(it, Deed::Ask(_)) && frame.question == [Asks]);
            return Some(vec![question::query(frame, things).map(Deed::Ask).or(again.cloned())?]);
        }
        let mut action = frame.action.clone();
        if let Some((setting, way)) = context.topic.complaint {
            // "A bit more, it's still too bright".
            let is_adrift = action.has(More) && action.way.is_none() && noun.is_empty();
            if action.has(Mend) || is_adrift && action.deed.is_none() {
                action.way = Some(way);
            }
            if names_nothing(target) || action.has(Mend) {
                action.setting = action.setting.or(Some(setting));
            }
        }
        if action.is_empty() && action.has(Flips) && noun.is_empty() && noun.has(It) {
            action.deed.clone_from(&context.topic.undone);
        }
        // "Make it 70 in here" is not about the lights, in a house that is kept near that.
        if let Some(Extent::Number(number, None, _)) = action.extent
            && names_nothing(target)
            && noun.has(It)
            && target.place != Place::Unsaid
        {
            let mut targets = thermostats(context).filter_map(|it| it.number("temperature"));
            let is_near = targets.any(|it| (it - number).abs() <= MAX_DEGREES_AWAY);
            action.setting = action.setting.or(is_near.then_some(Setting::Temperature));
        }
        // "Softer light".
        if action.setting == Some(Setting::Volume)
            && action.way.is_some()
            && noun.has_a_kind()
            && are(things, &["light", "fan"])
        {
            action.setting = None;
        }
        if action.has(Undo) && !action.has(On) && !action.has(Off) && action.way.is_none() {
            return Some(vec![context.before.undoing().filter(|_| !target.ids.is_empty())?]);
        }
        // "I want a little light".
        let is_a_portion = (action.has(Want) || action.has(Please) && !noun.is_empty())
            && matches!(action.extent, Some(Extent::Share(_)));
        if action.is_empty() || is_a_portion && !action.has_a_drift() && action.look.is_none() {
            return Some(vec![self.unspoken()?]);
        }
        let is_bare = names_nothing(target) && target.place == Place::Unsaid && !noun.has(All);
        if is_bare && !stands_alone(&action, noun) || self.is_about_something_else(&action) {
            return None;
        }
        action.deeds(noun, things, before.filter(|_| !is_bare))
    }

    /// "It" is not the lamp just spoken of, if a lamp cannot do this.
    fn is_apt(&self, deed: &Deed) -> bool {
        self.target.ids.is_empty()
            || matches!(deed, Deed::Ask(_))
            || self.things.iter().any(|it| ways::applies(deed, it))
    }

    /// Nobody means only some by "both lamps" or "lock the doors".
    fn widened(&self, deeds: &[Deed]) -> Target {
        if self.noun.has(Both) && self.things.len() == 2 {
            exactly(&self.things)
        } else if self.frame.action.has(Verb)
            && self.things.len() == 1
            && are(&self.things, &["scene"])
            && self.is_in_the_name()
        {
            // A scene is harmless enough for a part of its name: "put on movie".
            exactly(&self.things)
        } else if deeds == [Deed::Lock] && self.noun.is_a_group() && !self.things.is_empty() {
            Target { count: Count::All, ..self.target.clone() }
        } else {
            self.target.clone()
        }
    }

    /// Each word of the noun was heard rightly.
    fn is_in_the_name(&self) -> bool {
        let names = self.context.scene.names;
        !names.things.containing(&self.noun.name(&Finder::of(self.context.scene))).is_empty()
    }

    /// Words that would fit these things, and are more often said of other things.
    fn is_about_something_else(&self, action: &Action) -> bool {
        let Self { noun, things, context, .. } = self;
        let before = context.before.deed();
        let is_unmeasured = matches!(action.extent, Some(Extent::Number(_, None, _)));
        let is_untied = matches!(action.extent, Some(Extent::Number(_, None, Tie::None)));
        let is_unset = action.setting.is_none() && action.deed.is_none();
        // "Add it", "another one", "track seven", "all three", "minimise everything".
        if is_unset && action.has(Weak) && action.extent.is_none()
            || is_unset && noun.has(Media) && is_untied && action.way.is_none()
            || is_unset
                && noun.has(All)
                && things.is_empty()
                && (is_unmeasured || action.way.is_some() && !action.has(Power))
            || noun.has(Preset) && noun.words.is_empty() && action.look.is_none()
        {
            return true;
        }
        // "Go up to the bedroom" is for a person.
        let is_a_way_there =
            action.way.is_some() && !action.has_a_value() && noun.marks.iter().all(|it| *it == The);
        if is_unset
            && is_a_way_there
            && noun.words.is_empty()
            && before.is_none()
            && noun.place != Place::Unsaid
        {
            return true;
        }
        // "Night mode" is not the Night Light.
        if noun.is_a_preset()
            && !things.is_empty()
            && !are(things, &PRESETS)
            && !noun.is_a_whole_name()
            && !action.has_a_value()
        {
            return true;
        }
        // A bare number goes on only from another.
        if is_untied && noun.is_empty() {
            let is_bare = !action.has_a_drift() && !action.has(Verb) && action.setting.is_none();
            let is_put_right = self.frame.link == Link::Correction && are(things, &["climate"]);
            return is_bare
                && !is_put_right
                && !matches!(before, Some(Deed::Set(..) | Deed::Step(..)));
        }
        // "Make it warmer" is about the room, unless a light's colour was just set.
        if action.setting == Some(Setting::Temperature) && are(things, &["light"]) {
            let is_tinted = matches!(before, Some(Deed::Color(_) | Deed::Kelvin(_)));
            return noun.is_empty() && !noun.has(Them) && !is_tinted;
        }
        // "Stop time" is not about the script Party Time.
        if are(things, &PRESETS) {
            let is_run = matches!(action.deed, None | Some(Deed::Start | Deed::TurnOn));
            return !is_run && !noun.is_empty() && !noun.is_a_preset() && !noun.is_a_whole_name();
        }
        // "Play some music" and "play radio" ask for something new, and not for what was paused.
        let plays = match action.deed {
            Some(Deed::Resume | Deed::Start) => action.has(Weak),
            None => action.has(On) && !action.has(Off) && action.way.is_none(),
            _ => false,
        };
        if noun.has(Media) {
            return plays && !action.has_a_value() && (noun.has(A) || !action.has(Again));
        }
        let is_paused = noun.has(The) && things.iter().any(|it| it.state == "paused");
        let is_new = plays && action.deed == Some(Deed::Resume) && !action.has(Again);
        is_new && self.target.name.is_some() && !is_paused
    }

    /// The deed of a clause that has none: "movie night", "the hall too", "some light, please".
    fn unspoken(&self) -> Option<Deed> {
        let Self { frame: Frame { action, link, .. }, noun, things, context, .. } = self;
        if are(things, &PRESETS)
            && (noun.is_a_whole_name()
                || noun.is_a_preset() && (noun.has_a_kind() || !self.target.ids.is_empty()))
        {
            return Some(Deed::TurnOn);
        }
        if let Some(deed) = context.before.deed() {
            let is_marked = action.has(Also) || action.has(Onward) || *link != Link::Pause;
            let is_known = (!things.is_empty() || !noun.names_a_thing() || noun.has_a_kind())
                && !noun.has(Media);
            let goes_on = match noun.is_empty() {
                true => (action.has(Again) || action.has(Also) && noun.has(It)) && repeats(deed),
                false => is_known && (is_marked || noun.has(Other) || noun.has(One)),
            };
            if goes_on {
                return Some(carried_over(deed, things));
            }
        }
        let is_dark = context.topic.complaint == Some((Setting::Brightness, 1.0));
        let is_wanted = (action.has(Want) || action.has(Please) || is_dark) && !action.has(Verb);
        // "I need a fan" may be shopping, and "a light in here" is not.
        let is_ours = !noun.has(A) || noun.has(Here);
        if is_wanted && is_ours && action.setting.is_none() && are(things, &["light", "fan"]) {
            return Some(Deed::TurnOn).filter(|_| !noun.is_empty());
        }
        action.deeds(noun, things, None)?.pop()
    }
}

/// With nothing named and nothing just spoken of: "louder" and "pause", but not "up" or "play".
fn stands_alone(action: &Action, noun: &Noun) -> bool {
    let is_told = action.has(Verb);
    match (&action.deed, action.extent) {
        _ if action.setting.is_some() => !action.has(Weak) || noun.has(It) || action.has_a_value(),
        (Some(Deed::Lock | Deed::Unlock), _) => !noun.has(It),
        (Some(Deed::Next | Deed::Previous), _) if noun.has(One) => true,
        (Some(_), _) => !action.has(Weak),
        _ if action.look.is_some() => is_told,
        (_, Some(Extent::Number(_, Some(Unit::Degrees), _))) => {
            is_told || action.has(Wish) || action.way.is_some()
        }
        _ => is_told && action.way.is_some() && noun.has(It),
    }
}

/// Doing it again does more.
fn repeats(deed: &Deed) -> bool {
    matches!(deed, Deed::Step(..) | Deed::Next | Deed::Previous | Deed::Toggle)
}

/// The same deed, for things that may be of another kind.
fn carried_over(deed: &Deed, things: &[&Entity]) -> Deed {
    let suits = things.is_empty() || things.iter().any(|it| ways::applies(deed, it));
    match *deed {
        Deed::Step(_, Step::By(by) | Step::Usual(by)) if !suits => {
            Deed::Step(Setting::Any, Step::Usual(by.signum()))
        }
        _ => deed.clone(),
    }
}
