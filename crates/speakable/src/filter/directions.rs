//! Tells stage directions from emphasis and from real parentheses. The word lists are English.

use super::{
    ahead::{Ahead, Step},
    state::Filter,
};
use crate::symbols::is_one_of;

/// A direction wherever they stand.
const SOUNDS: &str = "sigh laugh laughter chuckle giggle snicker cackle snort gasp groan grunt \
    cough sniff sniffle sob yawn gulp whisper mutter mumble pause wink grin smile smirk shrug nod \
    blush frown ahem inhale exhale applause";
/// A direction only between sentences, where they cannot be a part of one.
const ACTIONS: &str = "wave clear take look lean think ponder roll raise shake tilt scratch tap \
    clap hum whistle sing speak say shout cry breathe breath beat silence music hug bow adjust rub \
    snap stretch blink stare glance point gesture check turn sip beam bounce wag purr beep \
    hesitate growl facepalm drumroll";
/// With the adverbs, these may come before the word that decides.
const MANNERS: &str = "a an long short brief deep soft small big little slight dramatic awkward \
    nervous heavy gentle warm quiet loud thoughtful happy sad excited cheerful sarcastic evil";
/// After one of these, a starred word is a part of the sentence.
const LEADS_IN: &str = "he she it who that the a an to of his her their your my word words press \
    hit tap click say says is was and or not never always just they we you i";
const NEVER_IN_ONE: &str = "is are was were means your";
const MOST_WORDS: usize = 12;

/// Whether `word` is one of `verbs`, and if so whether it is inflected.
fn form_of(word: &str, verbs: &str) -> Option<bool> {
    let doubled =
        |stem: &str, verb: &str| stem.strip_prefix(verb).is_some_and(|end| end.len() == 1);
    verbs.split(' ').find_map(|verb| {
        let third = word.strip_prefix(verb).is_some_and(|end| matches!(end, "s" | "es"));
        let gerund = word.strip_suffix("ing").is_some_and(|stem| {
            stem == verb.trim_end_matches('e')
                || doubled(stem, verb) && verb.ends_with(&stem[stem.len() - 1..])
        });
        (word == verb || third || gerund).then_some(word != verb)
    })
}

fn is_manner(word: &str) -> bool {
    word.ends_with("ly") || is_one_of(word, MANNERS)
}

impl Filter {
    /// The length of the direction that starts here. Most that are not one show it by their first
    /// word, and so wait no longer than the segmenter would.
    pub(super) fn direction(&self, ahead: Ahead) -> Step {
        let (opener, closer) = match ahead.first()? {
            Some(mark @ ('*' | '_')) if self.previous != Some(mark) => (mark, mark),
            Some('(') => ('(', ')'),
            Some('[') => ('[', ']'),
            _ => return Ok(None),
        };
        let starred = opener == closer;
        let apart = self.output.opens_sentence() && !self.line.is_marked();
        let led_in = starred && is_one_of(self.output.last_word(), LEADS_IN) && !apart;
        if led_in || self.previous.is_some_and(char::is_alphanumeric) {
            return Ok(None);
        }
        let marks = if starred { ahead.run(|c| c == opener)?.len() } else { 1 };
        let inner = ahead.skip(marks);
        if !inner.sees(char::is_alphabetic)? || marks > 1 && !apart {
            return Ok(None);
        }
        let mut rest = inner;
        let word = loop {
            let word = rest.run(char::is_alphabetic)?;
            rest = rest.skip(word.len());
            if !is_manner(&word.to_lowercase()) || !rest.starts(" ")? {
                break word.to_lowercase();
            }
            rest = rest.skip(1);
        };
        let listed = form_of(&word, SOUNDS).or(form_of(&word, ACTIONS).filter(|_| apart));
        let small = inner.text.starts_with(char::is_lowercase);
        // "*polishes monocle*" and "[cheerfully]" are known by their place and their form.
        let acts =
            word.len() > 3 && word.ends_with('s') && word != "thanks" || word.ends_with("ing");
        let unlisted = apart
            && small
            && marks == 1
            && match opener {
                '(' => is_manner(&word) || word == "in",
                '[' => true,
                _ => acts,
            };
        if listed.is_none() && !unlisted {
            return Ok(None);
        }
        let Some(inside) = inner.until(closer)? else { return Ok(None) };
        let lower = inside.to_lowercase();
        let words: Vec<_> =
            lower.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
        let is_bare = words.iter().filter(|word| !is_manner(word)).count() <= 1;
        let is_prose = words.len() > MOST_WORDS
            || words.iter().any(|word| is_one_of(word, NEVER_IN_ONE))
            || inside.contains(|c: char| c.is_numeric() || ":?".contains(c));
        let is_tone = ["voice", "tone", "whisper", "accent"].iter().any(|end| lower.ends_with(end));
        let fits = match listed {
            Some(inflected) if marks > 1 => inflected && small,
            Some(inflected) => {
                is_bare || inflected && (small || apart) || unlisted && opener == '['
            }
            None => opener != '(' || is_bare && word != "in" || is_tone,
        };
        if is_prose || !fits {
            return Ok(None);
        }
        let mut bytes = marks + inside.len() + 1;
        if marks > 1 {
            bytes += ahead.skip(bytes).run(|c| c == closer)?.len();
        }
        // A link's text, or the subject of "*Waves* carry energy".
        let after = ahead.skip(bytes);
        let is_link = opener == '[' && after.starts("(")?;
        let is_subject = starred && apart && (!small || form_of(&word, SOUNDS).is_none()) && {
            let gap = after.run(|c| c == ' ')?.len();
            after.skip(gap).sees(|c| c.is_lowercase() || gap == 0 && ",:".contains(c))?
        };
        Ok((!is_link && !is_subject).then_some(bytes))
    }
}
