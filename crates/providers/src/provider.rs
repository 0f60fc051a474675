use antiphon_config::Config;
use antiphon_proto::{Capabilities, Offers};
use tonic::Status;

/// What the pool needs of any stage's provider. Dropping one frees its threads and memory.
#[tonic::async_trait]
pub trait Provider: Send + Sync + 'static {
    /// The pool fills in `provider`, `free`, `problems` and `settings_revision`.
    fn capabilities(&self) -> Capabilities;

    /// Whether its server answers and takes the key. It costs nothing, and is quick.
    async fn check(&self) -> Result<(), Status> {
        Ok(())
    }

    /// A call is likely soon, so a connection should be open.
    async fn warm(&self) {}

    /// Whether it can work under settings that are about to take effect, and a warning if it will
    /// ignore one. `changed` has their full keys.
    async fn validate(
        &self,
        _config: &Config,
        _changed: &[String],
    ) -> Result<Option<String>, Status> {
        Ok(None)
    }

    /// For a configured language that it lacks, a configuration in which the provider to take that
    /// language's calls is the chosen one. Only a stage's first choice is asked.
    fn for_language(&self, _config: &Config, _language: &str) -> Option<Config> {
        None
    }

    async fn offers(&self) -> Result<Offers, Status>;
}
