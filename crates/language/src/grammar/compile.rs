//! From templates to a graph, in which whatever is written twice is one node.

use std::{collections::HashMap, iter::Peekable, str::Chars};

use serde_json::Value;

use super::{
    names::LISTS,
    phrasebook::Phrasebook,
    source::{self, Block, ListValue, Range, Source},
    tokens::{run_together, tokens},
};

/// Of brackets and rules within one another.
const MAX_DEPTH: usize = 32;
pub(super) const MAX_PERMUTED: usize = 8;

#[derive(Debug, thiserror::Error)]
pub enum GrammarError {
    #[error("`{0}` is defined twice; rename one")]
    Twice(String),
    #[error("the template \"{text:.80}\" {fault}")]
    Template { text: String, fault: TemplateFault },
}

/// Its words end a sentence that starts with the template.
#[derive(Debug, thiserror::Error)]
pub enum TemplateFault {
    #[error("nests brackets or rules over {MAX_DEPTH} deep; simplify it")]
    TooDeep,
    #[error("has over {MAX_PERMUTED} parts in any order; simplify it")]
    TooManyOrders,
    #[error("has <{0}>, which is no rule; write a slot as {{{0}}}")]
    UnknownRule(String),
    #[error("has {{{0}}}, which is no list; add it under `lists`")]
    UnknownList(String),
    #[error("has a stray `{0}`; pair or remove it")]
    Stray(char),
    #[error("lacks a `{0}`; add it")]
    Unclosed(char),
    #[error("has both `|` and `;` in one pair of brackets; bracket one of them")]
    Mixed,
    #[error("has a slot with no name; name it after an argument")]
    NamelessSlot,
}

pub(super) type Id = usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Node {
    Letters(Box<str>),
    /// One word ends here, and another starts.
    Gap,
    Sequence(Vec<Id>),
    Choice(Vec<Id>),
    Permutation(Vec<Id>),
    Slot {
        name: Box<str>,
        list: usize,
    },
}

pub(super) enum List {
    Values(Vec<(Id, Value)>),
    Range(Range),
    Wildcard,
    /// Its place in [`LISTS`].
    Names(usize),
}

#[derive(Default)]
pub struct Grammar {
    pub(super) nodes: Vec<Node>,
    pub(super) lists: Vec<(String, List)>,
    /// Each has its intent, and its templates.
    pub(super) blocks: Vec<(String, Block, Vec<Id>)>,
    pub(super) skip_words: Phrasebook<()>,
    pub(super) written_skip_words: Vec<String>,
}

struct Compiler<'s> {
    source: &'s Source,
    grammar: Grammar,
    ids: HashMap<Node, Id>,
    rules: HashMap<String, Id>,
    /// What an unknown list is, if it is no fault.
    open_lists: bool,
    faults: Vec<GrammarError>,
}

impl Grammar {
    pub fn new(source: &Source) -> Result<Self, GrammarError> {
        Compiler::run(source, false).strictly()
    }

    /// For an owner's phrases, in which every slot takes any words.
    pub fn with_open_lists(source: &Source) -> Result<Self, GrammarError> {
        Compiler::run(source, true).strictly()
    }

    /// A faulty template is left out, so that it does not cost a whole language.
    pub(crate) fn forgiving(source: &Source) -> Self {
        let Compiler { grammar, faults, .. } = Compiler::run(source, false);
        faults.iter().for_each(|fault| tracing::warn!("in Home Assistant's sentences, {fault}"));
        grammar
    }

    /// Each template's intent, and one way of saying it with a slot's name in place of its words.
    pub fn wordings(&self) -> impl Iterator<Item = (&str, String)> {
        self.templates().map(|(intent, id)| {
            (intent, Vec::from_iter(self.wording(id).split_whitespace()).join(" "))
        })
    }

    /// Each template's intent, and whether it could match with no word of its own.
    pub fn wordless(&self) -> impl Iterator<Item = (&str, bool)> {
        self.templates().map(|(intent, id)| (intent, self.can_be_wordless(id)))
    }

    /// Every word, or part of one, that its templates have.
    pub fn vocabulary(&self) -> impl Iterator<Item = &str> {
        self.nodes.iter().filter_map(|node| match node {
            Node::Letters(letters) => Some(&**letters),
            _ => None,
        })
    }

