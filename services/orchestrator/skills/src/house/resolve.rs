//! From a request in words to the calls that carry it out.

use antiphon_intents::{Intent, Scene};
use antiphon_tools::{Entity, ToolCall};
use serde_json::json;

use super::{
    ability::has_a_range,
    answer::answer,
    choice,
    finder::{Finder, Found, Lack, is_in},
    request::{Count, Deed, Kind, Place, Request, Setting, Step, Target},
    targets::{self, CONTROL},
    ways::{self, CLEANING_AREA, Way},
    wording::refusal,
};

/// Of these, one request runs only one.
pub const ONE_AT_A_TIME: [&str; 5] = ["scene", "script", "button", "input_button", "todo"];
const SHADES: [&str; 4] = ["blind", "curtain", "shutter", "awning"];

/// None if the words need not be about the house.
pub fn resolve(request: &Request, scene: &Scene) -> Option<Intent> {
    let Request { deed, except, .. } = request;
    match deed {
        Deed::Ask(query) => return answer(query, &request.target, except, scene),
        Deed::Clean => return clean(request, scene),
        _ => {}
    }
    let finder = Finder::of(scene);
    let said = finder.plain(&request.target, &|entity| ways::applies(deed, entity));
    let request = &Request { target: understood(deed, &said, &finder)?, ..request.clone() };
    match things(deed, &request.target, except, &finder) {
        Found::These(those) | Found::OneOf(those)
            if those.len() > 1 && those.iter().any(|it| ONE_AT_A_TIME.contains(&it.domain())) =>
        {
            Some(choice::which(request, &those, scene, resolve))
        }
        Found::These(those) | Found::OneOf(those) if is_idle(deed, &said, &those) => {
            let words = refusal(scene.language, "house.nothing_plays", "", json!({}));
            (said != Target::default()).then_some(Intent::Unable(words))
        }
        Found::These(those) if wakes_another_room(deed, &said, &those, &finder) => {
            Some(carry_out(request, &those, Intent::Doubt, scene))
        }
        Found::These(those) => Some(carry_out(request, &those, Intent::Call, scene)),
        // "Stop time" is not about the script Party Time, which is not even running.
        Found::Perhaps(one) if *deed == Deed::Stop && one.state == "off" => None,
        Found::Perhaps(one) => Some(carry_out(request, &[one], Intent::Doubt, scene)),
        Found::OneOf(those) => Some(choice::which(request, &those, scene, resolve)),
        // "Pause" and "next" are said of much else. "Louder" and "set it to 21 degrees" are not.
        Found::None(Lack::Nothing) if is_for_levels(deed) && said.ids.is_empty() => {
            Some(Lack::Nothing.refusal(scene))
        }
        Found::None(lack) => lack.intent(&said, scene),
    }
}

