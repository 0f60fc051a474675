//! A call in the making. It asks for what it lacks, one thing at a time.

use std::sync::Arc;

use antiphon_intents::{Intent, ask_back};
use antiphon_language::{
    Language,
    answers::{Answer, judge},
    cues,
    grammar::Utterance,
    requests::is_a_question,
};
use antiphon_tools::ToolCall;
use serde_json::{Value, json};

use super::{
    OwnTools,
    card::Card,
    filling::{Filling, Said, number},
    parameter::{Parameter, Role, Shape},
};
use crate::support::foreign;

/// More choices are not read out.
const MAX_OFFERED: usize = 6;
/// An answer with more words that nothing takes is something else.
const MAX_STRAYS: usize = 1;

#[derive(Clone)]
pub struct Draft {
    pub tools: OwnTools,
    pub card: Arc<Card>,
    pub said: Said,
    /// It is not to run without a yes.
    pub is_doubtful: bool,
    /// It only reads, so a value that was guessed can do no harm.
    pub is_harmless: bool,
}

impl Draft {
    /// Questions are put in `language`.
    pub fn intent(mut self, language: Language) -> Intent {
        if let Some((value, takers)) = self.said.unplaced.take() {
            return self.ask_whose(value, takers, language);
        }
        let is_wanted = |index: &usize| {
            let parameter = &self.card.parameters[*index];
            let is_needed = parameter.is_required && self.usual(parameter).is_none();
            self.said.values[*index].is_none() && (is_needed || self.said.unclear.contains(index))
        };
        if let Some(index) = (0..self.card.parameters.len()).find(is_wanted) {
            return self.ask_for(index, language);
        }
        let call = self.call();
        if !self.said.dropped.is_empty() {
            let action = foreign::action(&call.name, call.arguments(), language);
            let values = json!({"said": language.list(&self.said.dropped), "action": action});
            return ask_back(language.say("own.without", values), move |answer, _| {
                let is_yes = judge(answer.text, answer.language)? != Answer::No;
                is_yes.then(|| Intent::Call(call.clone()))
            });
        }
        match self.is_doubtful || self.said.is_a_guess && !self.is_harmless {
            true => Intent::Doubt(call),
            false => Intent::Call(call),
        }
    }

    /// With what has been said so far.
    pub fn call(&self) -> ToolCall {
        let mut arguments = json!({});
        for (parameter, said) in self.card.parameters.iter().zip(&self.said.values) {
            let usual = || self.usual(parameter).filter(|_| parameter.is_required);
            if let Some(value) = said.clone().or_else(usual) {
                *parameter.path.iter().fold(&mut arguments, |object, key| &mut object[key]) = value;
            }
        }
        ToolCall::new(&self.card.spec.name, arguments)
    }

    fn usual(&self, parameter: &Parameter) -> Option<Value> {
        let own_zone = || self.tools.now.time_zone().iana_name().unwrap_or("UTC").into();
        // Of two zones, only one can be the user's own.
        let mut zones = self
            .card
            .parameters
            .iter()
            .zip(&self.said.values)
            .filter(|it| matches!(it.0.shape, Shape::Zone));
        let is_here = zones.find(|it| it.1.is_none()).is_some_and(|it| it.0.path == parameter.path);
        parameter.usual.clone().or_else(|| is_here.then(own_zone))
    }

    fn ask_for(self, index: usize, language: Language) -> Intent {
        let question = question(&self.card.parameters[index], !self.said.when.is_empty(), language);
        ask_back(question, move |answer, scene| {
            let said = self.answered(index, answer)?;
            // Whoever answers a tool's question has meant that tool.
            let is_doubtful = self.is_doubtful && !self.is_harmless;
            Some(Self { said, is_doubtful, ..self.clone() }.intent(scene.language))
        })
    }

    /// None if the words are no answer.
    fn answered(&self, index: usize, answer: &Utterance) -> Option<Said> {
        let (card, text) = (&*self.card, answer.text);
        let (parameter, language) = (&card.parameters[index], card.lexicon.language);
        let mut before = self.said.clone();
        before.unclear.retain(|it| *it != index);
        let cues = cues::Said::new(text, language);
        if !parameter.is_required && cues.has("own.no_matter") {
            return Some(before);
        }
        let takes_any = parameter.role.is_open_ended() && matches!(parameter.shape, Shape::Words);
        let is_talk = is_a_question(text, language) || cues.has("own.talk");
        let is_a_request =
            || self.tools.by_words(text).is_some_and(|it| it.card.spec.name != card.spec.name);
        if !takes_any && (is_talk || is_a_request()) {
            return None;
        }
        let words = card.lexicon.words(text);
        let filling = Filling::new(card, text, &words, &self.tools.now);
        let filling = filling.answering(index, before).read();
        let strays = (0..words.len()).filter(|&at| filling.is_stray(at)).count();
        let has_moved = filling.said.values[index].is_some() || filling.said.when != self.said.when;
        (has_moved && strays <= MAX_STRAYS).then_some(filling.said)
    }

    fn ask_whose(self, value: f64, takers: Vec<usize>, language: Language) -> Intent {
        let names = Vec::from_iter(takers.iter().map(|it| &self.card.parameters[*it].label));
        let question = language.say("own.whose", json!({"number": number(value), "names": names}));
        ask_back(question, move |answer, scene| {
            let words = self.card.lexicon.words(answer.text);
            let is_named = |index: &&usize| {
                let label = self.card.lexicon.words(&self.card.parameters[**index].label);
                words.iter().any(|word| self.card.is_among(word, &label))
            };
            let [&index] = Vec::from_iter(takers.iter().filter(is_named))[..] else { return None };
            let mut draft = self.clone();
            let is_a_list = self.card.parameters[index].is_a_list;
            draft.said.values[index] =
                Some(if is_a_list { json!([number(value)]) } else { number(value) });
            Some(draft.intent(scene.language))
        })
    }
}

fn question(parameter: &Parameter, has_a_day: bool, language: Language) -> String {
    let mut choices = Vec::new();
    let key = match (&parameter.shape, parameter.role) {
        (Shape::Choice(all), _) if all.len() <= MAX_OFFERED => {
            choices.extend(all.iter().map(|choice| &choice.label));
            "own.ask_choice"
        }
        (Shape::Switch, _) => "own.ask_switch",
        (Shape::Flag, _) => "own.ask_flag",
        (Shape::Number { unit: Some(_), .. }, _) => "own.ask_length",
        (Shape::Date | Shape::Time { .. } | Shape::DateAndTime, Role::Destination) => "own.ask_end",
        (Shape::Date, _) => "own.ask_day",
        (Shape::Time { .. }, _) => "own.ask_time",
        (Shape::DateAndTime, _) if has_a_day => "own.ask_time",
        (Shape::DateAndTime, _) => "own.ask_moment",
        (Shape::Zone, _) => "own.ask_zone",
        (Shape::Words, Role::Person) => "own.ask_person",
        (Shape::Words, Role::Text) => "own.ask_text",
        (Shape::Words, Role::Origin) if parameter.name.len() == 1 => "own.ask_origin",
        (Shape::Words, Role::Destination) if parameter.name.len() == 1 => "own.ask_destination",
        _ => "own.ask",
    };
    language.say(key, json!({"name": parameter.label, "choices": choices}))
}
