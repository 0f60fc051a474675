//! Reasoning, tagged tool calls, template markers and HTML.

use super::{
    ahead::{Ahead, Step},
    calls::names_a_call,
    state::{Filter, Hidden},
};
use crate::symbols::is_one_of;

/// Tags whose contents are never spoken.
const SILENT_TAGS: &str = "think thinking thought thoughts reasoning reflection analysis \
    scratchpad inner_monologue seed:think tool_use tool_response tool_result invoke";
/// Tags that go while their contents stay.
const STYLE_TAGS: &str = "a b i u s em strong span code pre sub sup mark small big del ins kbd \
    speak emphasis prosody answer response output final result";
const SPACING_TAGS: &str = "break img td th laugh chuckle sigh gasp cough sniffle groan yawn pause";
const LINE_TAGS: &str =
    "br p div li ul ol tr table hr h1 h2 h3 h4 h5 h6 blockquote details summary";
/// What opens a silent stretch, and what closes it. Nothing closes some.
const SILENT_STRETCHES: [(&str, &str); 14] = [
    ("<!--", "-->"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel>", "<channel|>"),
    ("<|channel|>final", "<|message|>"),
    ("<|channel|>", "<|channel|>final<|message|>"),
    ("<|start_header_id|>", "<|end_header_id|>"),
    ("<|tool_call_start|>", "<|tool_call_end|>"),
    ("<|tool_call>", "<tool_call|>"),
    ("<｜tool▁calls▁begin｜>", "<｜tool▁calls▁end｜>"),
    ("<|python_tag|>", "<|eom_id|>"),
    ("[TOOL_CALLS]", "</s>"),
];
const OWN_TURNS: [&str; 4] =
    ["<|im_start|>assistant", "<start_of_turn>model", "<|start|>assistant", "<|assistant|>"];
const TURN_ENDS: [&str; 16] = [
    "<|im_end|>",
    "<|im_start|>",
    "<|eot_id|>",
    "<|eot|>",
    "<|end|>",
    "<|endoftext|>",
    "<|end_of_text|>",
    "<|return|>",
    "<|user|>",
    "<end_of_turn>",
    "<start_of_turn>",
    "<eos>",
    "</s>",
    "[INST]",
    "<｜end▁of▁sentence｜>",
    "<｜User｜>",
];
const LONGEST_AFFECT: usize = 400;

impl Filter {
    pub(super) fn skip_hidden(&mut self, ahead: Ahead) -> Step {
        let (Some(hidden), Some(c)) = (&mut self.hidden, ahead.text.chars().next()) else {
            return Ok(None);
        };
        let mut bytes = c.len_utf8();
        let closed = match hidden {
            Hidden::Until(closer) => ahead.starts(closer)?.then(|| bytes = closer.len()).is_some(),
            Hidden::Nested { depth, quote, escaped } => {
                match (c, *quote) {
                    _ if std::mem::take(escaped) => {}
                    ('\\', _) => *escaped = true,
                    (_, Some(opener)) => *quote = (c != opener).then_some(opener),
                    ('"' | '\'', _) => *quote = Some(c),
                    ('{' | '[' | '(' | '<', _) => *depth += 1,
                    ('}' | ']' | ')' | '>', _) => *depth -= 1,
                    _ => {}
                }
                *depth == 0
            }
            Hidden::LinkTarget { .. } if c == '\n' => {
                bytes = 0;
                true
            }
            Hidden::LinkTarget { depth } => {
                *depth = *depth + usize::from(c == '(') - usize::from(c == ')');
                *depth == 0
            }
            Hidden::Affect(note) if c == ']' || c == '\n' => {
                if self.output.is_untouched() && !note.trim().is_empty() {
                    self.affect.get_or_insert_with(|| note.trim().into());
                }
                true
            }
            Hidden::Affect(note) => {
                note.extend((note.len() < LONGEST_AFFECT).then_some(c));
                false
            }
        };
        if closed && !matches!(self.hidden.take(), Some(Hidden::LinkTarget { .. })) {
            self.output.leave_gap();
        }
        Ok(Some(bytes))
    }

    pub(super) fn markup(&mut self, ahead: Ahead) -> Step {
        if !ahead.text.starts_with(['<', '[', '{', '◁']) {
            return Ok(None);
        }
        for (opener, closer) in SILENT_STRETCHES {
            if ahead.starts(opener)? {
                return self.hide(Hidden::Until(closer.into()), opener.len());
            }
        }
        if self.output.is_untouched()
            && let Some(bytes) = ahead.starts_any(&OWN_TURNS)?
        {
            return Ok(Some(bytes));
        }
        if let Some(bytes) = ahead.starts_any(&TURN_ENDS)? {
            self.over = true;
            return Ok(Some(bytes));
        }
        if let Some(bytes) = ahead.starts_any(&["[affect:", "[affect :", "[ affect:"])? {
            return self.hide(Hidden::Affect(String::new()), bytes);
        }
        if ahead.text.starts_with('<') {
            return self.tag(ahead);
        }
        Ok(None)
    }

    pub(super) fn hide(&mut self, hidden: Hidden, opener: usize) -> Step {
        self.hidden = Some(hidden);
        Ok(Some(opener))
    }

    fn tag(&mut self, ahead: Ahead) -> Step {
        let closes = ahead.starts("</")?;
        let rest = ahead.skip(1 + usize::from(closes));
        if rest.sees(|c| "|｜".contains(c))? {
            let marker = ahead.run(|c| c != '>' && !c.is_whitespace())?;
            self.output.leave_gap();
            return Ok(Some(marker.len() + usize::from(ahead.skip(marker.len()).starts(">")?)));
        }
        let name = rest.run(|c| c.is_ascii_alphanumeric() || "_:-".contains(c))?;
        let (rest, name) = (rest.skip(name.len()), name.to_ascii_lowercase());
        let known = [SILENT_TAGS, STYLE_TAGS, SPACING_TAGS, LINE_TAGS];
        let known = if self.for_text { &known[..1] } else { &known };
        let is_silent = is_one_of(&name, SILENT_TAGS) || names_a_call(&name);
        if !is_silent && !known.iter().any(|tags| is_one_of(&name, tags)) {
            // A reply that was cut off in the middle of "<thi".
            let is_cut = name.len() > 1 && rest.text.is_empty();
            let mut tags = SILENT_TAGS.split(' ').chain(["tool_call", "function_call"]);
            let is_cut = is_cut && tags.any(|tag| tag.starts_with(&name));
            return Ok(is_cut.then_some(ahead.text.len()));
        }
        if is_silent && !closes && rest.starts_any(&["{", " {"])?.is_some() {
            return self.hide(Hidden::nested(), 1);
        }
        if rest.sees(|c| !"> /=".contains(c))? {
            return Ok(None);
        }
        let Some(attributes) = rest.until('>')? else {
            return Ok((is_silent && rest.text.is_empty()).then_some(ahead.text.len()));
        };
        // "a<b and c>d" is no tag.
        if attributes.contains(char::is_alphanumeric) && !attributes.contains('=') {
            return Ok(None);
        }
        let bytes = ahead.text.len() - rest.text.len() + attributes.len() + 1;
        if is_silent && !closes && !attributes.ends_with('/') {
            return self.hide(Hidden::Until(format!("</{name}>")), bytes);
        } else if is_one_of(&name, LINE_TAGS) {
            self.output.end_sentence();
            self.output.end_line();
        } else if !is_one_of(&name, STYLE_TAGS) {
            self.output.leave_gap();
        }
        Ok(Some(bytes))
    }
}