/// With the kinds that go without saying. None if the request is about nothing in particular.
fn understood(deed: &Deed, said: &Target, finder: &Finder) -> Option<Target> {
    if said.name.is_some() || !said.kinds.is_empty() || !said.ids.is_empty() {
        return Some(said.clone());
    }
    let is_in_a_room = matches!(said.place, Place::Named(_) | Place::Here);
    let is_wide = said.place != Place::Unsaid || said.count == Count::All;
    let of = |domains: &[&str]| Vec::from_iter(domains.iter().map(|it| Kind::new(it, None)));
    let kinds = match deed {
        // A whole house's switches take in the freezer's.
        Deed::TurnOff if said.count == Count::All && is_in_a_room => {
            of(&["light", "fan", "media_player", "switch"])
        }
        Deed::TurnOff if said.count == Count::All => of(&["light", "fan", "media_player"]),
        Deed::TurnOn | Deed::TurnOff | Deed::Toggle if is_wide => of(&["light"]),
        Deed::Set(Setting::Any, _) | Deed::Step(Setting::Any, _) if is_wide => of(&["light"]),
        Deed::Open | Deed::Close if is_wide => {
            let kinds = SHADES.map(|class| Kind::new("cover", Some(class))).to_vec();
            let shades = Target { kinds, ..said.clone() };
            // "Open the garage".
            match finder.find(&shades, &[], &|_| true) {
                Found::None(_) if is_in_a_room => {
                    return Some(Target { count: Count::One, ..said.clone() });
                }
                _ => shades.kinds,
            }
        }
        Deed::Start if is_wide => of(&["vacuum", "lawn_mower"]),
        Deed::Stop | Deed::Pause | Deed::Resume | Deed::Step(Setting::Any, _) => {
            of(&["media_player"])
        }
        Deed::TurnOn | Deed::TurnOff | Deed::Toggle | Deed::Open | Deed::Close => return None,
        Deed::Start | Deed::Press | Deed::Set(Setting::Any, _) => return None,
        _ => Vec::new(),
    };
    let is_single =
        matches!(deed, Deed::Unlock | Deed::Play { .. } | Deed::FanMode(_) | Deed::ClimateMode(_))
            || is_a_temperature(deed);
    let count = if said.count == Count::One && !is_single { Count::Several } else { said.count };
    Some(Target { kinds, count, ..said.clone() })
}

/// Where the words leave a choice, what is able and in the right state is meant.
pub fn things<'a>(
    deed: &Deed,
    target: &Target,
    except: &[Target],
    finder: &Finder<'a>,
) -> Found<'a> {
    let is_unnamed = target.name.is_none() && target.ids.is_empty();
    let applies = |entity: &Entity| ways::applies(deed, entity);
    // A quiet speaker in the room does not keep "pause" from the one that plays next door.
    if is_unnamed && is_for_playing(deed) {
        match finder.find(target, except, &|it| applies(it) && is_likely(deed, it)) {
            Found::None(_) => {}
            found => return found,
        }
    }
    let narrowed = |those: Vec<&'a Entity>, is_kept: &dyn Fn(&Entity) -> bool| {
        let kept = Vec::from_iter(those.iter().copied().filter(|entity| is_kept(entity)));
        if kept.is_empty() { those } else { kept }
    };
    let is_able = |it: &Entity| ways::is_able(deed, it) && it.state != "unavailable";
    // Nor does a player that cannot search stand in the way of one that can.
    let searching = (is_unnamed && matches!(deed, Deed::Play { .. }))
        .then(|| finder.find(target, except, &is_able))
        .filter(|found| !matches!(found, Found::None(_)));
    match searching.unwrap_or_else(|| finder.find(target, except, &applies)) {
        Found::OneOf(those) => {
            let able = narrowed(narrowed(those, &is_able), &|it| suits_the_medium(deed, it));
            let able =
                narrowed(able, &|it| is_unnamed && it.state == "playing" && is_likely(deed, it));
            // The thermostat of the speaker's floor heats a room that has none.
            let room = finder.places(finder.room);
            let floor =
                finder.house.iter().find(|it| is_in(it, &room)).and_then(|it| it.floor.as_ref());
            let is_near = |it: &Entity| {
                it.domain() == "climate" && floor.is_some() && it.floor.as_ref() == floor
            };
            let able = narrowed(able, &|it| is_unnamed && is_near(it));
            let changed = Vec::from_iter(able.iter().copied().filter(|it| would_change(deed, it)));
            match if changed.len() == 1 { changed } else { able } {
                those if those.len() == 1 => Found::These(those),
                those => Found::OneOf(those),
            }
        }
        Found::These(those) if target.name.is_none() && target.count != Count::All => {
            Found::These(narrowed(those, &|it| is_likely(deed, it)))
        }
        found => found,
    }
}

/// A film is for a screen, and anything else for a speaker.
fn suits_the_medium(deed: &Deed, entity: &Entity) -> bool {
    let Deed::Play { class, .. } = deed else { return true };
    let is_watched = matches!(class.as_deref(), Some("movie" | "tv_show" | "video" | "episode"));
    is_watched == (entity.text("device_class") == Some("tv"))
}

