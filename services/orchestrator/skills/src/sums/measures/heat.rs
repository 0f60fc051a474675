//! Temperatures, whose scales start in different places, and an oven's gas marks.

use super::unit::{Kind, Unit, unit};
use crate::sums::{
    numbers::{Number, Precision, numeral},
    words::{Words, after, is, is_figure, without},
};

const GAS: &str = "gas mark|gas marks|gas|mark|a gas mark";
/// Each mark in Celsius and in Fahrenheit, as cookery books round them.
const MARKS: [(&str, i64, i64); 11] = [
    ("1/4", 110, 225),
    ("1/2", 120, 250),
    ("1", 140, 275),
    ("2", 150, 300),
    ("3", 170, 325),
    ("4", 180, 350),
    ("5", 190, 375),
    ("6", 200, 400),
    ("7", 220, 425),
    ("8", 230, 450),
    ("9", 240, 475),
];

pub fn convert(from: Words, to: Words) -> Option<String> {
    if after(from, GAS).len() < from.len() {
        return from_gas(after(from, GAS), to);
    }
    let (degrees, given) = temperature(from)?;
    if is(to, GAS) {
        return to_gas(&degrees, &given.or_else(|| oven_scale(&degrees))?);
    }
    let wanted = scale(to)?;
    let other = |known: &Unit| unit(&[if is_celsius(known) { "f" } else { "c" }]);
    let (given, wanted) = match (given, wanted) {
        (Some(given), Some(wanted)) => (given, wanted),
        (Some(given), None) => (given.clone(), other(&given)?),
        (None, Some(wanted)) => (other(&wanted)?, wanted),
        (None, None) => return None,
    };
    let (result, precision) = on_scale(&degrees, &given, &wanted);
    let result = wanted.after(&result.about(precision));
    Some(format!("{} is {result}.", given.after(&degrees.plain())))
}

/// The temperature on the other scale, and how exactly it is said.
pub fn on_scale(degrees: &Number, given: &Unit, wanted: &Unit) -> (Number, Precision) {
    let result = kelvin(degrees, given).over(&wanted.size).minus(&zero(wanted));
    let places = if result.rounded(2) == result { 2 } else { 1 };
    (result, Precision::Places(places))
}

pub fn compare(a: Words, b: Words) -> Option<String> {
    let ((a, first), (b, second)) = (temperature(a)?, temperature(b)?);
    let (first, second) = (first?, second?);
    let relation = kelvin(&a, &first).relation(&kelvin(&b, &second));
    Some(format!("{} is {relation} {}.", first.after(&a.plain()), second.after(&b.plain())))
}

/// A fan oven is set 20 degrees Celsius lower than another, or 25 Fahrenheit.
pub fn to_fan(from: Words) -> Option<String> {
    let (degrees, scale) = temperature(from)?;
    let scale = scale.or_else(|| oven_scale(&degrees))?;
    let celsius = (kelvin(&degrees, &scale).float() - 273.15).round() as i64;
    ((100..=290).contains(&celsius) && scale.one != "kelvin").then_some(())?;
    let said = scale.after(&degrees.plain());
    Some(if is_celsius(&scale) {
        format!("{said} is about {} Celsius in a fan oven.", celsius - 20)
    } else {
        let (lower, celsius) = (degrees.minus(&25.into()).plain(), (celsius - 15) / 10 * 10);
        format!("{said} is about {lower} Fahrenheit, or {celsius} Celsius, in a fan oven.")
    })
}

/// Recipes give a fan oven's heat in Celsius.
pub fn from_fan(from: Words) -> Option<String> {
    let (degrees, _) =
        temperature(from).filter(|(_, scale)| scale.as_ref().is_none_or(is_celsius))?;
    let fan = degrees.whole().filter(|fan| (90..=220).contains(fan))?;
    let (mark, _, fahrenheit) =
        MARKS.iter().rev().min_by_key(|(_, celsius, _)| (celsius - 20 - fan).abs())?;
    Some(format!(
        "{fan} degrees Celsius in a fan oven is about {} Celsius, {fahrenheit} Fahrenheit \
         or gas mark {mark} in one without a fan.",
        fan + 20
    ))
}

