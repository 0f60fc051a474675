//! Money and measures.

use super::{
    cursor::{Cursor, Table},
    dots::{Ends, dot},
    numbers::{Amount, amount, cardinal, integer, sign},
};

// In these tables `~` stands for the "s" of a plural, and `/` parts a singular from its plural.
static CURRENCIES: Table = Table::new(
    "$=dollar~|US$,USD=US dollar~|C$,CA$,CAD=Canadian dollar~|A$,AU$,AUD=Australian dollar~|\
     NZ$,NZD=New Zealand dollar~|HK$,HKD=Hong Kong dollar~|£,GBP=pound~|€,EUR=euro~|¥,JPY=yen|\
     CNY,RMB=yuan|₹,INR=rupee~|₩,KRW=won|₽=ruble~|CHF=Swiss franc~|R$,BRL=real/reais|\
     MXN=Mexican peso~|₿,BTC=bitcoin|¢=cent~",
);
static SCALES: Table = Table::new(
    "thousand,million,billion,trillion,lakh,crore|Million=million|Billion,bn=billion|\
     Trillion,tn=trillion",
);
static SCALE_LETTERS: Table = Table::new("k,K=thousand|m,M,mn=million|b,B=billion|T=trillion");
static UNITS: Table = Table::new(
    "%=percent|‰=per mille|°,º=degree~|°F,ºF,° F,℉,degrees F=degree~ Fahrenheit|\
     °C,ºC,° C,℃,degrees C=degree~ Celsius|°N,° N=degree~ north|°S,° S=degree~ south|\
     °E,° E=degree~ east|°W,° W=degree~ west|km=kilometer~|m=meter~|cm=centimeter~|\
     mm=millimeter~|µm,μm=micrometer~|nm=nanometer~|ha=hectare~|kg,kgs=kilogram~|g=gram~|\
     mg=milligram~|mcg,µg,μg=microgram~|l,L=liter~|ml,mL=milliliter~|dl,dL=deciliter~|\
     cl=centiliter~|ms=millisecond~|µs,μs=microsecond~|ns=nanosecond~|s=second~|h=hour~|\
     mph,MPH=mile~ per hour|kph,kmh=kilometer~ per hour|mpg,MPG=mile~ per gallon|kn,kts=knot~|\
     rpm,RPM=revolution~ per minute|bpm,BPM=beat~ per minute|fps,FPS=frame~ per second|\
     Hz=hertz|kHz=kilohertz|MHz=megahertz|GHz=gigahertz|W=watt~|kW=kilowatt~|MW=megawatt~|\
     GW=gigawatt~|Wh=watt hour~|kWh=kilowatt hour~|MWh=megawatt hour~|V=volt~|mV=millivolt~|\
     kV=kilovolt~|mA=milliamp~|mAh=milliamp hour~|Ω=ohm~|hp=horsepower|Nm=newton meter~|\
     kJ=kilojoule~|cal=calorie~|kcal=kilocalorie~|Pa=pascal~|hPa=hectopascal~|kPa=kilopascal~|\
     mbar=millibar~|psi,PSI=pound~ per square inch|mmHg=millimeter~ of mercury|\
     inHg=inch of mercury/inches of mercury|atm=atmosphere~|dB=decibel~|ppm=part~ per million|\
     kB,KB=kilobyte~|MB=megabyte~|GB=gigabyte~|TB=terabyte~|MiB=mebibyte~|GiB=gibibyte~|\
     kbps,Kbps=kilobit~ per second|Mbps=megabit~ per second|Gbps=gigabit~ per second|\
     px=pixel~|MP=megapixel~|lx=lux|mmol=millimole~|IU=international unit~|″=inch/inches",
);
/// These may be written with a dot.
static CUSTOMARY: Table = Table::new(
    "ft=foot/feet|yd,yds=yard~|mi=mile~|lb,lbs=pound~|oz=ounce~|fl oz,fl. oz=fluid ounce~|\
     gal=gallon~|qt=quart~|tsp=teaspoon~|tbsp,Tbsp=tablespoon~|sec,secs=second~|\
     min,mins=minute~|hr,hrs=hour~|wk,wks=week~|mo,mos=month~|yr,yrs=year~",
);
static POWERS_BEFORE: Table = Table::new("sq,sq.=square |cu,cu.=cubic ");
static POWERS_AFTER: Table = Table::new("²,^2=square |³,^3=cubic ");
static DETERMINERS: Table = Table::new(
    "a,A,an,An,the,The,this,This,my,My,your,Your,his,His,her,Her,its,Its,our,Our,their,Their",
);
/// Those that no ending gives away.
static ADJECTIVES: Table = Table::new(
    "small,little,tiny,big,large,huge,long,short,tall,high,low,wide,narrow,deep,thin,thick,heavy,\
     light,new,old,quick,fast,slow,brisk,easy,hard,steep,flat,round,square,single,spare,cheap,nice,\
     crisp,standard,daily,weekly,red,blue,green,black,white,wooden",
);
const ADJECTIVE_ENDINGS: [&str; 5] = ["ous", "ive", "ful", "ical", "able"];
/// Words that cannot be the noun in "a 5 km run".
static NOT_NOUNS: Table = Table::new(
    "and,or,but,to,of,in,on,at,for,per,by,from,with,into,over,under,between,before,after,until,\
     than,as,if,so,then,when,a,an,the,each,that,which,it,I,you,he,she,we,they,is,are,was,were,has,\
     have,had,will,would,can,took,takes,away,ago,apart,ahead,back,up,down,off,out,more,less,left,\
     later,now,today,north,south,east,west",
);
/// After one of these, "30s" is no decade.
static WAITS: Table = Table::new(
    "for,For,in,In,every,Every,after,After,within,Within,wait,Wait,takes,took,lasts,about,around,\
     under,another,than,only,just",
);
static EXTENTS: Table = Table::new("long,wide,tall,high,deep,thick,x,by");
static IN: Table = Table::new("in");
const INCH: &str = "inch/inches";

