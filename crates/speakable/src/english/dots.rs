//! Whether the dot after an abbreviation ends its sentence.

use super::{
    cursor::{Cursor, Table},
    date_names,
};
use crate::symbols::CLOSERS;

/// Words that more often open a sentence than go on with a name.
pub static OPENERS: Table = Table::new(
    "The,A ,An,It,I ,I',I’,He,She,They,We,You,This,That,These,Those,There,Here,His,Her,Its,Their,\
     Our,Your,My,But,And,Or,So,If,In,On,At,As,For,To,From,With,After,Before,When,What,Where,Which,\
     Who,Why,How,Then,Now,Also,However,Would,Could,Should,Can,Do,Does,Did,Is,Are,Was,Let,Please,\
     Many,Most,Some,Just,Not,Yes,Take,Turn,Today",
);
static ZONES: Table = Table::new(
    "UTC,GMT,BST,CET,CEST,IST,JST,AEST,ET,EST,EDT,CT,CST,CDT,MT,MST,MDT,PT,PST,PDT,Eastern,\
     Central,Mountain,Pacific",
);

/// How readily an abbreviation's dot is a full stop too. It always is at the end of a line.
#[derive(Clone, Copy)]
pub enum Ends {
    Never,
    BeforeAnOpener,
    Usually,
}

/// Takes a dot if there is one, and gives it back if it ends the sentence.
pub fn dot(c: &mut Cursor, ends: Ends) -> &'static str {
    if c.eat(".").is_none() {
        return "";
    }
    let mut next = *c;
    next.run(4, |c| CLOSERS.contains(c));
    let spaced = next.space().is_some();
    let line_ends = !next.sees(|c| c != '\n' && c != '\r');
    next.run(4, |c| "\"“‘(*".contains(c));
    let opens = || next.ahead(|c| c.entry(&OPENERS)) || next.may_become(&OPENERS);
    let goes_on = || date_names::is_named(&next) || next.ahead(|c| c.entry(&ZONES));
    let stops = match ends {
        Ends::Never => false,
        Ends::BeforeAnOpener => spaced && opens(),
        Ends::Usually => spaced && next.sees(char::is_uppercase) && !goes_on(),
    };
    if line_ends || stops {
        return ".";
    }
    c.inner_dot = Some(c.at);
    ""
}
