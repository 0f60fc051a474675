//! A bound on a client's JSON, which its length is not: parsed, a tiny object takes 700 bytes.

use crate::error::ApiError;

const MAX_VALUES: usize = 200_000;

/// Call it before parsing.
pub fn check_size(json: &[u8]) -> Result<(), ApiError> {
    let (mut values, mut quoted, mut escaped) = (0, false, false);
    for byte in json {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = quoted,
            b'"' => quoted = !quoted,
            b'{' | b'[' | b',' if !quoted => values += 1,
            _ => {}
        }
    }
    match values <= MAX_VALUES {
        true => Ok(()),
        false => Err(ApiError::invalid(format!("send at most {MAX_VALUES} JSON values at once"))),
    }
}

#[test]
fn values_count_and_text_does_not() {
    let fits = |json: serde_json::Value| check_size(json.to_string().as_bytes()).is_ok();
    assert!(fits(vec![0; MAX_VALUES].into()));
    assert!(!fits(vec!["\\"; MAX_VALUES + 1].into()));
    assert!(fits("\"{[,".repeat(MAX_VALUES).into()));
}