fn inflect(unit: &str, one: bool) -> String {
    match unit.split_once('/') {
        Some((singular, plural)) => if one { singular } else { plural }.into(),
        None => unit.replace('~', if one { "" } else { "s" }),
    }
}

pub fn money(c: &mut Cursor) -> Option<String> {
    sum(c, false)
}

pub fn measure(c: &mut Cursor) -> Option<String> {
    c.attempt(height).or_else(|| measured(c, false))
}

/// "a small 40 cm gap" and "the $20 bill" have their unit in the singular.
pub fn before_a_noun(c: &mut Cursor) -> Option<String> {
    let start = c.at;
    c.entry(&DETERMINERS)?;
    c.space()?;
    (0..3).take_while(|_| c.attempt(adjective).is_some()).for_each(drop);
    let lead = c.since(start);
    let quantity = |c: &mut Cursor| c.attempt(|c| sum(c, true)).or_else(|| measured(c, true));
    let words = quantity(c)?;
    let again = c.spaced(|c| c.after("(", quantity).filter(|_| c.eat(")").is_some()));
    let again = again.map_or(String::new(), |again| format!(" ({again})"));
    noun_follows(c).then(|| format!("{lead}{words}{again}"))
}

/// "Wait 30s", but not "in 80s music".
pub fn short_wait(c: &mut Cursor) -> Option<String> {
    let lead = c.entry(&WAITS)?;
    let seconds = c.spaced(|c| integer(c, 3))?;
    c.eat("s").and(c.word_end())?;
    let unit = inflect("second~", seconds == 1);
    (!noun_follows(c)).then(|| format!("{lead} {} {unit}", cardinal(seconds)))
}

