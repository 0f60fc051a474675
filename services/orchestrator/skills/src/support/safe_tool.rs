//! A tool made of one function.

use std::sync::Arc;

use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use serde_json::Value;

/// A tool that can do no harm. An error from `work` ends the sentence "I could not, because".
pub fn safe_tool<F>(
    name: &str,
    description: &str,
    properties: Value,
    required: &[&str],
    work: impl Fn(Value, Caller) -> F + Send + Sync + 'static,
) -> Arc<dyn Tool>
where
    F: Future<Output = anyhow::Result<Outcome>> + Send + 'static,
{
    Arc::new(Safe(Spec::new(name, description, Spec::object(properties, required)), work))
}

struct Safe<W>(Spec, W);

#[async_trait]
impl<W, F> Tool for Safe<W>
where
    W: Fn(Value, Caller) -> F + Send + Sync,
    F: Future<Output = anyhow::Result<Outcome>> + Send,
{
    fn spec(&self) -> Spec {
        self.0.clone()
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value) -> String {
        format!("run {} with {arguments}", self.0.name.replace('_', " "))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let outcome = (self.1)(arguments, caller.clone()).await;
        outcome.unwrap_or_else(|error| Outcome::failure(format!("I could not, because {error}.")))
    }
}
