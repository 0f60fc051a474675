//! Numbers that are written in words. Unicode's rules (RBNF) spell them out for each language.

use std::{
    collections::{BTreeSet, HashMap},
    ops::Range,
    sync::Arc,
};

use super::{
    phrasebook::Phrasebook,
    tokens::{Token, folded, with_edges},
};
use crate::{
    Language, PerLanguage,
    english::{self, tokenize},
    published,
};

/// A rule that refers to itself goes no deeper.
const MAX_DEPTH: usize = 12;

struct NumberWords {
    whole: Phrasebook<u32>,
    /// "Komma", and "minus".
    points: Phrasebook<()>,
    signs: Phrasebook<()>,
    spellings: Arc<Spellings>,
}

/// A language's number words, folded.
#[derive(Default)]
pub(super) struct Spellings {
    pub whole: Vec<(String, u32)>,
    pub points: Vec<String>,
    pub signs: Vec<String>,
}

/// Empty if the rules have not been fetched.
pub(super) fn spellings(language: Language) -> Arc<Spellings> {
    if !language.is_english() {
        return NumberWords::of(language).map(|it| it.spellings.clone()).unwrap_or_default();
    }
    let ways = |number| english::spellings(number).into_iter().map(move |words| (words, number));
    Arc::new(Spellings {
        whole: spoken_numbers().flat_map(ways).collect(),
        points: vec!["point".into()],
        signs: vec!["minus".into(), "negative".into()],
    })
}

/// Past a thousand, people say only round numbers, such as a colour's kelvin.
fn spoken_numbers() -> impl Iterator<Item = u32> {
    (0..1000).chain((1000..=10_000).step_by(100))
}

/// Where the tokens' letters spell a number, also inside a word. They overlap: "twenty", "twenty one".
pub fn spelt(text: &str, tokens: &[Token], language: Language) -> Vec<(Range<usize>, f64)> {
    let (letters, edges) = with_edges(tokens);
    if language.is_english() {
        let found = in_english(text, tokens).into_iter();
        return found.map(|(run, number)| (edges[run.start]..edges[run.end], number)).collect();
    }
    let words = NumberWords::of(language);
    let pauses =
        Vec::from_iter(tokens.iter().zip(edges).filter(|(it, _)| it.after_pause).map(|it| it.1));
    let mut found = words.map_or_else(Vec::new, |words| words.find(&letters));
    found.retain(|(said, _)| !pauses.iter().any(|at| (said.start + 1..said.end).contains(at)));
    found
}

/// English needs no download, and has forms that the rules lack: "a hundred and five".
fn in_english(text: &str, tokens: &[Token]) -> Vec<(Range<usize>, f64)> {
    let run = |span: Range<usize>| {
        let first = tokens.iter().position(|token| token.span.start == span.start)?;
        let last = tokens.iter().position(|token| token.span.end == span.end)?;
        Some(first..last + 1)
    };
    let mut found = Vec::new();
    for word in tokenize(text) {
        let (Some(number), Some(run)) = (word.number, run(word.span)) else { continue };
        let before = run.start.checked_sub(1).filter(|_| !tokens[run.start].after_pause);
        match before.map(|at| &*tokens[at].letters) {
            Some("minus" | "negative") => found.push((run.start - 1..run.end, -number)),
            Some("a") if ["hundred", "thousand"].contains(&&*tokens[run.start].letters) => {
                found.push((run.start - 1..run.end, number));
            }
            _ => {}
        }
        found.extend(tokens[run.start].number.is_none().then_some((run, number)));
    }
    found
}

impl NumberWords {
    fn of(language: Language) -> Option<Arc<Self>> {
        static KEPT: PerLanguage<NumberWords> = PerLanguage::new();
        KEPT.try_get(language, || {
            Self::new(&published::read(published::NUMBER_WORDS, language, "xml")?)
        })
    }

