//! Emphasis, code, links, emoji and simple LaTeX.

use super::{
    ahead::{Ahead, Step},
    state::{Filter, Hidden, Line},
};
use crate::symbols::{JOINER, is_decoration, is_invisible};

const EMOTICONS: [&str; 9] = [":)", ":-)", ":(", ":-(", ";)", ";-)", ":D", ":P", "^_^"];
const ENTITIES: [(&str, &str); 6] = [
    ("&amp;", "&"),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&nbsp;", " "),
];

impl Filter {
    pub(super) fn inline(&mut self, ahead: Ahead) -> Step {
        let Some(c) = ahead.first()? else { return Ok(None) };
        let after_space = self.previous.is_none_or(char::is_whitespace);
        if is_decoration(c) || c == JOINER && self.previous.is_some_and(is_decoration) {
            if !is_invisible(c) {
                self.output.leave_gap();
            }
            return Ok(Some(c.len_utf8()));
        }
        if c == '`' && !self.in_fence {
            self.in_code ^= self.previous != Some('`');
            return Ok(Some(1));
        }
        if self.in_code || self.in_fence {
            return Ok(None);
        }
        if let Some(bytes) = self.direction(ahead)? {
            self.output.leave_gap();
            return Ok(Some(bytes));
        }
        match c {
            '*' | '_' => self.emphasis(ahead, c),
            '~' => ahead.starts_any(&["~~"]),
            '$' => self.dollar(ahead),
            '[' => self.bracket(ahead),
            ']' if ahead.starts("](")? => self.hide(Hidden::LinkTarget { depth: 1 }, 2),
            '!' if after_space && ahead.starts("![")? => Ok(Some(1)),
            '|' if self.line == Line::Row => {
                self.output.next_cell();
                Ok(Some(1))
            }
            '#' if self.line == Line::Heading && after_space => {
                let hashes = ahead.run(|c| c == '#')?.len();
                Ok((!ahead.skip(hashes).sees(char::is_alphanumeric)?).then_some(hashes))
            }
            '\\' => self.backslash(ahead),
            '&' => {
                for (entity, text) in ENTITIES {
                    if ahead.starts(entity)? {
                        self.output.put_all(text);
                        return Ok(Some(entity.len()));
                    }
                }
                Ok(None)
            }
            ':' | ';' | '^' if after_space => self.emoticon(ahead),
            _ => Ok(None),
        }
    }

    fn emphasis(&mut self, ahead: Ahead, mark: char) -> Step {
        let marks = ahead.run(|c| c == mark)?;
        let (before, after) = (self.previous, ahead.skip(marks.len()).first()?);
        let both = |test: fn(char) -> bool| before.is_some_and(test) && after.is_some_and(test);
        let is_text = match mark {
            '_' => both(char::is_alphanumeric),
            _ if both(|c| c == ' ') => marks.len() <= 2 && !self.output.opens_sentence(),
            _ => both(|c| c.is_ascii_digit() || "()".contains(c)),
        };
        if is_text {
            self.output.put_all(marks);
        }
        Ok(Some(marks.len()))
    }

    /// The signs around "$x + 1$" and "$12$", but not that of a price.
    fn dollar(&mut self, ahead: Ahead) -> Step {
        if std::mem::take(&mut self.in_formula) {
            return Ok(Some(1));
        }
        let word = ahead.skip(1).run(|c| c.is_alphanumeric() || ".\\^".contains(c))?;
        let rest = ahead.skip(1 + word.len());
        if word.is_empty() {
            return ahead.starts_any(&["$$"]);
        }
        self.in_formula = !self.previous.is_some_and(char::is_alphanumeric)
            && (word.starts_with(|c: char| c.is_alphabetic() || c == '\\')
                || rest.starts("$")? && !rest.skip(1).sees(|c| c.is_ascii_digit())?);
        Ok(self.in_formula.then_some(1))
    }

    fn bracket(&mut self, ahead: Ahead) -> Step {
        let Some(inside) = ahead.skip(1).until(']')? else { return Ok(None) };
        if ahead.skip(inside.len() + 1).starts("](")? {
            return Ok(Some(1));
        }
        // A footnote, but not the index in "list[0]".
        let number = inside.trim_start_matches('^');
        let is_note = (1..=2).contains(&number.len()) && number.bytes().all(|b| b.is_ascii_digit());
        if is_note && (number != inside || !self.previous.is_some_and(char::is_alphanumeric)) {
            self.output.leave_gap();
            return Ok(Some(inside.len() + 2));
        }
        Ok(None)
    }

    /// ":-)" and ":smile:".
    fn emoticon(&mut self, ahead: Ahead) -> Step {
        let word = ahead.run(|c| !c.is_whitespace() && !".,!?".contains(c))?;
        let name = word.strip_prefix(':').and_then(|word| word.strip_suffix(':')).unwrap_or("");
        let is_name = name.len() > 2 && name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
        Ok((is_name || EMOTICONS.contains(&word)).then(|| {
            self.output.leave_gap();
            word.len()
        }))
    }

    fn backslash(&mut self, ahead: Ahead) -> Step {
        let rest = ahead.skip(1);
        match rest.first()? {
            Some('(' | ')' | '[' | ']' | ',') => return Ok(Some(2)),
            Some(c) if c.is_ascii_punctuation() => {
                self.output.put(c);
                return Ok(Some(2));
            }
            _ => {}
        }
        let name = rest.run(|c| c.is_ascii_alphabetic())?;
        let mut bytes = 1 + name.len();
        let (before, between, arguments) = match name {
            "times" | "cdot" => ("×", "", 0),
            "div" => ("÷", "", 0),
            "pm" => ("±", "", 0),
            "approx" => ("≈", "", 0),
            "le" | "leq" => ("≤", "", 0),
            "ge" | "geq" => ("≥", "", 0),
            "pi" => ("pi", "", 0),
            "left" | "right" => ("", "", 0),
            "sqrt" => ("√", "", 1),
            "text" | "textbf" | "mathrm" | "boxed" => ("", "", 1),
            "frac" | "dfrac" => ("", "/", 2),
            _ => return Ok(None),
        };
        let mut parts = Vec::new();
        for _ in 0..arguments {
            let rest = ahead.skip(bytes);
            let part = if rest.starts("{")? { rest.skip(1).until('}')? } else { None };
            let Some(part) = part.filter(|part| !part.contains(['{', '\\'])) else { break };
            parts.push(part);
            bytes += part.len() + 2;
        }
        self.output.put_all(&(before.to_owned() + &parts.join(between)));
        Ok(Some(bytes))
    }
}
