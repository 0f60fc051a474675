//! Matching a reworded request to an example, by embedding.

use std::{collections::HashMap, sync::Arc, time::Duration};

use antiphon_bus::Directory;
use antiphon_intents::{EMBEDDING_MODEL, Example, Intent, Near};
use antiphon_language::words;
use antiphon_proto::EmbedResponse;
use antiphon_telemetry::meter;
use antiphon_tools::{Schema, ToolCall};
use parking_lot::Mutex;
use serde_json::Value;
use tokio::{sync::Notify, time::timeout_at};

use super::{model::fill, turn::Turn};
use crate::encoders;

/// The cosine that a request and its example must reach.
const NEAR: f32 = 0.62;
const MAX_KEPT: usize = 4096;
/// The encoder reads no further.
const MAX_TEXT_BYTES: usize = 2000;

/// Those of the examples and of tools' descriptions.
#[derive(Default)]
pub struct Embeddings {
    kept: Mutex<Kept>,
    emptied: Notify,
}

#[derive(Default)]
struct Kept {
    model: String,
    by_text: HashMap<String, Vec<f32>>,
}

impl Embeddings {
    /// Embeds texts and keeps them. Any `users` words go with them, and their embedding is given.
    async fn ask(
        &self,
        directory: &Directory,
        texts: Vec<String>,
        users: Option<String>,
        traceparent: &str,
    ) -> Option<Vec<f32>> {
        let all = texts.iter().cloned().chain(users).collect();
        self.keep(texts, encoders::embed(directory, all, traceparent).await.ok()?)
    }

    /// None if the encoder is not there.
    pub async fn learn(&self, directory: &Directory, texts: Vec<String>) -> Option<()> {
        self.ask(directory, texts, None, "").await.map(drop)
    }

    /// Keeps one embedding for each text, and gives the last of all.
    fn keep(&self, texts: Vec<String>, answer: EmbedResponse) -> Option<Vec<f32>> {
        let mut kept = self.kept.lock();
        if kept.model != answer.model || kept.by_text.len() > MAX_KEPT {
            *kept = Kept { model: answer.model, by_text: HashMap::new() };
            self.emptied.notify_one();
        }
        let last = answer.embeddings.last()?.values.clone();
        kept.by_text
            .extend(texts.into_iter().zip(answer.embeddings.into_iter().map(|it| it.values)));
        Some(last)
    }

    /// Returns once those that were kept have been dropped, for another model or for room.
    pub async fn emptied(&self) {
        self.emptied.notified().await;
    }

    pub fn missing<'a>(&self, texts: impl Iterator<Item = &'a str>) -> Vec<String> {
        let kept = self.kept.lock();
        texts.filter(|text| !kept.by_text.contains_key(*text)).map(Into::into).collect()
    }

    /// None if the text has not been embedded.
    pub fn cosine(&self, vector: &[f32], text: &str) -> Option<f32> {
        Some(self.kept.lock().by_text.get(text)?.iter().zip(vector).map(|(a, b)| a * b).sum())
    }

    /// Whether they are those that the classifier was trained on.
    pub fn suit_the_classifier(&self) -> bool {
        self.kept.lock().model == EMBEDDING_MODEL
    }

    /// None if any is missing, since that one might be the nearest.
    fn nearest<'a>(&self, vector: &[f32], examples: &'a [Example]) -> Option<&'a Example> {
        let cosine = |example: &'a Example| Some((self.cosine(vector, &example.text)?, example));
        let all = examples.iter().map(cosine).collect::<Option<Vec<_>>>()?;
        let (cosine, nearest) = all.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        (cosine >= NEAR).then_some(nearest)
    }
}

/// The embedding of `text`, from one call that also takes the `new` texts.
pub async fn embed(
    turn: &Turn<'_>,
    text: &str,
    new: Vec<String>,
    embeddings: &Arc<Embeddings>,
) -> Option<Vec<f32>> {
    let text = text[..text.floor_char_boundary(MAX_TEXT_BYTES)].to_owned();
    let (directory, embeddings) = (turn.directory.clone(), embeddings.clone());
    let traceparent = turn.traceparent.to_owned();
    // On a task of its own, so that examples too late for this turn are there for the next.
    let call =
        tokio::spawn(
            async move { embeddings.ask(&directory, new, Some(text), &traceparent).await },
        );
    let vector = timeout_at(turn.deadline, call).await.ok().and_then(|done| done.ok()?);
    if vector.is_none() {
        meter::count("embeddings_missed");
    }
    vector
}

