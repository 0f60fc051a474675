//! Fitting words to templates exactly. Commands forgive a misheard word, but a sum must not.

use std::{ops::Range, sync::OnceLock};

use super::{
    question::Question,
    template::Template,
    words::{Words, has},
};

/// How many ways of filling one template's slots are tried.
const MAX_FITS: usize = 100;
const PARTS: &[(&str, &str)] = &[
    (
        "what",
        "what [is|are|was|does|do|would|will] [(answer|result|value) (to|of|for)] \
         | how (much|many) [is|are|does|do|would] | (answer|result|value) (to|of|for) \
         | what (do|would|will) (you|i|we) get [for|from|with|(if|when) (you|i|we)] \
         | what number is \
         | what (is (it|left|total|result|answer)|happens) (if|when) (you|i|we)",
    ),
    (
        "greater",
        "bigger|larger|greater|more|higher|longer|heavier|further|farther|faster|hotter|warmer\
         |smaller|less|lower|shorter|lighter|slower|colder|cooler",
    ),
    (
        "compare",
        "(which|what) [number|1] is <greater> {a} or {b} | is {a} <greater> than {b} \
         | is {a} [or] <greater> or <greater> than {b}",
    ),
    ("as", "[be|written|expressed|converted] (as|in|to|into) [a]"),
    (
        "convert",
        "<what> | [how (do|would) (i|you)|how to] convert | change | turn | write | express | put",
    ),
];

/// A template, and the answer to words that fit it, unless its slots turn out not to be readable.
pub type Rule = (&'static str, fn(&Fit) -> Option<String>);

pub struct Rules {
    rules: &'static [Rule],
    parts: &'static [(&'static str, &'static str)],
    templates: OnceLock<Vec<Template>>,
}

type Slots<'t> = Vec<(&'t str, Range<usize>)>;

pub struct Fit<'a> {
    pub question: &'a Question<'a>,
    words: Words<'a>,
    slots: &'a Slots<'a>,
}

impl<'a> Fit<'a> {
    pub fn range(&self, slot: &str) -> Option<Range<usize>> {
        self.slots.iter().find(|(name, _)| *name == slot).map(|(_, range)| range.clone())
    }

    /// Empty if the slot was not used.
    pub fn words(&self, slot: &str) -> Words<'a> {
        self.range(slot).map_or(&[], |range| &self.words[range])
    }

    pub fn says(&self, phrases: &str) -> bool {
        has(self.words, phrases)
    }
}

impl Rules {
    pub const fn new(
        rules: &'static [Rule],
        parts: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { rules, parts, templates: OnceLock::new() }
    }

    /// The first answer that any rule gives.
    pub fn answer(&self, words: Words, question: &Question) -> Option<String> {
        let templates = self.templates.get_or_init(|| {
            let parts = [self.parts, PARTS].concat();
            let parse = |(text, _): &Rule| Template::parse(text, &parts).expect("a constant");
            self.rules.iter().map(parse).collect()
        });
        templates.iter().zip(self.rules).find_map(|(template, (_, rule))| {
            let (mut answer, mut fits) = (None, 0);
            walk(template, words, 0, &mut Vec::new(), &mut |at, slots| {
                if at == words.len() {
                    fits += 1;
                    answer = rule(&Fit { question, words, slots });
                }
                answer.is_some() || fits == MAX_FITS
            });
            answer
        })
    }
}

/// Is given where a fit ends, and says whether the search is over.
type Next<'n, 't> = &'n mut dyn FnMut(usize, &mut Slots<'t>) -> bool;

fn walk<'t>(
    template: &'t Template,
    words: Words,
    at: usize,
    slots: &mut Slots<'t>,
    next: Next<'_, 't>,
) -> bool {
    match template {
        Template::Word(wanted) => at < words.len() && words[at] == wanted && next(at + 1, slots),
        Template::Slot(name) => (at + 1..=words.len()).any(|end| {
            slots.push((name, at..end));
            let is_over = next(end, slots);
            slots.pop();
            is_over
        }),
        Template::All(templates) => run(templates, words, at, slots, next),
        Template::Any(choices) => choices.iter().any(|choice| walk(choice, words, at, slots, next)),
    }
}

fn run<'t>(
    templates: &'t [Template],
    words: Words,
    at: usize,
    slots: &mut Slots<'t>,
    next: Next<'_, 't>,
) -> bool {
    match templates {
        [] => next(at, slots),
        [first, rest @ ..] => {
            walk(first, words, at, slots, &mut |at, slots| run(rest, words, at, slots, next))
        }
    }
}
