//! From compiled templates and a house's names to one graph.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use super::{FORMAT, Graph, Id, Part, Respelling, Role, Sayable};
use crate::{
    Language,
    grammar::{
        compile::{self, Grammar, List, Node},
        number_words::{self, Spellings},
        source::Range,
        tokens::{Token, run_together, tokens},
        utterance::{respelt, spellings},
    },
};

/// A longer name or value is left out.
const MAX_PHRASE_BYTES: usize = 200;
const MAX_COURTESIES: usize = 3;
const ANY_NUMBER: Range =
    Range { from: -1e9, to: 1e9, fractions: Some(String::new()), multiplier: None };

/// With their aliases.
#[derive(Default)]
pub struct HouseNames<'a> {
    /// Each with its domain, and once for each thing that has it.
    pub things: Vec<(&'a str, &'a str)>,
    pub areas: Vec<&'a str>,
    pub floors: Vec<&'a str>,
}

/// What may be said for a slot that its template leaves open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Filling {
    pub phrases: Vec<String>,
    pub numbers: bool,
    pub any_words: bool,
}

impl Filling {
    pub fn any_words() -> Self {
        Self { any_words: true, ..Self::default() }
    }
}

pub struct SayableBuilder<'a> {
    language: Language,
    names: HouseNames<'a>,
    parts: Vec<Part>,
    ids: HashMap<Part, Id>,
    commands: Vec<Id>,
    /// Each command's number, by its intent and the slots that it fixes.
    meanings: HashMap<String, u32>,
    skip_words: BTreeSet<String>,
    openings: Vec<String>,
    /// By a list of names, and the domains that it is held to.
    name_lists: HashMap<(usize, Vec<String>), Id>,
    things: HashMap<&'a str, Id>,
    fillings: HashMap<Filling, Id>,
    pub(super) ranges: HashMap<(u64, u64, bool), Id>,
    pub(super) number_words: Arc<Spellings>,
}

/// The copying of one grammar.
struct Copying<'g> {
    grammar: &'g Grammar,
    fill: &'g dyn Fn(&str, &str) -> Filling,
    intent: &'g str,
    domains: &'g [String],
    /// The parts for its nodes: for those with a name or an open slot, only within one block.
    for_good: HashMap<compile::Id, Id>,
    for_block: HashMap<compile::Id, Id>,
    /// Counts the times that such a node is met.
    varying: usize,
}

impl<'a> SayableBuilder<'a> {
    pub fn new(language: Language, names: HouseNames<'a>) -> Self {
        Self {
            language,
            names,
            parts: Vec::new(),
            ids: HashMap::new(),
            commands: Vec::new(),
            meanings: HashMap::new(),
            skip_words: language.sentences().iter().flat_map(|it| it.skip_words.clone()).collect(),
            openings: Vec::new(),
            name_lists: HashMap::new(),
            things: HashMap::new(),
            fillings: HashMap::new(),
            ranges: HashMap::new(),
            number_words: number_words::spellings(language),
        }
    }

    /// The templates of each intent that `is_used`. `fill` is given an intent and an open list's name.
    pub fn add(
        &mut self,
        grammar: &Grammar,
        is_used: impl Fn(&str) -> bool,
        fill: impl Fn(&str, &str) -> Filling,
    ) {
        self.skip_words.extend(grammar.written_skip_words.iter().cloned());
        let (for_good, for_block) = Default::default();
        let (fill, intent, domains) = (&fill, "", &[]);
        let mut copying =
            Copying { grammar, fill, intent, domains, for_good, for_block, varying: 0 };
        for (intent, block, templates) in grammar.blocks.iter().filter(|it| is_used(&it.0)) {
            (copying.intent, copying.domains) = (intent, &block.requires_context.domain);
            copying.for_block.clear();
            let templates = templates.iter().map(|id| self.copy(*id, &mut copying)).collect();
            let templates = self.choice(templates);
            self.command(format!("{intent} {:?}", block.slots), templates);
        }
    }

    /// Phrases that all mean one thing, such as the ways to say yes.
    pub fn add_phrases(&mut self, meaning: &str, phrases: &[String]) {
        let phrases = self.phrases(phrases.iter().map(String::as_str));
        self.command(meaning.into(), phrases);
    }

    /// Words that may come before any command, such as a wake phrase.
    pub fn add_opening(&mut self, phrase: &str) {
        self.openings.push(phrase.into());
    }

