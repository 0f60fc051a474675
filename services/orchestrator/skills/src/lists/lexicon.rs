//! The word lists of `lists.yaml`, ready to be found among tokens.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, LazyLock},
};

use antiphon_language::{
    Language, PerLanguage,
    grammar::{Token, tokens},
};

/// Each is its tokens' letters, with spaces between.
#[derive(Default)]
pub struct Phrases {
    known: HashSet<String>,
    most_tokens: usize,
}

/// `packs/en/lists.yaml` says what each is.
pub struct Lexicon {
    pub nouns: Phrases,
    pub determiners: Phrases,
    pub links: Phrases,
    pub shopping: Vec<&'static str>,
    pub to_do: Vec<&'static str>,
    pub articles: Phrases,
    pub unsaid: Phrases,
    pub and: Phrases,
    pub pairs: Phrases,
    pub paired_flavours: Phrases,
    pub tasks: Phrases,
    pub tasks_last: Phrases,
    /// With the pairs, the flavours and the bases, each in either number.
    pub goods: Phrases,
    pub flavours: Phrases,
    pub bases: Phrases,
    pub before_goods: Phrases,
    pub after_goods: Phrases,
    pub between_goods: Phrases,
    pub ordinals: HashMap<String, i64>,
    /// Each is a singular's ending, and its plural's.
    plurals: Vec<[String; 2]>,
}

impl Lexicon {
    pub fn of(language: Language) -> Arc<Self> {
        static KEPT: PerLanguage<Lexicon> = PerLanguage::new();
        KEPT.get(language, || Self::new(&[language]))
    }

    /// For what is stored, since one household may speak several languages.
    pub fn of_all() -> &'static Self {
        static ALL: LazyLock<Lexicon> =
            LazyLock::new(|| Lexicon::new(&Vec::from_iter(Language::all())));
        &ALL
    }

    fn new(languages: &[Language]) -> Self {
        let words = |name: &str| {
            let lists = languages.iter().flat_map(|it| it.words(&format!("lists.{name}")));
            Vec::from_iter(lists.map(String::as_str))
        };
        let keys = |name: &str| words(name).into_iter().map(|it| joined(&tokens(it)));
        let phrases = |name: &str| Phrases::new(keys(name));
        // Stored items are not taken apart, so only one language's own lexicon has the goods.
        let own = languages.first().filter(|_| languages.len() == 1);
        let plurals = own.and_then(|it| it.section("lists", "plurals"));
        let plurals: Vec<_> = plurals.unwrap_or_default();
        let inflected = |names: &[&str]| {
            let all = names.iter().filter(|_| own.is_some()).flat_map(|name| keys(name));
            Phrases::new(all.flat_map(|key| forms(&key, &plurals)))
        };
        Self {
            nouns: phrases("nouns"),
            determiners: phrases("determiners"),
            links: phrases("links"),
            shopping: words("shopping"),
            to_do: words("to_do"),
            articles: phrases("articles"),
            unsaid: phrases("unsaid"),
            and: phrases("and"),
            pairs: phrases("pairs"),
            paired_flavours: phrases("paired_flavours"),
            tasks: phrases("tasks"),
            tasks_last: phrases("tasks_last"),
            goods: inflected(&["goods", "pairs", "paired_flavours", "flavours", "bases"]),
            flavours: Phrases::new(keys("flavours").chain(keys("paired_flavours"))),
            bases: inflected(&["bases"]),
            before_goods: inflected(&["before_goods"]),
            after_goods: inflected(&["after_goods"]),
            between_goods: phrases("between_goods"),
            ordinals: own.and_then(|it| it.section("lists", "ordinals")).unwrap_or_default(),
            plurals,
        }
    }

    /// The key itself, and then with its last word in the other number.
    pub fn forms(&self, key: &str) -> Vec<String> {
        forms(key, &self.plurals)
    }
}

fn forms(key: &str, plurals: &[[String; 2]]) -> Vec<String> {
    let swaps = plurals.iter().flat_map(|[one, many]| [(one, many), (many, one)]);
    let others = swaps.filter_map(|(from, to)| {
        let stem = key.strip_suffix(from.as_str())?;
        (stem.rsplit(' ').next()?.len() > 1).then(|| format!("{stem}{to}"))
    });
    [key.to_owned()].into_iter().chain(others).collect()
}

pub fn joined(words: &[Token]) -> String {
    Vec::from_iter(words.iter().map(|word| &*word.letters)).join(" ")
}

impl Phrases {
    fn new(keys: impl Iterator<Item = String>) -> Self {
        let known = HashSet::<String>::from_iter(keys);
        let most_tokens = known.iter().map(|key| key.split(' ').count()).max().unwrap_or(0);
        Self { known, most_tokens }
    }

    /// How many tokens the longest phrase that they start with has. Zero for none.
    pub fn at_start(&self, words: &[Token]) -> usize {
        let mut lengths = (1..=self.most_tokens.min(words.len())).rev();
        lengths.find(|&length| self.known.contains(&joined(&words[..length]))).unwrap_or(0)
    }

    /// What is left once every such phrase is off the start.
    pub fn past<'a>(&self, mut words: &'a [Token]) -> &'a [Token] {
        while let length @ 1.. = self.at_start(words) {
            words = &words[length..];
        }
        words
    }

    pub fn has(&self, word: &str) -> bool {
        self.known.contains(word)
    }

    /// Whether the word is one, or ends in one.
    pub fn ends(&self, word: &str) -> bool {
        self.has(word) || self.head_of(word).is_some()
    }

    /// What comes before one that ends the word: "Einkaufs" of "Einkaufsliste".
    pub fn head_of<'a>(&self, word: &'a str) -> Option<&'a str> {
        let mut cuts = word.char_indices().skip(3);
        cuts.find(|(at, _)| self.has(&word[*at..])).map(|(at, _)| &word[..at])
    }
}
