//! E-mail and web addresses, and file names.

use super::{
    cursor::{Cursor, Table},
    numbers::{figures, one_by_one},
};
use crate::symbols::{is_letter_or_digit, is_one_of, is_unspaced};

const LONGEST_NAME: usize = 64;
const MOST_LABELS: usize = 8;
const LONGEST_PATH: usize = 2048;
static SCHEMES: Table = Table::new("https://,http://,mailto:");
/// Endings that are said as words, though they are as short as those that are spelt.
const SHORT_WORDS: &str = "co me ly to it in so be go is no at";

fn in_name(c: char) -> bool {
    is_letter_or_digit(c) && !is_unspaced(c)
}

pub fn address(c: &mut Cursor) -> Option<String> {
    let has_scheme = c.entry(&SCHEMES).is_some();
    let user = c.attempt(|c| {
        let user = c.run(LONGEST_NAME, |c| in_name(c) || "._+-".contains(c))?;
        c.eat("@").map(|()| user)
    });
    let label = |c: &mut Cursor| {
        c.sees(in_name).then(|| c.run(LONGEST_NAME, |c| in_name(c) || "-_".contains(c)))?.map(drop)
    };
    let start = c.at;
    label(c)?;
    let labels = 1 + (1..MOST_LABELS).take_while(|_| c.after(".", label).is_some()).count();
    let host = c.since(start);
    let (name, ending) = host.rsplit_once('.').unwrap_or(("", host));
    let is_ending = (2..=12).contains(&ending.len())
        && ending.starts_with(|c: char| c.is_ascii_lowercase())
        && ending.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
        && name.contains(char::is_alphabetic);
    if !(has_scheme || is_ending || labels > 1 && user.is_some() || host == "localhost") {
        return None;
    }
    let is_spelt = ending.len() == 2 && !is_one_of(ending, SHORT_WORDS) && is_ending;
    let host = match is_spelt {
        true => format!("{} dot {}", spell(name), spell(&ending.to_uppercase())),
        false => spell(host),
    };
    Some(match user {
        Some(user) => format!("{} at {host}", spell(user)),
        None => host + &port(c) + &path(c),
    })
}

pub fn port(c: &mut Cursor) -> String {
    let port = c.after(":", |c| c.digits(2..=5));
    port.map_or(String::new(), |port| format!(" port {}", one_by_one(port)))
}

/// Nobody reads out a query or a fragment.
fn path(c: &mut Cursor) -> String {
    let start = c.at;
    if c.ahead(|c| c.any_of("/?#")) {
        c.run(LONGEST_PATH, |c| in_name(c) || "/-_.~%?#=&+:@".contains(c));
    }
    let path = c.since(start).trim_end_matches(['.', '?', ':', '_']);
    c.at = start + path.len();
    let path = spell(path.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/'));
    if path.is_empty() { path } else { format!(" {path}") }
}

fn spell(text: &str) -> String {
    let (mut words, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let same_kind = |c: char| in_name(c) && c.is_ascii_digit() == first.is_ascii_digit();
        let length = rest.find(|c| !same_kind(c)).unwrap_or(rest.len());
        let piece;
        (piece, rest) = rest.split_at(if in_name(first) { length } else { first.len_utf8() });
        words.push(match piece {
            "." => "dot".into(),
            "/" => "slash".into(),
            "-" => "dash".into(),
            "_" => "underscore".into(),
            "+" => "plus".into(),
            "@" => "at".into(),
            ":" => "colon".into(),
            "www" => "W W W".into(),
            _ if first.is_ascii_digit() && piece.len() <= 2 => figures(piece),
            _ if first.is_ascii_digit() => one_by_one(piece),
            _ if in_name(first) => piece.into(),
            _ => continue,
        });
    }
    words.join(" ")
}
