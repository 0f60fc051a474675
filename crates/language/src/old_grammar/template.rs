//! Reading a template.

use std::{iter::Peekable, str::Chars};

use super::token::Token;
use crate::{lexicon::Word, tokenizer::tokenize};

const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug)]
pub enum Template {
    Word(Token),
    Slot { name: String, fill: Fill },
    All(Vec<Template>),
    Any(Vec<Template>),
}

/// What a slot takes.
#[derive(Clone, Copy, Debug)]
pub enum Fill {
    /// Any words. Nothing vouches for them, so the words around them must be heard exactly.
    Text,
    /// A few words, which will be looked up.
    Name,
    /// Up to this many words, if they pass this test.
    Value(usize, fn(&[Word]) -> bool),
}

/// Its words end a sentence that starts with the template.
#[derive(Debug, thiserror::Error)]
pub enum TemplateError {
    #[error("nests brackets over {MAX_DEPTH} deep; simplify it")]
    TooDeep,
    #[error("has <{0}>; write a slot as {{{0}}}")]
    UnknownPart(String),
    #[error("has a stray `{0}`; pair or remove it")]
    Stray(char),
    #[error("lacks a `{0}`; add it")]
    Unclosed(char),
    #[error("has a slot with no name; name it after an argument")]
    NamelessSlot,
}

/// What a family of templates means by its slots and parts.
#[derive(Default)]
pub struct Dialect<'a> {
    /// A slot that is not listed takes any words.
    pub slots: &'a [(&'a str, Fill)],
    pub parts: &'a [(&'a str, &'a str)],
}

impl Dialect<'_> {
    pub fn parse(&self, text: &str) -> Result<Template, TemplateError> {
        self.choices(&mut text.chars().peekable(), None, 0)
    }

    fn choices(
        &self,
        text: &mut Peekable<Chars>,
        closer: Option<char>,
        depth: usize,
    ) -> Result<Template, TemplateError> {
        if depth > MAX_DEPTH {
            return Err(TemplateError::TooDeep);
        }
        let mut choices = Vec::new();
        let mut run = Vec::new();
        loop {
            let plain = std::iter::from_fn(|| text.next_if(|c| !"()[]{}<>|".contains(*c)));
            run.extend(
                tokenize(&String::from_iter(plain))
                    .into_iter()
                    .map(|word| Template::Word(Token::of(&word))),
            );
            match text.next() {
                Some('|') => choices.push(Template::All(std::mem::take(&mut run))),
                Some('(') => run.push(self.choices(text, Some(')'), depth + 1)?),
                Some('[') => {
                    let optional = self.choices(text, Some(']'), depth + 1)?;
                    run.push(Template::Any(vec![optional, Template::All(Vec::new())]));
                }
                Some('{') => {
                    let name = name_until(text, '}')?;
                    let slot = self.slots.iter().find(|(known, _)| *known == name);
                    let fill = slot.map_or(Fill::Text, |(_, fill)| *fill);
                    run.push(Template::Slot { name, fill });
                }
                Some('<') => {
                    let name = name_until(text, '>')?;
                    let part = self.parts.iter().find(|(known, _)| *known == name);
                    let unknown = || TemplateError::UnknownPart(name);
                    run.push(self.parse(part.ok_or_else(unknown)?.1)?);
                }
                end if end == closer => break,
                Some(stray) => return Err(TemplateError::Stray(stray)),
                None => return Err(TemplateError::Unclosed(closer.unwrap_or_default())),
            }
        }
        choices.push(Template::All(run));
        Ok(Template::Any(choices))
    }
}

fn name_until(text: &mut Peekable<Chars>, closer: char) -> Result<String, TemplateError> {
    let name = String::from_iter(std::iter::from_fn(|| text.next_if(|c| *c != closer)));
    match (text.next(), name.trim()) {
        (None, _) => Err(TemplateError::Unclosed(closer)),
        (_, "") => Err(TemplateError::NamelessSlot),
        (_, name) => Ok(name.into()),
    }
}

impl Template {
    /// Whether it could match with no word of its own, and so match anything.
    pub fn can_be_wordless(&self) -> bool {
        match self {
            Self::Word(_) => false,
            Self::Slot { .. } => true,
            Self::All(run) => run.iter().all(Self::can_be_wordless),
            Self::Any(choices) => choices.iter().any(Self::can_be_wordless),
        }
    }

    /// One way of saying it, with each slot's name standing for its words.
    pub fn wording(&self) -> Vec<&str> {
        match self {
            Self::Word(token) => vec![&token.letters],
            Self::Slot { name, .. } => vec![name],
            Self::All(run) => run.iter().flat_map(Self::wording).collect(),
            Self::Any(choices) => choices.iter().take(1).flat_map(Self::wording).collect(),
        }
    }
}