fn adjective(c: &mut Cursor) -> Option<()> {
    let by_ending = |c: &mut Cursor| {
        let word = c.run(20, |c| c.is_ascii_lowercase())?;
        ADJECTIVE_ENDINGS.iter().any(|end| word.len() > 5 && word.ends_with(end)).then_some("")
    };
    c.entry(&ADJECTIVES).or_else(|| c.attempt(by_ending))?;
    c.space()
}

fn noun_follows(c: &Cursor) -> bool {
    c.ahead(|c| {
        c.space()?;
        (c.sees(char::is_alphabetic) && c.entry(&NOT_NOUNS).is_none()).then_some(())
    })
}

fn sum(c: &mut Cursor, singular: bool) -> Option<String> {
    let minus = sign(c);
    let before = c.entry(&CURRENCIES);
    let first = if before.is_some() { c.near(amount)? } else { amount(c)? };
    let scale = |c: &mut Cursor| c.near(|c| c.entry(&SCALES)).or_else(|| c.entry(&SCALE_LETTERS));
    let mut words = first.words.clone();
    words.extend(scale(c).map(|scale| format!(" {scale}")));
    let upper = c.attempt(|c| {
        // With a spaced hyphen it may be a subtraction.
        c.any_of("-–").or_else(|| c.spaced(|c| c.any_of("–"))).and(before)?;
        c.space();
        c.entry(&CURRENCIES).is_none_or(|again| Some(again) == before).then(|| amount(c))?
    });
    if let Some(upper) = upper {
        words += &format!(" to {}", upper.words);
        words.extend(scale(c).map(|scale| format!(" {scale}")));
    }
    // "$5 USD" names its currency twice; in "5 $10 bills" the sign is the next number's.
    let after = c.near(|c| {
        let currency = c.entry(&CURRENCIES)?;
        (!c.sees(|c| c.is_ascii_digit())).then_some(currency)
    });
    let currency = after.or(before)?;
    if before.is_some() {
        c.spaced(|c| c.eat("dollars").and_then(|()| c.word_end()));
    }
    let is_simple = words == first.words;
    let words =
        with_change(&first, currency, singular).filter(|_| is_simple).unwrap_or_else(|| {
            format!("{words} {}", inflect(currency, singular || is_simple && first.is_one()))
        });
    Some(format!("{minus}{words}{}", per(c)))
}

fn with_change(amount: &Amount, currency: &str, singular: bool) -> Option<String> {
    let coin = match currency {
        "pound~" => "penny/pence",
        _ if currency == "euro~" || currency.ends_with("dollar~") => "cent~",
        _ => return None,
    };
    let change: u64 = amount.decimals.parse().ok().filter(|_| amount.decimals.len() == 2)?;
    let count = |n, unit| format!("{} {}", cardinal(n), inflect(unit, singular || n == 1));
    let minus = if amount.words.starts_with("minus") { "minus " } else { "" };
    // ".50" has no whole part; one that is too large to count is read in figures.
    let whole = amount.whole.or(amount.words[minus.len()..].starts_with("point").then_some(0))?;
    Some(match (whole, change) {
        (whole, 0) => format!("{minus}{}", count(whole, currency)),
        (0, _) => format!("{minus}{}", count(change, coin)),
        (whole, _) => format!("{minus}{} and {}", count(whole, currency), count(change, coin)),
    })
}