/// No player was named, and the only one is silent in another room, where somebody may be asleep.
fn wakes_another_room(deed: &Deed, said: &Target, those: &[&Entity], finder: &Finder) -> bool {
    matches!(deed, Deed::Play { .. })
        && *said == Target::default()
        && those.iter().all(|it| !finder.is_nearby(it) && it.state != "playing")
}

/// "Brighter" is for the lights that are on, and "louder" for the player that plays.
fn is_likely(deed: &Deed, entity: &Entity) -> bool {
    match (deed, entity.domain()) {
        (Deed::TurnOn | Deed::TurnOff | Deed::Toggle, _) => true,
        (Deed::Resume | Deed::Start, "media_player") => entity.state == "paused",
        (_, "media_player") => ["playing", "buffering"].contains(&&*entity.state),
        (Deed::Step(..), "light" | "fan") => entity.state != "off",
        _ => true,
    }
}

/// "Turn off the lamp" is for the one lamp that is on. No door is opened or unlocked on a guess.
fn would_change(deed: &Deed, entity: &Entity) -> bool {
    let is_a_shade = SHADES.iter().any(|class| Kind::new("cover", Some(class)).fits(entity));
    match (deed, entity.domain(), &*entity.state) {
        (Deed::TurnOn, "light" | "fan", state) => state == "off",
        (Deed::TurnOff | Deed::Step(..), "light" | "fan" | "media_player" | "climate", state) => {
            state != "off"
        }
        (Deed::Lock, _, state) => state == "unlocked",
        (Deed::Close, _, state) => state == "open" && is_a_shade,
        (Deed::Open, _, state) => state == "closed" && is_a_shade,
        _ => false,
    }
}

fn is_for_playing(deed: &Deed) -> bool {
    matches!(deed, Deed::Pause | Deed::Resume | Deed::Stop | Deed::Next | Deed::Previous)
}

fn is_for_levels(deed: &Deed) -> bool {
    matches!(deed, Deed::Set(setting, _) | Deed::Step(setting, _) if *setting != Setting::Any)
        || matches!(deed, Deed::Between(..))
}

fn is_a_temperature(deed: &Deed) -> bool {
    use Setting::{CoolTo, HeatTo, Temperature};
    matches!(
        deed,
        Deed::Between(..)
            | Deed::Set(Temperature | HeatTo | CoolTo, _)
            | Deed::Step(Temperature | HeatTo | CoolTo, _)
    )
}

/// No player was named, and none has anything to pause or to skip.
fn is_idle(deed: &Deed, said: &Target, those: &[&Entity]) -> bool {
    let is_quiet = |it: &&Entity| {
        it.domain() == "media_player" && ["off", "idle", "standby"].contains(&&*it.state)
    };
    let is_unnamed = said.name.is_none()
        && said.ids.is_empty()
        && said.kinds.iter().all(|it| it.class.is_none());
    let may_wake = *deed == Deed::Resume && *said != Target::default();
    is_for_playing(deed) && is_unnamed && !may_wake && those.iter().all(is_quiet)
}

/// One call for each service that the things need.
fn carry_out(
    request: &Request,
    those: &[&Entity],
    how: fn(ToolCall) -> Intent,
    scene: &Scene,
) -> Intent {
    if let Some(hindrance) = hindrance(request, those, scene) {
        return hindrance;
    }
    let mut groups: Vec<(Way, Vec<&Entity>)> = Vec::new();
    for (way, entity) in those.iter().filter_map(|it| Some((ways::way(&request.deed, it)?, *it))) {
        match groups.iter_mut().find(|(known, _)| *known == way) {
            Some((_, group)) => group.push(entity),
            None => groups.push((way, vec![entity])),
        }
    }
    Intent::several(groups.into_iter().map(|(way, group)| how(call(way, &group, scene))))
}