    pub fn finish(mut self) -> Sayable {
        let (language, gap) = (self.language, self.part(Part::Gap));
        let openings = std::mem::take(&mut self.openings);
        let mut courtesies = |lists: &[&[String]]| {
            let one = self.phrases(lists.iter().copied().flatten().map(String::as_str));
            let none = self.sequence(Vec::new());
            (0..MAX_COURTESIES).fold(none, |more, _| self.optional(vec![one, gap, more]))
        };
        let before = courtesies(&[
            &openings,
            language.words("common.openings"),
            language.words("common.polite_openings"),
        ]);
        let after = courtesies(&[language.words("common.closings")]);
        let commands = std::mem::take(&mut self.commands);
        let commands = self.choice(commands);
        let root = self.sequence(vec![gap, before, commands, gap, after]);

        let respelling = |written: &str, meant: &str, needs_more| Respelling {
            written: spaced(&tokens(written)),
            meant: spaced(&tokens(meant)),
            needs_more,
        };
        let articles = language.words("common.articles").iter().map(|it| respelling(it, "", true));
        let skips = self.skip_words.iter().map(|it| respelling(it, "", false));
        let others = spellings(language);
        let others = others.iter().map(|(written, meant)| respelling(written, meant, false));
        let respellings = BTreeSet::from_iter(articles.chain(skips).chain(others));
        let respellings = respellings.into_iter().collect();
        Sayable::new(Graph { format: FORMAT, parts: self.parts, root, respellings })
    }

    fn command(&mut self, meaning: String, words: Id) {
        let next = self.meanings.len() as u32;
        let role = Role::Command(*self.meanings.entry(meaning).or_insert(next));
        let command = self.part(Part::Marked(role, words));
        self.commands.push(command);
    }

    fn copy(&mut self, node: compile::Id, from: &mut Copying) -> Id {
        if let Some(known) = from.for_good.get(&node) {
            return *known;
        }
        if let Some(known) = from.for_block.get(&node) {
            from.varying += 1;
            return *known;
        }
        let (grammar, varying) = (from.grammar, from.varying);
        let mut each = |all: &[compile::Id]| all.iter().map(|id| self.copy(*id, from)).collect();
        let id = match &grammar.nodes[node] {
            Node::Gap => self.part(Part::Gap),
            Node::Letters(letters) => self.one_of(self.with_number_words(letters.to_string())),
            Node::Sequence(all) => {
                let all = each(all);
                self.sequence(all)
            }
            Node::Choice(all) => {
                let all = each(all);
                self.choice(all)
            }
            Node::Permutation(all) => {
                let all = each(all);
                self.part(Part::Permutation(all))
            }
            Node::Slot { list, .. } => self.slot(&grammar.lists[*list], from),
        };
        let kept = if from.varying == varying { &mut from.for_good } else { &mut from.for_block };
        *kept.entry(node).or_insert(id)
    }

    fn slot(&mut self, (name, list): &(String, List), from: &mut Copying) -> Id {
        let (role, words) = match list {
            List::Values(values) => {
                let values = values.iter().map(|(id, _)| self.copy(*id, from)).collect();
                (Role::Value, self.choice(values))
            }
            List::Range(range) => (Role::Number, self.range(range)),
            List::Wildcard => {
                from.varying += 1;
                (Role::Value, self.filling((from.fill)(from.intent, name)))
            }
            List::Names(list) => {
                from.varying += 1;
                return self.name_list(*list, if *list == 0 { from.domains } else { &[] });
            }
        };
        self.part(Part::Marked(role, words))
    }

    fn filling(&mut self, filling: Filling) -> Id {
        if let Some(known) = self.fillings.get(&filling) {
            return *known;
        }
        let mut ways = vec![self.phrases(filling.phrases.iter().map(String::as_str))];
        if filling.numbers {
            let number = self.range(&ANY_NUMBER);
            ways.push(self.part(Part::Marked(Role::Number, number)));
        }
        ways.extend(filling.any_words.then(|| self.part(Part::AnyWords)));
        let id = self.choice(ways);
        *self.fillings.entry(filling).or_insert(id)
    }

