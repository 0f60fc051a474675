//! What every part of one plan works from.

use antiphon_bus::Directory;
use antiphon_config::Routing;
use antiphon_dialogue::PlanRequest;
use antiphon_intents::{Intent, Matcher, Scene};
use antiphon_language::grammar::Ending;
use antiphon_skills::{OwnTools, SUM_TOOLS};
use antiphon_tools::Armed;
use tokio::time::Instant;

use super::grammars::Grammars;

pub struct Turn<'a> {
    pub request: &'a PlanRequest,
    pub armed: &'a Armed,
    pub matcher: &'a Matcher,
    pub scene: Scene<'a>,
    /// None if there are none, or the model can call them itself.
    pub own: Option<OwnTools>,
    pub routing: &'a Routing,
    pub directory: &'a Directory,
    /// For embeddings and notes. Whatever is later is done without.
    pub deadline: Instant,
    pub traceparent: &'a str,
}

impl Turn<'_> {
    /// Otherwise someone is building an agent of their own, and its model answers.
    pub fn is_guarded(&self) -> bool {
        self.routing.commands && !self.request.is_instructed
    }

    /// Whether the words, which come to `intent`, are a command that is over.
    pub fn ending(&self, grammars: &Grammars, intent: Option<&Intent>) -> Ending {
        let PlanRequest { text, client_tools, .. } = self.request;
        let by_grammar = match self.request.is_instructed && intent.is_none() {
            true => Ending::NoCommand,
            false => grammars.ending(text, self.scene.language, client_tools, self.matcher),
        };
        self.matcher.ending(by_grammar, intent)
    }

    /// Since the last reply.
    pub fn all_that_was_said(&self) -> String {
        format!("{} {}", self.request.lead_up, self.request.text).trim().into()
    }

    /// A client's own agent keeps the owner's phrases. If its model has no tools, it also keeps
    /// the commands that would be lost without them.
    pub fn takes(&self, intent: &Intent) -> bool {
        let has_tools = self.request.model.tools;
        match intent {
            _ if !self.request.is_instructed => true,
            Intent::Call(call) | Intent::Doubt(call) if self.matcher.is_built_in(&call.name) => {
                !has_tools && !SUM_TOOLS.contains(&&*call.name)
            }
            Intent::Call(_) | Intent::Doubt(_) => true,
            Intent::Say(_) | Intent::Ask { .. } => !has_tools,
            Intent::Unable(_) | Intent::Off(_) => false,
            Intent::Several(parts) => {
                let is_remark = |part: &Intent| matches!(part, Intent::Unable(_) | Intent::Off(_));
                let mut rest = parts.iter().filter(|part| !is_remark(part)).peekable();
                rest.peek().is_some() && rest.all(|part| self.takes(part))
            }
        }
    }
}
