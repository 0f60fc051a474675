//! What every call needs: its list, its words, and the ways to stop short.

use antiphon_language::{
    Language, Line,
    grammar::tokens,
    wording::{brief, capitalised, sentence},
};
use antiphon_tools::{Caller, Outcome, Question, ToolError};
use futures::future::try_join_all;
use serde_json::{Value, json};

use super::{Recent, SPOKEN, THAT_LIST};
use crate::{
    lists::{
        Item, ListError, Lists, MAX_ITEMS, MAX_LISTS, MAX_NAME_CHARS,
        lexicon::Lexicon,
        sheet::Sheet,
        shelf::{Named, Shelf},
        title::{Title, Usual},
    },
    support::{arguments::text, wording::could_not},
};

/// A failure, or a question that comes before anything is done.
pub struct Stop(pub Box<Outcome>);

pub struct Request<'a> {
    pub lists: &'a Lists,
    pub shelf: Shelf,
    pub arguments: &'a Value,
    pub language: Language,
    /// Of the list that was named. It is blank if none was.
    pub title: Title,
    caller: &'a Caller,
    recent: &'a Recent,
}

/// A list, with a sheet for each of its parts.
pub struct Opened {
    pub name: String,
    /// As replies have it.
    pub called: String,
    pub sheets: Vec<Sheet>,
}

impl<'a> Request<'a> {
    pub async fn new(
        lists: &'a Lists,
        recent: &'a Recent,
        arguments: &'a Value,
        caller: &'a Caller,
    ) -> Result<Self, Stop> {
        let title = match text(arguments, "list") {
            THAT_LIST => Title::of(&recent.of(&caller.conversation_id).unwrap_or_default()),
            name => {
                recent.set(&caller.conversation_id, None);
                Title::of(name)
            }
        };
        let shelf = Shelf::of(lists.all().await?);
        Ok(Self { lists, shelf, arguments, language: caller.language, title, caller, recent })
    }

    /// It is what "there" means in the next request.
    pub fn came_to(&self, list: &Opened) {
        self.recent.set(&self.caller.conversation_id, Some(&list.name));
    }

    /// `key` is that of a reply in `lists.yaml`.
    pub fn say(&self, key: &str, values: Value) -> String {
        capitalised(&self.language.say(&format!("lists.{key}"), values))
    }

    pub fn failure(&self, key: &str, values: Value) -> Stop {
        Outcome::failure(self.say(key, values)).into()
    }

    /// Goes on only if the user has said yes to these very words.
    pub fn agree_to(&self, key: &str, values: Value) -> Result<(), Stop> {
        let action = self.language.say(&format!("lists.{key}"), values);
        if self.caller.agreed.as_ref() == Some(&action) {
            return Ok(());
        }
        let question = Some(Question { subject: action.clone(), action });
        Err(Outcome { question, ..Outcome::default() }.into())
    }

    /// The name for a new list that these words ask for.
    pub fn new_name(&self) -> String {
        match self.title.usual {
            Some(usual) => usual.name(self.language),
            None if self.title.is_blank() && text(self.arguments, "list") == THAT_LIST => {
                String::new()
            }
            None => capitalised(text(self.arguments, "list")),
        }
    }

    /// The one that was named, if it exists.
    pub fn named(&self) -> Result<Option<&Named>, Stop> {
        match self.shelf.called(&self.title)[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            ref several => Err(self.which(several.iter().map(|it| it.name()))),
        }
    }

    pub fn usual(&self, usual: Usual) -> Option<&Named> {
        self.shelf.called(&usual.title()).first().copied()
    }

    /// The one that was named. With none named, the shopping list, or else the only one.
    pub fn list(&self) -> Result<&Named, Stop> {
        let found = match (self.title.is_blank(), &self.shelf.all[..]) {
            (false, _) => self.named()?,
            // Home Assistant's shopping list may be what is meant.
            (true, _) if self.shelf.away.is_some() => self.usual(Usual::Shopping),
            (true, []) => return Err(self.failure("none", json!({}))),
            (true, [only]) => Some(only),
            (true, _) => Some(self.usual(Usual::Shopping).ok_or_else(|| self.which_of_all())?),
        };
        found.ok_or_else(|| match &self.shelf.away {
            Some(trouble) => Outcome::from(trouble.clone()).into(),
            None => {
                self.failure("no_list", json!({"list": called(&self.new_name(), self.language)}))
            }
        })
    }

    /// Where an item is looked for: on the list that was named, or else on all.
    pub async fn scope(&self) -> Result<Vec<Opened>, Stop> {
        if !self.title.is_blank() || self.shelf.all.is_empty() {
            return Ok(vec![self.open(self.list()?).await?]);
        }
        let working = self.shelf.all.iter().filter(|named| named.0[0].is_available);
        try_join_all(working.map(|named| self.open(named))).await
    }

