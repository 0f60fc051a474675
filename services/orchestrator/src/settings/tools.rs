//! Keeping the toolbox in step with both the file, which can be read again, and the live settings.

use std::{collections::BTreeMap, sync::Arc};

use antiphon_config::{Config, Tools};
use antiphon_skills::Toolbox;

pub(super) struct Arming {
    toolbox: Arc<Toolbox>,
    /// The file as it was last read.
    configured: Config,
    armed_with: Tools,
}

impl Arming {
    pub fn new(toolbox: Arc<Toolbox>, configured: Config, armed_with: Tools) -> Self {
        Self { toolbox, configured, armed_with }
    }

    /// `values` are the live settings. Returns whether the tools were loaded anew.
    pub async fn follow(
        &mut self,
        file: Option<Config>,
        mut values: BTreeMap<String, String>,
    ) -> anyhow::Result<bool> {
        values.retain(|key, _| key.starts_with("tools."));
        let config = file.as_ref().unwrap_or(&self.configured).overridden(&values);
        if file.is_none() && config.tools == self.armed_with {
            return Ok(false);
        }
        self.toolbox.reload(&config).await?;
        self.armed_with = config.tools;
        if let Some(file) = file {
            self.configured = file;
        }
        Ok(true)
    }
}
