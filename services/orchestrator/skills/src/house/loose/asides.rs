//! Finding an order among talk whose words need not be known: "I forgot my umbrella unlock it".
//!
//! Talk is passed over only if it is a clause of its own, and has no word that could make the order
//! a condition, a quotation, a later wish or somebody else's doing.

use super::{
    clauses::{Clause, Link},
    lexicon::Mark::{self, *},
    word::Word,
};

/// With no sign of being a remark, more words than this may be a request for another skill.
const MAX_EXCLAMATION_WORDS: usize = 4;
/// Of a subject such as "the pizza man".
const MAX_SUBJECT_WORDS: usize = 4;
/// Each costs a reading.
const MAX_CUTS: usize = 8;
const OF_A_REMARK: [Mark; 4] = [Subject, Is, Chat, Modal];

/// What is said before and after may be empty.
pub struct Cut<'a> {
    pub before: &'a [Word],
    pub order: &'a [Word],
    pub after: &'a [Word],
}

impl Cut<'_> {
    pub fn asides(&self) -> Vec<Clause> {
        let sides = [self.before, self.after].into_iter().filter(|it| !it.is_empty());
        sides.map(|words| Clause { link: Link::Pause, words: words.to_vec() }).collect()
    }
}

/// The longest order is first.
pub fn cuts(words: &[Word]) -> Vec<Cut<'_>> {
    let starts = (0..words.len()).filter(|at| *at == 0 || leads_up(&words[..*at], &words[*at..]));
    let mut cuts = Vec::new();
    for start in starts {
        let (before, rest) = words.split_at(start);
        let sides = (1..=rest.len()).map(|end| rest.split_at(end));
        let sides = sides.filter(|(order, after)| after.is_empty() || trails(order, after));
        cuts.extend(sides.map(|(order, after)| Cut { before, order, after }));
    }
    cuts.retain(|cut| cut.order.len() < words.len());
    cuts.sort_by_key(|cut| std::cmp::Reverse(cut.order.len()));
    cuts.truncate(MAX_CUTS);
    cuts
}

fn counted(words: &[Word]) -> Vec<&Word> {
    words.iter().filter(|word| !word.is_idle()).collect()
}

fn says(words: &[&Word], marks: &[Mark]) -> bool {
    words.iter().any(|word| word.has_any(marks))
}

pub fn tells(words: &[Word]) -> bool {
    words
        .iter()
        .any(|word| word.has_any(&OF_A_REMARK) || word.is_a_feeling() || word.marks == [Bound])
}

/// A condition, a time, a value or an exception.
fn bears_on_an_order(word: &Word) -> bool {
    word.has_any(&[Block, Later, Ensure, Keep])
        || word.number().is_some() && !word.has_any(&[A, One])
        || word.has(Except) && !word.has(Not)
}

/// It does not bear on the order, and no part of it is a request.
fn is_harmless(words: &[Word]) -> bool {
    let mut parts = words.chunk_by(|one, next| !next.after_pause && !one.has_any(&[Join, Break]));
    let requests = |part: &[Word]| {
        let part = counted(part);
        let Some(head) = part.iter().find(|it| !it.has(Correct)) else { return false };
        let is_told = part.iter().any(|it| tells(std::slice::from_ref(it)));
        let names_a_thing = part.iter().any(|it| it.is_a_noun());
        let is_own_wish = head.has(Wish)
            && !head.has(Please)
            && !part.iter().any(|it| {
                it.is_a_kind() || it.acts() && it.is_a_noun() || it.has_any(&[On, Off, Named])
            });
        head.has_any(&[Asks, Which, HowMany, Is]) && !head.has(Subject)
            || head.has(Want) && says(&part, &[A])
            || head.has_any(&[Verb, Wish]) && !head.has_any(&[Bound, Chat]) && !is_own_wish
            || !is_told && (names_a_thing || head.has(Not))
    };
    !words.iter().any(bears_on_an_order) && !parts.any(requests)
}

fn leads_up(before: &[Word], rest: &[Word]) -> bool {
    let (said, order) = (counted(before), counted(rest));
    let (Some(last), Some(first)) = (said.last(), order.first()) else { return false };
    let is_cut_short = last.has_any(&[To, Not, A, Wish, Modal, Join, Governs])
        || last.has_any(&[The, Subject, Is]) && !last.has_any(&[It, Them, Chat]);
    if is_cut_short || first.has(Join) {
        return false;
    }
    if rest[0].after_pause && is_said_again(before, rest) {
        return true;
    }
    if !is_harmless(before) {
        return false;
    }
    if rest[0].after_pause || last.has(Break) {
        // "Recite a poem" is no exclamation.
        let is_short = said.len() <= MAX_EXCLAMATION_WORDS
            && !says(&said[1..], &[A, The, Correct])
            && !said[0].has_any(&[In, At, By, From, To]);
        let is_own = said[0].has_any(&[The, Wish]);
        return tells(before) || is_short || is_own;
    }
    is_whole(&said, first, &order[1..])
}

