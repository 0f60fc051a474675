//! Abbreviations, initials and Roman numerals.

use super::{
    cursor::{Cursor, Table},
    dots::{Ends, OPENERS, dot},
    numbers::{cardinal, ordinal},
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
static RULERS: Table = Table::new(
    "Henry,Edward,George,Charles,James,William,Richard,Elizabeth,Mary,Louis,Philip,Napoleon,\
     Catherine,Peter,Nicholas,Alexander,Ivan,Frederick,Wilhelm,Paul,Pius,Benedict,Leo,Gregory,\
     Ramesses,Ramses,Cleopatra,Constantine",
);
static NUMBERED: Table = Table::new(
    "War,Part,Chapter,Act,Volume,Book,Episode,Phase,Stage,Type,type,Class,Title,Article,Bowl",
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

/// "Henry VIII", "World War II" and "Rocky III".
pub fn numeral(c: &mut Cursor) -> Option<String> {
    let start = c.at;
    let (ruler, numbered) = (c.entry(&RULERS), c.entry(&NUMBERED));
    let Some(name) = ruler.or(numbered) else {
        let n = roman(c).filter(|n| (2..20).contains(n) && c.at - start > 1)?;
        return (!matches!(c.since(start), "IV" | "VI" | "XI")).then(|| cardinal(n));
    };
    c.space()?;
    let start = c.at;
    let n = roman(c)?;
    // "Mary I think" and "Henry V. Smith" hold no numeral.
    let is_letter = c.at - start == 1
        && (n > 10
            || c.sees(|c| "'’".contains(c)) && n == 1
            || ruler.is_some() && c.ahead(|c| c.eat(".").filter(|()| name_follows(c)))
            || n == 1 && name != "War" && c.ahead(|c| c.spaced(|c| c.entry(&AFTER_I))));
    (!is_letter).then(|| match ruler {
        Some(_) => format!("{name} the {}", ordinal(n)),
        None => format!("{name} {}", cardinal(n)),
    })
}

static AFTER_I: Table = Table::new(
    "am,have,think,know,can,will,would,do,don,mean,said,like,love,need,want,use,prefer,recommend,\
     mentioned,read,saw,met,told",
);

fn roman(c: &mut Cursor) -> Option<u64> {
    const ONES: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    const TENS: [&str; 9] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX"];
    let written = c.run(8, |c| "IVXL".contains(c))?;
    c.word_end()?;
    let spells = |n: &usize| written.strip_prefix(TENS[n / 10]) == Some(ONES[n % 10]);
    (1..90).find(spells).map(|n| n as u64)
}