pub async fn near_match(
    turn: &Turn<'_>,
    vector: &[f32],
    examples: &[Example],
    embeddings: &Embeddings,
) -> Option<Intent> {
    let example = embeddings.nearest(vector, examples)?;
    match turn.matcher.like(example, &turn.request.text, &turn.scene)? {
        Near::Command(intent) => Some(intent),
        Near::Tool(call) => with_arguments(turn, call).await.map(Intent::Doubt),
    }
}

/// A model that cannot choose a tool can still fill one in, held to its schema.
pub async fn with_arguments(turn: &Turn<'_>, call: ToolCall) -> Option<ToolCall> {
    let tool = turn.scene.tool(&call.name)?;
    let schema = Schema::compile(&tool.parameters).ok()?;
    if schema.check(&call).is_ok() {
        return Some(call);
    }
    let task = format!(
        "Write the arguments for the tool {} as JSON, using the user's own words. {}",
        tool.name, tool.description
    );
    let wait = Duration::from_millis(turn.routing.arguments_deadline_ms.into());
    let least = least(&tool.parameters, turn.request.text.chars().count());
    let Value::Object(mut written) = fill(turn, &task, &least, wait).await? else {
        return None;
    };
    written.extend(call.arguments().as_object()?.clone());
    let call = schema.check(&call.with_arguments(written.into())).ok()?;
    let was_said = |value: &str| words::holds(&turn.request.text, value);
    call.refuse_placeholders(&tool.parameters, was_said).is_ok().then_some(call)
}

/// A small model invents optional arguments and rambles in strings, so it is given room for neither.
fn least(schema: &Value, most_chars: usize) -> Value {
    let (mut least, required) = (schema.clone(), schema["required"].as_array());
    if let Some(Value::Object(properties)) = least.get_mut("properties") {
        properties.retain(|name, _| required.is_some_and(|all| all.iter().any(|it| it == name)));
        for property in properties.values_mut().filter(|it| it["type"] == "string") {
            if property.get("maxLength").is_none() {
                property["maxLength"] = most_chars.into();
            }
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use antiphon_intents::{Matcher, Names, Scene};
    use antiphon_proto::Embedding;
    use antiphon_skills::RULE_SETS;
    use futures::FutureExt;
    use serde_json::json;

    use super::*;

    #[test]
    fn a_model_is_asked_only_for_what_is_required() {
        let text = json!({"type": "string"});
        let schema = json!({"properties": {"text": text, "title": text}, "required": ["text"]});
        let wanted = json!({"text": {"type": "string", "maxLength": 20}});
        assert_eq!(least(&schema, 20)["properties"], wanted);
    }

    #[test]
    fn an_example_must_be_near_and_every_rival_known() {
        let (names, today) = (&Names::default(), Default::default());
        let scene = Scene {
            tools: &[],
            house: &[],
            names,
            room: "",
            today,
            language: Default::default(),
            last_calls: &[],
            time: Default::default(),
            earlier: &[],
            pending: &[],
        };
        let examples =
            Matcher::new(&[], RULE_SETS, true).unwrap().examples("any idea of the time", &scene);
        let texts: Vec<_> = examples.iter().map(|example| example.text.clone()).collect();
        let answer = |model: &str, count: usize| {
            let values = |index| if index == 0 { vec![1.0, 0.0] } else { vec![0.0, -1.0] };
            let embeddings = (0..=count).map(|index| Embedding { values: values(index) }).collect();
            EmbedResponse { model: model.into(), embeddings }
        };
        let embeddings = Embeddings::default();
        let nearest = |vector: [f32; 2]| embeddings.nearest(&vector, &examples).map(|it| &it.text);

        embeddings.keep(texts.clone(), answer("one", texts.len()));
        assert_eq!((nearest([0.8, 0.6]), nearest([0.5, 0.87])), (Some(&texts[0]), None));
        let was_emptied = || embeddings.emptied().now_or_never().is_some();
        assert_eq!((was_emptied(), was_emptied()), (true, false));
        embeddings.keep(texts[..1].to_vec(), answer("another", 1));
        assert!(was_emptied());
        assert_eq!(nearest([1.0, 0.0]), None);
    }
}