fn call(Way { service, data }: Way, those: &[&Entity], scene: &Scene) -> ToolCall {
    let mut arguments = targets::arguments(those, scene.house);
    (arguments["service"], arguments["data"]) = (service.into(), data);
    ToolCall::new(CONTROL, arguments).without_nulls()
}

/// A level that the things cannot take, or a thermostat of which it is not said which end to move.
fn hindrance(request: &Request, those: &[&Entity], scene: &Scene) -> Option<Intent> {
    let unable =
        |key, values| Intent::Unable(refusal(scene.language, key, "feature_not_supported", values));
    let is_a_thermostat = |entity: &&Entity| entity.domain() == "climate";
    match request.deed {
        Deed::Set(setting, degrees) if those.iter().all(is_a_thermostat) => {
            let limits =
                those.iter().filter_map(|it| it.number("min_temp").zip(it.number("max_temp")));
            if let Some((least, most)) =
                limits.into_iter().find(|(least, most)| !(*least..=*most).contains(&degrees))
            {
                let values = json!({"least": least.to_string(), "most": most.to_string()});
                return Some(unable("house.degrees_out_of_range", values));
            }
            let is_open = [Setting::Any, Setting::Temperature].contains(&setting);
            (is_open && those.iter().any(|it| has_a_range(it)))
                .then(|| choice::which_end(degrees, those, scene, resolve))
        }
        Deed::Set(_, level) if !(0.0..=100.0).contains(&level) => {
            Some(unable("house.level_out_of_range", json!({})))
        }
        Deed::Step(_, Step::By(by)) if by.abs() > 100.0 => {
            Some(unable("house.level_out_of_range", json!({})))
        }
        _ => None,
    }
}

/// The place is where to clean, and not where the vacuum is. Each vacuum knows which rooms are its own.
fn clean(request: &Request, scene: &Scene) -> Option<Intent> {
    let finder = Finder::of(scene);
    let said = finder.plain(&request.target, &|entity| entity.domain() == "vacuum");
    let kinds = vec![Kind::new("vacuum", None)];
    let start = |target| {
        resolve(&Request::new(Deed::Start, Target { kinds: kinds.clone(), ..target }), scene)
    };
    if !scene.house.iter().any(|entity| entity.domain() == "vacuum") {
        return Lack::Nothing.intent(&Target { place: Place::Unsaid, ..said }, scene);
    }
    let place = match &said.place {
        Place::Named(place) => place,
        Place::Here if !scene.room.trim().is_empty() => scene.room,
        Place::Here => {
            return Some(Intent::Unable(refusal(scene.language, "house.no_room", "", json!({}))));
        }
        Place::Unsaid | Place::Everywhere => return start(said),
    };
    // An area with nothing in it is known only to the tool.
    let area = finder.places(place).first().copied().unwrap_or(place).to_owned();
    let is_a_floor = scene.house.iter().any(|entity| entity.floor.as_ref() == Some(&area));
    if is_a_floor && scene.house.iter().all(|entity| entity.area.as_ref() != Some(&area)) {
        return start(Target { count: Count::Several, ..said });
    }
    let count = if said.name.is_some() { Count::One } else { Count::All };
    let vacuums = Target { kinds: kinds.clone(), place: Place::Unsaid, count, ..said.clone() };
    let way = Way { service: "vacuum.clean_area".into(), data: json!({CLEANING_AREA: area}) };
    match finder.find(&vacuums, &[], &|entity| entity.domain() == "vacuum") {
        Found::These(those) => Some(Intent::Call(call(way, &those, scene))),
        Found::Perhaps(one) => Some(Intent::Doubt(call(way, &[one], scene))),
        Found::OneOf(those) => Some(choice::which(request, &those, scene, resolve)),
        Found::None(lack) => lack.intent(&said, scene),
    }
}
