//! Street addresses.

use super::{
    abbreviations::name_follows,
    cursor::{Cursor, Table},
    dots::{Ends, OPENERS, dot},
    numbers::{in_pairs, integer, nth, one_by_one},
};

const MOST_NAMES: usize = 3;
static SHORT_ROADS: Table = Table::new(
    "St=Street|Ave=Avenue|Rd=Road|Blvd=Boulevard|Dr=Drive|Ln=Lane|Ct=Court|Pl=Place|Sq=Square|\
     Ter=Terrace|Cir=Circle|Pkwy=Parkway|Hwy=Highway",
);
static ROADS: Table = Table::new(
    "Street,Avenue,Road,Boulevard,Drive,Lane,Court,Place,Square,Terrace,Circle,Parkway,Highway,Way",
);
static DIRECTIONS: Table =
    Table::new("N=North|S=South|E=East|W=West|NE=Northeast|NW=Northwest|SE=Southeast|SW=Southwest");
static STATES: Table = Table::new(
    "AL=Alabama|AK=Alaska|AZ=Arizona|AR=Arkansas|CA=California|CO=Colorado|CT=Connecticut|\
     DE=Delaware|DC=D C|FL=Florida|GA=Georgia|HI=Hawaii|ID=Idaho|IL=Illinois|IN=Indiana|IA=Iowa|\
     KS=Kansas|KY=Kentucky|LA=Louisiana|ME=Maine|MD=Maryland|MA=Massachusetts|MI=Michigan|\
     MN=Minnesota|MS=Mississippi|MO=Missouri|MT=Montana|NE=Nebraska|NV=Nevada|NH=New Hampshire|\
     NJ=New Jersey|NM=New Mexico|NY=New York|NC=North Carolina|ND=North Dakota|OH=Ohio|\
     OK=Oklahoma|OR=Oregon|PA=Pennsylvania|RI=Rhode Island|SC=South Carolina|SD=South Dakota|\
     TN=Tennessee|TX=Texas|UT=Utah|VT=Vermont|VA=Virginia|WA=Washington|WV=West Virginia|\
     WI=Wisconsin|WY=Wyoming",
);

fn name(c: &mut Cursor) -> Option<String> {
    c.attempt(nth).or_else(|| {
        let is_name = c.sees(char::is_uppercase) && !c.ahead(|c| c.entry(&OPENERS));
        is_name.then(|| c.run(30, char::is_alphabetic))?.map(Into::into)
    })
}

/// With any quarter of the city that follows it.
fn road(c: &mut Cursor) -> Option<String> {
    let full = c.entry(&ROADS);
    let road = full.or_else(|| c.entry(&SHORT_ROADS))?;
    let quarter = c.attempt(|c| {
        if full.is_none() {
            c.eat(".");
        }
        c.spaced(|c| c.entry(&DIRECTIONS).filter(|quarter| quarter.len() > "North".len()))
    });
    Some(match quarter {
        Some(quarter) => format!("{road} {quarter}"),
        None if full.is_some() => road.into(),
        None => road.to_owned() + dot(c, Ends::BeforeAnOpener),
    })
}

/// "221B Baker St." and "42 W. 5th Ave".
pub fn house(c: &mut Cursor) -> Option<String> {
    let mut words = match c.attempt(nth) {
        Some(street) => return Some(format!("{street} {}", c.spaced(road)?)),
        None => in_pairs(integer(c, 5)?),
    };
    words.extend(c.one(|c| c.is_ascii_uppercase()).map(|letter| format!(" {letter}")));
    if let Some(direction) = c.spaced(|c| c.entry(&DIRECTIONS)) {
        c.eat(".");
        words += &format!(" {direction}");
    }
    for _ in 0..MOST_NAMES {
        words += &format!(" {}", c.spaced(name)?);
        if let Some(road) = c.spaced(road) {
            return Some(format!("{words} {road}"));
        }
    }
    None
}

/// "Baker St.", but not "Visit St. Louis" or "Ask Dr. Lee".
pub fn street(c: &mut Cursor) -> Option<String> {
    let name = name(c)?;
    c.space()?;
    let mut after = *c;
    let is_title = matches!(after.entry(&SHORT_ROADS)?, "Street" | "Drive") && {
        after.eat(".");
        name_follows(&after)
    };
    (!is_title).then(|| Some(format!("{name} {}", road(c)?)))?
}

pub fn state_and_zip(c: &mut Cursor) -> Option<String> {
    let state = c.entry(&STATES)?;
    let mut zip = one_by_one(c.spaced(|c| c.digits(5..=5))?);
    zip.extend(c.after("-", |c| c.digits(4..=4)).map(|more| format!(", {}", one_by_one(more))));
    // "ID 48213" is seldom in Idaho.
    Some(format!("{} {zip}", if state == "Idaho" { "ID" } else { state }))
}