    fn new(xml: &str) -> Option<Self> {
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(xml, options).ok()?;
        let (mut sets, mut points, mut signs) =
            (HashMap::<_, Vec<_>>::new(), Vec::new(), Vec::new());
        for rule in document.descendants().filter(|node| node.has_tag_name("rbnfrule")) {
            let set = rule.parent()?.attribute("type")?;
            let text = rule.text()?.trim_end_matches(';').trim_start_matches('\'');
            let radix = rule.attribute("radix").and_then(|it| it.replace(',', "").parse().ok());
            let own_words = || {
                text.split(['←', '→'])
                    .filter(|it| !it.contains(['%', '=', '$']))
                    .collect::<String>()
            };
            match rule.attribute("value")? {
                "x.x" | "x,x" => points.push(own_words()),
                "-x" => signs.push(own_words()),
                value => sets
                    .entry(set)
                    .or_default()
                    .extend(value.parse().map(|base| Rule::new(base, radix, text))),
            }
        }
        // A private set spells only a part of a number: for 8, that of the tens gives "eighty".
        let public = document.descendants().filter(|node| !node.has_attribute("access"));
        let cardinals = (public.filter_map(|node| node.attribute("type")))
            .filter(|set| *set == "spellout-numbering" || set.starts_with("spellout-cardinal"));
        let spell = |set| spoken_numbers().map(move |number| (set, number));
        let spellings: BTreeSet<_> = (cardinals.flat_map(spell))
            .filter_map(|(set, number)| Some((spelling(&sets, set, number, 0)?, number)))
            .collect();
        let spellings = spellings.into_iter().flat_map(|(text, number)| {
            Vec::from_iter(plural_forms(&text).iter().map(|form| (folded(form), number)))
        });
        let whole = Vec::from_iter(BTreeSet::from_iter(spellings));
        let fold = |all: &[String]| all.iter().map(|it| folded(it)).collect();
        Some(Self {
            whole: Phrasebook::of_folded(whole.clone()),
            points: Phrasebook::of_words(&points),
            signs: Phrasebook::of_words(&signs),
            spellings: Arc::new(Spellings { whole, points: fold(&points), signs: fold(&signs) }),
        })
    }

    fn find(&self, letters: &str) -> Vec<(Range<usize>, f64)> {
        fn from<T: Copy>(book: &Phrasebook<T>, letters: &str, start: usize) -> Vec<(usize, T)> {
            let found = book.starting(&letters[start..]).into_iter();
            found.map(|(length, meaning)| (start + length, *meaning)).collect()
        }
        let mut found = Vec::new();
        for (first, _) in letters.char_indices() {
            let signs = from(&self.signs, letters, first).into_iter().map(|(end, ())| (end, -1.0));
            for (start, sign) in signs.chain([(first, 1.0)]) {
                for (end, whole) in from(&self.whole, letters, start) {
                    found.push((first..end, sign * f64::from(whole)));
                    for (after, ()) in from(&self.points, letters, end) {
                        for (end, decimals) in from(&self.whole, letters, after) {
                            let number = format!("{whole}.{decimals}").parse::<f64>();
                            found.extend(number.map(|number| (first..end, sign * number)));
                        }
                    }
                }
            }
        }
        found
    }
}

struct Rule<'a> {
    base: u32,
    divisor: u32,
    text: &'a str,
}

impl<'a> Rule<'a> {
    fn new(base: u32, radix: Option<u32>, text: &'a str) -> Self {
        let radix = radix.unwrap_or(10);
        Self { base, divisor: radix.pow(base.checked_ilog(radix).unwrap_or(0)), text }
    }
}

/// `←` encloses the quotient, `→` the remainder and `=` the number, each with its set of rules.
fn spelling(
    sets: &HashMap<&str, Vec<Rule>>,
    set: &str,
    number: u32,
    depth: usize,
) -> Option<String> {
    let rule = sets.get(set)?.iter().rfind(|rule| rule.base <= number && depth < MAX_DEPTH)?;
    let (mut words, text) = (String::new(), rule.text.replace("→→→", "→→"));
    let mut rest = &*text;
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        let part = match first {
            '[' if number.is_multiple_of(rule.divisor) => {
                rest = rest.split_once(']')?.1;
                continue;
            }
            '[' | ']' => continue,
            '←' => number / rule.divisor,
            '→' => number % rule.divisor,
            '=' => number,
            letter => {
                words.push(letter);
                continue;
            }
        };
        let (named, after) = rest.split_once(first)?;
        let named = if named.is_empty() { set } else { named.trim_start_matches('%') };
        words += &spelling(sets, named, part, depth + 1)?;
        rest = after;
    }
    Some(words)
}

/// With each form of `$(cardinal,one{тысяча}few{тысячи})$`, since any is understood.
fn plural_forms(text: &str) -> Vec<String> {
    match Vec::from_iter(text.splitn(3, '$'))[..] {
        [before, forms, after] => (forms.split('{').skip(1))
            .filter_map(|form| Some([before, form.split_once('}')?.0, after].concat()))
            .collect(),
        _ => vec![text.into()],
    }
}
