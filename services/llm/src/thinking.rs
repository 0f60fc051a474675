//! The deadline of a model that keeps writing, but only thoughts.

use std::{mem::take, time::Duration};

use antiphon_config::LlmProvider;
use antiphon_proto::{GenerateEvent, GenerateRequest, generate_event::Kind};
use antiphon_speakable::Filter;
use futures::{StreamExt, TryStreamExt, future, stream};
use tokio::time::Instant;
use tonic::Status;

use crate::provider::{Reply, event};

const ALONE: Duration = Duration::from_secs(30);
const WITH_SPARE: Duration = Duration::from_secs(15);
/// For a model that the owner has told to think. It leaves a fallback part of a turn's 120 s.
const WHEN_WANTED: Duration = Duration::from_secs(90);
/// What every mark of a thought begins with.
const OPENERS: [char; 3] = ['<', '[', '◁'];

/// How long a model has been thinking. One that falls silent meets its provider's own deadline.
#[derive(Clone, Copy)]
pub struct Thinking {
    limit: Duration,
    since: Option<Instant>,
}

impl Thinking {
    pub fn allowed(settings: &LlmProvider, spare: bool) -> Self {
        let flag = settings.chat_template_kwargs.get("enable_thinking");
        let is_wanted = settings.effort().is_some() || flag.is_some_and(|on| *on == true);
        let limit = match settings.thinking_timeout_s {
            Some(seconds) => Duration::from_secs(seconds.into()),
            None if is_wanted => WHEN_WANTED,
            None if spare => WITH_SPARE,
            None => ALONE,
        };
        Self { limit, since: None }
    }

    /// The model has written something, which is part of its answer or is not.
    pub fn note(&mut self, answers: bool) -> Result<(), Status> {
        if answers {
            self.since = None;
        } else if self.since.get_or_insert_with(Instant::now).elapsed() >= self.limit {
            return Err(Status::deadline_exceeded(format!(
                "the model thought for {} s without answering; use one that does not think, or \
                 raise its provider's `thinking_timeout_s`",
                self.limit.as_secs()
            )));
        }
        Ok(())
    }

    /// Holds the limit on thoughts that are marked in a reply's text. One that opens the reply is
    /// kept back until the answer begins, so that another provider can still take the call.
    pub fn watch(self, reply: Reply, request: &GenerateRequest) -> Reply {
        if !request.json_schema.is_empty() {
            return reply;
        }
        let mut filter = Filter::for_text();
        filter.push(&request.written);
        let mut marked = MarkedThoughts { thinking: self, filter, held: Some(String::new()) };
        let batches = reply.and_then(move |event| future::ready(marked.pass(event)));
        batches.map_ok(|events| stream::iter(events).map(Ok)).try_flatten().boxed()
    }
}

struct MarkedThoughts {
    thinking: Thinking,
    filter: Filter,
    /// None once anything has been passed on.
    held: Option<String>,
}

impl MarkedThoughts {
    fn pass(&mut self, next: GenerateEvent) -> Result<Vec<GenerateEvent>, Status> {
        let Some(Kind::Text(text)) = &next.kind else {
            let held = self.held.take().filter(|held| !held.is_empty());
            return Ok(held
                .map(|held| event(Kind::Text(held)))
                .into_iter()
                .chain([next])
                .collect());
        };
        let answers = !self.filter.push(text).trim().is_empty() || self.filter.is_over();
        // The embedded model sends a tag that its prompt holds before it has read that prompt.
        let is_first = self.held.as_ref().is_some_and(String::is_empty);
        self.thinking.note(answers || is_first)?;
        let Some(held) = &mut self.held else { return Ok(vec![next]) };
        *held += text;
        if !answers && held.starts_with(OPENERS) {
            return Ok(Vec::new());
        }
        let all = take(held);
        self.held = None;
        Ok(vec![event(Kind::Text(all))])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of a reply with a piece each second: its texts, and the second at which it fails.
    async fn watched(pieces: Vec<&'static str>) -> (Vec<String>, Option<u64>) {
        let reply = stream::iter(pieces).then(async |piece| {
            tokio::time::sleep(Duration::from_secs(1)).await;
            Ok(event(Kind::Text(piece.into())))
        });
        let (thinking, began) = (Thinking::allowed(&LlmProvider::default(), false), Instant::now());
        let (mut reply, mut texts) = (thinking.watch(reply.boxed(), &Default::default()), vec![]);
        while let Some(next) = reply.next().await {
            let Ok(GenerateEvent { kind: Some(Kind::Text(text)), .. }) = next else {
                return (texts, Some(began.elapsed().as_secs()));
            };
            texts.push(text);
        }
        (texts, None)
    }

    #[tokio::test(start_paused = true)]
    async fn an_endless_thought_fails_with_nothing_passed_on_whatever_marks_it() {
        for mark in ["<think>", "[THINK]", "◁think▷", "<|channel|>analysis", "<reasoning>"] {
            assert_eq!(watched([vec![mark], vec![" hm"; 99]].concat()).await, (vec![], Some(32)));
        }
        let late = watched([vec!["Well. ", "<think>"], vec![" hm"; 99]].concat()).await;
        assert_eq!((&*late.0[0], late.1), ("Well. ", Some(32)));
    }

    #[tokio::test(start_paused = true)]
    async fn an_answer_is_passed_on_unchanged_however_long_it_takes() {
        for (opening, first) in
            [(vec!["A"], "A"), (vec!["<think>", "hm", "</think>"], "<think>hm</think> word")]
        {
            let pieces = [opening, vec![" word"; 99]].concat();
            let (texts, failed) = watched(pieces.clone()).await;
            assert_eq!((&*texts[0], texts.concat(), failed), (first, pieces.concat(), None));
        }
    }
}
