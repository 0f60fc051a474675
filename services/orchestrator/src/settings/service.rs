//! `antiphon.v1.Settings`.

use std::collections::HashSet;

use antiphon_config::{LIVE_KEYS, PROVIDER_KEYS};
use antiphon_proto::{
    ChangeSettingsRequest, GetSettingsRequest, GetSpendingRequest, LiveSettings,
    ResetSpendingRequest, Spending, live_settings::Setting, settings_server,
};
use serde_json::{Map, Value};
use tonic::{Request, Response, Status};

use super::{Settings, keys, replicas};
use crate::failure::failure;

type Answer<T> = Result<Response<T>, Status>;

#[tonic::async_trait]
impl settings_server::Settings for Settings {
    async fn get_settings(&self, _: Request<GetSettingsRequest>) -> Answer<LiveSettings> {
        Ok(Response::new(self.describe().await))
    }

    async fn change_settings(
        &self,
        request: Request<ChangeSettingsRequest>,
    ) -> Answer<LiveSettings> {
        let warnings = self.change(request.into_inner()).await?;
        Ok(Response::new(LiveSettings { warnings, ..self.describe().await }))
    }

    async fn get_spending(&self, _: Request<GetSpendingRequest>) -> Answer<Spending> {
        self.store.spending().await.map(Response::new).map_err(failure)
    }

    async fn reset_spending(&self, _: Request<ResetSpendingRequest>) -> Answer<Spending> {
        self.store.reset_spending().await.map(Response::new).map_err(failure)
    }
}

impl Settings {
    /// A stage that does not answer is left out, but for what was changed in it.
    async fn describe(&self) -> LiveSettings {
        let changed = self.published.lock().await.values.clone();
        let config = self.live.borrow().clone();
        let (mut settings, mut shown) = (Vec::new(), HashSet::new());
        let mut add = |key: &str, full_key: &str, value: Value| {
            if shown.insert(full_key.to_owned()) {
                let changed = changed.contains_key(full_key);
                settings.push(Setting { key: key.into(), value_json: value.to_string(), changed });
            }
        };
        for stage in keys::ENGINES {
            let listed = replicas::providers(&self.directory, stage).await.unwrap_or_default();
            let chosen = listed
                .providers
                .iter()
                .find(|provider| Some(&provider.name) == listed.order.first());
            let Some(chosen) = chosen else { continue };
            let key = format!("{stage}.provider");
            add(&key, &key, chosen.name.clone().into());
            for key in PROVIDER_KEYS.into_iter().filter(|key| keys::owner(key) == Some(stage)) {
                let value = if key.ends_with("voice") { &chosen.voice } else { &chosen.model };
                add(key, &keys::of_provider(key, &chosen.name), value.clone().into());
            }
        }
        for key in LIVE_KEYS.into_iter().filter(|key| keys::owner(key).is_none()) {
            add(key, key, config.live_value(key).unwrap_or_default());
        }
        for name in config.profile_names() {
            let profile = serde_json::to_string(&config.profile(&name)).unwrap_or_default();
            let fields: Map<_, _> = serde_json::from_str(&profile).unwrap_or_default();
            for (field, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
                let key = format!("devices.{name}.{field}");
                add(&key, &key, value);
            }
        }
        for (name, &enabled) in &config.tools.enabled {
            let key = format!("tools.enabled.{name}");
            add(&key, &key, enabled.into());
        }
        for (key, text) in &changed {
            add(key, key, text.clone().into());
        }
        settings.sort_by(|a, b| a.key.cmp(&b.key));
        let personas = config.all_personas().into_iter().map(|(name, text)| (name, text.into()));
        LiveSettings { settings, personas: personas.collect(), warnings: Vec::new() }
    }
}
