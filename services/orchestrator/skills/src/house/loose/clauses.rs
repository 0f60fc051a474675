//! Cutting a sentence into clauses, with or without its punctuation.

use super::{
    lexicon::Mark::{self, *},
    word::Word,
};

/// What stands between a clause and the one before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Pause,
    And,
    /// It may bring in an exception, or an order of its own.
    But,
    Except,
    Correction,
    /// "No, not": an exception, or the first half of a correction.
    Denial,
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub link: Link,
    pub words: Vec<Word>,
}

impl Clause {
    pub fn says(&self, marks: &[Mark]) -> bool {
        self.words.iter().any(|word| word.has_any(marks))
    }

    /// The first word that counts.
    pub fn head(&self) -> Option<&Word> {
        self.words.iter().find(|word| !word.is_idle())
    }

    pub fn is_a_question(&self) -> bool {
        let mut words = self.words.iter().filter(|word| !word.is_idle());
        let opens = |word: &Word| word.has_any(&[Asks, Which, HowMany, Is]) && !word.has(Subject);
        // "Any lights on upstairs".
        let asks_for_any =
            self.head().is_some_and(|it| it.has(Any)) && !self.says(&[Verb, Wish, Is]);
        asks_for_any || words.find(|word| !word.has(Wish)).is_some_and(opens)
    }

    /// It tells something: "I'm off to bed", "the TV is too loud".
    pub fn is_a_remark(&self) -> bool {
        let feels = |word: &Word| {
            word.marks.iter().all(|it| matches!(it, Lacks(_) | Excess(_) | Measure(_)))
        };
        // "The dog wants to go out".
        let is_about_another = self.has_a_strange_subject()
            && self.words.len() > 3
            && !self.words.iter().any(Word::is_a_kind);
        let tells = self.says(&[Is])
            || is_about_another
            || self.says(&[Chat]) && !self.acts() && !self.says(&[Verb, Wish])
            || self.words.iter().any(|word| word.is_a_feeling() && feels(word))
            || self.head().is_some_and(|head| head.has_any(&[Subject, Chat]) && !head.has(Verb));
        tells && !self.is_a_question() && !self.says(&[Ensure, Keep]) && !self.is_an_order()
    }

    /// It starts with something that the house does not have.
    pub fn has_a_strange_subject(&self) -> bool {
        let mut words = self.words.iter().filter(|word| !word.is_idle());
        words.next().is_some_and(|it| it.has(The) && !it.has_any(&[It, Them]))
            && words.next().is_some_and(Word::is_unknown)
    }

    fn is_an_order(&self) -> bool {
        self.head().is_some_and(|head| head.has_any(&[Verb, Wish]) && !head.has(Bound))
    }

    fn acts(&self) -> bool {
        self.words.iter().any(Word::acts)
    }

    fn has_an_object(&self) -> bool {
        self.words.iter().any(Word::is_a_noun) || self.says(&[It, Them, All, Media])
    }
}

/// None if the sentence ends by taking itself back: "turn on the lamp, no, wait".
pub fn cut(words: &[Word]) -> Option<Vec<Clause>> {
    let mut clauses = Vec::new();
    let mut clause = Clause { link: Link::Pause, words: Vec::new() };
    let mut is_withdrawn = false;
    for (at, word) in words.iter().enumerate() {
        // "The bathroom, er, the landing light".
        let is_unfinished = at > 0 && words[at - 1].has(Place) && !words[at - 1].has(Named);
        let falters =
            word.has(Falter) && is_unfinished && words.get(at + 1).is_some_and(|it| it.has(The));
        let link = link_of(word, &clause).or(falters.then_some(Link::Correction));
        let starts = link.is_some() || word.after_pause || starts_anew(&words[at..], &clause);
        if starts && clause.head().is_some() {
            let next = Clause { link: Link::Pause, words: Vec::new() };
            clauses.push(std::mem::replace(&mut clause, next));
        }
        match link {
            // "And actually" corrects nothing.
            Some(Link::Correction) if clause.link != Link::Pause && word.has(Filler) => {}
            Some(Link::Pause) => {}
            Some(Link::Except)
                if word.has(Not) && (clause.link == Link::Correction || clauses.is_empty()) =>
            {
                clause.link = Link::Denial;
            }
            Some(link) => clause.link = link,
            None => clause.words.push(word.clone()),
        }
        if link.is_some() || !word.is_idle() {
            is_withdrawn = word.has_any(&[Correct, Except, Not]) && !word.has(Filler)
                // "The porch, no, the hall I mean".
                && !(word.has(Onward) && clauses.last().is_some_and(|it| it.link == Link::Correction));
        }
    }
    match clauses.last_mut() {
        Some(last) if clause.head().is_none() => last.words.append(&mut clause.words),
        _ => clauses.push(clause),
    }
    for at in 1..clauses.len() {
        let (last, clause) = (&clauses[at - 1], &clauses[at]);
        // "The lamp, er, not the lamp, the fan" leaves nothing out of a group.
        let mut nouns = clause.words.iter().filter(|it| it.is_a_noun()).peekable();
        let is_said_again = nouns.peek().is_some()
            && nouns.all(|noun| last.words.iter().any(|it| it.text == noun.text));
        // "The lamp, the fan rather" is no list.
        let replaces = clause.words.last().is_some_and(|it| it.has(Instead))
            && clause.words.iter().any(Word::is_a_noun)
            && !clause.acts()
            && !clause.says(&[Verb]);
        if clause.link == Link::Pause && replaces {
            clauses[at].link = Link::Correction;
        } else if clause.link == Link::Except && is_said_again && at + 1 < clauses.len() {
            clauses[at].link = Link::Denial;
        } else if clause.link == Link::And && clause.says(&[Is]) && !clause.says(&[Subject]) {
            // "Make sure the iron and the heater are off".
            let ensure = last.words.iter().find(|it| it.has(Ensure)).cloned();
            clauses[at].words.splice(..0, ensure);
        }
    }
    // In "no, not the garage, the porch" only the porch counts.
    while let Some(at) = clauses.iter().position(|it| it.link == Link::Denial) {
        let is_a_noun = |it: &Clause| !it.acts() && !it.says(&[Verb]);
        let is_replaced =
            clauses.get(at + 1).is_some_and(|it| it.link != Link::And) && is_a_noun(&clauses[at]);
        if is_replaced {
            clauses.remove(at);
        }
        clauses[at].link = if is_replaced { Link::Correction } else { Link::Except };
    }
    Some(clauses).filter(|_| !is_withdrawn)
}

