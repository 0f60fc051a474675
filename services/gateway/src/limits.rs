//! Bounds on what a client sends, each with a refusal that names it.

use std::{fmt::Display, ops::RangeInclusive};

use crate::error::ApiError;

pub const MAX_ID_BYTES: usize = 128;
const MAX_TEXT_BYTES: usize = 64 << 10;

pub fn within<T>(name: &str, value: T, range: RangeInclusive<T>) -> Result<T, ApiError>
where
    T: PartialOrd + Display,
{
    if range.contains(&value) {
        return Ok(value);
    }
    Err(ApiError::invalid(format!("{name} must be from {} to {}", range.start(), range.end())))
}

pub fn limited(name: &str, text: String) -> Result<String, ApiError> {
    within(&format!("the length of {name}, in bytes,"), text.len(), 0..=MAX_TEXT_BYTES)?;
    Ok(text)
}
