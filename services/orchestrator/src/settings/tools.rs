//! Keeping the toolbox in step with both the file, which can be read again, and the live settings.

use std::sync::Arc;

use antiphon_config::{Config, Tools};
use antiphon_skills::Toolbox;

use super::Settings;

pub(super) struct Arming {
    toolbox: Arc<Toolbox>,
    /// The file as it was last read.
    configured: Config,
    armed_with: Tools,
}

impl Settings {
    /// `config` is what the toolbox was started with.
    pub async fn govern(&self, toolbox: Arc<Toolbox>, config: &Config) {
        let (configured, armed_with) = (self.configured.clone(), config.tools.clone());
        *self.arming.lock().await = Some(Arming { toolbox, configured, armed_with });
    }

    /// Loads the tools anew: from `file` if it is given, and otherwise only if a live setting of
    /// theirs has changed.
    pub async fn rearm(&self, file: Option<Config>) -> anyhow::Result<()> {
        let mut arming = self.arming.lock().await;
        let Some(arming) = arming.as_mut() else { return Ok(()) };
        let mut values = self.published.lock().await.values.clone();
        values.retain(|key, _| key.starts_with("tools."));
        let config = file.as_ref().unwrap_or(&arming.configured).overridden(&values);
        if file.is_some() || config.tools != arming.armed_with {
            arming.toolbox.reload(&config).await?;
            arming.armed_with = config.tools;
            if let Some(file) = file {
                arming.configured = file;
            }
            // Devices are told again where a location goes.
            self.live.send_modify(|_| {});
        }
        Ok(())
    }
}
