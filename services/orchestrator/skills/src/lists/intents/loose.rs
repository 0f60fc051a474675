//! Free wording, once the classifier is sure that a turn is about lists. It goes by the words that
//! bear meaning, in any order, and asks before it changes anything.

use std::ops::Range;

use antiphon_intents::{Intent, Scene, call};
use antiphon_language::{
    Language, PerLanguage,
    cues::Said,
    grammar::{Phrasebook, Token, Utterance, tokens},
};
use serde_json::json;

use super::{
    mention::{Mention, is_known, list_of_tasks, quote},
    order::{Order, Verb},
    what::What,
};
use crate::lists::{lexicon::Lexicon, split::are_goods, split::split, tools::Deed};

const MAX_WORDS: usize = 40;
const MAX_NAME_WORDS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Sense {
    Verb(Verb),
    /// It bears no meaning, unless it is inside an item.
    Idle,
    /// It ends an item, too.
    Break,
    List,
}

/// By the names of their word lists.
const SENSES: [(&str, Sense); 10] = [
    ("adding", Sense::Verb(Verb::Add)),
    ("reading", Sense::Verb(Verb::Read)),
    ("ticking", Sense::Verb(Verb::Tick)),
    ("unticking", Sense::Verb(Verb::Untick)),
    ("removing", Sense::Verb(Verb::Remove)),
    ("unwanting", Sense::Verb(Verb::Remove)),
    ("clearing", Sense::Verb(Verb::Clear)),
    ("creating", Sense::Verb(Verb::Create)),
    ("idle", Sense::Idle),
    ("breaks", Sense::Break),
];