    fn templates(&self) -> impl Iterator<Item = (&str, Id)> {
        (self.blocks.iter()).flat_map(|(intent, _, ids)| ids.iter().map(move |id| (&**intent, *id)))
    }

    fn wording(&self, id: Id) -> String {
        match &self.nodes[id] {
            Node::Letters(text) | Node::Slot { name: text, .. } => {
                text.replace(char::is_control, "")
            }
            Node::Gap => " ".into(),
            Node::Choice(choices) => self.wording(choices[0]),
            Node::Sequence(all) | Node::Permutation(all) => {
                all.iter().map(|id| self.wording(*id)).collect()
            }
        }
    }

    fn can_be_wordless(&self, id: Id) -> bool {
        match &self.nodes[id] {
            Node::Letters(_) => false,
            Node::Gap | Node::Slot { .. } => true,
            Node::Choice(choices) => choices.iter().any(|id| self.can_be_wordless(*id)),
            Node::Sequence(all) | Node::Permutation(all) => {
                all.iter().all(|id| self.can_be_wordless(*id))
            }
        }
    }
}

impl<'s> Compiler<'s> {
    fn run(source: &'s Source, open_lists: bool) -> Self {
        let grammar = Grammar {
            skip_words: Phrasebook::of_words(&source.skip_words),
            written_skip_words: source.skip_words.clone(),
            ..Grammar::default()
        };
        let mut compiler = Self {
            source,
            grammar,
            ids: HashMap::new(),
            rules: HashMap::new(),
            open_lists,
            faults: Vec::new(),
        };
        for (intent, blocks) in &source.intents {
            for block in &blocks.data {
                let ids = block
                    .sentences
                    .iter()
                    .filter_map(|text| compiler.noting(text, |it| it.template(text, 0)))
                    .collect();
                let block = Block { sentences: Vec::new(), ..block.clone() };
                compiler.grammar.blocks.push((intent.clone(), block, ids));
            }
        }
        // A list that no template has may still be looked for by itself.
        for name in source.lists.keys() {
            compiler.noting(&format!("{{{name}}}"), |it| it.list(name, 0));
        }
        compiler
    }

    fn strictly(self) -> Result<Grammar, GrammarError> {
        self.faults.into_iter().next().map_or(Ok(self.grammar), Err)
    }

    fn noting(
        &mut self,
        text: &str,
        compile: impl FnOnce(&mut Self) -> Result<Id, TemplateFault>,
    ) -> Option<Id> {
        compile(self)
            .map_err(|fault| self.faults.push(GrammarError::Template { text: text.into(), fault }))
            .ok()
    }

    fn template(&mut self, text: &str, depth: usize) -> Result<Id, TemplateFault> {
        self.group(&mut text.chars().peekable(), None, depth)
    }

    fn group(
        &mut self,
        text: &mut Peekable<Chars>,
        closer: Option<char>,
        depth: usize,
    ) -> Result<Id, TemplateFault> {
        if depth > MAX_DEPTH {
            return Err(TemplateFault::TooDeep);
        }
        let (mut parts, mut run, mut separator) = (Vec::new(), Vec::new(), None);
        loop {
            let mut plain = String::new();
            while let Some(next) = text.next_if(|c| !"()[]{}<>|;".contains(*c)) {
                plain.extend(if next == '\\' { text.next() } else { Some(next) });
            }
            self.words(&plain, &mut run);
            match text.next() {
                Some(mark @ ('|' | ';')) => {
                    if separator.replace(mark).is_some_and(|before| before != mark) {
                        return Err(TemplateFault::Mixed);
                    }
                    parts.push(std::mem::take(&mut run));
                }
                Some('(') => run.push(self.group(text, Some(')'), depth + 1)?),
                Some('[') => {
                    let choices =
                        vec![self.group(text, Some(']'), depth + 1)?, self.sequence(Vec::new())];
                    run.push(self.node(Node::Choice(choices)));
                }
                Some('{') => run.push(self.slot(&name_until(text, '}')?, depth)?),
                Some('<') => run.push(self.rule(name_until(text, '>')?, depth)?),
                end if end == closer => break,
                Some(stray) => return Err(TemplateFault::Stray(stray)),
                None => return Err(TemplateFault::Unclosed(closer.unwrap_or_default())),
            }
        }
        parts.push(run);
        if separator == Some(';') {
            let gap = self.node(Node::Gap);
            parts.iter_mut().for_each(|part| *part = [&[gap], &part[..], &[gap]].concat());
        }
        let parts = Vec::from_iter(parts.into_iter().map(|part| self.sequence(part)));
        match separator {
            None => Ok(parts[0]),
            Some('|') => Ok(self.node(Node::Choice(parts))),
            Some(_) if parts.len() > MAX_PERMUTED => Err(TemplateFault::TooManyOrders),
            Some(_) => Ok(self.node(Node::Permutation(parts))),
        }
    }

