//! Tool calls that a model has written into its reply. Each model has a syntax of its own, so they
//! are known by their shape.

use super::{
    ahead::{Ahead, Step, Wait},
    state::{Filter, Hidden},
};

/// A JSON object is a call if one of its keys holds one of these.
const CALL_KEYS: [&str; 8] =
    ["tool", "function", "argument", "args", "param", "service", "action", "intent"];

/// Whether a tag or a fence of this name holds a call.
pub fn names_a_call(name: &str) -> bool {
    let parts = name.split(|c: char| !c.is_ascii_alphabetic());
    let name = String::from_iter(parts).to_ascii_lowercase();
    let is_called = |what| name == what || name.contains(&format!("{what}call"));
    is_called("tool") || is_called("function") || name == "homeassistant" || name == "toolcode"
}

fn identifier(ahead: Ahead<'_>) -> Result<&str, Wait> {
    ahead.run(|c| c.is_ascii_alphanumeric() || c == '_')
}

impl Filter {
    pub(super) fn call(&mut self, ahead: Ahead) -> Step {
        if ahead.text.starts_with(['[', '{']) && holds_a_json_call(ahead)? {
            return self.hide(Hidden::nested(), 1);
        }
        if self.in_code || self.in_fence || self.previous.is_some_and(char::is_alphanumeric) {
            return Ok(None);
        }
        // `[set_timer(seconds=300)]`, or the same in place of a sentence.
        let is_listed = ahead.text.starts_with('[');
        if !is_listed && !self.output.opens_sentence() {
            return Ok(None);
        }
        let mut rest = ahead.skip(usize::from(is_listed));
        if !rest.sees(|c| c.is_ascii_alphabetic())? {
            return Ok(None);
        }
        let name = identifier(rest)?;
        rest = rest.skip(name.len());
        // `light.turn_on(`. Prose opens with a capital, and its full stop does not wait.
        if name.starts_with(char::is_lowercase) && rest.starts(".")? {
            rest = rest.skip(1 + identifier(rest.skip(1))?.len());
        }
        if name.len() < 2 || !rest.starts("(")? {
            return Ok(None);
        }
        let (inside, key) = (rest.skip(1), identifier(rest.skip(1))?);
        let is_call = match key {
            "" => inside.sees(|c| "){\"'".contains(c))?,
            _ => inside.skip(key.len()).starts_any(&["=", " =", ":"])?.is_some(),
        };
        let opener = if is_listed { 1 } else { ahead.text.len() - inside.text.len() };
        if is_call { self.hide(Hidden::nested(), opener) } else { Ok(None) }
    }
}

fn holds_a_json_call(ahead: Ahead) -> Result<bool, Wait> {
    let opening = ahead.run(|c| "[{".contains(c) || c.is_whitespace())?;
    let inside = ahead.skip(opening.len());
    if !opening.contains('{') || !inside.sees(|c| "\"'".contains(c))? {
        return Ok(false);
    }
    let fields = inside.run(|c| c != '}')?.to_ascii_lowercase();
    let keys = fields.rsplit(':').skip(1).filter_map(|before| before.rsplit(['"', '\'']).nth(1));
    Ok(keys.into_iter().any(|key| CALL_KEYS.iter().any(|part| key.contains(part))))
}
