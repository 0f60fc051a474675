//! The ways to ask for a conversion, and whose cups and pints are meant.

use super::{
    heat,
    ingredients::{self, Ingredient},
    measure::Measure,
    unit::{Kind, Unit, is_unit, unit},
};
use crate::sums::{
    numbers::{Label, Number, Numeral, Precision, expression},
    pattern::{Fit, Rules},
    question::Question,
    words::{Words, after, around, before, has, is, is_figure},
};

/// Where a pint is 568 milliliters.
const IMPERIAL: &str = "GB IE IM JE GG GI MT CA AU NZ ZA IN";
/// What each unit usually becomes, for "in metric" and "in imperial".
const COUNTERPARTS: [(&str, &str); 11] = [
    ("inch", "centimeter"),
    ("foot", "meter"),
    ("yard", "meter"),
    ("mile", "kilometer"),
    ("ounce", "gram"),
    ("pound", "kilogram"),
    ("stone", "kilogram"),
    ("fluid ounce", "milliliter"),
    ("cup", "milliliter"),
    ("pint", "liter"),
    ("gallon", "liter"),
];

static RULES: Rules = Rules::new(
    &[
        (
            "[<convert>|how <big> [is|are]|what (temperature|speed|weight|size|height) is] [from] \
             [(equivalent|conversion|weight) (of|for|from)] {from} \
             [is|be|equal|equals|weigh|converted|convert|expressed|work out|come [to]|equivalent] \
             (in|to|into|as|in to|in terms of|equals) {to} [conversion|for [a|my] (oven|recipe)]",
            |fit| {
                let (from, to) = (fit.words("from"), fit.words("to"));
                // "Feet in a mile" names its answer first.
                let is_turned =
                    unit(from).is_some() && (Measure::of(to).is_some() || fit.says("how many"));
                if is_turned { convert(fit, to, from) } else { convert(fit, from, to) }
            },
        ),
        (
            "(how (many|much)|[what is] number of) {to} [<big>] \
             [are|is|would|will|do|does|can] \
             [there|that|it|(i|you|we) (get|need|have|use)] [be] \
             [in|and|to|per|for|from|out of|make [up]|makes [up]|equal [to]|equals|(go|fit) (in|into)\
             |equivalent to|same as|take to make] {from} [have|weigh|hold|contain|long|convert to] \
             | {from} [is|are|equals|makes|would be|is equal to|converts to] \
               (how (many|much) [in]|what [is it|is that] [in]) {to} [is that|is it] \
             | [<what>] {to} (equivalent|value) (of|to|for) {from} \
             | (what|which) {to} (is|for|equals) {from} | what is {to} for {from} \
             | in {to} (<what>|how <big> is) {from} | how many degrees is {from} in {to}",
            |fit| convert(fit, fit.words("from"), fit.words("to")),
        ),
        ("[<convert>] {number} [degrees] from {from} (to|into) {to}", |fit| {
            convert(fit, &[fit.words("number"), fit.words("from")].concat(), fit.words("to"))
        }),
        (
            "{story} {from} [outside|out|today|away] [so|and|but] ((what|how <big>) (is|would) \
             (that|it|this) [be] in {to} \
             | how many {to} (is|would) (that|it|this) | convert (that|it) (to|into) {to})",
            |fit| {
                let story = fit.words("story");
                let is_amount =
                    story.iter().any(|word| is_figure(word) || is_unit(word) && word.len() > 2);
                let is_changed = has(story, "half|double|twice|quarter|third|minus|than|not|per");
                convert(fit, fit.words("from"), fit.words("to"))
                    .filter(|_| !is_amount && !is_changed)
            },
        ),
        (
            "(how much|what) (does|do|would) {from} weigh | [<what>] weight of {from} \
             | how heavy is {from}",
            |fit| {
                let is_named = ingredients::taken_from(&fit.question.words).is_some();
                convert(fit, fit.words("from"), &["grams"]).filter(|_| is_named)
            },
        ),
        ("(<what>|what temperature is|how hot is) {from}", |fit| {
            let from = fit.words("from");
            match from {
                ["gas", ..] => heat::convert(from, &["degrees"]),
                ["a" | "1", "stick"] => {
                    convert(fit, from, &["grams"]).filter(|_| fit.question.says("butter"))
                }
                [_, .., "celsius" | "centigrade" | "fahrenheit"] => {
                    heat::convert(from, &["degrees"])
                }
                _ => None,
            }
        }),
        ("[<convert>|what temperature is] {from} (in|for|to|on|with) <fan>", |fit| {
            heat::to_fan(fit.words("from")).filter(|_| fit.says("what|how|convert"))
        }),
        (
            "<convert> {from} [in] <fan> (in|to|for|as) [a] (fahrenheit|f|gas [mark]\
             |(normal|regular|conventional|ordinary|gas) [oven])",
            |fit| heat::from_fan(fit.words("from")),
        ),
        ("<compare>", |fit| {
            heat::compare(fit.words("a"), fit.words("b")).or_else(|| {
                let (a, b) = pair(fit)?;
                Some(format!("{} is {} {}.", a.said, a.in_base().relation(&b.in_base()), b.said))
            })
        }),
        ("[<what>] {a} (plus|minus) {b}", |fit| {
            let (a, b) = pair(fit).filter(|(a, b)| a.unit.one != b.unit.one)?;
            let (word, base) = match fit.says("plus") {
                true => ("plus", a.in_base().plus(&b.in_base())),
                false => ("minus", a.in_base().minus(&b.in_base())),
            };
            let smaller = if a.unit.size.compare(&b.unit.size).is_lt() { &a.unit } else { &b.unit };
            let value = smaller.after(&base.over(&smaller.size).about(Precision::Measure));
            Some(format!("{} {word} {} is {value}.", a.said, b.said))
        }),
        ("is {a} [equal to|same as] {b} | (are|is) there {b} in {a}", |fit| {
            let (from, to) = (fit.words("a"), fit.words("b"));
            let (a, b) = (Measure::of(from)?, Measure::of(to)?);
            let is_poured = [&a, &b].iter().any(|it| it.unit.kind == Kind::Volume)
                && [&a, &b].iter().any(|it| it.unit.one == "ounce");
            let name = (1..to.len()).map(|at| &to[at..]).find(|name| unit(name).is_some())?;
            convert(fit, from, name).filter(|_| a.unit.kind == b.unit.kind || is_poured)
        }),
        ("<what> {from}", |fit| {
            // A recipe is scaled the same whatever its ingredient.
            let (ingredient, _) = ingredients::taken_from(&fit.question.words)?;
            let term = expression(fit.words("from")).filter(|term| term.is_worked)?;
            let Label::Unit(unit) = &term.label else { return None };
            let is_kitchen = matches!(unit.kind, Kind::Mass | Kind::Volume);
            let said = format!("{} of {}", term.said, ingredient.name);
            is_kitchen.then(|| term.called(said).stated())
        }),
    ],
    &[
        ("big", "long|far|tall|high|wide|deep|heavy|hot|cold|warm|fast|big|large|much"),
        ("fan", "fan | convection | [a|my] (fan [assisted|forced]|convection) oven"),
    ],
);

