//! Roman numerals.

use super::{
    abbreviations::name_follows,
    cursor::{Cursor, Table},
    dots::OPENERS,
    numbers::{cardinal, ordinal},
};

/// What is counted. After any other name, a numeral is a ruler's or an heir's.
static COUNTED: Table = Table::new(
    "War,Part,Chapter,Act,Scene,Volume,Book,Episode,Phase,Stage,Type,type,Class,Title,Article,\
     Bowl,Section,Schedule,Appendix,Annex,Table,Figure,Level,Grade,Tier,Category,Division,Group,\
     Unit,Round,Series,Season,Mark,Mk,Factor,Psalm,Canto,Vatican,Apollo,Gemini,Saturn,Atlas,\
     Delta,Artemis,Voyager,Pentium,Rocky,Rambo,Godfather,Frozen,Creed,Gladiator,Trek,Fantasy,Auto,\
     Diablo,Civilization,Fighter,Kombat,Quest,Scrolls,Souls,Zeppelin,Basel",
);
/// "I" and "X" are more often a word or a letter, so they need a title or one of these names.
static TITLES: Table =
    Table::new("King,Queen,Pope,Emperor,Empress,Pharaoh,Tsar,Czar,Sultan,Kaiser,Prince,Duke,Shah");
static RULERS: Table = Table::new(
    "Henry,Edward,George,Charles,James,William,Richard,Elizabeth,Mary,Louis,Philip,Napoleon,\
     Catherine,Peter,Nicholas,Alexander,Ivan,Frederick,Wilhelm,Paul,Pius,Benedict,Leo,Gregory,\
     Ramesses,Ramses,Cleopatra,Constantine",
);
static AFTER_I: Table = Table::new(
    "am,have,think,know,can,will,would,do,don,mean,said,like,love,need,want,use,prefer,recommend,\
     mentioned,read,saw,met,told",
);
static BEFORE_A_LETTER: Table = Table::new(
    "Press,Hit,Type,Tap,Letter,Vitamin,Model,Gen,Plan,Control,Ctrl,Command,Roman,Capital",
);
/// What follows "Gustav V" or "Ivan IV", and not the start of "Give IV fluids".
static AFTER_A_NAME: Table = Table::new(
    "was,is,had,has,did,of,and,or,in,who,the,from,at,on,with,as,became,built,led,took,won,came,\
     made,fought,fell,rose,left",
);

/// "Thutmose II", "World War II" and a lone "VIII".
pub fn numeral(c: &mut Cursor) -> Option<String> {
    c.attempt(counted).or_else(|| c.attempt(regnal)).or_else(|| {
        let (n, written) = roman(c).filter(|(n, _)| (2..20).contains(n))?;
        (!is_ambiguous(written)).then(|| cardinal(n))
    })
}

fn counted(c: &mut Cursor) -> Option<String> {
    let name = c.entry(&COUNTED)?;
    let (n, written) = c.spaced(roman)?;
    let is_letter = written == "L" || n == 1 && name != "War" && is_pronoun(c);
    (!is_letter).then(|| format!("{name} {}", cardinal(n)))
}

fn regnal(c: &mut Cursor) -> Option<String> {
    let start = c.at;
    let has_title = c.attempt(|c| c.entry(&TITLES).and(c.space()).and(name_ahead(c))).is_some();
    name_ahead(c)?;
    let is_ruler = has_title || c.ahead(|c| c.entry(&RULERS));
    if [&OPENERS, &BEFORE_A_LETTER, &COUNTED].iter().any(|words| c.ahead(|c| c.entry(words))) {
        return None;
    }
    c.run(24, char::is_alphabetic);
    let name = c.since(start);
    let (n, written) = c.spaced(roman).filter(|(n, _)| *n < 25)?;
    let is_initial = written.len() == 1 && c.ahead(|c| c.eat(".").filter(|()| name_follows(c)));
    let fits = match written {
        "I" => is_ruler && !is_pronoun(c),
        "X" => is_ruler,
        _ => is_ruler || !is_ambiguous(written) || ends_a_name(c),
    };
    (fits && !is_initial).then(|| format!("{name} the {}", ordinal(n)))
}

fn name_ahead(c: &Cursor) -> Option<()> {
    c.ahead(|c| c.one(char::is_uppercase).and_then(|_| c.one(char::is_lowercase))).then_some(())
}

fn is_ambiguous(numeral: &str) -> bool {
    numeral.len() == 1 || matches!(numeral, "IV" | "VI" | "XI")
}

/// Of an "I" that ends here.
fn is_pronoun(c: &Cursor) -> bool {
    c.sees(|c| "'’".contains(c)) || c.ahead(|c| c.spaced(|c| c.entry(&AFTER_I)))
}

fn ends_a_name(c: &Cursor) -> bool {
    let mut next = *c;
    if next.space().is_none() || !next.sees(char::is_alphanumeric) {
        return !c.sees(|c| c == '-');
    }
    next.entry(&AFTER_A_NAME).is_some()
        || next.run(24, char::is_lowercase).is_some_and(|word| word.ends_with("ed"))
}

fn roman<'a>(c: &mut Cursor<'a>) -> Option<(u64, &'a str)> {
    const ONES: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    const TENS: [&str; 9] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX"];
    let written = c.run(8, |c| "IVXL".contains(c))?;
    c.word_end()?;
    let spells = |n: &usize| written.strip_prefix(TENS[n / 10]) == Some(ONES[n % 10]);
    (1..90).find(spells).map(|n| (n as u64, written))
}
