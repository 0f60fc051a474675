//! Decides what to do with a turn's words: call a tool, ask back, or chat, and with what in the
//! prompt. It may be asked about words that are later discarded, so it changes nothing.

mod context;
mod model;
mod near;
mod reactions;
mod step;
mod turn;

use std::{sync::Arc, time::Duration};

use antiphon_bus::Directory;
use antiphon_config::{Config, Routing};
use antiphon_dialogue::{Plan, PlanRequest, Step};
use antiphon_intents::{Matcher, Names, Reactor, Route, Scene};
use antiphon_skills::{Memory, RULE_SETS, Toolbox};
use antiphon_tools::{Armed, Caller, Spec};
use jiff::{Timestamp, tz::TimeZone};
use parking_lot::Mutex;
use tokio::time::Instant;

use self::{near::Embeddings, reactions::ReactionsFile, turn::Turn};

pub struct Planner {
    routing: Routing,
    home_zone: TimeZone,
    directory: Directory,
    toolbox: Arc<Toolbox>,
    memory: Memory,
    matcher: Mutex<Arc<Matcher>>,
    names: Mutex<Arc<Names>>,
    embeddings: Arc<Embeddings>,
    reactions: Mutex<ReactionsFile>,
}

impl Planner {
    pub fn new(
        config: &Config,
        directory: Directory,
        toolbox: Arc<Toolbox>,
        memory: Memory,
    ) -> anyhow::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            routing: config.routing.clone(),
            home_zone: Caller { time_zone: config.tools.time_zone.clone(), ..Caller::default() }
                .zone(),
            matcher: Mutex::new(matcher(config)?),
            names: Mutex::default(),
            embeddings: Arc::default(),
            reactions: Mutex::new(ReactionsFile::open(&config.reactions)?),
            directory,
            toolbox,
            memory,
        }))
    }

    /// Takes up the user's phrases anew. If one is wrong, the old ones stay.
    pub fn reload(&self, config: &Config) -> anyhow::Result<()> {
        *self.matcher.lock() = matcher(config)?;
        Ok(())
    }

    /// For one utterance; None if there are no reactions.
    pub fn reactor(&self) -> Option<Reactor> {
        self.reactions.lock().current().reactor()
    }

    /// Whatever fails or is late is done without.
    pub async fn plan(&self, request: PlanRequest, traceparent: &str) -> Plan {
        let deadline = Instant::now() + Duration::from_millis(self.routing.deadline_ms.into());
        let armed = self.toolbox.armed();
        let matcher = self.matcher.lock().clone();
        let client_tools: Vec<_> = request.client_tools.iter().map(spec).collect();
        let tools: Vec<_> = client_tools.iter().chain(armed.specs()).collect();
        let zone = request.caller.time_zone.as_ref().map(|_| request.caller.zone());
        let zone = zone.unwrap_or_else(|| self.home_zone.clone());
        let today = Timestamp::now().to_zoned_datetime(zone).date();
        let names = self.names(&armed);
        let room = &request.caller.room;
        let scene = Scene { tools: &tools, house: armed.house(), names: &names, room, today };
        let turn = Turn {
            request: &request,
            armed: &armed,
            matcher: &matcher,
            scene,
            routing: &self.routing,
            directory: &self.directory,
            deadline,
            traceparent,
        };

        let intent = matcher.recognize(&request.text, request.follow_up.as_ref(), &turn.scene);
        let settled = intent.map(|intent| step::plan(intent, &armed, request.model_calls_tools));
        match settled {
            Some(plan) if plan.step != Step::Chat => plan,
            settled => self.chat(&turn, settled.unwrap_or_default()).await,
        }
    }

    async fn chat(&self, turn: &Turn<'_>, mut plan: Plan) -> Plan {
        let PlanRequest { text, has_image, model_calls_tools, .. } = turn.request;
        let route = Route::of(text, *has_image);
        let recalls = route.needs_memory() && self.routing.memories > 0 && !self.memory.is_empty();
        let examples = match self.routing.near_matches && !model_calls_tools {
            true => turn.matcher.examples(text, &turn.scene),
            false => Vec::new(),
        };
        let by_meaning = async {
            let is_wanted = recalls || !examples.is_empty();
            let vector =
                if is_wanted { near::embed(turn, &examples, &self.embeddings).await } else { None };
            let memories = match recalls {
                true => context::memories(turn, &self.memory, vector.as_deref()).await,
                false => Vec::new(),
            };
            (vector, memories)
        };
        let ((vector, memories), notes, route) = tokio::join!(
            by_meaning,
            context::notes(turn, route, &self.toolbox),
            model::second_opinion(turn, route),
        );
        if let Some(vector) = vector
            && let Some(intent) = near::near_match(turn, &vector, &examples, &self.embeddings).await
        {
            return step::plan(intent, turn.armed, false);
        }
        plan.context.extend(memories.into_iter().filter(|_| route.needs_memory()).chain(notes));
        Plan {
            image: route.needs_image(),
            history: route.needs_history(),
            max_sentences: route.max_sentences(),
            ..plan
        }
    }

    fn names(&self, armed: &Armed) -> Arc<Names> {
        let mut names = self.names.lock();
        if !names.are_of(armed.house()) {
            *names = Arc::new(Names::of(armed.house()));
        }
        names.clone()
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