pub fn answer(question: &Question) -> Option<String> {
    let is_cue = |word: &&str| {
        *word != "in" && is_unit(word) || matches!(*word, "gas" | "fan" | "convection")
    };
    question.words.iter().any(is_cue).then_some(())?;
    let rest = ingredients::taken_from(&question.words).map(|(_, rest)| rest);
    RULES.answer(rest.as_ref().unwrap_or(&question.words), question)
}

fn convert(fit: &Fit, from: Words, to: Words) -> Option<String> {
    // Most fits end here, at little cost.
    (to.len() <= 6 && to.iter().any(|word| is_unit(word))
        || has(to, "gas|metric|imperial|electric|power|hg"))
    .then_some(())?;
    if let Some(sentence) = heat::convert(from, to) {
        return Some(sentence);
    }
    // "A pound of beef" is a pound.
    let (given, other) = match amount(from) {
        Some(given) => (given, &[][..]),
        None => {
            let at = from.iter().rposition(|word| *word == "of")?;
            (amount(&from[..at])?, Some(&from[at + 1..]).filter(|noun| is_stuff(noun))?)
        }
    };
    let (wanted, smaller) = target(to, &given.unit)?;
    let mut ingredient =
        ingredients::taken_from(&fit.question.words).map(|(ingredient, _)| ingredient);
    let is_kitchen = |unit: &Unit| matches!(unit.kind, Kind::Mass | Kind::Volume);
    let is_of_something = ingredient.is_some() || !other.is_empty();
    if is_of_something && !(is_kitchen(&given.unit) && is_kitchen(&wanted))
        || ingredient.is_some() && !other.is_empty()
    {
        return None;
    }
    if given.unit.one == "stick" || wanted.one == "stick" {
        ingredient = ingredient.or_else(|| ingredients::named("butter"));
        ingredient
            .as_ref()
            .filter(|it| other.is_empty() && matches!(it.name, "butter" | "margarine"))?;
    }
    let pours = ingredient.as_ref().is_none_or(|ingredient| ingredient.pours);
    let (given, wanted) = settled(given, wanted, pours, &fit.question.country())?;
    if given.unit.kind == wanted.kind {
        let of = ingredient.map_or(String::new(), |ingredient| format!(" of {}", ingredient.name));
        return Some(format!(
            "{}{of} is {}.",
            given.said,
            alike(&given, &wanted, smaller.as_ref())?
        ));
    }
    if is_kitchen(&given.unit) && is_kitchen(&wanted) {
        // Milligrams are of medicines, whose strength is not their density.
        let is_dose = [&given.unit, &wanted].iter().any(|unit| unit.size.float() < 0.1);
        return match ingredient {
            _ if is_dose || !other.is_empty() => None,
            Some(ingredient) => Some(format!("{}.", weighed(&given, &wanted, &ingredient))),
            None => {
                let water = weighed(&given, &wanted, &ingredients::named("water")?);
                Some(format!("that depends on the ingredient: {water}."))
            }
        };
    }
    if (&*given.unit.one, wanted.kind) == ("degree", Kind::Angle)
        || (given.unit.kind, &*wanted.one) == (Kind::Angle, "degree")
    {
        let number = given.in_base().over(&wanted.size).roughly();
        return Some(format!(
            "{} is {}.",
            given.said,
            wanted.after(&number.about(Precision::Measure))
        ));
    }
    // "Calories in a pint", "miles in an hour" and "miles per gallon" ask about something else.
    let is_other = |unit: &Unit| {
        matches!(unit.kind, Kind::Time | Kind::Energy)
            || matches!(&*unit.one, "hand" | "bar" | "degree")
    };
    (!is_other(&given.unit)
        && !is_other(&wanted)
        && !fit.says("per|get")
        && fit.says("in|to|into|is"))
    .then(|| {
        let (from, to) = (&given.unit, &wanted);
        let (first, second) = (from.kind.name(), to.kind.name());
        format!(
            "I can't convert {} to {}: one measures {first}, and the other {second}.",
            from.many, to.many
        )
    })
}

