//! `home_control`: calling a service.

use std::{sync::Arc, time::Duration};

use antiphon_language::wording::{capitalised, list};
use antiphon_tools::{Caller, Entity, Outcome, Risk, Spec, Tool, ToolError};
use async_trait::async_trait;
use serde_json::{Value, json};

use super::{entity::called, error::HouseError, home::House, wording};
use crate::support::arguments::text;

pub const NAME: &str = "home_control";
/// Home Assistant answers when the device has, which a lock may take its time over.
const SERVICE_WAIT: Duration = Duration::from_secs(15);
const MAX_TARGETS: usize = 500;

pub struct Control(pub Arc<House>);

impl Control {
    fn targets(&self, arguments: &Value) -> Result<Vec<&Entity>, HouseError> {
        let mut targets = Vec::<&Entity>::new();
        for id in arguments["entity_ids"].as_array().into_iter().flatten() {
            let entity = self.0.entity(id.as_str().unwrap_or_default().trim())?;
            if targets.iter().all(|known| known.id != entity.id) {
                targets.push(entity);
            }
        }
        Ok(targets)
    }
}

#[async_trait]
impl Tool for Control {
    fn spec(&self) -> Spec {
        let mut services = self.0.policy.services(&self.0.entities);
        let mut service = json!({"type": "string"});
        if services.is_empty() || services.iter().any(|name| name.ends_with('*')) {
            services.sort_unstable();
            service["description"] = format!("One of: {}", services.join(", ")).into();
        } else {
            let mut seen = std::collections::HashSet::new();
            services.retain(|name| seen.insert(*name));
            service["enum"] = services.into();
        }
        let data = "The service's own, such as brightness_pct, color_name, temperature, \
            volume_level (0 to 1), position or percentage.";
        let properties = json!({
            "service": service,
            "entity_ids": {"type": "array", "items": {"type": "string"}, "minItems": 1},
            "data": {"type": "object", "description": data},
        });
        let description = "Control things in the home. Get their ids from home_list.";
        let parameters = Spec::object(properties, &["service", "entity_ids"]);
        Spec { timeout: SERVICE_WAIT, ..Spec::new(NAME, description, parameters) }
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        if arguments["entity_ids"].get(MAX_TARGETS).is_some() {
            return Err(HouseError::TooManyTargets { most: MAX_TARGETS }.into());
        }
        let (service, targets) = (text(arguments, "service"), self.targets(arguments)?);
        Ok(self.0.policy.permit(&self.0.entities, service, &targets, &arguments["data"])?)
    }

    fn risk(&self, arguments: &Value) -> Risk {
        match (text(arguments, "service"), self.targets(arguments)) {
            ("", _) => Risk::Safe,
            (service, Ok(targets)) => self.0.policy.risk(&self.0.entities, service, &targets),
            (_, Err(_)) => Risk::High,
        }
    }

    fn is_guarded(&self, arguments: &Value) -> bool {
        self.risk(arguments) == Risk::High
    }

    fn action(&self, arguments: &Value) -> String {
        let targets = self.targets(arguments).unwrap_or_default();
        let names = list(&targets.iter().map(|entity| called(entity)).collect::<Vec<_>>());
        wording::action(text(arguments, "service"), &names, &arguments["data"])
    }

    async fn run(&self, arguments: Value, _: &Caller) -> Outcome {
        let (service, api) = (text(&arguments, "service"), &self.0.api);
        let targets = self.targets(&arguments).unwrap_or_default();
        // Home Assistant reports success for an entity that it cannot reach.
        let (away, present): (Vec<_>, Vec<_>) =
            targets.into_iter().partition(|entity| entity.state == "unavailable");
        let missed = format!("I can't reach {}.", wording::things(&away));
        if present.is_empty() {
            return Outcome::failure(missed);
        }
        let mut body = arguments.get("data").cloned().unwrap_or(json!({}));
        body["entity_id"] = present.iter().map(|entity| &*entity.id).collect();
        let route = format!("api/services/{}", service.replace('.', "/"));
        let answer = api.bytes(api.post(&route, &body).timeout(SERVICE_WAIT * 2)).await;
        self.0.live.stale.notify_one();
        let done = wording::done(service, &wording::things(&present), &arguments["data"]);
        match answer {
            Ok(_) if away.is_empty() => Outcome::said(capitalised(&done)),
            Ok(_) => Outcome::said(format!("{} {missed}", capitalised(&done))),
            Err(trouble) => trouble.into(),
        }
    }
}
