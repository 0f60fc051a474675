//! How well a request fits a tool, once its arguments have been read.

use antiphon_language::{
    cues::Said,
    requests::{is_a_question, is_a_remark},
};

use super::{
    card::{Kin, Manner},
    filling::{Filling, Mark},
    lexicon::{Likeness, Weight, Word},
};

/// A longer sentence is talk, unless most of it is dictated.
const MAX_WORDS: usize = 22;
/// More words in common say nothing new.
const MAX_EVIDENCE: f32 = 2.5;
const STRAY_COST: f32 = 0.5;
/// For a value that is a guess, or has no place. In a question, "Is Wikipedia reliable?", a guess
/// is more often wrong.
const GUESS_COST: f32 = 0.3;
const QUESTIONS_GUESS_COST: f32 = 0.8;
/// For a proper name in the tool's own, such as "Wikipedia".
const BRAND_WORTH: f32 = 0.5;
/// The cosine that says nothing either way, and what each step above or below it is worth.
const NEUTRAL_COSINE: f32 = 0.4;
const COSINE_WORTH: f32 = 3.0;
/// At this cosine a request needs no word for the tool's subject.
const PARAPHRASE: f32 = 0.65;

pub struct Fit {
    pub score: f32,
    /// Every word is accounted for, and nothing is a guess.
    pub is_whole: bool,
    /// The share of the tool's name, or of its summary, that was said.
    pub named: f32,
    pub is_a_question: bool,
    /// It starts as an order does: "Show me", "Look up".
    pub is_an_order: bool,
}

/// What one word in common is worth.
pub fn worth(word: &Word, kin: Option<(Kin, Likeness)>) -> f32 {
    let Some((kin, likeness)) = kin else { return 0.0 };
    let by_place = match kin {
        Kin::Name => 1.0,
        Kin::Summary => 0.8,
        Kin::Choice => 0.6,
        Kin::Parameter => 0.5,
        Kin::Detail => 0.3,
    };
    let by_likeness = if likeness == Likeness::Same { 1.0 } else { 0.8 };
    by_place * by_likeness * if word.weight == Weight::Telling { 1.0 } else { 0.3 }
}

impl Fit {
    /// None if the words ask for nothing, or for something that this tool does not do.
    pub fn of(filling: &Filling, cosine: Option<f32>) -> Option<Self> {
        let Filling { card, words, marks, kin, said, .. } = filling;
        let language = card.lexicon.language;
        let places = || 0..words.len();
        let is_open = |at: &usize| marks[*at] == Mark::Open;
        let frame = filling.text_without(|at| !is_open(&at));
        let is_a_question = asks(filling, &frame);
        let takes_any = card.parameters.iter().any(|it| it.role.is_open_ended());
        // A tool that tells jokes may be asked for one.
        let rest = filling.text_without(|at| match marks[at] {
            Mark::Open => filling.is_its_own(at) && words[at].weight == Weight::Telling,
            Mark::Free => takes_any || words[at].is_a_name,
            _ => true,
        });
        let (framed, rest) = (Said::new(&frame, language), Said::new(&rest, language));
        let only_tells = !is_a_question
            && !framed.has_any(&["own.wishes", "common.polite_openings"])
            && (is_a_remark(&frame, language)
                || framed.has("own.stating") && !framed.has("own.whether"));
        // To a timetable, "cancel" is no word for its "stop".
        let is_unknown = |at: &usize| {
            is_open(at)
                && kin[*at]
                    .is_none_or(|(_, it)| it == Likeness::Synonym && card.manner != Manner::Acts)
        };
        let verb = places().find(|&at| words[at].weight == Weight::Telling).filter(is_unknown);
        let is_another_deed = verb.is_some_and(|at| filling.is_in("own.deeds", at))
            && !is_a_question
            && card.manner == Manner::Reads;
        // "Create a list" is not for a tool that creates something else.
        let names_the_subject = |at: usize| {
            marks[at] == Mark::Listed
                || marks[at] != Mark::Free
                    && kin[at].is_some()
                    && card.is_among(&words[at], &card.subject)
        };
        let has_only_a_verb = places()
            .any(|at| kin[at].is_some() && words[at].weight == Weight::Telling)
            && !(card.subject.is_empty()
                || places().any(names_the_subject)
                || cosine >= Some(PARAPHRASE));
        if has_only_a_verb
            || places().filter(|&at| marks[at] != Mark::Free).count() > MAX_WORDS
            || only_tells
            || is_another_deed
            || rest.has_any(&["own.talk", "common.negations"])
            || places().filter(is_unknown).any(|at| filling.is_in("own.undoing", at))
            || card.manner == Manner::Acts && (is_a_question || rest.has("own.conditions"))
        {
            return None;
        }

        let evidence = places().map(|at| match marks[at] {
            Mark::Open if !filling.is_stray(at) => worth(&words[at], kin[at]),
            Mark::Listed if at > 0 && marks[at - 1] == Mark::Listed => 0.3,
            Mark::Listed => 0.8,
            Mark::Typed | Mark::Free if at == 0 || marks[at - 1] != marks[at] => 0.2,
            _ => 0.0,
        });
        let share = |terms: &[Word]| {
            let is_said = |term: &&Word| {
                let mut own = places().filter(|&at| marks[at] != Mark::Free && kin[at].is_some());
                own.any(|at| card.lexicon.likeness(&words[at], term).is_some())
            };
            terms.iter().filter(is_said).count() as f32 / terms.len().max(1) as f32
        };
        let named = share(&card.name).max(share(&card.summary));
        let strays = places().filter(|&at| filling.is_stray(at)).count();
        let is_a_brand = |term: &&Word| term.is_a_name && card.is_among(term, &card.name);
        let brands = Vec::from_iter(card.summary.iter().filter(is_a_brand).cloned());
        let opening = places().find(|&at| {
            words[at].weight != Weight::Common
                || filling.is_in("dialogue.question_words", at)
                || filling.is_in("own.stating", at)
        });
        let is_an_order = opening
            .is_some_and(|at| words[at].weight == Weight::Idle || filling.is_in("own.deeds", at));
        let guess_cost =
            if is_a_question && !is_an_order { QUESTIONS_GUESS_COST } else { GUESS_COST };
        // A string's own subject draws the embedding away from the tool's.
        let least_cosine = if marks.contains(&Mark::Free) { NEUTRAL_COSINE - 0.05 } else { 0.0 };
        let cosine = cosine.map(|cosine| cosine.max(least_cosine));
        let score = evidence.sum::<f32>().min(MAX_EVIDENCE) + named / 2.0
            - STRAY_COST * strays as f32
            + BRAND_WORTH * share(&brands)
            - guess_cost * f32::from(said.is_a_guess)
            - GUESS_COST * said.dropped.len() as f32
            + cosine.map_or(0.0, |cosine| COSINE_WORTH * (cosine - NEUTRAL_COSINE));
        Some(Self {
            score,
            is_whole: strays == 0 && !said.is_a_guess,
            named,
            is_a_question,
            is_an_order,
        })
    }
}

/// "Can you feed the cat?" and "Do a speed test" are orders.
fn asks(filling: &Filling, frame: &str) -> bool {
    let language = filling.card.lexicon.language;
    let said = Said::new(frame, language);
    let is_polite = said.has_any(&["own.wishes", "common.polite_openings"]);
    !said.begins("own.orders")
        && (is_a_question(frame, language) && !said.has("own.wishes")
            || frame.trim_end().ends_with('?') && !is_polite && filling.card.manner != Manner::Acts)
}
