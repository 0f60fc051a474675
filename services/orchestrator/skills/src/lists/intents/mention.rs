//! Whether some words name a list, and which.

use antiphon_intents::{Heard, Morphology, Name, Scene};
use antiphon_language::{
    Language,
    cues::Said,
    grammar::{Token, Utterance, tokens},
};
use antiphon_tools::ToolCall;

use super::what::What;
use crate::lists::{
    handle::DOMAIN,
    lexicon::Lexicon,
    split::is_a_task,
    title::{Title, Usual, titles_of},
    tools::{Deed, THAT_LIST},
};

const MAX_NAME_WORDS: usize = 6;

pub struct Mention {
    /// None for "the list".
    pub name: Option<String>,
    /// No list has that name, and the speaker did not say "my".
    pub may_be_anybodys: bool,
}

impl Mention {
    /// What stands in a template's `list`. Straight after a request about one, "on there" is that.
    pub fn heard(heard: &Heard) -> Option<Self> {
        let (slot, language) = (heard.slot("list")?, heard.utterance.language);
        if !Said::new(slot.said, language).is_only(&["lists.same_list"], &[]) {
            return Self::read(heard.text("list")?, language, heard.scene, heard.is("needs_noun"));
        }
        let is_placed = Said::new(&heard.utterance.text[..slot.span.start], language)
            .has("lists.before_same_list");
        // "Add five minutes to it" is for a timer.
        let fits = heard.text("item").is_none_or(|said| {
            is_a_task(said, language)
                || What::read(said, language).is_some_and(|it| it.is_short(language))
        });
        let name = last_list(heard.scene).filter(|_| is_placed && fits)?;
        Some(Self { name: Some(name), may_be_anybodys: false })
    }

    /// A list that exists needs no word for "list", unless `needs_noun`.
    pub fn read(said: &str, language: Language, scene: &Scene, needs_noun: bool) -> Option<Self> {
        let (lexicon, all) = (Lexicon::of(language), tokens(said));
        let words = lexicon.determiners.past(&all);
        let cues = Said::new(said, language);
        let joins = Morphology::of(language).has_compounds || cues.has("lists.joined_names");
        let is_noun = |word: &Token| lexicon.nouns.has(&word.letters);
        let noun = words
            .iter()
            .position(|word| is_noun(word) || joins && lexicon.nouns.ends(&word.letters));
        if noun.is_none() && needs_noun || cues.has("lists.no_lists") {
            return None;
        }
        let name = match words {
            [first, rest @ ..] if is_noun(first) => {
                lexicon.determiners.past(lexicon.links.past(rest))
            }
            [rest @ .., last] if is_noun(last) => rest,
            _ => words,
        };
        let Some(text) = quote(said, name) else {
            let is_bare = noun.is_some() && words.len() == 1;
            return is_bare.then_some(Self { name: None, may_be_anybodys: false });
        };
        // The Spanish "todo" is not the to-do list.
        let is_all = noun.is_none() && What::read(text, language) == Some(What::All);
        // Nor is "the kitchen" the list of that name.
        let is_a_place =
            || noun.is_none() && !scene.names.places(&Name::of(text, language)).is_empty();
        let is_known = !is_all && is_known(text, scene) && !is_a_place();
        let is_ours = is_known || cues.has("lists.owning");
        let mention = Self { name: Some(text.into()), may_be_anybodys: !is_ours };
        if is_known {
            return Some(mention);
        }
        if noun.is_some() && Said::new(text, language).is_only(&["lists.vague"], &[]) {
            return Some(Self { name: None, may_be_anybodys: false });
        }
        let (before, after) = (&words[..noun?], &words[noun? + 1..]);
        let is_a_phrase = |part: &[Token], list| {
            quote(said, part).is_some_and(|part| Said::new(part, language).has(list))
        };
        // "My places to visit list" is a name, and "Rome to travel list" is not.
        let is_whole = !is_a_phrase(before, "lists.not_in_names")
            && (words.len() < all.len() || !is_a_phrase(before, "lists.towards"))
            && !before.iter().any(|word| lexicon.determiners.has(&word.letters))
            && (after.is_empty() || noun == Some(0) || lexicon.links.at_start(after) > 0)
            && !is_a_phrase(lexicon.links.past(after), "lists.not_in_names")
            && !words[1..].iter().any(|word| word.after_pause);
        (is_whole && name.len() <= MAX_NAME_WORDS).then_some(mention)
    }

    /// What answers "What would you like to call it?".
    pub fn of_new_name(said: &str, language: Language) -> Option<Self> {
        let (lexicon, all) = (Lexicon::of(language), tokens(said));
        let name = quote(said, lexicon.determiners.past(&all))?;
        let fits = all.len() <= MAX_NAME_WORDS
            && !Title::of(name).is_blank()
            && !Said::new(name, language).has("lists.not_in_things");
        fits.then(|| Self { name: Some(name.into()), may_be_anybodys: false })
    }
}

/// Every household has the usual ones.
pub fn is_known(name: &str, scene: &Scene) -> bool {
    let title = Title::of(name);
    let own = Deed::ALL.iter().find_map(|deed| scene.tool(deed.tool()));
    let mut own = own.into_iter().flat_map(|tool| &tool.names);
    let mut theirs = scene.house.iter().filter(|entity| entity.domain() == DOMAIN);
    title.usual.is_some()
        || theirs.any(|list| title.is_among(&titles_of(list)))
        || own.any(|name| title.is_among(&[Title::of(name)]))
}

/// What the request just before did with a list.
pub fn last_call<'a>(scene: &Scene<'a>) -> Option<(Deed, &'a ToolCall)> {
    let last = scene.last_calls.last()?;
    Some((Deed::of(&last.name)?, last))
}

/// The list of the request just before, for a call's `list`.
pub fn last_list(scene: &Scene) -> Option<String> {
    let (deed, last) = last_call(scene)?;
    let name = last.arguments()["list"].as_str().unwrap_or(THAT_LIST);
    (!matches!(deed, Deed::Delete | Deed::Names)).then(|| name.into())
}

/// For "What needs doing?": the to-do list, unless the household keeps its tasks under another name.
pub fn list_of_tasks(said: &Utterance, scene: &Scene) -> String {
    let language = said.language;
    let own = scene.tool(Deed::Read.tool()).into_iter().flat_map(|tool| &tool.names);
    let theirs = scene.house.iter().filter(|entity| entity.domain() == DOMAIN);
    let names = Vec::from_iter(theirs.map(|list| &list.name).chain(own));
    let words = tokens(said.text);
    let is_said = |title: Title| {
        words.iter().any(|it| Title::of(&it.letters).is_among(std::slice::from_ref(&title)))
    };
    let of_chores = || names.iter().filter(|name| Said::new(name, language).has("lists.chores"));
    let named = of_chores().find(|name| is_said(Title::of(name)));
    let usual = names.iter().find(|name| Title::of(name).usual == Some(Usual::ToDo));
    named
        .or(usual)
        .or(of_chores().next())
        .map_or_else(|| Usual::ToDo.name(language), |name| name.to_string())
}

pub fn quote<'a>(text: &'a str, words: &[Token]) -> Option<&'a str> {
    Some(&text[words.first()?.span.start..words.last()?.span.end])
}
