//! A list's name as it is compared. "My grocery list" and "Einkaufsliste" are the shopping list.

use std::{collections::HashMap, sync::LazyLock};

use antiphon_language::{Language, grammar::tokens};
use antiphon_tools::Entity;

use super::lexicon::Lexicon;

/// That of Home Assistant's own Shopping list integration, whatever it has been named.
pub const SHOPPING_ENTITY: &str = "todo.shopping_list";

/// A list that every household is taken to have, under any of several names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Usual {
    Shopping,
    ToDo,
}

/// How well a name fits. The least is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Same,
    Synonym,
    /// "Christmas", of "Christmas cards".
    Part,
}

#[derive(Clone, Debug)]
pub struct Title {
    words: Vec<String>,
    pub usual: Option<Usual>,
}

impl Usual {
    pub fn name(self, language: Language) -> String {
        language.line(match self {
            Self::Shopping => "lists.shopping_name",
            Self::ToDo => "lists.to_do_name",
        })
    }

    pub fn title(self) -> Title {
        Title::of(&self.name(Language::ENGLISH))
    }
}

impl Title {
    pub fn of(name: &str) -> Self {
        static USUAL: LazyLock<HashMap<String, Usual>> = LazyLock::new(|| {
            let Lexicon { shopping, to_do, .. } = Lexicon::of_all();
            let named = [(shopping, Usual::Shopping), (to_do, Usual::ToDo)].into_iter();
            let each = named.flat_map(|(names, usual)| names.iter().map(move |it| (it, usual)));
            each.map(|(name, usual)| (telling_words(name).concat(), usual)).collect()
        });
        let words = telling_words(name);
        Self { usual: USUAL.get(&words.concat()).copied(), words }
    }

    /// "The list" names none.
    pub fn is_blank(&self) -> bool {
        self.words.is_empty()
    }

    /// The best that these words, as they were said, fit any of a list's names.
    pub fn likeness(&self, names: &[Self]) -> Option<Likeness> {
        let each = names.iter().filter(|_| !self.is_blank()).filter_map(|name| {
            if self.words.concat() == name.words.concat() {
                Some(Likeness::Same)
            } else if self.usual.is_some() && self.usual == name.usual {
                Some(Likeness::Synonym)
            } else {
                // "Christmas shopping" is not the shopping list.
                let is_a_part = self.words.iter().all(|it| name.words.contains(it));
                (is_a_part && self.usual.is_none()).then_some(Likeness::Part)
            }
        });
        each.min()
    }

    /// Whether it is the same list, by this name or another.
    pub fn is_among(&self, names: &[Self]) -> bool {
        self.likeness(names).is_some_and(|likeness| likeness < Likeness::Part)
    }
}

/// Of one of Home Assistant's lists.
pub fn titles_of(list: &Entity) -> Vec<Title> {
    let own = [&list.name].into_iter().chain(&list.aliases).map(|name| Title::of(name));
    own.chain((list.id == SHOPPING_ENTITY).then(|| Usual::Shopping.title())).collect()
}

fn telling_words(name: &str) -> Vec<String> {
    let Lexicon { nouns, determiners, links, .. } = Lexicon::of_all();
    let mut words = tokens(name);
    words.retain(|word| !nouns.has(&word.letters) && word.letters != "s");
    let opening = determiners.past(links.past(determiners.past(&words)));
    // One language's article may be another's name for a list.
    let is_a_name = opening.is_empty() && determiners.past(&words).len() == words.len();
    let stem = |word: &str| {
        let word = nouns.head_of(word).unwrap_or(word);
        word.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(word).to_owned()
    };
    if is_a_name { &words } else { opening }.iter().map(|word| stem(&word.letters)).collect()
}