    fn words(&mut self, plain: &str, run: &mut Vec<Id>) {
        for (index, word) in plain.split(char::is_whitespace).enumerate() {
            let letters = run_together(&tokens(word));
            run.extend((index > 0).then(|| self.node(Node::Gap)));
            run.extend((!letters.is_empty()).then(|| self.node(Node::Letters(letters.into()))));
        }
    }

    fn rule(&mut self, name: String, depth: usize) -> Result<Id, TemplateFault> {
        if let Some(id) = self.rules.get(&name) {
            return Ok(*id);
        }
        let Some(text) = self.source.expansion_rules.get(&name) else {
            return Err(TemplateFault::UnknownRule(name));
        };
        let id = self.template(text, depth + 1)?;
        self.rules.insert(name, id);
        Ok(id)
    }

    fn slot(&mut self, reference: &str, depth: usize) -> Result<Id, TemplateFault> {
        let (list, name) = reference.split_once(':').unwrap_or((reference, reference));
        let list = self.list(list, depth)?;
        Ok(self.node(Node::Slot { name: name.into(), list }))
    }

    fn list(&mut self, name: &str, depth: usize) -> Result<usize, TemplateFault> {
        if let Some(known) = self.grammar.lists.iter().position(|(known, _)| known == name) {
            return Ok(known);
        }
        let inline = name
            .split_once("..")
            .and_then(|(from, to)| Some((from.parse().ok()?, to.parse().ok()?)));
        let list = match (self.source.lists.get(name), inline) {
            (Some(source::List::Values(values)), _) => {
                let mut compile = |value: &ListValue| match value {
                    ListValue::Itself(text) => {
                        Ok((self.template(text, depth + 1)?, text.clone().into()))
                    }
                    ListValue::Mapped { template, out } => {
                        Ok((self.template(template, depth + 1)?, out.clone()))
                    }
                };
                List::Values(values.iter().map(&mut compile).collect::<Result<_, _>>()?)
            }
            (Some(source::List::Range(range)), _) => List::Range(range.clone()),
            (Some(source::List::Wildcard(_)), _) => List::Wildcard,
            (None, None) if self.open_lists => List::Wildcard,
            (None, Some((from, to))) => {
                List::Range(Range { from, to, fractions: None, multiplier: None })
            }
            (None, None) => match LISTS.iter().position(|list| *list == name) {
                Some(list) => List::Names(list),
                None => return Err(TemplateFault::UnknownList(name.into())),
            },
        };
        self.grammar.lists.push((name.into(), list));
        Ok(self.grammar.lists.len() - 1)
    }

    fn sequence(&mut self, mut run: Vec<Id>) -> Id {
        run.dedup_by(|one, other| one == other && self.grammar.nodes[*one] == Node::Gap);
        if let [only] = run[..] { only } else { self.node(Node::Sequence(run)) }
    }

    fn node(&mut self, node: Node) -> Id {
        *self.ids.entry(node).or_insert_with_key(|node| {
            self.grammar.nodes.push(node.clone());
            self.grammar.nodes.len() - 1
        })
    }
}

fn name_until(text: &mut Peekable<Chars>, closer: char) -> Result<String, TemplateFault> {
    let name = String::from_iter(std::iter::from_fn(|| text.next_if(|c| *c != closer)));
    match (text.next(), name.trim()) {
        (None, _) => Err(TemplateFault::Unclosed(closer)),
        (_, "") => Err(TemplateFault::NamelessSlot),
        (_, name) => Ok(name.into()),
    }
}
