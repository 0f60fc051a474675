//! From one utterance to what it asks for.

use antiphon_config::Phrase;
use antiphon_language::{
    Language,
    answers::{self, Answer},
    cues::Said,
    grammar::{Utterance, tokens},
    replies,
};
use antiphon_tools::ToolCall;

use crate::{
    compound::{is_hedged, takes_down},
    intent::{FollowUp, Intent},
    kinds::Kind,
    phrases::{PhraseError, Phrases},
    rules::RuleSet,
    scene::Scene,
    templates::best,
};

/// A longer utterance is no command, not even a dictated note.
const MAX_BYTES: usize = 4000;

pub struct Matcher {
    pub(crate) phrases: Phrases,
    rule_sets: &'static [&'static RuleSet],
    /// Empty if the built-in commands are off.
    pub(crate) in_use: &'static [&'static RuleSet],
}

impl Matcher {
    /// Where the rules of two sets fit equally, the earlier wins.
    pub fn new(
        phrases: &[Phrase],
        rule_sets: &'static [&'static RuleSet],
        built_in_commands: bool,
    ) -> Result<Self, PhraseError> {
        let in_use = if built_in_commands { rule_sets } else { &[] };
        Ok(Self { phrases: Phrases::new(phrases)?, rule_sets, in_use })
    }

    pub fn is_built_in(&self, tool: &str) -> bool {
        self.rule_sets.iter().any(|set| set.has_tool(tool))
    }

    pub(crate) fn only_reads(&self, call: &ToolCall) -> bool {
        self.rule_sets.iter().any(|set| set.reads.contains(&&*call.name))
    }

    pub fn is_dictated(&self, call: &ToolCall) -> bool {
        self.in_use.iter().any(|set| set.dictated.contains(&&*call.name))
    }

    pub(crate) fn is_reversible(&self, call: &ToolCall) -> bool {
        self.rule_sets.iter().any(|set| set.reversible.contains(&action(call)))
    }

    pub(crate) fn may_be_hasty(&self, call: &ToolCall) -> bool {
        self.is_reversible(call)
            || self.rule_sets.iter().any(|set| set.hasty.contains(&action(call)))
    }

    /// None for ordinary talk. `follow_up` is the question back that came just before.
    pub fn recognize(
        &self,
        text: &str,
        follow_up: Option<&FollowUp>,
        scene: &Scene,
    ) -> Option<Intent> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let intent = self.spelt_out(text, scene, |text| {
            let answer = follow_up.and_then(|follow_up| self.answer(text, follow_up, scene));
            let intent =
                answer.or_else(|| self.among_talk(text, self.requests(text, scene), scene));
            intent.or_else(|| self.with_a_slip(text, scene))
        });
        let intent = intent?;
        let is_doubtful = opens_as_a_remark(text, scene.language)
            || self.acts(&intent) && may_be_no_order(text, scene.language);
        Some(self.checked(intent, is_doubtful, scene))
    }

    /// For words that [`Self::recognize`] has not read, and that the classifier takes for `kind`.
    /// Such readers pass over words, so a change is asked about if any of them may speak against it.
    pub fn of_kind(&self, kind: Kind, text: &str, scene: &Scene) -> Option<Intent> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let readers = self.in_use.iter().flat_map(|set| set.of_kind).filter(|it| it.0 == kind);
        let intent = self.spelt_out(text, scene, |text| {
            best(scene.languages().flat_map(|language| {
                let utterance = Utterance::new(text, language);
                readers.clone().map(move |(_, reader)| reader(&utterance, scene))
            }))
        })?;
        Some(self.checked(intent, is_hedged(text, scene.language), scene))
    }

    /// The reading with "that day" and the like spelt out, unless they are among dictated words.
    fn spelt_out(
        &self,
        text: &str,
        scene: &Scene,
        read: impl Fn(&str) -> Option<Intent>,
    ) -> Option<Intent> {
        let spellers = self.in_use.iter().flat_map(|set| set.spellers);
        let spelt =
            spellers.fold(text.to_owned(), |text, speller| speller(&text, scene).unwrap_or(text));
        let intent = read(&spelt)?;
        if spelt == text {
            return Some(intent);
        }
        let [said, spelt] =
            [text, &spelt].map(|it| Vec::from_iter(tokens(it).into_iter().map(|it| it.letters)));
        let is_new = |pair: &&[String]| !said.windows(2).any(|it| it == *pair);
        let is_rewritten = intent.calls().any(|call| {
            self.is_dictated(call)
                && !self.only_reads(call)
                && spelt.windows(2).filter(is_new).any(|pair| takes_down(call, pair))
        });
        if is_rewritten { read(text) } else { Some(intent) }
    }

    /// What the words would mean straight after other calls than the last. A change is asked about.
    pub fn after(&self, last_calls: &[ToolCall], text: &str, scene: &Scene) -> Option<Intent> {
        let intent = self.recognize(text, None, &Scene { last_calls, ..*scene })?;
        let is_plain = |part: &Intent| matches!(part, Intent::Call(_) | Intent::Doubt(_));
        intent.parts().iter().all(is_plain).then(|| self.checked(intent, true, scene))
    }

    /// A call needs its tool. With `is_doubtful`, one that changes something is asked about first.
    pub(crate) fn checked(&self, intent: Intent, is_doubtful: bool, scene: &Scene) -> Intent {
        Intent::several(intent.into_parts().into_iter().map(|part| match part {
            Intent::Call(call) | Intent::Doubt(call) if scene.tool(&call.name).is_none() => {
                Intent::Off(call.name)
            }
            Intent::Call(call) if is_doubtful && !self.only_reads(&call) => Intent::Doubt(call),
            part => part,
        }))
    }

    /// The best reading of the whole text as one request. English is understood in any language.
    pub fn request(&self, text: &str, scene: &Scene) -> Option<Intent> {
        let languages = scene.languages();
        best(languages.map(|language| self.one_request(&Utterance::new(text, language), scene)))
    }

    /// None if the text is no answer, but talk or a new request.
    fn answer(&self, text: &str, follow_up: &FollowUp, scene: &Scene) -> Option<Intent> {
        let utterance = Utterance::new(text, scene.language);
        // "Wait, no" must not be taken down as a note.
        let is_no = |text: &str| answers::judge(text, scene.language) == Some(Answer::No);
        if is_no(text) || utterance.requests().any(is_no) {
            return Some(Intent::Say(replies::OKAY.said_in(scene.language)));
        }
        let alone = self.requests(text, &Scene { last_calls: &[], ..*scene });
        if utterance.tokens().is_empty() || !matches!(alone, None | Some(Intent::Unable(_))) {
            return None;
        }
        best(scene.languages().map(|language| follow_up.0(&Utterance::new(text, language), scene)))
    }
}

fn action(call: &ToolCall) -> &str {
    call.arguments()["service"].as_str().unwrap_or(&call.name)
}

/// A driver's "turn off at the lights", or "turn them off, I don't want them off".
fn may_be_no_order(text: &str, language: Language) -> bool {
    let said = |text| Said::new(text, language);
    let mut states = tokens(text).into_iter().filter_map(|word| {
        let is = |state: &&str| language.words(state).contains(&word.letters);
        Some((["turns.being_on", "turns.being_off"].into_iter().find(is)?, word.span.start))
    });
    let is_gainsaid = states.next().is_some_and(|(asked, _)| {
        states.any(|(state, at)| state == asked && said(&text[..at]).has("turns.unwanted_state"))
    });
    is_gainsaid || said(text).has("turns.directions")
}

/// Templates pay no heed to accents, and only one tells "apagué", I turned off, from the order
/// "apague". A recogniser may misplace it, so this is a reason to ask, and none to refuse.
fn opens_as_a_remark(text: &str, language: Language) -> bool {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    let first = words.find(|word| !word.is_empty()).unwrap_or_default().to_lowercase();
    language.words("common.told_by_accent").contains(&first)
}
