//! Decides what to do with a turn's words: call a tool, ask back, or chat, and with what in the
//! prompt. It may be asked about words that are later discarded, so it changes nothing.

mod answerer;
mod context;
mod gist;
mod grammars;
mod held;
mod kind;
mod model;
mod near;
mod own;
mod reactions;
mod step;
mod surroundings;
mod turn;

use std::{sync::Arc, time::Duration};

use antiphon_bus::Directory;
use antiphon_config::{Config, Routing};
use antiphon_dialogue::{Plan, PlanRequest, Step};
use antiphon_intents::{Kind, Matcher, Reactor};
use antiphon_language::{Language, prompts, requests};
use antiphon_skills::{Alarms, Memory, RULE_SETS, Toolbox};
use antiphon_tools::Spec;
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::time::Instant;

use self::{
    answerer::Stored, grammars::Grammars, near::Embeddings, reactions::ReactionsFile,
    surroundings::Surroundings, turn::Turn,
};

pub struct Planner {
    routing: Routing,

    directory: Directory,
    toolbox: Arc<Toolbox>,
    memory: Memory,
    alarms: Arc<Alarms>,
    matcher: Mutex<Arc<Matcher>>,
    grammars: Grammars,
    embeddings: Arc<Embeddings>,
    reactions: Mutex<ReactionsFile>,
}

impl Planner {
    pub fn new(
        config: &Config,
        directory: Directory,
        toolbox: Arc<Toolbox>,
        memory: Memory,
        alarms: Arc<Alarms>,
    ) -> anyhow::Result<Arc<Self>> {
        kind::load();
        Ok(Arc::new(Self {
            routing: config.routing.clone(),

            matcher: Mutex::new(matcher(config)?),
            grammars: Grammars::default(),
            embeddings: Arc::default(),
            reactions: Mutex::new(ReactionsFile::open(&config.reactions)?),
            directory,
            toolbox,
            memory,
            alarms,
        }))
    }

    /// Takes up the user's phrases anew. If one is wrong, the old ones stay.
    pub fn reload(&self, config: &Config) -> anyhow::Result<()> {
        *self.matcher.lock() = matcher(config)?;
        self.check_grammars();
        Ok(())
    }

    /// For one utterance; None if there are no reactions.
    pub fn reactor(&self) -> Option<Reactor> {
        self.reactions.lock().current().reactor()
    }

    /// Embeds the descriptions of the owner's tools as they are armed.
    pub async fn keep_embedded(self: Arc<Self>) {
        if !self.routing.near_matches {
            return;
        }
        loop {
            let mut changes = self.toolbox.watch_armed();
            let (armed, matcher) = (changes.borrow().clone(), self.matcher.lock().clone());
            let now = Timestamp::now().to_zoned_datetime(self.toolbox.zone(None));
            let is_done = match own::tools(&armed, &[], &matcher, Language::ENGLISH, &now) {
                Some(tools) => own::embed_ahead(&tools, &self.directory, &self.embeddings).await,
                None => true,
            };
            tokio::time::sleep(own::EMBED_REST).await;
            if is_done {
                tokio::select! {
                    _ = changes.changed() => {}
                    () = self.embeddings.emptied() => {}
                }
            }
        }
    }

    /// Whatever fails or is late is done without.
    pub async fn plan(&self, request: PlanRequest, traceparent: &str) -> Plan {
        let deadline = Instant::now() + Duration::from_millis(self.routing.deadline_ms.into());
        let around = Surroundings::of(&request, self);
        let Surroundings { armed, matcher, client_tools, now, .. } = &around;
        let (tools, language) = (around.tools(), request.caller.language);
        let finds_tools = self.routing.near_matches && !request.model.tools;
        let own = finds_tools.then(|| own::tools(armed, client_tools, matcher, language, now));
        let turn = Turn {
            own: own.flatten(),
            request: &request,
            armed,
            matcher,
            scene: around.scene(&tools),
            routing: &self.routing,
            directory: &self.directory,
            deadline,
            traceparent,
        };

        let follow_up = around.follow_up();
        let intent = matcher.recognize(&request.text, follow_up.as_ref(), &turn.scene);
        let intent = match intent.filter(|intent| turn.takes(intent)) {
            // An answer to a question is no new request.
            Some(command) if follow_up.is_none() || command.is_refusal() => {
                own::in_place_of(&command, &turn, &self.embeddings).await.or(Some(command))
            }
            other => other,
        };
        let ending = turn.ending(&self.grammars, intent.as_ref());
        let question = held::question(&turn, intent.as_ref());
        let settled = intent.map(|intent| step::plan(intent, armed, language, request.model.tools));
        let plan = match settled {
            Some(plan) if plan.step != Step::Chat => question.unwrap_or(plan),
            settled => self.plan_by_meaning(&turn, settled, question).await,
        };
        Plan { ending, ..plan }
    }