/// Two measures of one kind, where the size of one depends on the country.
fn pair(fit: &Fit) -> Option<(Measure, Measure)> {
    let (a, b) = (Measure::of(fit.words("a"))?, Measure::of(fit.words("b"))?);
    let is_plain = ingredients::taken_from(&fit.question.words).is_none();
    (is_plain && (a.unit.varies() || b.unit.varies())).then_some(())?;
    let (country, first, second) = (fit.question.country(), a.unit.clone(), b.unit.clone());
    let (a, b) = (settled(a, second, true, &country)?.0, settled(b, first, true, &country)?.0);
    (a.unit.kind == b.unit.kind).then_some((a, b))
}

fn is_stuff(noun: Words) -> bool {
    (1..=2).contains(&noun.len())
        && !noun.iter().any(|word| is_figure(word) || is_unit(word) || *word == "a")
}

/// A measure, a unit alone for one of it, or a sum that comes to a measure.
fn amount(words: Words) -> Option<Measure> {
    let one = || Some(Measure::new(vec![(Numeral::plain(1.into()), unit(words)?)]));
    let worked = || {
        // "10 by 12 feet" is an area.
        let (first, second) = around(words, "by|x").unwrap_or_default();
        let side = Measure::of(second).filter(|_| first.len() == 1).map(|_| &second[1..]);
        let term = match side {
            Some(side) => expression(&[first, side, &["times"], second].concat()),
            None => expression(words).or_else(|| expression(&[first, &["times"], second].concat())),
        }?;
        let Label::Unit(unit) = term.label else { return None };
        let amount = Numeral::plain(term.number);
        let is_settled = !unit.varies() || amount.number.rounded(6) == amount.number;
        (is_settled && amount.number.fault.is_none())
            .then(|| Measure { said: term.said, ..Measure::new(vec![(amount, unit)]) })
    };
    Measure::of(before(words, "tall|long|high|wide|run|walk|race|tv|screen|bottle|can|bag|tin"))
        .or_else(one)
        .or_else(worked)
}

/// The unit that is asked for, and the smaller one of "feet and inches".
fn target(words: Words, given: &Unit) -> Option<(Unit, Option<Unit>)> {
    let named = |name: &str| unit(&Vec::from_iter(name.split(' ')));
    if is(words, "metric|metric units") {
        return Some((named(COUNTERPARTS.iter().find(|(old, _)| *old == given.one)?.1)?, None));
    }
    if is(words, "imperial|imperial units") {
        return Some((named(COUNTERPARTS.iter().find(|(_, new)| *new == given.one)?.0)?, None));
    }
    if let Some(unit) = unit(words) {
        // "60 miles an hour in kilometers" leaves the hour unsaid.
        let unit = match (&*unit.one, given.kind) {
            ("kilometer" | "mile", Kind::Speed) => named(&format!("{} per hour", unit.one))?,
            _ => unit,
        };
        return Some((unit, None));
    }
    let (larger, smaller) = (unit(&words[..1])?, unit(after(&words[1..], "and"))?);
    let is_pair = larger.kind == smaller.kind && smaller.size.compare(&larger.size).is_lt();
    (is_pair && !larger.varies() && !smaller.varies()).then_some((larger, Some(smaller)))
}

