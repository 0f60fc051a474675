//! Finding names by their letters, their words or their sound.

use std::{
    collections::{BTreeMap, HashMap},
    ops::Bound,
    sync::Arc,
};

use antiphon_language::Language;
use parking_lot::Mutex;

use super::name::{Morphology, Name, SAME_SOUND, is_a_number};

/// Names nearer to each other than this cannot be told apart by a misheard word.
const MARGIN: f32 = 0.15;
const MAX_KEPT_SEARCHES: usize = 64;

/// The gap to each name that is near, and its place in `names`.
type Gaps = Arc<[(f32, usize)]>;

/// Each name belongs to an owner, which is a number. Owners are given in order, each once.
pub struct Index {
    morphology: Arc<Morphology>,
    /// In the order of their owners.
    names: Vec<(usize, Name)>,
    /// These two give places in `names`.
    by_letters: HashMap<String, Vec<usize>>,
    by_word: BTreeMap<String, Vec<usize>>,
    /// A search by sound passes over every name, and each reading of a turn asks for the same ones.
    searches: Mutex<HashMap<Vec<String>, Gaps>>,
}

impl Index {
    pub(super) fn new(names: Vec<(usize, Name)>, language: Language) -> Self {
        let (mut by_letters, mut by_word) =
            (HashMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        for (at, (_, name)) in names.iter().enumerate().filter(|(_, (_, it))| !it.is_empty()) {
            by_letters.entry(name.letters().to_owned()).or_default().push(at);
            name.words().iter().for_each(|word| by_word.entry(word.clone()).or_default().push(at));
        }
        let morphology = Morphology::of(language);
        Self { morphology, names, by_letters, by_word, searches: Mutex::default() }
    }

    pub fn names_of(&self, owner: usize) -> impl Iterator<Item = &Name> {
        let from = &self.names[self.names.partition_point(|(it, _)| *it < owner)..];
        from.iter().take_while(move |(it, _)| *it == owner).map(|(_, name)| name)
    }

    pub fn exactly(&self, said: &Name) -> Vec<usize> {
        self.owners(self.by_letters.get(said.letters()).into_iter().flatten().copied())
    }

    /// With the same words in any order, whatever their endings.
    pub fn inflected(&self, said: &Name) -> Vec<usize> {
        let is_whole = |at: &usize| self.names[*at].1.words().len() == said.words().len();
        self.owners(self.with_all(said, false).into_iter().filter(is_whole))
    }

    /// With each of the words, and perhaps more. A number alone names nothing.
    pub fn containing(&self, said: &Name) -> Vec<usize> {
        if said.words().iter().all(|word| is_a_number(word)) {
            return Vec::new();
        }
        self.owners(self.with_all(said, true).into_iter())
    }

    /// The least gap among those that `may_be` meant, and all that cannot be told from the nearest.
    pub fn sounding(
        &self,
        said: &Name,
        may_be: impl Fn(usize) -> bool,
    ) -> Option<(f32, Vec<usize>)> {
        let mut gaps = self.gaps(said).to_vec();
        gaps.retain(|(_, at)| may_be(self.names[*at].0));
        let least = gaps.iter().map(|(gap, _)| *gap).min_by(f32::total_cmp)?;
        let most = if least <= SAME_SOUND { least } else { least + MARGIN };
        Some((
            least,
            self.owners(gaps.into_iter().filter(|(gap, _)| *gap <= most).map(|(_, at)| at)),
        ))
    }

    fn gaps(&self, said: &Name) -> Gaps {
        let mut searches = self.searches.lock();
        if searches.len() >= MAX_KEPT_SEARCHES {
            searches.clear();
        }
        let names = self.names.iter().enumerate();
        let search = || names.filter_map(|(at, (_, name))| Some((said.gap(name)?, at))).collect();
        searches.entry(said.words().to_vec()).or_insert_with(search).clone()
    }

    pub(super) fn has_word(&self, word: &str) -> bool {
        self.forms(word).next().is_some()
    }

    /// For each form of the word, the names that have it.
    fn forms(&self, word: &str) -> impl Iterator<Item = &Vec<usize>> {
        let start = &word[..word.char_indices().nth(2).map_or(word.len(), |(at, _)| at)];
        let near = self.by_word.range::<str, _>((Bound::Included(start), Bound::Unbounded));
        near.take_while(move |(it, _)| it.starts_with(start))
            .filter(move |(it, _)| self.morphology.are_alike(word, it))
            .map(|(_, names)| names)
    }

    fn with_all(&self, said: &Name, in_compounds: bool) -> Vec<usize> {
        let mut found: Option<Vec<usize>> = None;
        for word in said.words() {
            let mut those = Vec::from_iter(self.forms(word).flatten().copied());
            if in_compounds && self.morphology.has_compounds {
                let wholes =
                    self.by_word.iter().filter(|(it, _)| self.morphology.is_part(word, it));
                those.extend(wholes.flat_map(|(_, names)| names));
            }
            those.retain(|at| found.as_ref().is_none_or(|found| found.binary_search(at).is_ok()));
            those.sort_unstable();
            if found.insert(those).is_empty() {
                break;
            }
        }
        found.unwrap_or_default()
    }

    fn owners(&self, names: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut owners = Vec::from_iter(names.map(|at| self.names[at].0));
        owners.dedup();
        owners
    }
}