/// No oven goes to 275 Celsius by gas marks, and few recipes go under it in Fahrenheit.
fn oven_scale(degrees: &Number) -> Option<Unit> {
    unit(&[if degrees.float() > 260.0 { "f" } else { "c" }])
}

fn kelvin(degrees: &Number, scale: &Unit) -> Number {
    degrees.plus(&zero(scale)).times(&scale.size)
}

fn is_celsius(scale: &Unit) -> bool {
    scale.one.ends_with("Celsius")
}

/// How many of its own degrees its zero lies above absolute zero.
fn zero(scale: &Unit) -> Number {
    let hundredths = match &*scale.one {
        "degree Celsius" => 27_315,
        "degree Fahrenheit" => 45_967,
        _ => 0,
    };
    Number::from(hundredths).shifted(-2)
}

/// The inner None is plain "degrees".
fn scale(words: Words) -> Option<Option<Unit>> {
    let words: Words = if is(words, "k") { &["kelvin"] } else { words };
    let scale = unit(words).filter(|unit| unit.kind == Kind::Temperature)?;
    Some(Some(scale).filter(|scale| scale.one != "degree"))
}

fn temperature(words: Words) -> Option<(Number, Option<Unit>)> {
    // "Ten below zero Celsius" is -10, but "ten below 20" is a sum.
    let is_sum = |pair: Words| pair[0] == "below" && is_figure(pair[1]) && pair[1] != "0";
    (!words.windows(2).any(is_sum)).then_some(())?;
    let above = without(after(words, "minus|negative"), "below 0|below");
    let sign = Number::from(if above.len() < words.len() { -1 } else { 1 });
    // An oven is set to "three fifty".
    if let [hundreds, tens, rest @ ..] = words
        && (hundreds.len(), tens.len()) == (1, 2)
        && let Ok(degrees @ 100..) = format!("{hundreds}{tens}").parse::<i64>()
    {
        return Some((degrees.into(), if rest.is_empty() { None } else { scale(rest)? }));
    }
    (1..=above.len()).find_map(|length| {
        let degrees = numeral(&above[..length]).filter(|degrees| degrees.number.fault.is_none())?;
        let rest = after(&above[length..], "in");
        let scale = if length == above.len() { None } else { scale(rest)? };
        Some((degrees.number.times(&sign).rounded(4), scale))
    })
}

fn from_gas(mark: Words, to: Words) -> Option<String> {
    let mark = numeral(mark)?.said;
    let (_, celsius, fahrenheit) = MARKS.iter().find(|(name, ..)| *name == mark)?;
    let wanted = if is(to, "electric|a electric oven|temperature") { None } else { scale(to)? };
    let heat = match wanted {
        None => format!("{celsius} degrees Celsius, or {fahrenheit} Fahrenheit"),
        Some(scale) if is_celsius(&scale) => format!("{celsius} degrees Celsius"),
        Some(scale) if scale.one == "kelvin" => return None,
        Some(_) => format!("{fahrenheit} degrees Fahrenheit"),
    };
    Some(format!("gas mark {mark} is about {heat}."))
}

fn to_gas(degrees: &Number, scale: &Unit) -> Option<String> {
    let gap = |(_, celsius, fahrenheit): &(&str, i64, i64)| {
        (degrees.float() - *if is_celsius(scale) { celsius } else { fahrenheit } as f64).abs()
    };
    // Of two as near, the hotter: 160 Celsius is mark 3.
    let nearest = MARKS.iter().rev().min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    let said = scale.after(&degrees.plain());
    (scale.one != "kelvin").then(|| match gap(nearest) > 15.0 {
        true => format!("{said} is outside the range of gas marks."),
        false => format!("{said} is about gas mark {}.", nearest.0),
    })
}