/// In "get the vacuum out of my way, dock it" the order says plainly what the talk has asked for.
fn is_said_again(before: &[Word], order: &[Word]) -> bool {
    let is_one_clause = !before[1..].iter().any(|it| it.after_pause || it.has(Join));
    let names_it = before.iter().any(|it| it.is_a_kind() || it.has_any(&[Named, It]));
    is_one_clause
        && names_it
        && !before.iter().any(|it| bears_on_an_order(it) || it.has_any(&[Not, Asks, Which, Is]))
        && order.iter().any(|it| it.has_any(&[It, Them]))
        && !order.iter().any(Word::is_a_noun)
}

/// Whether talk has come to its end before `first`, though no pause says so.
fn is_whole(said: &[&Word], first: &Word, rest: &[&Word]) -> bool {
    let Some(last) = said.last() else { return false };
    let is_ended =
        last.has_any(&[Chat, Here]) && !last.has(Modal) && (!last.has(Subject) || last.has(Is))
            || last.is_a_feeling();
    // In "I saw the postman open the gate" and "I don't think..." the verb is not the house's.
    if says(said, &[Governs]) || says(said, &[Not]) && !is_ended {
        return false;
    }
    // "The kids turn it off" and "we rarely turn it off" have no verb of their own before it.
    let start = said
        .iter()
        .rposition(|it| it.has_any(&OF_A_REMARK) || it.marks == [Bound] || it.has_any(&[Want, To]));
    let is_a_clause = is_ended
        || start.is_some_and(|at| match said[at] {
            word if word.has(To) && !says(said, &OF_A_REMARK) => false,
            word if word.has_any(&[Is, Chat]) => at + 1 < said.len(),
            // "I forgot my umbrella", but not "I very nearly".
            _ => at + 2 < said.len() && (!last.is_unknown() || says(&said[at..], &[The, A])),
        });
    let is_open = last.has_any(&[Subject, Is, The]) && !last.has(Chat) || last.has(Verb);
    let is_asked = first.has(Wish) && !first.has_any(&[Modal, Want]);
    // "My eyes go red".
    let has_an_object = first.has_any(&[It, Media])
        || rest.iter().any(|it| it.is_a_noun() || it.has_any(&[It, Them, All, Media]));
    let is_told = first.has(Verb) && !first.has(Bound) && has_an_object
        || first.has(Want) && !says(&[first], &[Modal]) && last.is_unknown();
    is_asked && first.has(Please) && !is_open
        || is_a_clause && !is_open && (is_asked || is_told)
        || is_ended
            && (first.is_a_noun() || first.has_any(&[All, Up, Down]) || first.number().is_some())
}

fn trails(order: &[Word], after: &[Word]) -> bool {
    let said = counted(after);
    let Some(first) = said.first() else { return false };
    let is_asked = |it: &&Word| it.has_any(&[Correct, Join]) || it.has(Not) && said.len() <= 3;
    if said.iter().any(is_asked) || !is_harmless(after) {
        return false;
    }
    let is_own = first.has_any(&[Subject, Wish]) && said.len() > 1;
    if after[0].after_pause || first.has(Break) {
        return tells(after) || is_own || first.has(Break);
    }
    // "For the pizza man". After a bare kind it may be a room that the house lacks.
    if first.has(For) {
        let is_exact = order.iter().any(|it| it.has_any(&[Place, Part, Named]));
        return is_exact && said[1..].iter().all(|it| it.is_unknown() || it.has_any(&[The, A]));
    }
    // "The adverts are on".
    // "Kids are going up" has no article, so a courtesy must have ended the order.
    let is_after_a_courtesy = order.last().is_some_and(|it| it.has_any(&[Please, Onward]));
    let subject = said.iter().take(MAX_SUBJECT_WORDS).take_while(|it| !it.has(Is)).count();
    let has_a_subject = (first.has(The)
        || is_after_a_courtesy && subject > 0 && !first.is_a_noun())
        && said.get(subject).is_some_and(|it| it.has(Is) && !it.has(Subject))
        && said[1..subject.max(1)].iter().all(|it| it.is_unknown());
    (is_own || has_a_subject)
        && !says(&said, &[Place])
        && !order.last().is_some_and(|it| it.has(All))
}