    pub async fn open(&self, named: &Named) -> Result<Opened, Stop> {
        let sheets = try_join_all(named.0.iter().map(|list| self.lists.open(list.clone()))).await?;
        Ok(Opened {
            name: named.name().into(),
            called: called(named.name(), self.language),
            sheets,
        })
    }

    /// `which_list` in `intents/answers.rs` reads the answer.
    pub fn which<'n>(&self, names: impl Iterator<Item = &'n str>) -> Stop {
        self.failure("which_list", json!({"lists": Vec::from_iter(names.take(SPOKEN))}))
    }

    pub fn which_of_all(&self) -> Stop {
        self.which(self.shelf.all.iter().map(Named::name))
    }

    /// For a request that was carried out just as it was made. A language whose pack has no replies
    /// for lists has Home Assistant's.
    pub fn plainly(&self, ours: String) -> String {
        let language = self.language;
        let theirs = || {
            let published = self.caller.reply.as_ref().and_then(|reply| reply.render(json!({})));
            let done = language.can_say("dialogue.done").then(|| language.line("dialogue.done"));
            published.map(|words| sentence(&words)).or(done)
        };
        if language.can_say("lists.added") { ours } else { theirs().unwrap_or(ours) }
    }

    /// What was done, and then why the rest was not.
    pub fn cut_short(&self, done: &[String], error: ListError) -> Stop {
        let Stop(mut outcome) = error.into();
        let cause = outcome.cause.take().map(|cause| cause.said_in(self.language));
        let after = |why: &String| [done, std::slice::from_ref(why)].concat().join(" ");
        outcome.spoken = Some(after(cause.as_ref().unwrap_or(&outcome.content)));
        outcome.content = after(&outcome.content);
        Stop(outcome)
    }

    /// Nobody is left to think that Home Assistant's lists were read or changed, when it is away.
    pub fn owning_up(&self, mut outcome: Outcome) -> Outcome {
        if self.shelf.away.is_some() {
            outcome.content += &format!(" {}", self.say("away", json!({})));
        }
        outcome
    }
}

impl Opened {
    pub fn open_count(&self) -> usize {
        self.sheets.iter().map(|sheet| sheet.list.open).sum()
    }

    /// Open ones, from a position on: 1 is the first, and -1 the last. Also gives that position
    /// counted from the start, which is zero if there is no such place.
    pub async fn from(
        &self,
        position: i64,
        most: usize,
    ) -> Result<(usize, Vec<(usize, Item)>), Stop> {
        let distance = usize::try_from(position.unsigned_abs()).unwrap_or(usize::MAX);
        let first = match position {
            ..0 => (self.open_count() + 1).saturating_sub(distance),
            _ => distance.max(1),
        };
        let (mut items, mut offset) = (Vec::new(), first.checked_sub(1).unwrap_or(usize::MAX));
        for (at, sheet) in self.sheets.iter().enumerate() {
            let wanted = (most - items.len()).min(sheet.list.open.saturating_sub(offset));
            let page = sheet.items("", offset, wanted).await?;
            items.extend(page.into_iter().filter(|it| !it.is_done).map(|it| (at, it)));
            offset = offset.saturating_sub(sheet.list.open);
        }
        Ok((first, items))
    }
}

/// "Camping list", with no article.
pub fn called(name: &str, language: Language) -> String {
    let (nouns, words) = (&Lexicon::of_all().nouns, tokens(name));
    let has_noun = words.iter().any(|word| nouns.ends(&word.letters));
    language.say("lists.called", json!({"name": brief(name, MAX_NAME_CHARS), "has_noun": has_noun}))
}

pub fn items(arguments: &Value) -> Vec<String> {
    let all = arguments["items"].as_array().into_iter().flatten().filter_map(Value::as_str);
    all.map(str::trim).filter(|item| !item.is_empty()).map(Into::into).collect()
}

impl From<Outcome> for Stop {
    fn from(outcome: Outcome) -> Self {
        Self(Box::new(outcome))
    }
}

impl From<ListError> for Stop {
    fn from(error: ListError) -> Self {
        let limit = |key, most: usize| Line::new(key, json!({"most": most}));
        let line = match error {
            ListError::Away(trouble) => return Outcome::from(trouble).into(),
            ListError::Store(error) => return could_not(error).into(),
            ListError::NotAllowed(ToolError::Refused { spoken, detail }) => {
                return Outcome { content: detail, ..spoken.into() }.into();
            }
            ListError::NotAllowed(_) | ListError::Unable => Line::plain("lists.unable"),
            ListError::NoList | ListError::NoItem | ListError::Exists(_) => {
                Line::plain("lists.changed_meanwhile")
            }
            ListError::Blank => Line::plain("lists.needs_a_name"),
            ListError::TooLong { most } => limit("lists.too_long", most),
            ListError::Full => limit("lists.full", MAX_ITEMS),
            ListError::TooManyLists => limit("lists.too_many", MAX_LISTS),
            ListError::NotOurs => Line::plain("lists.not_ours"),
        };
        Outcome::from(line).into()
    }
}
