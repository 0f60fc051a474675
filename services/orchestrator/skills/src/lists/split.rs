//! Telling how many things some words name: "eggs butter and flour" are three, and "macaroni and
//! cheese" is one.

use antiphon_language::{
    Language,
    cues::Said,
    grammar::{Token, tokens},
};

use super::lexicon::Lexicon;

pub const MAX_WORDS_OF_A_THING: usize = 5;

/// On a list of tasks, "and" parts only two whole tasks: "call mum and dad" is one.
pub fn split(text: &str, language: Language, are_tasks: bool) -> Vec<String> {
    let lexicon = &*Lexicon::of(language);
    let clauses = at_commas(text, language);
    let bare = Vec::from_iter(clauses.iter().map(|it| without_and(it, lexicon)));
    // In "soup, bread and butter, and jam" the writer has shown which "and" parts.
    let is_parted = clauses.len() > 2 && bare.last() != clauses.last();
    let parts = bare.into_iter().flat_map(|clause| match is_parted {
        true => vec![clause],
        false => at_ands(clause, lexicon, are_tasks),
    });
    let parts = parts.flat_map(|part| {
        let is_a_run = clauses.len() == 1 && !are_tasks;
        goods(part, lexicon).filter(|_| is_a_run).unwrap_or_else(|| vec![part])
    });
    parts.map(|part| tidy(part, lexicon)).filter(|it| !it.is_empty()).map(Into::into).collect()
}

/// Whether each is something that the pack knows a shop to sell.
pub fn are_goods(items: &[String], language: Language) -> bool {
    let lexicon = Lexicon::of(language);
    !items.is_empty() && items.iter().all(|item| goods(item, &lexicon).is_some())
}

/// Whether it ends in something that a shop sells, as "second class stamps" does.
pub fn ends_in_goods(item: &str, language: Language) -> bool {
    let (words, lexicon) = (tokens(item), Lexicon::of(language));
    (0..words.len()).any(|at| lexicon.goods.at_start(&words[at..]) == words.len() - at)
}

/// Goods, or a series of a few words each, of which half end in goods.
pub fn are_mostly_goods(items: &[String], language: Language) -> bool {
    let is_a_thing = |item: &String| {
        let has_a_subject = Said::new(item, language).has("turns.subjects");
        tokens(item).len() <= MAX_WORDS_OF_A_THING && !has_a_subject && !is_a_task(item, language)
    };
    let known = items.iter().filter(|item| ends_in_goods(item, language)).count();
    are_goods(items, language)
        || items.len() > 1 && 2 * known >= items.len() && items.iter().all(is_a_thing)
}

pub fn is_a_task(text: &str, language: Language) -> bool {
    has_a_verb(&tokens(text), &Lexicon::of(language))
}

fn has_a_verb(words: &[Token], lexicon: &Lexicon) -> bool {
    let [_, .., last] = words else { return false };
    lexicon.tasks.at_start(words) > 0 || lexicon.tasks_last.has(&last.letters)
}

/// The comma of "1,5 kg" parts nothing, nor does that of "soap, the green one".
fn at_commas(text: &str, language: Language) -> Vec<&str> {
    let (words, mut clauses, mut from) = (tokens(text), Vec::new(), 0);
    let describes = |rest: &[Token]| {
        let last = rest.chunk_by(|_, next| !next.after_pause).next().and_then(<[_]>::last);
        last.is_some_and(|it| language.words("turns.stand_ins").contains(&it.letters))
    };
    for (_, pair) in words.windows(2).enumerate().filter(|(at, _)| !describes(&words[at + 1..])) {
        let gap = pair[0].span.end..pair[1].span.start;
        if let Some((at, comma)) =
            text[gap.clone()].match_indices([',', ';', '，', '、', '،']).next()
        {
            clauses.push(text[from..gap.start + at].trim());
            from = gap.start + at + comma.len();
        }
    }
    clauses.push(text[from..].trim());
    clauses
}