    /// `command` is the plan for a request that the matcher knew, and left to the model.
    /// `question` is about a held reading, and is put if the free words come to no call.
    async fn plan_by_meaning(
        &self,
        turn: &Turn<'_>,
        command: Option<Plan>,
        question: Option<Plan>,
    ) -> Plan {
        let request = turn.request;
        let examples = match self.routing.near_matches && !request.model.tools {
            true => turn.matcher.examples(&request.text, &turn.scene),
            false => Vec::new(),
        };
        let mut new = self.embeddings.missing(examples.iter().map(|example| &*example.text));
        new.extend(own::new_texts(turn, &self.embeddings));
        let vector = near::embed(turn, &request.text, new, &self.embeddings).await;
        let vector = vector.as_deref();
        let verdict = kind::judge(turn, vector, &self.embeddings).await;
        let mut likely = None;
        if let Some(found) = own::find(turn, verdict, vector, &self.embeddings) {
            match (found.is_sure, own::intent(turn, found).await) {
                (true, Some(intent)) => {
                    return step::plan(intent, turn.armed, turn.scene.language, false);
                }
                (_, intent) => likely = intent,
            }
        }
        if let Some(vector) = vector.filter(|_| verdict.kind != Kind::Hazard)
            && let Some(intent) = near::near_match(turn, vector, &examples, &self.embeddings).await
            && turn.takes(&intent)
        {
            return step::plan(intent, turn.armed, turn.scene.language, false);
        }
        let (of_gist, recalled, notes, is_noted, verdict) = tokio::join!(
            gist::intent(turn, verdict, &self.embeddings),
            context::memories(turn, verdict.kind, &self.memory, vector),
            context::notes(turn, verdict.kind, &self.toolbox),
            context::is_noted(turn, verdict, &self.toolbox),
            model::second_opinion(turn, verdict),
        );
        let mut plan = match turn.is_guarded() {
            true => {
                let stored = Stored { memory: recalled.fit, has_notes: notes.is_some(), is_noted };
                answerer::choose(turn, verdict, stored, command, likely.or(of_gist))
            }
            false => likely.map_or_else(Plan::default, |intent| {
                step::plan(intent, turn.armed, turn.scene.language, false)
            }),
        };
        let is_only_words = matches!(plan.step, Step::Chat | Step::Say(_));
        if let Some(question) = question.filter(|_| is_only_words && verdict.kind != Kind::Hazard) {
            return question;
        }
        plan.context.extend(recalled.facts.iter().map(|fact| prompts::memory(fact)).chain(notes));
        let is_a_definition = verdict.kind == Kind::Definition;
        Plan {
            image: verdict.kind == Kind::View,
            history: !is_a_definition,
            max_sentences: requests::most_sentences(
                &request.text,
                is_a_definition,
                turn.scene.language,
            ),
            follows_on: verdict.follows_on,
            memories: recalled.ids,
            reading_tools: RULE_SETS.iter().flat_map(|set| set.reads).copied().collect(),
            ..plan
        }
    }
}

/// Whether the user's phrases and reactions would be taken as they now stand.
pub fn check_phrases_and_reactions(config: &Config) -> anyhow::Result<()> {
    matcher(config).and(ReactionsFile::open(&config.reactions)).map(drop)
}

fn matcher(config: &Config) -> anyhow::Result<Arc<Matcher>> {
    let matcher = Matcher::new(&config.phrases, RULE_SETS, config.routing.commands);
    matcher.map(Arc::new).map_err(|fault| anyhow::anyhow!("in the configuration, {fault}"))
}

fn spec(tool: &antiphon_proto::Tool) -> Spec {
    let parameters = serde_json::from_str(&tool.parameters_json).unwrap_or_default();
    Spec::new(&tool.name, &tool.description, parameters)
}