    /// `list` is a place among `{name}`, `{area}` and `{floor}`.
    fn name_list(&mut self, list: usize, domains: &[String]) -> Id {
        let key = (list, domains.to_vec());
        if let Some(known) = self.name_lists.get(&key) {
            return *known;
        }
        let id = if list == 0 {
            let mut all = BTreeSet::from_iter(self.names.things.iter().map(|it| it.1));
            all.retain(|domain| domains.is_empty() || domains.iter().any(|it| it == domain));
            let all = all.into_iter().map(|domain| self.things_of(domain)).collect();
            self.choice(all)
        } else {
            let places = if list == 1 { &self.names.areas } else { &self.names.floors };
            let places = self.phrases(places.clone());
            self.part(Part::Marked(Role::Place, places))
        };
        *self.name_lists.entry(key).or_insert(id)
    }

    fn things_of(&mut self, domain: &'a str) -> Id {
        if let Some(known) = self.things.get(domain) {
            return *known;
        }
        let mut counts = BTreeMap::<_, usize>::new();
        for (name, _) in self.names.things.iter().filter(|it| it.1 == domain) {
            *counts.entry(*name).or_default() += 1;
        }
        // A name that several things have may yet be followed by a room.
        let either = [(Role::Thing, true), (Role::Value, false)].map(|(role, is_unique)| {
            let names = counts.iter().filter(|(_, count)| (**count == 1) == is_unique);
            let names = self.phrases(names.map(|(name, _)| *name));
            self.part(Part::Marked(role, names))
        });
        let id = self.choice(either.into());
        *self.things.entry(domain).or_insert(id)
    }

    /// Each as it is written, as the pack spells it, and with its numbers in words.
    fn phrases<'p>(&mut self, phrases: impl IntoIterator<Item = &'p str>) -> Id {
        let mut all = Vec::new();
        for phrase in phrases.into_iter().filter(|it| it.len() <= MAX_PHRASE_BYTES) {
            let written = tokens(phrase);
            for tokens in respelt(phrase, &written, self.language).into_iter().chain([written]) {
                all.extend(self.with_number_words(spaced(&tokens)));
            }
        }
        self.one_of(all)
    }

    /// A tree of folded phrases, in which those that start alike share their start.
    pub(super) fn one_of(&mut self, phrases: impl IntoIterator<Item = String>) -> Id {
        let phrases = BTreeSet::from_iter(phrases.into_iter().filter(|it| !it.is_empty()));
        self.tree(&Vec::from_iter(phrases.iter().map(String::as_str)))
    }

    fn tree(&mut self, sorted: &[&str]) -> Id {
        let mut branches = Vec::new();
        for alike in sorted.chunk_by(|one, other| one.chars().next() == other.chars().next()) {
            let (first, last) = (alike[0], alike[alike.len() - 1]);
            let shared = first.chars().zip(last.chars()).take_while(|(one, other)| one == other);
            let shared: usize = shared.map(|(letter, _)| letter.len_utf8()).sum();
            let mut run = Vec::new();
            for (index, word) in first[..shared].split(' ').enumerate() {
                run.extend((index > 0).then(|| self.part(Part::Gap)));
                run.extend((!word.is_empty()).then(|| self.letters(word)));
            }
            if alike.len() > 1 {
                run.push(self.tree(&Vec::from_iter(alike.iter().map(|it| &it[shared..]))));
            }
            branches.push(self.sequence(run));
        }
        self.choice(branches)
    }

    pub(super) fn letters(&mut self, letters: &str) -> Id {
        self.part(Part::Letters(letters.into()))
    }

    pub(super) fn optional(&mut self, run: Vec<Id>) -> Id {
        let either = vec![self.sequence(run), self.sequence(Vec::new())];
        self.choice(either)
    }

    pub(super) fn sequence(&mut self, run: Vec<Id>) -> Id {
        if let [only] = run[..] { only } else { self.part(Part::Sequence(run)) }
    }

    pub(super) fn choice(&mut self, all: Vec<Id>) -> Id {
        if let [only] = all[..] { only } else { self.part(Part::Choice(all)) }
    }

    pub(super) fn part(&mut self, part: Part) -> Id {
        *self.ids.entry(part).or_insert_with_key(|part| {
            self.parts.push(part.clone());
            (self.parts.len() - 1) as Id
        })
    }
}

fn spaced(tokens: &[Token]) -> String {
    Vec::from_iter(tokens.chunks(1).map(run_together)).join(" ")
}
