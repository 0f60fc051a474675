//! A schema's limit, named as a person would name it.

use antiphon_language::{
    lengths::length,
    wording::{count, of_value},
    words::of_name,
};
use boon::{ErrorKind, InstanceToken, ValidationError};
use serde_json::Number;

use crate::error::missing;

/// More choices than this are not read out.
const MOST_NAMED: usize = 10;

/// None for a fault that is no limit, and that the user could not mend.
pub fn in_words(fault: &ValidationError) -> Option<String> {
    let name = fault.instance_location.tokens.iter().rev().find_map(|token| match token {
        InstanceToken::Prop(name) => Some(of_name(name).join(" ")),
        InstanceToken::Item(_) => None,
    });
    if let ErrorKind::Required { want } = &fault.kind {
        return want.first().map(|argument| missing(argument));
    }
    let name = name?;
    let bound = |relation: &str, limit: &Number| match limit.as_f64() {
        Some(seconds @ 1.0..=1e12) if name.split(' ').any(|word| word == "seconds") => {
            format!("The time has to be {relation} {}.", length((seconds * 1e3) as i64, usize::MAX))
        }
        _ => format!("The {name} has to be {relation} {limit}."),
    };
    Some(match &fault.kind {
        ErrorKind::Maximum { want, .. } => bound("at most", want),
        ErrorKind::Minimum { want, .. } => bound("at least", want),
        ErrorKind::ExclusiveMaximum { want, .. } => bound("under", want),
        ErrorKind::ExclusiveMinimum { want, .. } => bound("over", want),
        ErrorKind::MaxLength { want, .. } => {
            format!("The {name} is too long. I can take up to {}.", count(want, "character"))
        }
        ErrorKind::MinLength { got: 0, .. } | ErrorKind::MinItems { got: 0, .. } => missing(&name),
        ErrorKind::MinLength { want, .. } => {
            format!("The {name} is too short. I need at least {}.", count(want, "character"))
        }
        ErrorKind::MaxItems { want, .. } => format!("I can take up to {want} at once."),
        ErrorKind::MinItems { want, .. } => format!("I need at least {want} at once."),
        ErrorKind::Enum { want } if want.len() <= MOST_NAMED => {
            let choices = want.iter().map(|choice| of_value(choice).replace(['_', '.'], " "));
            format!("The {name} has to be {}.", Vec::from_iter(choices).join(" or "))
        }
        ErrorKind::Enum { .. } => format!("That {name} is not one that I can use."),
        _ => return None,
    })
}
