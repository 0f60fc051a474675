//! A question as a row of numbers, signs and known phrases.

use std::ops::Range;

use antiphon_language::grammar::{Token, Utterance, tokens};

use super::vocabulary::{Role, Sense, Vocabulary};
use crate::sums::numbers::Number;

/// They mean nothing between two words.
const MARKS: &str = ",.!?;:…¿¡'’\"“”„«»=-";

#[derive(Clone, PartialEq)]
pub enum Piece {
    Known(Sense),
    Open,
    Close,
    Unknown,
}

#[derive(Clone)]
pub struct Said {
    pub piece: Piece,
    pub span: Range<usize>,
    pub is_sign: bool,
}

impl Said {
    pub fn role(&self) -> Option<Role> {
        match self.piece {
            Piece::Known(Sense::Role(role)) => Some(role),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<&Number> {
        match &self.piece {
            Piece::Known(Sense::Number(number) | Sense::Scale(number)) => Some(number),
            _ => None,
        }
    }
}

/// The longest phrase or number wins at each place. None for a text with no known phrase or digit.
pub fn of(utterance: &Utterance, vocabulary: &Vocabulary) -> Option<Vec<Said>> {
    let (text, phrases) = (utterance.text, utterance.find(&vocabulary.phrases));
    if phrases.is_empty() && !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let has_comma = utterance.language.line("common.point") == ",";
    let (mut all, mut at) = (Vec::<Said>::new(), 0);
    for token in &tokens(text) {
        let start = token.span.start;
        if start < at {
            continue;
        }
        all.extend(signs(text, at..start, token.number.is_some()));
        if let Some(division) = division(token, text, has_comma, all.last()) {
            all.extend(division);
            at = token.span.end;
            continue;
        }
        let numbers = utterance.tokens().iter().filter(|it| it.span.start == start);
        let number = numbers.filter_map(|it| Some((it.span.end, number(it, text, has_comma)?)));
        let phrase = phrases.iter().filter(|(span, _)| span.start == start);
        let phrase = phrase.map(|(span, sense)| (span.end, Sense::clone(sense)));
        let longest = number.chain(phrase).max_by_key(|(end, _)| *end);
        let (end, piece) = match longest {
            Some((end, sense)) => (end, Piece::Known(sense)),
            None if token.letters == "+" => (token.span.end, role(Role::Plus)),
            None => (token.span.end, Piece::Unknown),
        };
        push(&mut all, Said { piece, span: start..end, is_sign: false }, text);
        at = end;
    }
    all.extend(signs(text, at..text.len(), false));
    Some(all)
}

/// Without the courtesies around `request`, which is a part of `text`. No sign is one of those.
pub fn within<'a>(all: &'a [Said], request: &str, text: &str) -> Vec<&'a Said> {
    let start = request.as_ptr().addr() - text.as_ptr().addr();
    let range = start..start + request.len();
    all.iter().filter(|said| said.is_sign || range.contains(&said.span.start)).collect()
}

fn role(role: Role) -> Piece {
    Piece::Known(Sense::Role(role))
}

/// Those in a gap between tokens. A hyphen between two words is none.
fn signs(text: &str, gap: Range<usize>, before_digits: bool) -> impl Iterator<Item = Said> {
    let is_hyphen = gap.len() == 1 && gap.start > 0 && !before_digits;
    text[gap.clone()].char_indices().filter_map(move |(at, sign)| {
        let piece = match sign {
            '-' | '−' | '–' if !is_hyphen => role(Role::Minus),
            '*' | '×' | '·' => role(Role::Times),
            '/' | '÷' => role(Role::Over),
            '^' => role(Role::Power),
            '²' => role(Role::Squared),
            '³' => role(Role::Cubed),
            '√' => role(Role::Root),
            '(' => Piece::Open,
            ')' => Piece::Close,
            // "5!" may be a factorial.
            '!' if text[..gap.start + at].ends_with(|c: char| c.is_ascii_digit()) => Piece::Unknown,
            _ if sign.is_whitespace() || MARKS.contains(sign) => return None,
            _ => Piece::Unknown,
        };
        Some(Said { piece, span: gap.start + at..gap.start + at, is_sign: true })
    })
}

