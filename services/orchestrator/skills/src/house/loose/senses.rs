//! Choosing among a word's senses: "lock" is a verb or a thing, and "red" a colour or part of a name.

use antiphon_intents::Names;
use antiphon_language::grammar::folded;

use super::{
    lexicon::Mark::{self, *},
    word::Word,
};

/// Chooses among a word's senses by its neighbours. Those after it are settled.
pub fn settle(at: usize, words: &mut [Word], names: &Names) {
    let word = &words[at];
    let before = words[..at].last().filter(|_| !word.after_pause);
    let next = words.get(at + 1).filter(|next| !next.after_pause);
    let follows = |marks: &[Mark]| before.is_some_and(|it| it.has_any(marks));
    let precedes = |marks: &[Mark]| next.is_some_and(|it| it.has_any(marks));
    let precedes_a_noun = next.is_some_and(Word::is_a_noun);
    let is_in_a_name = || names.has_word(&folded(&word.text));
    let only = |is_kept: &dyn Fn(&Mark) -> bool| {
        Vec::from_iter(word.marks.iter().filter(|it| is_kept(it)).cloned())
    };
    let is_nominal = |mark: &Mark| matches!(mark, Kind(_) | Place | Part | Named);
    let is_a_mode = |mark: &Mark| matches!(mark, Mode(_));
    let is_grammar = word.has_any(&[The, A, All, Other, Rest, In, Join, Media, One, Not, Except]);
    let is_a_level = word.marks.iter().any(|it| matches!(it, Of(_) | Measure(_)));
    words[at].marks = if word.has(Clitic) {
        // "Mia's lamp", or "the lamp's on".
        let owns = |it: &Word| {
            it.is_a_noun() || !it.has(Verb) && it.marks.iter().any(|it| matches!(it, Of(_)))
        };
        let next = next.filter(|it| !it.has_any(&[Join, Correct, Also, Onward, Please, Except]));
        match next {
            None => vec![One],
            Some(next) if owns(next) => vec![Filler, Clitic],
            Some(_) => vec![Is],
        }
    } else if word.has(Enough) {
        // "Twenty will do" is a level, and "the lamp is fine" a remark.
        let is_a_value = before.is_some_and(|it| it.number().is_some() && !it.has(One));
        let is_alone = !words[..at]
            .iter()
            .rev()
            .take(3)
            .any(|it| it.is_a_noun() || it.marks.iter().any(|it| matches!(it, Of(_))))
            || before.is_some_and(|it| it.after_pause);
        if is_alone && (is_a_value || follows(&[Percent, Degrees])) {
            vec![Verb]
        } else {
            vec![Is, Chat]
        }
    } else if word.marks.iter().any(is_a_mode) && follows(&[To]) && !precedes(&[The, It]) {
        only(&is_a_mode)
    } else if word.is_a_noun() && word.has(Verb) {
        // "Lock the door", "the lock", "vacuum off".
        let is_leading = before.is_none() || leads(&words[..at]);
        let is_plain = word.marks.iter().all(|it| !matches!(it, Do(_) | Up | Down));
        let is_a_subject = !is_plain && precedes(&[On, Off, To, Again, Is, Status]);
        let is_a_verb =
            !is_a_subject && is_leading || precedes(&[The, All, It, Them]) && !follows(&[The]);
        only(&|mark| is_nominal(mark) != is_a_verb && !is_a_mode(mark))
    } else if word.is_a_noun() && !word.has_any(&[Media, Here, Everywhere]) {
        only(&is_nominal)
    } else if word.has(Media) {
        only(&|mark| !is_nominal(mark))
    } else if word.has(Correct) && word.has(Not) {
        // "No lights" is no correction.
        let denies = precedes_a_noun && before.is_none()
            || precedes(&[More, Media])
            || next.is_some_and(|it| it.has(Wish) && !it.has(Want))
            || word.has(Weak) && precedes(&[Verb, It]);
        vec![if denies { Block } else { Correct }]
    } else if word.has(Verb) && word.marks.iter().any(is_a_mode) {
        only(&|mark| !is_a_mode(mark))
    } else if word.has(To) && word.marks.iter().any(|it| matches!(it, Do(_))) {
        // "Auf 50", or "mach es auf".
        let is_a_value = |it: &Mark| matches!(it, Number(_) | Level(_) | Look(_));
        let is_to = next.is_some_and(|next| next.marks.iter().any(is_a_value));
        only(&|mark| if is_to { *mark == To } else { *mark != To })
    } else if follows(&[The])
        && !follows(&[It, Them])
        && !is_grammar
        && !is_a_level
        && is_in_a_name()
    {
        // "The left and right blinds".
        vec![Part]
    } else if follows(&[The]) && !follows(&[It, Them]) && word.marks == [Filler] && next.is_none() {
        // "Lock my computer".
        Vec::new()
    } else if (precedes_a_noun || precedes(&[One]))
        && !is_grammar
        && !word.is_unknown()
        && !is_a_level
    {
        // "The red light", "the back lights".
        let is_loose = !word.has_any(&[Verb, On, Off, Out, Up, Down, To, At, It, Them, Is]);
        let is_a_part =
            follows(&[The]) && !follows(&[It, Them]) && !word.has_any(&[Filler, Falter])
                || is_loose && is_in_a_name();
        if is_a_part { vec![Part] } else { return }
    } else {
        return;
    };
}

/// Whether an order could start after these words.
pub fn leads(words: &[Word]) -> bool {
    let last = words.iter().rfind(|word| !word.is_idle());
    last.is_none_or(|word| {
        word.has_any(&[Join, Break, Correct, Wish, Chat, To]) || word.is_a_feeling()
    })
}
