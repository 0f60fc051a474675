//! The time zone of a place, from `places.tsv`.

use std::{collections::HashMap, sync::LazyLock};

use jiff::tz::{Offset, TimeZone};

use crate::sums::words::{Words, after, before, is, is_figure};

/// A zone's abbreviation stands for its clocks as they are now, summer time or not.
const ZONES: [(&str, &str, &str); 15] = [
    ("utc|coordinated universal|universal|zulu", "UTC", "UTC"),
    ("gmt|greenwich mean", "GMT", "UTC"),
    (
        "eastern|est|edt|et|us eastern|eastern standard|eastern daylight|east coast",
        "Eastern Time",
        "America/New_York",
    ),
    (
        "central|cst|cdt|ct|us central|central standard|central daylight",
        "Central Time",
        "America/Chicago",
    ),
    ("mountain|mst|mdt|mt|mountain standard|mountain daylight", "Mountain Time", "America/Denver"),
    (
        "pacific|pst|pdt|pt|us pacific|pacific standard|pacific daylight|west coast",
        "Pacific Time",
        "America/Los_Angeles",
    ),
    ("atlantic|atlantic standard", "Atlantic Time", "America/Halifax"),
    ("bst|british|british summer", "the UK", "Europe/London"),
    ("cet|cest|central european|central europe", "Central European Time", "Europe/Paris"),
    ("eet|eest|eastern european", "Eastern European Time", "Europe/Athens"),
    ("ist|indian|indian standard|india standard", "India", "Asia/Kolkata"),
    ("jst|japanese|japan standard", "Japan", "Asia/Tokyo"),
    ("aest|aedt|australian eastern", "Sydney", "Australia/Sydney"),
    ("nzst|nzdt", "New Zealand", "Pacific/Auckland"),
    ("sgt", "Singapore", "Asia/Singapore"),
];
/// A place in the user's own country is taken over one up to this many times its size.
const HOME_WEIGHT: u32 = 2;

pub struct Place {
    pub zone: TimeZone,
    /// For a place with several zones, its city's. Empty for where the user is.
    pub name: String,
    /// The place with several zones, if it was one.
    pub wider: Option<&'static str>,
    /// It is no town that shares its name with a common word, as Reading and Bath do.
    pub is_large: bool,
}

impl Place {
    /// "Central Time", if its zone has such a name and is not what was asked about.
    pub fn zone_name(&self) -> Option<&'static str> {
        let (_, name, _) = ZONES.iter().find(|(.., zone)| self.zone.iana_name() == Some(zone))?;
        (name.ends_with(" Time") && *name != self.name).then_some(name)
    }
}

struct Entry {
    zone: &'static str,
    country: &'static str,
    within: &'static str,
    name: &'static str,
    thousands: u32,
    city: Option<&'static str>,
}

static PLACES: LazyLock<HashMap<String, Vec<Entry>>> = LazyLock::new(|| {
    let mut places: HashMap<_, Vec<_>> = HashMap::new();
    for line in include_str!("places.tsv").lines() {
        let [zone, country, within, list] = line.split('\t').collect::<Vec<_>>()[..] else {
            continue;
        };
        for place in list.split(',') {
            let (place, city) =
                place.split_once('>').map_or((place, None), |(place, city)| (place, Some(city)));
            let (names, thousands) = place.rsplit_once(' ').expect("a constant");
            let (name, thousands) = (first(names), thousands.parse().expect("a constant"));
            for other in names.split('=') {
                let entry = Entry { zone, country, within, name, thousands, city };
                places.entry(key(other)).or_default().push(entry);
            }
        }
    }
    places
});

fn first(names: &str) -> &str {
    names.split('=').next().unwrap_or_default()
}

fn key(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    let words = name.split([' ', '-']).filter(|word| *word != "the");
    let letters = words.flat_map(|word| if word == "saint" { "st" } else { word }.chars());
    letters.filter(char::is_ascii_alphanumeric).collect()
}

/// "Tokyo", "Paris Texas", "Eastern time", "UTC plus 2".
pub fn place(words: Words, home: &str) -> Option<Place> {
    let words = before(words, "time zone|timezone|time");
    // A recogniser may write "g. m. t.".
    let letters = words.iter().take_while(|word| word.len() == 1 && !is_figure(word)).count();
    if letters >= 2 {
        return place(&[&[&*words[..letters].concat()], &words[letters..]].concat(), home);
    }
    let zoned = |zone, name: String| Place { zone, name, wider: None, is_large: true };
    if let Some((_, name, zone)) = ZONES.iter().find(|(names, ..)| is(words, names)) {
        return Some(zoned(TimeZone::get(zone).ok()?, (*name).into()));
    }
    if let ["utc" | "gmt", sign @ ("plus" | "minus"), hours] = words {
        let hours: i8 = hours.parse().ok().filter(|hours| (0..=14).contains(hours))?;
        let offset = Offset::from_hours(if *sign == "plus" { hours } else { -hours }).ok()?;
        return Some(zoned(TimeZone::fixed(offset), format!("UTC {sign} {hours}")));
    }
    let words = after(words, "state of|city of");
    let cuts = (1..=words.len()).rev().filter(|_| words.len() <= 7).map(|at| words.split_at(at));
    let turned = cuts.clone().map(|(wider, name)| (name, wider));
    cuts.chain(turned).find_map(|(name, within)| {
        let named = PLACES.get(&key(&name.join(" ")))?;
        let within = key(&after(within, "in").join(" "));
        let lies_there = |entry: &&Entry| {
            let names = || entry.within.split('=').map(key);
            matches!(&*within, "" | "city")
                || within == "state" && matches!(entry.country, "US" | "AU")
                || names().any(|name| {
                    name == within || names().any(|wider| name.clone() + &wider == within)
                })
        };
        let weight =
            |entry: &&Entry| entry.thousands * if entry.country == home { HOME_WEIGHT } else { 1 };
        let entry = named.iter().filter(lies_there).max_by_key(weight)?;
        let rivals =
            |other: &Entry| other.zone != entry.zone && other.thousands * 10 > entry.thousands;
        let is_shared = named.iter().any(rivals) && !entry.name.ends_with("DC");
        let name = match (entry.city, first(entry.within)) {
            (Some(city), _) => city.into(),
            (None, "") if is_shared => format!("the country of {}", entry.name),
            (None, within) if is_shared => format!("{}, {within}", entry.name),
            _ => entry.name.into(),
        };
        let wider = entry.city.map(|_| entry.name);
        Some(Place {
            zone: TimeZone::get(entry.zone).ok()?,
            name,
            wider,
            is_large: entry.thousands >= 500,
        })
    })
}

#[test]
fn every_place_has_a_zone_that_exists() {
    let zones =
        PLACES.values().flatten().map(|entry| entry.zone).chain(ZONES.map(|(.., zone)| zone));
    assert_eq!(Vec::from_iter(zones.filter(|zone| TimeZone::get(zone).is_err())), [""; 0]);
}
