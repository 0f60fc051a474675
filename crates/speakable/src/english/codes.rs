//! Figures that name something and count nothing: telephones, versions, rooms, codes.

use super::{
    cursor::{Cursor, Table},
    numbers::{figures, in_pairs, integer, one_by_one},
    quantities,
};

const MOST_GROUPS: usize = 8;
static SHORT_LABELS: Table = Table::new(
    "No.,Nr.,Nº=number|Nos.=numbers|p.,pg.=page|pp.=pages|Fig.,fig.=figure|\
     Vol.,vol.=volume|Ch.,ch.,Chap.=chapter|Sec.=section|Art.=article|Op.=opus|Ep.=episode|\
     c.,ca.=circa",
);
static SAID_IN_PAIRS: Table = Table::new(
    "Room,room,Suite,suite,Apartment,apartment,Flight,flight,Route,Highway,Interstate,Boeing|\
     Rm.,Rm=Room|Ste.,Ste=Suite|Apt.,Apt,apt.=Apartment|Rte.=Route|Hwy.,Hwy=Highway",
);
static SAID_ONE_BY_ONE: Table = Table::new(
    "PIN,code,Code,ZIP,zip,passcode,extension,Extension,dial,Dial,call,Call,PIN is,code is|\
     ext.,Ext.,ext=extension",
);
static VERSIONS: Table =
    Table::new("version,Version,Python,iOS,macOS,Android,Ubuntu,Linux,Rust|v.,ver.=version");

/// A number whose reading the word before it decides.
pub fn labelled(c: &mut Cursor) -> Option<String> {
    c.attempt(short_label)
        .or_else(|| {
            c.attempt(|c| {
                let label = c.entry(&SAID_IN_PAIRS)?;
                c.space()?;
                c.eat("#");
                let is_other = c.ahead(quantities::measure) || c.ahead(super::clock::time);
                Some(format!("{label} {}", in_pairs(integer(c, 4).filter(|_| !is_other)?)))
            })
        })
        .or_else(|| {
            c.attempt(|c| {
                let label = c.entry(&SAID_ONE_BY_ONE)?;
                c.space().filter(|()| !c.ahead(telephone))?;
                let start = c.at;
                integer(c, 12).and_then(|_| c.word_end())?;
                // "call 100 people" counts them.
                (c.at - start >= 3 && !c.since(start).trim_start_matches('0').ends_with("00"))
                    .then_some(())?;
                Some(format!("{label} {}", one_by_one(c.since(start))))
            })
        })
        .or_else(|| Some(format!("{} {}", c.entry(&VERSIONS)?, dotted(&c.spaced(parts)?))))
}

fn short_label(c: &mut Cursor) -> Option<String> {
    let label = c.entry(&SHORT_LABELS)?;
    let start = c.at;
    c.space();
    // "No. 7 is prime" cannot be told from "No. 7" the house; "No. 15% is usual" can.
    if !c.sees(|c| c.is_ascii_digit()) || label == "number" && c.ahead(quantities::measure) {
        return None;
    }
    c.at = start;
    c.inner_dot = Some(start);
    Some(label.into())
}

fn parts<'a>(c: &mut Cursor<'a>) -> Option<Vec<&'a str>> {
    let mut parts = vec![c.digits(1..=5)?];
    while parts.len() < MOST_GROUPS
        && let Some(part) = c.after(".", |c| c.digits(1..=5))
    {
        parts.push(part);
    }
    Some(parts)
}

fn dotted(parts: &[&str]) -> String {
    let part = |digits: &&str| match digits.strip_prefix('0') {
        Some(rest) if rest.len() == 1 => format!("oh {}", figures(rest)),
        _ => figures(digits),
    };
    parts.iter().map(part).collect::<Vec<_>>().join(" point ")
}

/// "v2.1", "1.2.3" and "192.168.0.1:80".
pub fn version(c: &mut Cursor) -> Option<String> {
    let prefixed = !c.previous().is_some_and(char::is_alphanumeric) && c.eat("v").is_some();
    let parts = parts(c)?;
    if prefixed {
        Some(format!("version {}", dotted(&parts)))
    } else if parts.len() == 4 && parts.iter().all(|part| part.parse::<u8>().is_ok()) {
        let host = parts.into_iter().map(one_by_one).collect::<Vec<_>>().join(" dot ");
        Some(host + &super::web::port(c))
    } else {
        (parts.len() > 2).then(|| dotted(&parts))
    }
}

/// Telephone numbers, and other groups of digits with hyphens between them.
pub fn telephone(c: &mut Cursor) -> Option<String> {
    let plus = !c.previous().is_some_and(char::is_alphanumeric) && c.eat("+").is_some();
    let start = c.at;
    let group = |c: &mut Cursor| {
        let bracketed = c.after("(", |c| c.digits(2..=5).filter(|_| c.eat(")").is_some()));
        bracketed.or_else(|| c.digits(1..=15)).map(str::to_owned)
    };
    let mut groups = vec![c.attempt(group)?];
    let trunk = groups[0].starts_with('0') && (3..=5).contains(&groups[0].len());
    let opening = plus || trunk || c.previous() == Some(')');
    while groups.len() < MOST_GROUPS {
        let next = c.attempt(|c| {
            let after_bracket = c.previous() == Some(')');
            let parted =
                c.any_of("-.‑").is_some() || (opening || after_bracket) && c.space().is_some();
            (parted || after_bracket).then(|| group(c))?
        });
        let Some(next) = next else { break };
        groups.push(next);
    }
    let lengths: Vec<_> = groups.iter().map(String::len).collect();
    let dotted = c.since(start).contains('.');
    let is_one = match lengths[..] {
        [3, 3, 4] | [1, 3, 3, 4] => true,
        _ if dotted => false,
        _ if opening => lengths.iter().sum::<usize>() >= 8,
        // "500-1000" is a range.
        [3, 4] => {
            !(groups[0].ends_with('0') && groups[1].ends_with('0')) || groups[1].starts_with('0')
        }
        [_, _, _, ..] => lengths.iter().sum::<usize>() >= 7,
        _ => groups == ["911"] && !c.ahead(|c| c.after(",", |c| c.digits(3..=3))),
    };
    let group =
        |digits: &String| if digits == "800" { figures(digits) } else { one_by_one(digits) };
    let words = groups.iter().map(group).collect::<Vec<_>>().join(", ");
    is_one.then(|| format!("{}{words}", if plus { "plus " } else { "" }))
}