fn measured(c: &mut Cursor, singular: bool) -> Option<String> {
    let first = amount(c)?;
    let scale = c.spaced(|c| c.entry(&SCALES)).map(|scale| format!(" {scale}"));
    if singular && c.any_of("\"”").is_some() {
        return Some(first.words + " inch");
    }
    let hyphen = c.eat("-").is_some();
    let Some((unit, dotted)) = (if hyphen { c.attempt(unit) } else { c.near(unit) }) else {
        return scale.filter(|_| !hyphen).map(|scale| first.words + &scale);
    };
    let one = singular || hyphen || first.is_part || first.is_one() && scale.is_none();
    let article =
        if unit.starts_with(['a', 'e', 'i', 'o']) || unit == "hour~" { "an" } else { "a" };
    let number = match &*first.words {
        _ if !first.is_part || singular || unit == "percent" => first.words,
        "one half" => format!("half {article}"),
        part => format!("{part} of {article}"),
    };
    let mut words = format!("{number}{} {}", scale.unwrap_or_default(), inflect(&unit, one));
    words += &per(c);
    if dotted {
        words += dot(c, Ends::Usually);
    }
    // The next part of "5 ft 10 in", whose "in" is otherwise a preposition.
    if unit == "foot/feet"
        && let Some(inches) = c.near(|c| amount(c).filter(|_| c.near(|c| c.entry(&IN)).is_some()))
    {
        words += &format!(" {} {}", inches.words, inflect(INCH, inches.is_one()));
        words += dot(c, Ends::Usually);
    }
    // After hours, "m" is not meters.
    let minutes = |c: &mut Cursor| integer(c, 2).filter(|_| c.eat("m").and(c.word_end()).is_some());
    if unit == "hour~"
        && let Some(minutes) = c.near(minutes)
    {
        words += &format!(" {} {}", cardinal(minutes), inflect("minute~", minutes == 1));
    }
    Some(words)
}

/// With whether it may take a dot.
fn unit(c: &mut Cursor) -> Option<(String, bool)> {
    let attached = c.previous().is_some_and(|c| c.is_numeric() || c == '-');
    let before = c.entry(&POWERS_BEFORE).inspect(|_| _ = c.space());
    let (unit, dotted) = if let Some(unit) = c.entry(&CUSTOMARY) {
        (unit, true)
    } else if c.entry(&IN).is_some() {
        let is_unit = attached
            || before.is_some()
            || c.sees(|c| ".²)".contains(c))
            || c.ahead(|c| c.spaced(|c| c.entry(&EXTENTS)));
        (is_unit.then_some(INCH)?, true)
    } else {
        (c.entry(&UNITS)?, false)
    };
    // "3 V-shaped", "2-in-1" and "4 L's" only begin like a measure.
    let lettered = c.previous().is_some_and(char::is_alphabetic);
    let hyphenated = c.ahead(|c| c.after("-", |c| c.one(char::is_alphanumeric)));
    let is_word = (unit == INCH || c.previous().is_some_and(char::is_uppercase)) && hyphenated;
    if lettered
        && (is_word || c.ahead(|c| c.any_of("'’&").and_then(|_| c.one(char::is_alphabetic))))
    {
        return None;
    }
    let power = before.or_else(|| c.entry(&POWERS_AFTER)).unwrap_or_default();
    Some((
        unit.split('/').map(|form| format!("{power}{form}")).collect::<Vec<_>>().join("/"),
        dotted,
    ))
}

/// The "/h" of "km/h", or the "/month" of a price. A second measure, as in "5°C/41°F", is an "or".
fn per(c: &mut Cursor) -> String {
    let divisor = |c: &mut Cursor| {
        if let Some((unit, _)) = c.attempt(unit) {
            let squared = unit.strip_prefix("square second").map(|_| "second squared".into());
            return Some(format!(" per {}", squared.unwrap_or_else(|| inflect(&unit, true))));
        }
        let word = c.run(20, |c| c.is_ascii_lowercase()).map(|word| format!(" per {word}"));
        word.or_else(|| c.sees(|c| c.is_ascii_digit()).then(|| " or".into()))
    };
    let mut words = c.after("/", divisor).unwrap_or_default();
    words.extend(
        c.spaced(|c| c.after("per ", unit))
            .map(|(unit, _)| format!(" per {}", inflect(&unit, true))),
    );
    words
}

/// 5'10"
fn height(c: &mut Cursor) -> Option<String> {
    let feet = integer(c, 1)?;
    c.any_of("'’′")?;
    let inches = c.near(|c| integer(c, 2)).filter(|&inches| inches < 12)?;
    c.any_of("\"”″").map(drop).or_else(|| c.eat("''"));
    Some(format!("{} foot {}", cardinal(feet), cardinal(inches)))
}
