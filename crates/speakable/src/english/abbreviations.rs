//! Abbreviations and initials.

use super::{
    cursor::{Cursor, Table},
    dots::{Ends, OPENERS, dot},
};

const MOST_INITIALS: usize = 16;
/// Said so with or without a dot, which never ends a sentence.
static LEADING: Table = Table::new(
    "Mr=Mister|Mrs=Missus|Ms=Miz|Dr=Doctor|Prof=Professor|Mt=Mount|Capt=Captain|Lt=Lieutenant|\
     Sgt=Sergeant|vs,Vs=versus|approx,Approx=approximately|e.g,E.g=for example|i.e,I.e=that is|\
     a.k.a=also known as|cf=compare|incl=including|excl=excluding|P.O=P O|P.S=P S",
);
/// Titles only with a dot, and before a name.
static TITLES: Table = Table::new(
    "St=Saint|Ft=Fort|Gen=General|Col=Colonel|Gov=Governor|Sen=Senator|Rep=Representative|\
     Pres=President|Rev=Reverend|Hon=Honorable|Fr=Father|v=versus",
);
static TRAILING: Table = Table::new(
    "etc=et cetera|et al=and others|Jr=Junior|Sr=Senior|Inc=Incorporated|Ltd=Limited|\
     Corp=Corporation|Bros=Brothers|Dept,dept=department|Univ=University|govt=government|\
     misc=miscellaneous|avg=average|max=max|appt=appointment|Ph.D=P H D|Blvd=Boulevard|\
     tbsp,Tbsp=tablespoon|tsp=teaspoon|lbs=pounds|mph=miles per hour|km/h=kilometers per hour",
);
static UNDOTTED: Table = Table::new(
    "and/or=and or|w/o=without|w/ =with |N/A,n/a=not applicable|C#=C sharp|F#=F sharp|\
     C++=C plus plus|Co.=Company",
);

/// Whether a capital word follows that is not likely to open a sentence.
pub fn name_follows(c: &Cursor) -> bool {
    c.ahead(|c| {
        c.space()?;
        (c.sees(char::is_uppercase) && c.entry(&OPENERS).is_none()).then_some(())
    })
}

pub fn known(c: &mut Cursor) -> Option<String> {
    if let Some(words) = c.entry(&LEADING) {
        return Some(words.to_owned() + dot(c, Ends::Never));
    }
    if let Some(words) = c.entry(&TRAILING) {
        let ends = if matches!(c.previous(), Some('c' | 'x')) {
            Ends::Usually
        } else {
            Ends::BeforeAnOpener
        };
        return Some(words.to_owned() + dot(c, ends));
    }
    if let Some(words) = c.entry(&UNDOTTED) {
        c.at -= usize::from(matches!(c.previous(), Some('.' | ' ')));
        return Some(words.trim_end().to_owned() + dot(c, Ends::BeforeAnOpener));
    }
    let title = c.entry(&TITLES)?;
    let dotted = c.eat(".").is_some();
    c.inner_dot = Some(c.at);
    ((dotted || title == "Saint") && name_follows(c)).then(|| title.into())
}

/// "J." and "U.S." keep their dots, which tell a voice to spell them.
pub fn initials(c: &mut Cursor) -> Option<String> {
    let start = c.at;
    let letter = |c: &mut Cursor| {
        c.one(|c| c.is_uppercase() || c.is_lowercase()).filter(|_| c.ahead(|c| c.eat(".")))
    };
    c.previous().is_none_or(|c| !c.is_alphanumeric()).then(|| letter(c))??;
    (1..MOST_INITIALS).take_while(|_| c.after(".", letter).is_some()).for_each(drop);
    // "So do I." is a sentence whatever follows, and "I..." trails off.
    let ends = if c.since(start) == "I" { Ends::Usually } else { Ends::BeforeAnOpener };
    (!c.ahead(|c| c.eat(".."))).then(|| dot(c, ends))?;
    Some(c.since(start).into())
}