fn without_and<'a>(clause: &'a str, lexicon: &Lexicon) -> &'a str {
    let words = tokens(clause);
    match lexicon.and.at_start(&words) {
        length @ 1.. if length < words.len() => clause[words[length - 1].span.end..].trim(),
        _ => clause,
    }
}

fn at_ands<'a>(clause: &'a str, lexicon: &Lexicon, are_tasks: bool) -> Vec<&'a str> {
    let words = tokens(clause);
    let are_tasks = are_tasks || has_a_verb(&words, lexicon);
    let is_capital = |word: &Token| clause[word.span.clone()].starts_with(char::is_uppercase);
    let (mut parts, mut from, mut first, mut at) = (Vec::new(), 0, 0, 0);
    while at < words.len() {
        let flavour = lexicon.paired_flavours.at_start(&words[at..]);
        let has_a_base = lexicon.bases.at_start(&words[at + flavour..]) > 0;
        let pair = lexicon.pairs.at_start(&words[at..]).max(if has_a_base { flavour } else { 0 });
        // "One and a half".
        let pair = pair.max(lexicon.before_goods.at_start(&words[at..]));
        let next = at + lexicon.and.at_start(&words[at..]);
        // The "and" of "rock-and-roll" and "M&S" is inside a word.
        let stands_between = first < at && at < next && next < words.len() && words[at].after_space;
        let parts_two = || {
            let halves = [&words[first..at], &words[next..]];
            // "Beauty and the Beast".
            let is_a_title = matches!(halves, [[.., last], [article, next, ..]]
                if lexicon.articles.has(&article.letters)
                    && !is_capital(article) && is_capital(last) && is_capital(next));
            !is_a_title && (!are_tasks || halves.iter().all(|half| has_a_verb(half, lexicon)))
        };
        if pair == 0 && stands_between && parts_two() {
            parts.push(clause[from..words[at].span.start].trim());
            (from, first) = (words[next - 1].span.end, next);
        }
        at = next.max(at + pair).max(at + 1);
    }
    parts.push(clause[from..].trim());
    parts
}

/// The goods that stand one after another. None unless every word has its place.
fn goods<'a>(part: &'a str, lexicon: &Lexicon) -> Option<Vec<&'a str>> {
    let (words, mut found, mut from) = (tokens(part), Vec::new(), 0);
    let mut rest = &words[..];
    loop {
        rest = past_one_good(rest, lexicon)?;
        let Some(next) = rest.first() else { break };
        if next.after_space {
            found.push(part[from..next.span.start].trim());
            from = next.span.start;
        }
    }
    found.push(&part[from..]);
    Some(found)
}

fn past_one_good<'a>(mut words: &'a [Token], lexicon: &Lexicon) -> Option<&'a [Token]> {
    let Lexicon { goods, before_goods, articles, between_goods, flavours, bases, .. } = lexicon;
    let mut length = loop {
        let before = [before_goods, articles, between_goods].map(|it| it.at_start(words));
        let before = before.into_iter().max()?.max(words.first()?.number.is_some().into());
        match goods.at_start(words) {
            0 if before == 0 => return None,
            length if length >= before => break length,
            _ => words = &words[before..],
        }
    };
    // "Tomato soup" is one, and "tomatoes soup" two.
    while flavours.at_start(words) == length && bases.at_start(&words[length..]) > 0 {
        words = &words[length..];
        length = goods.at_start(words);
    }
    let rest = lexicon.after_goods.past(&words[length..]);
    // "Jus de pomme" is one, and "du pain de la farine" two.
    match between_goods.at_start(rest) {
        link if link > articles.at_start(rest) => past_one_good(&rest[link..], lexicon),
        _ => Some(rest),
    }
}

/// "Some milk" is "milk", and "The Hobbit" stays as it is.
fn tidy<'a>(part: &'a str, lexicon: &Lexicon) -> &'a str {
    let words = tokens(part);
    let rest = lexicon.unsaid.past(&words);
    let Some(first) = rest.first().filter(|_| rest.len() < words.len()) else { return part };
    let bare = &part[first.span.start..];
    if [part, bare].iter().all(|it| it.starts_with(char::is_uppercase)) { part } else { bare }
}