/// With each unit's system chosen, and ounces made fluid beside a volume.
fn settled(given: Measure, wanted: Unit, pours: bool, country: &str) -> Option<(Measure, Unit)> {
    let first = &given.unit;
    let is_fluid = pours && (first.kind == Kind::Volume || wanted.kind == Kind::Volume);
    let has_cup = first.one == "cup" || wanted.one == "cup";
    let stated = first.system.or(wanted.system).filter(|_| first.one != wanted.one);
    let systems: &[&str] = match (stated, country) {
        (Some("US"), _) => &["US"],
        (Some("UK"), _) => &["UK", "metric"],
        (Some("Australian"), _) | (None, "AU") => &["Australian", "metric", "UK"],
        (Some(_), _) => &["metric", "UK"],
        (None, "US" | "PR" | "") => &["US"],
        // Elsewhere, a recipe in cups is an American one.
        (None, _) if has_cup && country != "NZ" => &["US"],
        (None, _) if IMPERIAL.contains(country) => &["metric", "UK"],
        (None, _) => &["metric", "US"],
    };
    let fluid = unit(&["fluid", "ounce"])?;
    let settle = |unit: Unit| {
        if is_fluid && unit.one == "ounce" { fluid.clone() } else { unit }.in_system(systems)
    };
    let parts: Vec<_> =
        given.parts.iter().map(|(amount, unit)| (amount.clone(), settle(unit.clone()))).collect();
    parts.iter().all(|(_, unit)| unit.kind == parts[0].1.kind).then_some(())?;
    let is_changed = parts.iter().zip(&given.parts).any(|(new, old)| new.1 != old.1);
    let (given, mut wanted) =
        (if is_changed { Measure::new(parts) } else { given }, settle(wanted));
    if wanted.system == given.unit.system {
        // Saying it once is enough.
        wanted.system = None;
    }
    Some((given, wanted))
}

fn alike(given: &Measure, wanted: &Unit, smaller: Option<&Unit>) -> Option<String> {
    let from = &given.unit;
    // A temperature without a number asks for the formula.
    if from.kind == Kind::Temperature || from.one == wanted.one && from.size == wanted.size {
        return None;
    }
    let is_inverse = |unit: &Unit| unit.one.starts_with("liter per");
    let base = if is_inverse(from) { from.size.over(&given.number) } else { given.in_base() };
    let mut number =
        if is_inverse(wanted) { wanted.size.over(&base) } else { base.over(&wanted.size) };
    number.fault.is_none().then_some(())?;
    let is_long =
        |unit: &Unit| unit.kind == Kind::Time && unit.size.float() > 2e6 && unit.one != "leap year";
    let is_uneven = is_long(from) != is_long(wanted);
    if is_uneven && (from.one == "month" || wanted.one == "month") {
        number = number.roughly();
    }
    if let Some(smaller) = smaller {
        return Some(wanted.with_rest_in(smaller, &number));
    }
    let value = wanted.after(&number.about(Precision::Measure));
    Some(if is_uneven && is_long(from) && !value.starts_with("about") {
        format!("{value}, not counting leap days")
    } else if let Some(binary) = binary(given, wanted) {
        format!("{value}, or {} where a kilobyte is 1,024 bytes", binary.about(Precision::Measure))
    } else {
        let two =
            wanted.in_two(&number).filter(|_| wanted.one != "minute" || number.float() < 60.0);
        two.filter(|_| given.parts.len() == 1)
            .map_or(value.clone(), |two| format!("{value}, or {two}"))
    })
}

/// The same conversion, counted as memory is.
fn binary(given: &Measure, wanted: &Unit) -> Option<Number> {
    let steps = |unit: &Unit| {
        let is_decimal = unit.one.ends_with("byte") && !unit.one.ends_with("bibyte");
        is_decimal.then(|| i64::from(unit.size.magnitude() / 3))
    };
    let steps = steps(&given.unit)? - steps(wanted)?;
    Some(given.number.times(&Number::from(1024).power(&steps.into())))
}

fn weighed(given: &Measure, wanted: &Unit, ingredient: &Ingredient) -> String {
    let base = match given.unit.kind {
        Kind::Volume => given.in_base().times(&ingredient.density),
        _ => given.in_base().over(&ingredient.density),
    };
    let value = wanted.after(&base.over(&wanted.size).roughly().about(Precision::Rough));
    format!("{} of {} is {value}", given.said, ingredient.name)
}
