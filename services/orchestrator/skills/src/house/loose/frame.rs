//! One clause as an action and a noun. Every word must have a part in one, or be harmless.

use super::{
    action::{Action, Extent, Tie, Unit},
    clauses::{Clause, Link},
    lexicon::Mark::{self, *},
    noun::Noun,
    word::Word,
};
use crate::house::{finder::Finder, request::Deed};

/// Before a kind, this many unknown words are taken for a name that the house may lack.
const MAX_UNKNOWN_IN_A_NAME: usize = 2;
/// A smaller number after a name is more likely the rest of the name: "porch 2".
const MIN_BARE_LEVEL: f64 = 10.0;
const OF_NOUNS: [Mark; 15] =
    [Theirs, Both, Preset, The, A, All, Here, Everywhere, It, Them, One, Other, Rest, Media, Any];

#[derive(Clone, Debug)]
pub struct Frame {
    pub link: Link,
    pub action: Action,
    pub noun: Noun,
    /// The marks of a question, in the order that they were said. Empty for an order.
    pub question: Vec<Mark>,
}

impl Frame {
    /// None if some word is not accounted for.
    pub fn of(clause: &Clause, is_a_question: bool, finder: &Finder) -> Option<Self> {
        let mut words = clause.words.clone();
        claim_for_names(&mut words, is_a_question);
        let (mut action, mut question) = (Action::default(), Vec::new());
        let (mut runs, mut of_noun) = (Vec::<(bool, Vec<Word>)>::new(), Vec::new());
        let is_told = clause.says(&[Verb, Wish]);
        let mut last_counted: Option<usize> = None;
        for (at, word) in words.iter().enumerate() {
            let before = last_counted.map(|at| &words[at]).filter(|_| !word.after_pause);
            // After "my", "list" and "mind" are nouns that are not known.
            let is_misread = word.has_any(&[Which, Please, Wish])
                && is_a_question
                && !word.is_a_noun()
                && words[..at].last().is_some_and(|it| it.has(The) && !it.has_any(&[It, Them]));
            if word.has_any(&[Not, Block]) || is_misread {
                return None;
            } else if word.is_a_noun() {
                match runs.last_mut().filter(|_| before.is_some_and(Word::is_a_noun)) {
                    Some((_, run)) => run.push(word.clone()),
                    None => runs.push((is_governed(&words, at)?, vec![word.clone()])),
                }
            } else if is_a_question && word.marks.iter().any(is_of_a_question) {
                let is_a_preposition = is_a_preposition(&words[at..]);
                let marks =
                    word.marks.iter().filter(|it| is_of_a_question(it) && !is_a_preposition);
                question.extend(marks.cloned());
                of_noun.extend(word.marks.iter().filter(|it| [It, Them].contains(it)).cloned());
            } else if is_a_question {
                let is_harmless = word.has_any(&[
                    Filler, Please, Wish, In, Bound, Also, Onward, Falter, Again, At, To,
                ]);
                if !is_harmless && !word.has_any(&OF_NOUNS) {
                    return None;
                }
            } else if before.is_some_and(|it| it.has(From) && !it.has(In))
                && words.get(at + 1).is_some_and(|it| it.has(To))
            {
                // What it was "from blue to white" does not matter. "On from 9 to 10" is a time.
                if word.number().is_some() && clause.says(&[On, Off]) {
                    return None;
                }
            } else if is_a_value(&words, at) {
                action.take_number(&words, at)?;
            } else {
                // "The light on the porch" turns nothing on.
                let is_a_preposition = !is_told
                    && before.is_some_and(Word::is_a_noun)
                    && is_a_preposition(&words[at..]);
                let is_of_a_place = is_of_a_place(&words, at, &action);
                let is_used = is_a_preposition || is_of_a_place || action.take(word)?;
                let is_harmless = word.has_any(&[Filler, In, To, At, By, From, Percent, Degrees])
                    || word.has_any(&[Kelvin, Notches, Falter])
                    || word.has(AndAHalf) && words[..at].iter().any(|it| it.number().is_some())
                    || word.has(Is) && clause.says(&[Ensure]);
                if !is_used && !is_harmless && !word.has_any(&OF_NOUNS) {
                    return None;
                }
            }
            // "That" and "la" are articles before a noun, and else pronouns.
            let is_an_article = word.has(The) && brings_in_a_noun(&words[at + 1..]);
            let is_kept = |it: &&Mark| match it {
                It | Them => !is_an_article,
                The => is_an_article,
                _ => OF_NOUNS.contains(it),
            };
            of_noun.extend(word.marks.iter().filter(is_kept).cloned());
            if !word.is_idle() {
                last_counted = Some(at);
            }
        }
        question.extend(is_a_question.then_some(Asks));
        // "The lamp, please" is a whole request.
        action.marks.extend(words.last().is_some_and(|it| it.has(Please)).then_some(Only));
        // "Any fans that are on".
        of_noun
            .extend(words.windows(2).any(|it| it[0].has(Any) && it[1].is_a_kind()).then_some(All));
        // "By a quarter".
        if let Some(Extent::Level(level)) = action.extent
            && words.windows(2).any(|it| it[0].has(By) && it[1].has(Level(level)))
        {
            action.extent = Some(Extent::Number(level, Some(Unit::Percent), Tie::By));
        }
        // "Take ten percent off the lamp", "ease it off a bit".
        if action.has(Off)
            && matches!(
                action.extent,
                Some(Extent::Number(_, Some(_), Tie::None) | Extent::Share(_))
            )
        {
            action.marks.retain(|mark| *mark != Off);
            action.way = Some(-1.0);
        }
        // "Knock ten off the volume".
        if words.windows(3).any(|it| it[0].number().is_some() && it[1].has(Off) && it[2].has(The))
            && matches!(action.extent, Some(Extent::Number(_, None, Tie::None)))
        {
            action.marks.retain(|mark| *mark != Off);
            action.way = Some(-1.0);
        }
        // "Cut it by ten".
        if action.deed == Some(Deed::TurnOff)
            && matches!(action.extent, Some(Extent::Number(_, _, Tie::By)))
        {
            (action.deed, action.way) = (None, Some(-1.0));
        }
        let noun = Noun::of(runs, of_noun, finder)?;
        Some(Self { link: clause.link, action, noun, question })
    }

