//! What is done about an utterance, given what each of its parts means.

use antiphon_language::{grammar::tokens, replies, requests::is_a_remark, wording::brief};
use serde_json::json;

use super::{
    Compound,
    clauses::{after, spans},
    parts::{Part, Sense},
};
use crate::intent::Intent;

const MAX_QUOTED_CHARS: usize = 80;

impl Compound<'_> {
    /// None leaves it to the reading of the whole.
    pub(super) fn verdict(&self, mut parts: Vec<Part>) -> Option<Intent> {
        parts.retain(|part| !matches!(part.sense, Sense::Aside));
        let language = self.scene.language;
        let text = |part: &Part| self.text(part.clauses.clone());
        let is_open = |part: &&Part| match &part.sense {
            Sense::Request(intent) => intent.is_refusal(),
            sense => matches!(sense, Sense::Unknown),
        };
        let is_understood =
            |part: &Part| matches!(part.sense, Sense::Request(_)) && !is_open(&part);
        // "Pause and think about it" asks for no pause.
        let acts = parts.iter().any(|part| {
            matches!(&part.sense, Sense::Request(intent) if self.matcher.acts(intent))
                && tokens(text(part)).len() > 1
        });
        let is_forbidden = |part: &Part| matches!(part.sense, Sense::Forbidden);
        let hedged = || Some(Intent::Unable(language.line("turns.hedged")));

        if parts.iter().any(|part| matches!(part.sense, Sense::TakenBack)) {
            let rest = self.said(text(parts.last()?));
            let is_plain = after(&rest, &self.words.taking_back) == Some("");
            let wont = Some(Intent::Say(replies::I_WILL_NOT.said_in(language)));
            return if is_plain { wont } else { hedged() }.filter(|_| acts);
        }
        if let Some(at) = parts.iter().rposition(is_forbidden) {
            // "Don't turn on the fan, turn on the lamp". After "and" the negation may go on.
            let rest = &parts[at + 1..];
            let is_apart = rest.first().is_some_and(|it| !self.clauses[it.clauses.start].is_joined);
            if parts[..at].iter().any(is_understood) {
                return hedged();
            } else if !is_apart || !rest.iter().all(is_understood) {
                return Some(Intent::Say(language.line("turns.forbidden")));
            }
            parts.drain(..=at);
        }
        let open = Vec::from_iter(parts.iter().filter(is_open));
        if !acts && open.iter().any(|part| self.has_a_condition(text(part))) {
            // A skill that reads the condition has its own reason to refuse.
            let own = self.matcher.by_whole_names(self.utterance, self.scene);
            let is_refused = matches!(own, Some(Intent::Unable(_)));
            let names_a_thing = !self.scene.names.mentions(self.utterance).is_empty();
            return own.filter(|_| is_refused && !names_a_thing).or_else(hedged);
        }
        let unknown = Vec::from_iter(open.iter().filter(|it| matches!(it.sense, Sense::Unknown)));
        // "I need a plaster" is no request beside an order that has failed, but its reason.
        let is_asked_for = |part: &Part| match &part.sense {
            Sense::Request(Intent::Doubt(_)) => !is_a_remark(text(part), self.utterance.language),
            _ => is_understood(part),
        };
        if !open.is_empty() && !parts.iter().any(is_asked_for) {
            return (self.whole.is_none() && unknown.is_empty())
                .then(|| self.in_order(&parts, false));
        }
        // Only a complete pack knows the words that set a condition.
        let may_act_in_part = acts && self.utterance.language.is_complete();
        if !unknown.is_empty() && !may_act_in_part {
            return None;
        }
        let starts_unknown = matches!(parts.first()?.sense, Sense::Unknown);
        let is_talk =
            self.utterance.asks() || is_a_remark(text(&parts[0]), self.utterance.language);
        if starts_unknown && is_talk {
            return None;
        }
        // "All but the lamp and the..." goes on in what was not understood.
        let is_limited = |part: &&Part| {
            let before = parts.iter().find(|it| it.clauses.end == part.clauses.start);
            self.is_limiting(text(part))
                || before.is_some_and(|it| self.said(text(it)).says("turns.limits"))
        };
        if acts && open.iter().any(is_limited) {
            return hedged();
        }
        let is_unjoined = |part: &&&Part| !self.clauses[part.clauses.start].is_joined;
        // "Add nails, glue and tape to the whatsit" is not to be done in part.
        let is_cut_short = parts.windows(2).any(|pair| match (&pair[0].sense, &pair[1].sense) {
            (Sense::Request(intent), Sense::Unknown) => {
                self.dictates_up_to(intent, pair[0].clauses.end)
            }
            _ => false,
        });
        let is_doubtful = starts_unknown || is_cut_short || unknown.iter().any(is_unjoined);
        Some(self.in_order(&parts, is_doubtful))
    }

    /// With `is_doubtful`, whatever would change something is asked about first.
    fn in_order(&self, parts: &[Part], is_doubtful: bool) -> Intent {
        let (mut all, mut follows_a_question) = (Vec::<Intent>::new(), false);
        let mut is_unsettled = false;
        for part in parts {
            let text = self.text(part.clauses.clone());
            let Sense::Request(intent) = &part.sense else {
                let words = json!({"words": brief(text.trim_end_matches('?'), MAX_QUOTED_CHARS)});
                all.push(Intent::Unable(self.scene.language.say("turns.missed", words)));
                is_unsettled = true;
                continue;
            };
            let is_doubtful = is_doubtful || is_unsettled && self.borrows_its_target(text, intent);
            is_unsettled = is_doubtful
                || intent.parts().iter().any(|it| !matches!(it, Intent::Call(_) | Intent::Say(_)));
            let is_doubtful = is_doubtful || follows_a_question && self.may_go_on_asking(part);
            follows_a_question = !self.matcher.acts(intent) && intent.calls().next().is_some();
            for one in intent.parts() {
                let one = match one {
                    Intent::Call(call) if is_doubtful && !self.matcher.only_reads(call) => {
                        Intent::Doubt(call.clone())
                    }
                    other => other.clone(),
                };
                if all.last() != Some(&one) || parts.len() == 1 {
                    all.push(one);
                }
            }
        }
        // "Never mind, turn on the lamp" needs no "Okay".
        if all.len() > 1 {
            all.retain(|it| *it != Intent::Say(replies::OKAY.said_in(self.scene.language)));
        }
        Intent::several(all)
    }

    /// "Full brightness" is for the thing before it, and so is no surer than that.
    fn borrows_its_target(&self, text: &str, intent: &Intent) -> bool {
        let said = self.said(text);
        intent.calls().any(|call| call.arguments()["service"].is_string())
            && self.scene.names.mentions(&said).is_empty()
            && spans(&said, &self.words.determiners).is_empty()
    }

    /// "Is the door locked and the lights off?"
    fn may_go_on_asking(&self, part: &Part) -> bool {
        let said = self.said(self.text(part.clauses.clone()));
        let starts_with_a_thing =
            after(&said, &self.words.determiners).is_some() || self.scene.names.start(&said);
        self.clauses[part.clauses.start].is_joined && (said.asks() || starts_with_a_thing)
    }
}