/// "10/4" is one token. It has brackets where it is itself a divisor.
fn division(token: &Token, text: &str, has_comma: bool, last: Option<&Said>) -> Option<Vec<Said>> {
    let (above, below) = text[token.span.clone()].split_once('/')?;
    let number = |digits| match plain_digits(digits, has_comma).and_then(|it| Number::parse(&it)) {
        Some(number) if number.fault.is_none() => Piece::Known(Sense::Number(number)),
        _ => Piece::Unknown,
    };
    let mut pieces = vec![number(above), role(Role::Over), number(below)];
    if below.contains('/') {
        pieces = vec![Piece::Unknown];
    } else if last.and_then(Said::role) == Some(Role::Over) {
        pieces = [vec![Piece::Open], pieces, vec![Piece::Close]].concat();
    }
    let said = |piece| Said { piece, span: token.span.clone(), is_sign: false };
    Some(pieces.into_iter().map(said).collect())
}

/// Digits are read from the text, since "3,141" depends on the language and a float is not exact.
fn number(token: &Token, text: &str, has_comma: bool) -> Option<Sense> {
    let (value, written) = (token.number?, text[token.span.clone()].trim_start_matches(['-', '−']));
    let size = match written.starts_with(|c: char| c.is_ascii_digit()) {
        true => Number::parse(&plain_digits(written, has_comma)?),
        false => Number::parse(&value.abs().to_string()),
    }?;
    Some(Sense::Number(if value < 0.0 { Number::from(0).minus(&size) } else { size }))
}

/// The mark that is not the language's decimal one parts thousands, if three digits follow it.
fn plain_digits(written: &str, has_comma: bool) -> Option<String> {
    let (point, other) = if has_comma { (',', '.') } else { ('.', ',') };
    let (whole, decimals) = written.split_once(point).unwrap_or((written, ""));
    let groups = Vec::from_iter(whole.split(other));
    match groups[..] {
        [_] => Some(written.replace(point, ".")),
        [first, ref rest @ ..] if first != "0" && rest.iter().all(|group| group.len() == 3) => {
            Some(format!("{}.{decimals}", groups.concat()))
        }
        [_, _] if decimals.is_empty() => Some(groups.join(".")),
        _ => None,
    }
}

/// Joins the parts of one number: "3 million", "1 000", "two thousand" "thirty". A number's own
/// sign becomes a piece, since "ten minus five" holds "minus five".
fn push(all: &mut Vec<Said>, mut said: Said, text: &str) {
    if let Some(negative) = said.number().filter(|number| number.is_negative()) {
        let size = Piece::Known(Sense::Number(negative.abs()));
        all.push(Said { piece: role(Role::Minus), ..said.clone() });
        said.piece = size;
    }
    let joined = all.last().and_then(|last| {
        let (before, number) = (last.number()?, said.number()?);
        text[last.span.end..said.span.start].trim().is_empty().then_some(())?;
        let digits =
            |span: &Range<usize>| text[span.clone()].starts_with(|c: char| c.is_ascii_digit());
        let is_round = |unit: i64| {
            before.whole().is_some_and(|it| it > 0 && it % unit == 0)
                && number.float() < unit as f64
        };
        match (&said.piece, digits(&said.span)) {
            (Piece::Known(Sense::Scale(scale)), _) => {
                before.compare(scale).is_lt().then(|| before.times(scale))
            }
            (_, true) => {
                let is_group = text[said.span.clone()].split([',', '.']).next()?.len() == 3;
                (is_group && digits(&last.span) && before.whole().is_some())
                    .then(|| before.shifted(3).plus(number))
            }
            (_, false) => (is_round(1000) || is_round(100)).then(|| before.plus(number)),
        }
    });
    match (joined, all.last_mut()) {
        (Some(number), Some(last)) => {
            (last.piece, last.span.end) = (Piece::Known(Sense::Number(number)), said.span.end);
        }
        _ => all.push(said),
    }
}
