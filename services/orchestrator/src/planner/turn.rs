//! What every part of one plan works from.

use antiphon_bus::Directory;
use antiphon_config::Routing;
use antiphon_dialogue::PlanRequest;
use antiphon_intents::{Matcher, Scene};
use antiphon_tools::Armed;
use tokio::time::Instant;

pub struct Turn<'a> {
    pub request: &'a PlanRequest,
    pub armed: &'a Armed,
    pub matcher: &'a Matcher,
    pub scene: Scene<'a>,
    pub routing: &'a Routing,
    pub directory: &'a Directory,
    /// For embeddings and notes. Whatever is later is done without.
    pub deadline: Instant,
    pub traceparent: &'a str,
}
