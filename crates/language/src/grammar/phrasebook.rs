//! Phrases with meanings, to be found at the start of some letters.

use std::{collections::HashMap, ops::Range, sync::Arc};

use parking_lot::RwLock;

use super::tokens::folded;
use crate::{Language, PerLanguage};

/// A trie of their bytes. The first node is its root.
#[derive(Debug)]
pub struct Phrasebook<T> {
    nodes: Vec<Node>,
    meanings: Vec<T>,
}

#[derive(Debug)]
struct Node {
    byte: u8,
    children: Range<usize>,
    /// Those of the phrases that end here.
    meanings: Range<usize>,
}

impl<T> Phrasebook<T> {
    pub fn new<S: AsRef<str>>(phrases: impl IntoIterator<Item = (S, T)>) -> Self {
        Self::of_folded(phrases.into_iter().map(|(phrase, it)| (folded(phrase.as_ref()), it)))
    }

    pub(super) fn of_folded(phrases: impl IntoIterator<Item = (String, T)>) -> Self {
        let mut phrases = Vec::from_iter(phrases.into_iter().filter(|(it, _)| !it.is_empty()));
        phrases.sort_by(|one, other| one.0.cmp(&other.0));
        let (phrases, meanings): (Vec<_>, _) = phrases.into_iter().unzip();
        // For each node: its byte, its depth, and the phrases that pass through it.
        let (mut nodes, mut planned) = (Vec::new(), vec![(0, 0, 0..phrases.len())]);
        while let Some((byte, depth, through)) = planned.get(nodes.len()).cloned() {
            let ended = phrases[through.clone()].partition_point(|it| it.len() == depth);
            let meanings = through.start..through.start + ended;
            let (first, mut start) = (planned.len(), meanings.end);
            let next = |phrase: &String| phrase.as_bytes()[depth];
            for run in phrases[start..through.end].chunk_by(|a, b| next(a) == next(b)) {
                planned.push((next(&run[0]), depth + 1, start..start + run.len()));
                start += run.len();
            }
            nodes.push(Node { byte, children: first..planned.len(), meanings });
        }
        Self { nodes, meanings }
    }

    /// Each phrase that [`folded`] letters start with, and its length. The shortest is first.
    pub fn starting(&self, letters: &str) -> Vec<(usize, &T)> {
        let (mut found, mut node) = (Vec::new(), &self.nodes[0]);
        for (at, byte) in letters.bytes().enumerate() {
            let children = &self.nodes[node.children.clone()];
            let Some(child) = children.iter().find(|child| child.byte == byte) else { break };
            node = child;
            found.extend(self.meanings[node.meanings.clone()].iter().map(|it| (at + 1, it)));
        }
        found
    }
}

impl Phrasebook<()> {
    /// The pack's list `AREA.NAME`. It is made once.
    pub fn of_list(language: Language, list: &str) -> Arc<Self> {
        static KEPT: PerLanguage<RwLock<HashMap<String, Arc<Phrasebook<()>>>>> = PerLanguage::new();
        let kept = KEPT.get(language, RwLock::default);
        if let Some(made) = kept.read().get(list) {
            return made.clone();
        }
        let made = Arc::new(Self::of_words(language.words(list)));
        kept.write().insert(list.into(), made.clone());
        made
    }

    pub fn of_words(phrases: &[String]) -> Self {
        Self::new(phrases.iter().map(|phrase| (phrase, ())))
    }
}

impl<T> Default for Phrasebook<T> {
    fn default() -> Self {
        Self::of_folded([])
    }
}