pub fn read(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let (text, language) = (utterance.text, utterance.language);
    let (words, cues) = (tokens(text), Said::new(text, language));
    if words.len() > MAX_WORDS
        || language.words("lists.idle").is_empty()
        || cues.has("lists.beyond")
    {
        return None;
    }
    let mut senses = senses(utterance, &words);
    if is_addressed(text, &words, &senses, language) {
        senses[0] = Some(Sense::Break);
    }
    let mention = list(text, &words, &mut senses, language, scene);
    if cues.has("lists.dated") && !cues.has_any(&["lists.nouns", "lists.several", "lists.shopping"])
    {
        return None;
    }
    let verbs = senses
        .iter()
        .filter_map(|it| if let Some(Sense::Verb(verb)) = it { Some(*verb) } else { None });
    let verbs = Vec::from_iter(verbs);
    let has = |verb| verbs.contains(&verb);
    let is_asking = cues.has("lists.asking") && !cues.has("lists.asking_how");
    let changing = verbs.iter().copied().filter(|it| *it != Verb::Read && !is_asking);
    // "Get rid of what I've ticked" removes, and "put it back, untick it" unticks.
    let by_weight = [Verb::Untick, Verb::Clear, Verb::Remove, Verb::Tick, Verb::Add, Verb::Create];
    let is_dictating = changing.clone().next() == Some(Verb::Add) && has(Verb::Clear);
    let verb = changing.min_by_key(|verb| by_weight.iter().position(|it| it == verb));
    // The "empty" of "add empty the bins" is the item's.
    let verb = if is_dictating && !cues.has("lists.new") { Some(Verb::Add) } else { verb };
    let is_denied = cues.has("common.negations") || cues.has("lists.denying");
    if (verb.is_some() || !is_asking)
        && is_denied
        && !cues.has("lists.unwanting")
        && !cues.has("lists.lacking")
    {
        return None;
    }
    let (things, is_one_of_several) = things(text, &words, &senses, language).unzip();
    let is_new = cues.has("lists.new") || has(Verb::Create);
    let (has_list, list) = (mention.is_some(), mention.and_then(|it| it.name));
    let what = match things {
        Some(things) => match What::read(things, language)? {
            // The words that were passed over may as well be the item, so it is asked for.
            What::Things(_) if verb.is_some() && is_one_of_several == Some(true) => What::Nothing,
            what => what,
        },
        None if cues.has("lists.all") => What::All,
        None if cues.has("lists.it") => What::It,
        None => What::Nothing,
    };
    let is_goods = things.is_some_and(|it| are_goods(&split(it, language, false), language));
    let is_of_an_item = things.is_some() || cues.has("lists.of_an_item");
    let order = |verb, what| Order { verb, what, list: list.clone(), language, is_doubtful: true };
    let create = || {
        let named = things.and_then(|it| Mention::of_new_name(it, language)?.name);
        Order { list: list.clone().or(named), ..order(Verb::Create, What::Nothing) }
    };
    let goes_into_a_list = || {
        let start = senses.iter().position(|it| *it == Some(Sense::List)).unwrap_or(0);
        let determiners = &Lexicon::of(language).determiners;
        let before = words[..start].iter().rfind(|it| !determiners.has(&it.letters));
        before.is_some_and(|it| Said::new(&text[it.span.clone()], language).has("lists.into"))
    };
    let order = match verb {
        None if cues.has("lists.several") && list.is_none()
            || is_asking && is_new && list.is_none() =>
        {
            return call(Deed::Names.tool(), json!({}));
        }
        None if is_new && has_list && !is_asking => create(),
        None => match what {
            What::Position(_) => order(Verb::Read, what),
            What::Things(_) if !is_asking && !is_denied && cues.has("lists.told_done") => {
                order(Verb::Tick, what)
            }
            _ if is_goods && is_asking => order(Verb::Read, what),
            _ if is_goods && verbs.is_empty() && !is_denied => order(Verb::Add, what),
            // Its verb was misheard, and so may the rest have been.
            What::Things(_) if verbs.is_empty() && !is_asking && goes_into_a_list() => {
                order(Verb::Add, What::Nothing)
            }
            _ if list.is_none() && cues.has("lists.chores") => Order {
                list: Some(list_of_tasks(utterance, scene)),
                ..order(Verb::Read, What::Nothing)
            },
            What::Things(said) if list.is_none() => match list_in(&said, text, language, scene) {
                Some(list) => Order { list: Some(list), ..order(Verb::Read, What::Nothing) },
                None if has_list => order(Verb::Read, What::Nothing),
                // Its words have no part in a request about a list.
                None => return None,
            },
            _ => order(Verb::Read, What::Nothing),
        },
        Some(Verb::Clear | Verb::Remove) if cues.has("lists.done") && !is_goods => {
            order(Verb::Clear, What::Ticked)
        }
        Some(Verb::Clear) if !is_of_an_item => order(Verb::Clear, What::Nothing),
        Some(Verb::Remove) if things.is_none() && cues.has("lists.several") => {
            order(Verb::Delete, What::Nothing)
        }
        Some(Verb::Remove) if has_list && !is_of_an_item && what != What::All => {
            order(Verb::Delete, What::Nothing)
        }
        Some(Verb::Add | Verb::Create) if is_new && has_list && !cues.has("lists.of_an_item") => {
            create()
        }
        Some(Verb::Create) if has_list => order(Verb::Add, what),
        Some(Verb::Create) => return None,
        Some(verb) => order(verb, what),
    };
    order.intent(scene)
}

/// The list that unplaced words stand for: one of that name, or the "films" of "What films...?".
fn list_in(said: &str, text: &str, language: Language, scene: &Scene) -> Option<String> {
    let known = tokens(said).into_iter().map(|it| &said[it.span]).find(|it| is_known(it, scene));
    let asked = Said::new(text, language);
    let is_asked_for = asked.begins("lists.which")
        && asked.has("lists.nouns")
        && quote(text, asked.after(&["lists.which"]).words())?.starts_with(said)
        && !said.contains(' ');
    known.or(is_asked_for.then_some(said)).map(Into::into)
}

/// Whether the first word is only what the speaker calls us, as in "Hal bin my list".
fn is_addressed(text: &str, words: &[Token], senses: &[Option<Sense>], language: Language) -> bool {
    let [first, second, ..] = words else { return false };
    let rest = Said::new(&text[second.span.start..], language);
    senses[0].is_none()
        && (matches!(senses[1], Some(Sense::Verb(_))) || rest.begins("lists.opening"))
        && !Lexicon::of(language).nouns.has(&first.letters)
        && !are_goods(&[text[first.span.clone()].into()], language)
}

/// Of each word. The longest phrase counts.
fn senses(utterance: &Utterance, words: &[Token]) -> Vec<Option<Sense>> {
    static KEPT: PerLanguage<Phrasebook<Sense>> = PerLanguage::new();
    let language = utterance.language;
    let book = KEPT.get(language, || {
        Phrasebook::new(SENSES.iter().flat_map(|(name, sense)| {
            language.words(&format!("lists.{name}")).iter().map(move |phrase| (phrase, *sense))
        }))
    });
    let mut found = utterance.find(&book);
    found.sort_by_key(|(span, _)| span.len());
    let mut senses = vec![None; words.len()];
    for (span, sense) in found {
        let inside = words.iter().zip(&mut senses).filter(|(it, _)| span.contains(&it.span.start));
        inside.for_each(|(_, known)| *known = Some(*sense));
    }
    senses
}

