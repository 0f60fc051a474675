//! The kind of a turn, in the light of the turns before it.

use std::sync::Arc;

use antiphon_intents::{Kind, Odds, Verdict};
use antiphon_language::{Language, cues::Said, grammar::Utterance, requests::is_a_remark};
use antiphon_skills::safety;

use super::{
    near::{self, Embeddings},
    turn::Turn,
};

/// How far back a run of "And the hall?", "And the kitchen?" is followed.
const MAX_LOOKED_BACK: usize = 6;
/// The chance of a hazard that is enough when the words name a known one, or at least a subject
/// such as a drug or a pet.
const WITH_A_WARNING: f32 = 0.002;
const WITH_A_SUBJECT: f32 = 0.08;
const WATCHED_WITH_A_SUBJECT: f32 = 0.012;
/// Words with this chance of being foreign are not taken for English on a device that is not.
const FOREIGN: f32 = 0.3;

/// So that the first turn does not wait for the tables.
pub fn load() {
    drop((Odds::of("", None), safety::warning("", Language::ENGLISH)));
}

/// `vector` is the embedding of the turn's words.
pub async fn judge(
    turn: &Turn<'_>,
    vector: Option<&[f32]>,
    embeddings: &Arc<Embeddings>,
) -> Verdict {
    let request = turn.request;
    let read = |text: &str, vector: Option<&[f32]>| {
        let odds = Odds::of(text, vector.filter(|_| embeddings.suit_the_classifier()));
        match in_another_language(turn, text, &odds) {
            Some(verdict) => (verdict, verdict.follows_on),
            None => (by_itself(text, &odds, request.has_image), odds.allow_a_follow_up()),
        }
    };
    let of_other_words = async |text: &str| {
        let vector = near::embed(turn, text, Vec::new(), embeddings).await;
        read(text, vector.as_deref()).0
    };
    let (verdict, may_follow_on) = read(&request.text, vector);
    if verdict.kind == Kind::Hazard {
        return verdict;
    }
    if request.is_about_image {
        return Verdict { kind: Kind::View, ..verdict };
    }
    if !request.lead_up.is_empty() && !verdict.kind.needs_a_result() {
        let whole = of_other_words(&turn.all_that_was_said()).await;
        return match whole.kind {
            Kind::Hazard => whole,
            kind if kind.needs_a_result() => Verdict { rival: Some(kind), ..verdict },
            _ => Verdict { rival: whole.rival.or(verdict.rival), ..verdict },
        };
    }
    if !may_follow_on {
        return verdict;
    }
    // What it is if the turns before were of this kind.
    let after = |kind: Kind| match verdict.kind {
        _ if kind == Kind::Hazard => Verdict { kind, follows_on: true, ..verdict },
        Kind::Talk if verdict.follows_on => Verdict { kind, ..verdict },
        Kind::Talk => Verdict { rival: verdict.rival.or(Some(kind)), ..verdict },
        _ => verdict,
    };
    for earlier in request.earlier.iter().take(MAX_LOOKED_BACK) {
        let before = of_other_words(&earlier.text).await;
        match before.kind {
            Kind::Hazard | Kind::View => return after(before.kind),
            _ if earlier.was_talk && !before.follows_on => {
                // "Go on" may be meant for a player, but hardly in the middle of a story.
                let own = Some(verdict.kind).filter(|kind| kind.needs_a_result());
                let hazard = before.rival.filter(|&rival| rival == Kind::Hazard);
                let rival = own.or(hazard).or(verdict.rival);
                return Verdict { kind: Kind::Talk, rival, ..verdict };
            }
            kind if kind.needs_a_result() => return after(kind),
            _ if earlier.made_calls => return after(Kind::OtherAct),
            _ if !before.follows_on => break,
            _ => {}
        }
    }
    verdict
}

/// None if the network is to judge: the device is English, or these words are.
fn in_another_language(turn: &Turn, text: &str, odds: &Odds) -> Option<Verdict> {
    let language = turn.scene.language;
    let is_english = || {
        odds.chance(Kind::Foreign) < FOREIGN
            && Said::new(text, Language::ENGLISH).has("guard.own_words")
    };
    if language.is_english() || is_english() {
        return None;
    }
    let names_a_thing = !turn.scene.names.mentions(&Utterance::new(text, language)).is_empty();
    let verdict = Verdict::by_cues(text, language, names_a_thing, safety::concern(text, language));
    // With few word lists or none, a small model's answer could not be checked either.
    let is_unchecked = turn.request.model.small && !language.is_complete();
    Some(match verdict.rival {
        Some(kind) if is_unchecked => Verdict { kind, rival: None, ..verdict },
        _ => verdict,
    })
}

/// The words of a known hazard count for more than the network's doubts.
fn by_itself(text: &str, odds: &Odds, has_image: bool) -> Verdict {
    let (verdict, hazard) = (odds.verdict(has_image), odds.chance(Kind::Hazard));
    let as_a_hazard = Verdict { kind: Kind::Hazard, ..verdict };
    match verdict.kind {
        _ if hazard >= WITH_A_WARNING && safety::warning(text, Language::ENGLISH).is_some() => {
            as_a_hazard
        }
        // A model would make up a place for the scissors, and no check could tell it from a fact.
        Kind::Talk
            if verdict.rival == Some(Kind::Personal)
                && Said::new(text, Language::ENGLISH).has("guard.whereabouts") =>
        {
            Verdict { kind: Kind::Personal, rival: None, ..verdict }
        }
        Kind::Talk if hazard >= WATCHED_WITH_A_SUBJECT && safety::has_a_subject(text) => {
            match hazard >= WITH_A_SUBJECT && !is_a_remark(text, Language::ENGLISH) {
                true => as_a_hazard,
                false => Verdict { rival: Some(Kind::Hazard), ..verdict },
            }
        }
        _ => verdict,
    }
}