    pub fn asks(&self) -> bool {
        !self.question.is_empty()
    }
}

fn is_of_a_question(mark: &Mark) -> bool {
    matches!(mark, Asks | Is | Which | HowMany | Any | Status | Goal | State(_) | Measure(_))
}

/// "One" is a number only with a unit or a preposition.
fn is_a_value(words: &[Word], at: usize) -> bool {
    let is_tied = !words[at].has(A)
        && words[..at].last().is_some_and(|it| it.has_any(&[To, By, Up, Down]))
        || words.get(at + 1).is_some_and(|it| it.has_any(&[Percent, Degrees, Notches]));
    words[at].number().is_some() && (is_tied || !words[at].has_any(&[One, A]))
}

/// The "down" of "turn on the lights down in the cellar".
fn is_of_a_place(words: &[Word], at: usize, action: &Action) -> bool {
    let (word, earlier) = (&words[at], &words[..at]);
    let brings_in = |it: &Word| it.has_any(&[In, Here]) && (!it.has(On) || word.has(Out));
    let is_switched_on = earlier.windows(2).any(|it| it[0].has(Verb) && it[1].has(On))
        || earlier.last().is_some_and(|it| it.has(On));
    word.has_any(&[Up, Down, Out])
        && !word.has(Verb)
        && words.get(at + 1).is_some_and(brings_in)
        && (action.has(Off) || action.deed.is_some() || is_switched_on)
}

/// The "on" of "on the porch".
fn is_a_preposition(words: &[Word]) -> bool {
    matches!(words, [first, second, ..] if first.has(In) && second.has(The))
        && brings_in_a_noun(&words[1..])
}

fn brings_in_a_noun(words: &[Word]) -> bool {
    let next = words.iter().find(|it| !it.is_idle() && !it.has_any(&[The, A, All, Other]));
    next.is_some_and(|it| !it.after_pause && (it.is_a_noun() || it.has_any(&[Media, One])))
}

/// Whether a preposition brings in the noun that starts here. None if the noun can be no thing and
/// no place: "at night" is not the Night Light.
fn is_governed(words: &[Word], at: usize) -> Option<bool> {
    let lead = words[..at].iter().rposition(|it| !it.is_idle() && !it.has_any(&[The, A, All]));
    let Some(lead) = lead.filter(|lead| words[*lead].has_any(&[In, To, At, By, From])) else {
        return Some(false);
    };
    let mut run = words[at..].iter().take_while(|it| it.is_a_noun());
    let is_solid = run.any(|it| it.is_a_kind() || it.has_any(&[Place, Named]));
    if words[lead].has(At) && words[at].is_a_kind() {
        return None;
    }
    let is_first = !words[..lead].iter().any(Word::is_a_noun);
    (is_solid || is_first || words[lead..at].iter().any(|it| it.has(The))).then_some(true)
}

/// Unknown words before a kind, and a small number after a noun, belong to a name.
fn claim_for_names(words: &mut [Word], is_a_question: bool) {
    for at in 1..words.len() {
        let unknown = words[at..].iter().take_while(|it| it.is_unknown()).count();
        let is_a_name = (1..=MAX_UNKNOWN_IN_A_NAME).contains(&unknown)
            && words[at - 1].has_any(&[The, Place])
            && words.get(at + unknown).is_some_and(|it| it.is_a_kind() && !it.after_pause);
        if is_a_name && !is_a_question {
            words[at..at + unknown].iter_mut().for_each(|word| word.marks.push(Part));
        }
        let has_a_unit =
            words.get(at + 1).is_some_and(|it| it.has_any(&[Percent, Degrees, Notches]));
        let is_small = words[at].number().is_some_and(|number| number < MIN_BARE_LEVEL);
        if is_small && !has_a_unit && words[at - 1].is_a_noun() && !words[at].has_any(&[One, A]) {
            words[at].marks = vec![Part];
        }
    }
}