/// The last that is mentioned. Its words are marked.
fn list(
    text: &str,
    words: &[Token],
    senses: &mut [Option<Sense>],
    language: Language,
    scene: &Scene,
) -> Option<Mention> {
    let lexicon = Lexicon::of(language);
    let is_noun = |at: &usize| lexicon.nouns.has(&words[*at].letters);
    let said = |run: &Range<usize>| quote(text, &words[run.clone()]).unwrap_or_default();
    let nouns = Vec::from_iter((0..words.len()).filter(is_noun));
    let ending_at =
        |end: usize| (end.saturating_sub(MAX_NAME_WORDS + 1)..end).map(move |it| it..end);
    let is_its_name = |run: &Range<usize>| {
        let bare =
            senses[run.start].is_none() || words[run.start].letters.len() > 1 && run.len() > 1;
        bare && senses[run.clone()].iter().all(|it| !matches!(it, Some(Sense::Verb(_))))
            && is_known(said(run), scene)
    };
    let run = match nouns.last() {
        Some(&noun) => {
            let plain = senses[..noun].iter().rev().take_while(|it| it.is_none()).count();
            let starts_the_turn = plain == noun && plain > 1;
            let guessed =
                noun - if starts_the_turn { 0 } else { plain.min(MAX_NAME_WORDS) }..noun + 1;
            let known = ending_at(noun + 1).find(is_its_name).filter(|it| it.len() > 1);
            let link = lexicon.links.at_start(&words[noun + 1..]);
            let after = senses[noun + 1 + link..].iter();
            let after = after.take_while(|it| matches!(it, None | Some(Sense::Idle))).count();
            let is_named_after = guessed.len() == 1
                && link > 0
                && senses[noun + 1 + link..][..after].iter().any(Option::is_none);
            known.unwrap_or(if is_named_after { noun..noun + 1 + link + after } else { guessed })
        }
        None => (1..=words.len()).rev().find_map(|end| ending_at(end).find(is_its_name))?,
    };
    let mention = Mention::read(said(&run), language, scene, false);
    for at in run.chain(nouns) {
        senses[at] = Some(Sense::List);
    }
    Some(mention.unwrap_or(Mention { name: None, may_be_anybodys: false }))
}

/// The run of unplaced words that is likeliest to be the items: goods, or else the one that comes
/// soonest after a verb. Also whether another run is as much like goods as it is.
fn things<'a>(
    text: &'a str,
    words: &[Token],
    senses: &[Option<Sense>],
    language: Language,
) -> Option<(&'a str, bool)> {
    let places = Vec::from_iter(0..words.len());
    let is_open = |at: usize| matches!(senses[at], None | Some(Sense::Idle));
    let runs = places.chunk_by(|a, b| is_open(*a) && is_open(*b)).filter_map(|run| {
        let mut telling = run.iter().copied().filter(|at| senses[*at].is_none());
        let first = telling.next()?;
        let last = telling.next_back().unwrap_or(first);
        // "Item three" is a position only with its "item".
        let is_numbered = first > 0 && words[first - 1].after_space && {
            Said::new(&text[words[first - 1].span.clone()], language).has("lists.numbering")
        };
        Some((first, quote(text, &words[first - usize::from(is_numbered)..=last])?))
    });
    let is_changing =
        |it: &Option<Sense>| matches!(it, Some(Sense::Verb(verb)) if *verb != Verb::Read);
    let verb = senses.iter().rposition(is_changing).unwrap_or(0);
    let rank = |(first, said): &(usize, &str)| {
        (!are_goods(&split(said, language, false), language), *first < verb, first.abs_diff(verb))
    };
    let mut ranked = Vec::from_iter(runs.map(|run| (rank(&run), run.1)));
    ranked.sort_by_key(|(rank, _)| *rank);
    let ((is_unknown, ..), said) = *ranked.first()?;
    Some((said, ranked.get(1).is_some_and(|(next, _)| next.0 == is_unknown)))
}
