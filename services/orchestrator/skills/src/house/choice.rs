//! "Which one?", and the answers to it.

use antiphon_intents::{Intent, Scene, ask_back};
use antiphon_language::{
    Language,
    grammar::{Phrasebook, Utterance},
    published::Published,
};
use antiphon_tools::Entity;
use serde_json::json;

use super::{
    finder::{Finder, Found},
    kinds,
    request::{Count, Deed, Place, Request, Setting, Target},
    targets,
    wording::refusal,
};

/// More than this many are not read out as a choice.
const MAX_CHOICES: usize = 4;
const ORDINALS: [&str; MAX_CHOICES] =
    ["house.first", "house.second", "house.third", "house.fourth"];

/// What a request is put to again, once the answer has narrowed it.
type Resolve = fn(&Request, &Scene) -> Option<Intent>;

pub fn which(request: &Request, those: &[&Entity], scene: &Scene, resolve: Resolve) -> Intent {
    let (request, ids) = (request.clone(), ids(those));
    ask_back(question(those, scene.language), move |answer: &Utterance, scene: &Scene| {
        let among =
            Target { name: None, place: Place::Unsaid, ids: ids.clone(), ..request.target.clone() };
        let ids = match picked(answer, &among, scene)? {
            Found::These(those) => self::ids(&those),
            Found::OneOf(those) => return Some(which(&request, &those, scene, resolve)),
            Found::Perhaps(_) | Found::None(_) => return None,
        };
        let place =
            if request.deed == Deed::Clean { request.target.place.clone() } else { Place::Unsaid };
        let count = if ids.len() == 1 { Count::One } else { Count::All };
        resolve(
            &Request { target: Target { ids, place, count, ..among }, ..request.clone() },
            scene,
        )
    })
}

/// For thermostats that keep between two temperatures.
pub fn which_end(degrees: f64, those: &[&Entity], scene: &Scene, resolve: Resolve) -> Intent {
    let values = json!({"degrees": degrees.to_string()});
    let question = refusal(scene.language, "house.which_end", "feature_not_supported", values);
    if !scene.language.can_say("house.which_end") {
        return Intent::Unable(question);
    }
    let target = Target { ids: ids(those), ..Target::default() };
    ask_back(question, move |answer: &Utterance, scene: &Scene| {
        let heats = answer.says("house.heating") || answer.says("house.first");
        let cools = answer.says("house.cooling") || answer.says("house.second");
        let rest = ["house.heating", "house.cooling", "house.first", "house.second", "house.glue"];
        let is_short = Utterance::new(&without(answer, &rest), answer.language).tokens().len() <= 2;
        let is_same =
            answer.tokens().iter().filter_map(|it| it.number).all(|it| it == degrees || it <= 2.0);
        let end = if heats { Setting::HeatTo } else { Setting::CoolTo };
        let is_an_answer =
            heats != cools && is_short && is_same && !answer.says("common.negations");
        resolve(
            &Request::new(Deed::Set(end, degrees), Some(target.clone()).filter(|_| is_an_answer)?),
            scene,
        )
    })
}

fn ids(those: &[&Entity]) -> Vec<String> {
    those.iter().map(|entity| entity.id.clone()).collect()
}

pub fn question(those: &[&Entity], language: Language) -> String {
    let title = |entity: &&Entity| {
        let twins = those.iter().filter(|other| other.id != entity.id && other.name == entity.name);
        let values = json!({"name": entity.name, "area": entity.area, "kind": kinds::of_domain(entity.domain(), language)});
        match Vec::from_iter(twins) {
            twins if twins.is_empty() => entity.name.clone(),
            twins if entity.area.is_none() || twins.iter().any(|it| it.area == entity.area) => {
                language.say("house.thing_of_kind", values)
            }
            _ if language.can_say("house.thing_in_area") => {
                language.say("house.thing_in_area", values)
            }
            _ => format!("{} ({})", entity.name, entity.area.as_deref().unwrap_or_default()),
        }
    };
    let titles = Vec::from_iter(those.iter().filter(|_| those.len() <= MAX_CHOICES).map(title));
    let theirs = Published::of(language).filter(|_| !language.can_say("house.which"));
    match theirs.and_then(|it| it.error("duplicate_targets", json!({}))) {
        Some(several) if titles.is_empty() => several,
        Some(several) => format!("{}: {}?", several.trim_end_matches('.'), titles.join(", ")),
        None => language.say("house.which", json!({"choices": titles})),
    }
}

/// "The desk one", "in the kitchen", "the second", "both", "not that one, the other".
fn picked<'a>(answer: &Utterance, among: &Target, scene: &Scene<'a>) -> Option<Found<'a>> {
    let finder = Finder::of(scene);
    let Found::These(all) =
        finder.find(&Target { ids: among.ids.clone(), ..Target::default() }, &[], &|_| true)
    else {
        return None;
    };
    let named = |lists: &[&str]| {
        let lists = [&["house.choosing", "common.articles"], lists].concat();
        let texts = [without(answer, &lists[2..]), without(answer, &lists)].into_iter();
        let count = if among.count == Count::All { Count::Several } else { among.count };
        let targets = texts.map(|text| Target { name: Some(text), count, ..among.clone() });
        let mut found = targets.map(|target| finder.find(&target, &[], &|_| true));
        found.find(|found| matches!(found, Found::These(_) | Found::OneOf(_)))
    };
    let is_only = |list: &str| {
        let rest = without(answer, &[list, "house.choosing", "house.glue", "common.negations"]);
        answer.says(list) && Utterance::new(&rest, answer.language).tokens().is_empty()
    };
    let others = |spared: &[&Entity]| {
        let rest = Vec::from_iter(
            all.iter().copied().filter(|it| spared.iter().all(|other| other.id != it.id)),
        );
        match rest.len() {
            0 => None,
            1 => Some(Found::These(rest)),
            _ => Some(Found::OneOf(rest)),
        }
    };
    let by_order = || {
        let at = ORDINALS.into_iter().position(is_only);
        let at = at.or_else(|| is_only("house.last").then(|| all.len() - 1))?;
        all.get(at).filter(|_| all.len() <= MAX_CHOICES).map(|one| Found::These(vec![one]))
    };
    if is_only("house.other") {
        let before =
            scene.last_calls.iter().flat_map(|it| targets::of_call(it.arguments(), scene.house));
        return others(&Vec::from_iter(before));
    }
    if answer.says("common.negations") {
        return match by_order().or_else(|| named(&["common.negations", "house.other"]))? {
            Found::These(spared) => others(&spared),
            _ => None,
        };
    }
    if is_only("house.all") {
        return Some(Found::These(all));
    }
    by_order().or_else(|| named(&[]))
}

/// The answer without its courtesies, and without the phrases of some word lists.
fn without(answer: &Utterance, lists: &[&str]) -> String {
    let text = answer.requests().min_by_key(|text| text.len()).unwrap_or(answer.text);
    let phrases = lists.iter().flat_map(|list| answer.language.words(list));
    let book = Phrasebook::new(phrases.map(|phrase| (phrase, ())));
    let found = Utterance::new(text, answer.language).find(&book);
    let is_kept = |(at, _): &(usize, char)| !found.iter().any(|(span, ())| span.contains(at));
    text.char_indices().filter(is_kept).map(|(_, letter)| letter).collect()
}