fn link_of(word: &Word, clause: &Clause) -> Option<Link> {
    let is_apart = word.after_pause || clause.head().is_none() || clause.is_an_order();
    let in_a_remark = || clause.is_a_remark() && !word.after_pause;
    Some(match () {
        _ if word.has(Except) && word.has(Join) => Link::But,
        _ if word.has(Except) && (is_apart || !word.has(Not)) => Link::Except,
        _ if word.has(Join) => Link::And,
        _ if word.has(Correct) && !in_a_remark() => Link::Correction,
        _ if word.has(Break) => Link::Pause,
        _ => return None,
    })
}

/// Whether the first of the words starts a clause, though nothing sets it apart.
fn starts_anew(words: &[Word], clause: &Clause) -> bool {
    let (word, rest) = (&words[0], &words[1..]);
    let Some(last) = clause.words.iter().rfind(|it| !it.is_idle()) else { return false };
    let next = rest.iter().find(|it| !it.is_idle()).filter(|it| !it.after_pause);
    let has_an_object = next.is_some_and(|it| {
        it.is_a_noun() || it.has_any(&[The, All, It, Them, Media, On, Off, Up, Down, Rest])
    });
    let is_an_order = word.has(Verb) && !word.has(Bound) && has_an_object;
    if clause.is_a_question() {
        return false;
    }
    if clause.is_a_remark() {
        // In "I saw Tom open the garage" the verb is Tom's.
        let is_own = clause.says(&[Is])
            || last.has(Chat)
            || clause.words.iter().all(|it| !it.is_unknown())
                && (last.is_a_feeling()
                    || last.has_any(&[Chat, Here, Place, On, Off, Verb, Bound]));
        let is_governed = last.has_any(&[To, Subject, Is, Not, The, A, Wish])
            || clause.says(&[Governs]) && !last.is_a_feeling() && !last.has(Chat)
            || clause.says(&[Modal]) && !last.is_a_feeling() && !last.has_any(&[Chat, It]);
        // In "I doubt we need the fan on" nothing is wished.
        let is_ended = last.is_a_feeling() || last.has_any(&[Chat, Here, Place]);
        let asks = word.has_any(&[Wish, Mend])
            && !word.has(Modal)
            && (is_ended || word.has(Please) && !last.has(Not));
        return asks || is_an_order && is_own && !is_governed;
    }
    // "In the kitchen the hall and the office".
    let is_a_place = |it: &Word| it.has(Place) && !it.has(Named);
    let lists_places = is_a_place(last) && next.is_some_and(is_a_place) && clause.acts();
    if last.is_a_noun() && word.has(The) && (clause.link == Link::Denial || lists_places)
        || last.is_a_noun() && clause.link == Link::Except && is_an_order
    {
        return true;
    }
    let is_whole = clause.acts() && clause.has_an_object();
    if word.has(Subject) {
        // "Everything I have ticked" is one noun.
        return !clause.says(&[Ensure])
            && !last.has(All)
            && (clause.acts() || clause.says(&[Want]));
    }
    // "Turn it down the radio is too loud".
    let subject = words.iter().skip(1).find(|it| !it.is_a_noun() && !it.has(Media));
    if is_whole
        && word.has(The)
        && !last.has(In)
        && subject.is_some_and(|it| it.has(Is) && !it.has(Subject))
    {
        return true;
    }
    if is_an_order || word.has(Keep) {
        return is_whole && !last.has(To);
    }
    // "The lamp the fan and the TV", "lamp on fan off".
    let mut run = words.iter().skip(usize::from(word.has(The))).take_while(|it| it.is_a_noun());
    let is_a_thing = |it: &Word| it.is_a_kind() || it.has_any(&[Named, Part]);
    let names_a_thing = run.any(is_a_thing) && clause.words.iter().any(is_a_thing);
    let has_its_own = rest.iter().any(|it| it.has(To) || it.acts() && !it.has_any(&[A, One]));
    let is_after_an_order = (last.has_any(&[Percent, Degrees])
        || last.acts() && !last.has_any(&[Verb, A, One, Out]))
        && has_its_own
        && !(last.has(In) && word.has(The));
    names_a_thing && (word.has(The) && is_a_thing(last) || is_after_an_order)
}
