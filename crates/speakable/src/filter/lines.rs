//! What Markdown puts at the start of a line, and the names of speakers.

use super::{
    ahead::{Ahead, Step},
    calls::names_a_call,
    state::{Filter, Hidden, Line},
};

const OTHER_SPEAKERS: [&str; 4] = ["User", "USER", "Human", "HUMAN"];
const OWN_NAMES: [&str; 6] = ["Assistant", "ASSISTANT", "assistant", "AI", "Bot", "Antiphon"];

impl Filter {
    pub(super) fn end_line(&mut self) {
        if !self.in_fence {
            self.output.end_sentence();
        }
        self.output.end_line();
        self.line = Line::Prose;
        self.in_code = false;
        self.in_formula = false;
    }

    /// In a reply that is read, code may show any tag.
    pub(super) fn kept_code(&mut self, ahead: Ahead) -> Step {
        let Some(c) = ahead.first()? else { return Ok(None) };
        if self.output.opens_line() && ahead.starts("```")? {
            self.in_fence = !self.in_fence;
        }
        self.in_code = c != '\n' && self.in_code != (c == '`');
        Ok((self.in_fence || self.in_code).then(|| {
            self.output.copy(c);
            c.len_utf8()
        }))
    }

    pub(super) fn line_start(&mut self, ahead: Ahead) -> Step {
        let Some(first) = ahead.first()?.filter(|_| self.output.opens_line()) else {
            return Ok(None);
        };
        if let Some(bytes) = ahead.starts_any(&["```", "~~~"])? {
            let info = ahead.skip(bytes).run(|c| c.is_alphanumeric() || "`~+#_-".contains(c))?;
            let is_alone = !ahead.skip(bytes + info.len()).sees(|c| c != '\n')?;
            if names_a_call(info) {
                return self.hide(Hidden::Until("```".into()), bytes);
            } else if is_alone && (self.in_fence || !info.ends_with('`') || info.starts_with('`')) {
                self.in_fence = !self.in_fence;
                return Ok(Some(bytes + info.len()));
            }
        }
        if self.in_fence || self.line == Line::Row {
            return Ok(None);
        }
        // A rule, or the line under a table's head.
        if "-*_=|:+".contains(first) {
            let rule = ahead.run(|c| "-*_=|:+ ".contains(c))?;
            if rule.len() >= 3 && !ahead.skip(rule.len()).sees(|c| c != '\n')? {
                return Ok(Some(rule.len()));
            }
        }
        let (line, bytes) = match first {
            '|' => (Line::Row, 1),
            '>' if !ahead.skip(1).sees(|c| c.is_ascii_digit() || c == '=')? => (self.line, 1),
            '#' => {
                let hashes = ahead.run(|c| c == '#')?.len();
                if hashes == 1 && ahead.skip(1).sees(|c| c.is_ascii_digit())? {
                    return Ok(None);
                }
                (Line::Heading, hashes)
            }
            '-' | '*' | '+' | '•' | '–' if ahead.skip(first.len_utf8()).starts(" ")? => {
                (Line::Item, first.len_utf8())
            }
            '[' if self.line == Line::Item => return ahead.starts_any(&["[ ]", "[x]"]),
            '1'..='9' => return self.item_number(ahead),
            _ => return Ok(None),
        };
        self.line = line;
        Ok(Some(bytes))
    }

    /// The number stays, since a listener may ask about "the second one", but ends no sentence.
    fn item_number(&mut self, ahead: Ahead) -> Step {
        let digits = ahead.run(|c| c.is_ascii_digit())?;
        let Some(number) = digits.parse().ok().filter(|&n: &u32| n <= self.last_item + 1) else {
            return Ok(None);
        };
        let Some(mark) = ahead.skip(digits.len()).starts_any(&[". ", ") "])? else {
            return Ok(None);
        };
        self.line = Line::Item;
        self.last_item = number.max(self.last_item);
        self.output.put_all(&format!("{number}: "));
        Ok(Some(digits.len() + mark))
    }

    pub(super) fn speaker(&mut self, ahead: Ahead) -> Step {
        // "- User: admin" is an entry in a list.
        let is_entry = self.in_fence || matches!(self.line, Line::Item | Line::Row);
        if is_entry || !self.output.opens_sentence() {
            return Ok(None);
        }
        let lower_case = self.output.opens_line().then_some("user");
        let own = OWN_NAMES.into_iter().filter(|_| self.output.opens_line());
        for name in OTHER_SPEAKERS.into_iter().chain(lower_case).chain(own) {
            let alike = name.bytes().zip(ahead.text.bytes()).all(|(a, b)| a == b);
            if !alike || !ahead.starts(name)? {
                continue;
            }
            if let Some(colon) = ahead.skip(name.len()).starts_any(&[":", "**:", "*:"])? {
                let is_own = OWN_NAMES.contains(&name);
                // Later on, "AI: the study of..." is a definition.
                if is_own && name.len() <= 3 && !self.output.is_untouched() {
                    return Ok(None);
                }
                self.over = !is_own;
                return Ok(Some(name.len() + colon));
            }
        }
        Ok(None)
    }
}
