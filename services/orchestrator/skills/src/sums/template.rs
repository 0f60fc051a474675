//! The templates of the English readers: `(this|that)`, `[optional]`, `{slot}` and `<part>`. Unlike
//! a pack's, they are over whole words, and no word is passed over.

use antiphon_language::english::tokenize;

const MARKS: [char; 9] = ['(', ')', '[', ']', '{', '}', '<', '>', '|'];

/// Each part's name and template. Of two with one name, the first counts.
pub type Parts<'a> = &'a [(&'a str, &'a str)];

pub enum Template {
    Word(String),
    Slot(String),
    All(Vec<Template>),
    Any(Vec<Template>),
}

impl Template {
    /// None for a faulty one.
    pub fn parse(mut text: &str, parts: Parts) -> Option<Self> {
        Self::choices(&mut text, None, parts)
    }

    fn choices(text: &mut &str, closer: Option<char>, parts: Parts) -> Option<Self> {
        let (mut choices, mut run) = (Vec::new(), Vec::new());
        loop {
            let (plain, rest) = text.split_at(text.find(MARKS).unwrap_or(text.len()));
            run.extend(tokenize(plain).into_iter().map(|word| Self::Word(word.letters)));
            let mut rest = rest.chars();
            let mark = rest.next();
            *text = rest.as_str();
            match mark {
                Some('|') => choices.push(Self::All(std::mem::take(&mut run))),
                Some('(') => run.push(Self::choices(text, Some(')'), parts)?),
                Some('[') => {
                    let optional = Self::choices(text, Some(']'), parts)?;
                    run.push(Self::Any(vec![optional, Self::All(Vec::new())]));
                }
                Some('{') => run.push(Self::Slot(name_until(text, '}')?.into())),
                Some('<') => {
                    let name = name_until(text, '>')?;
                    run.push(Self::parse(parts.iter().find(|(it, _)| *it == name)?.1, parts)?);
                }
                end if end == closer => break,
                _ => return None,
            }
        }
        choices.push(Self::All(run));
        Some(Self::Any(choices))
    }
}

fn name_until<'a>(text: &mut &'a str, closer: char) -> Option<&'a str> {
    let (name, rest) = text.split_once(closer)?;
    *text = rest;
    Some(name)
}
