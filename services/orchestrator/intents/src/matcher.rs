//! From one utterance to what it asks for.

use std::sync::LazyLock;

use antiphon_config::Phrase;
use antiphon_language::{
    Word,
    answers::{self, Answer},
    grammar::Utterance,
    old_grammar::{Dialect, Match, Sentence, Template},
    replies, time,
};
use antiphon_tools::ToolCall;

use crate::{
    intent::{FollowUp, Intent, Missing},
    phrases::{PhraseError, Phrases},
    rules::{Handler, PARTS, RuleMatch, RuleSet, SLOTS},
    scene::Scene,
    templates::best,
};

/// A longer utterance is no command, not even a dictated note.
const MAX_BYTES: usize = 4000;
const LENGTH: &str = "{length} | {number}";
const TIME: &str = "<when>";

pub struct Matcher {
    pub(crate) phrases: Phrases,
    rule_sets: &'static [&'static RuleSet],
    /// Empty if the built-in commands are off.
    pub(crate) in_use: &'static [&'static RuleSet],
    /// These two are empty if the built-in commands are off.
    commands: Vec<(Template, Handler)>,
}

impl Matcher {
    /// Where the rules of two sets fit equally, the earlier wins.
    pub fn new(
        phrases: &[Phrase],
        rule_sets: &'static [&'static RuleSet],
        built_in_commands: bool,
    ) -> Result<Self, PhraseError> {
        let in_use = if built_in_commands { rule_sets } else { &[] };
        let mut slots = SLOTS.to_vec();
        let mut parts = PARTS.to_vec();
        for set in in_use {
            slots.extend_from_slice(set.slots);
            parts.extend_from_slice(set.parts);
        }
        let dialect = Dialect { slots: &slots, parts: &parts };
        let rules = in_use.iter().flat_map(|set| set.rules);
        let commands = rules
            .map(|(text, handler)| (dialect.parse(text).expect("a constant"), *handler))
            .collect();
        Ok(Self { phrases: Phrases::new(phrases)?, rule_sets, in_use, commands })
    }

    pub fn is_built_in(&self, tool: &str) -> bool {
        self.rule_sets.iter().any(|set| set.has_tool(tool))
    }

    pub(crate) fn only_reads(&self, call: &ToolCall) -> bool {
        self.rule_sets.iter().any(|set| set.reads.contains(&&*call.name))
    }

    pub(crate) fn is_reversible(&self, call: &ToolCall) -> bool {
        let action = call.arguments()["service"].as_str().unwrap_or(&call.name);
        self.rule_sets.iter().any(|set| set.reversible.contains(&action))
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
        let sentence = Sentence::new(text);
        let answer = follow_up.and_then(|follow_up| {
            let alone = self.requests(text, &Scene { last_calls: &[], ..*scene });
            let is_command = !matches!(alone, None | Some(Intent::Unable(_)));
            self.answer(&sentence, follow_up, is_command, scene)
        });
        let intent = answer.or_else(|| self.requests(text, scene));
        let intent = intent.or_else(|| self.with_a_slip(text, scene));
        Some(Intent::several(intent?.into_parts().into_iter().map(|part| match part {
            Intent::Call(call) | Intent::Doubt(call) if scene.tool(&call.name).is_none() => {
                Intent::Off(call.name)
            }
            part => part,
        })))
    }

    /// The best reading of the whole text as one request. English is understood in any language.
    pub fn request(&self, text: &str, scene: &Scene) -> Option<Intent> {
        let languages = scene.languages();
        best(languages.map(|language| self.one_request(&Utterance::new(text, language), scene)))
    }

    pub(crate) fn command(&self, sentence: &Sentence, scene: &Scene) -> Option<Intent> {
        best([self.request(sentence.text, scene), self.old_command(sentence, scene)].into_iter())
    }

    fn old_command(&self, sentence: &Sentence, scene: &Scene) -> Option<Intent> {
        type Meaning<'a> = Box<dyn Fn() -> Option<Intent> + 'a>;
        let mut readings: Vec<(Match, bool, Meaning)> = Vec::new();
        for (template, handler) in &self.commands {
            for found in sentence.matches(template) {
                let matched = RuleMatch { sentence, found, scene };
                readings.push((found, true, Box::new(move || handler(&matched))));
            }
        }
        // "Radio, pause" and "Tomorrow, open the blinds" need their first word.
        let matters = |word: &Word| {
            word.is("timer later tonight")
                || word.number.is_some()
                || time::mentions_a_day(std::slice::from_ref(word))
                || scene.names.has_word(&word.letters)
        };
        readings.retain(|(found, ..)| !(found.drops_a_word && matters(&sentence.words[0])));
        readings.sort_by_key(|(found, built_in, _)| {
            (found.slips > 0, found.doubt, found.drops_a_word, *built_in, found.loose)
        });
        let mut refusal = None;
        for (found, _, meaning) in readings {
            match meaning().and_then(|intent| self.weigh(intent, &found, sentence)) {
                Some(weak @ (Intent::Unable(_) | Intent::Off(_))) => {
                    refusal = refusal.or(Some(weak));
                }
                Some(intent) => return Some(intent),
                None => {}
            }
        }
        refusal
    }

    fn answer(
        &self,
        sentence: &Sentence,
        follow_up: &FollowUp,
        is_command: bool,
        scene: &Scene,
    ) -> Option<Intent> {
        static ANSWERS: LazyLock<[Template; 2]> = LazyLock::new(|| {
            let dialect = Dialect { slots: SLOTS, parts: PARTS };
            [LENGTH, TIME].map(|text| dialect.parse(text).expect("a constant"))
        });
        let [length, when] = &*ANSWERS;
        let is = |sentence: &Sentence, template| {
            sentence.matches(template).iter().any(|found| found.slips == 0)
        };
        // "Wait, no" must not be taken down as a note.
        let is_no = |text: &str| answers::judge(text, scene.language) == Some(Answer::No);
        if is_no(sentence.text) || sentence.requests().any(is_no) {
            return Some(Intent::Say(replies::OKAY.said_in(scene.language)));
        }
        if is_command || sentence.words.is_empty() {
            return None;
        }
        let (request, missing) = match follow_up {
            FollowUp::Answer(answered) => {
                let read = |language| answered.0(&Utterance::new(sentence.text, language), scene);
                return best(scene.languages().map(read));
            }
            FollowUp::Choice(choice) => return choice.chosen(&sentence.words, scene),
            FollowUp::Rest { request, missing } => (request, missing),
        };
        let is_lead_in = |word: &&Word| word.is("um uh oh okay well about for make it let us say");
        let first = match missing {
            Missing::Words => usize::from(sentence.words[0].is("to that")),
            _ => sentence.words.iter().take_while(is_lead_in).count(),
        };
        let rest = first..sentence.words.len();
        let said = sentence.quote(Some(rest).filter(|rest| !rest.is_empty())?);
        let fitting = |template| move |text: &String| is(&Sentence::new(text), template);
        let rest = match missing {
            Missing::Words => Some(said.to_owned()).filter(|_| !sentence.asks()),
            Missing::Length => Some(said.to_owned()).filter(fitting(length)),
            Missing::Time => {
                ["", "at ", "in "].map(|word| [word, said].concat()).into_iter().find(fitting(when))
            }
        };
        self.command(&Sentence::new(&format!("{request} {}", rest?)), scene)
    }

    /// A reading that assumes a mishearing stands only if enough else was heard exactly.
    /// For what is undone with a word, such as a pause, a wrong ending needs no proof.
    fn weigh(&self, intent: Intent, found: &Match, sentence: &Sentence) -> Option<Intent> {
        let is_ending = found.slips == 1 && found.endings == 1 && !sentence.text.contains('?');
        match intent {
            intent if found.slips == 0 => Some(intent),
            Intent::Unable(_) | Intent::Off(_) => None,
            intent if found.proof >= found.doubt => Some(intent),
            Intent::Call(call) if is_ending && self.is_reversible(&call) => {
                Some(Intent::Call(call))
            }
            Intent::Call(call) if found.proof >= 2 && !self.only_reads(&call) => {
                Some(Intent::Doubt(call))
            }
            _ => None,
        }
    }
}
