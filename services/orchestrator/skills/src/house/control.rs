//! `home_control`: calling a service.

use std::{collections::HashSet, time::Duration};

use antiphon_language::{
    Language,
    wording::{brief, capitalised, list},
};
use antiphon_tools::{Caller, Entity, Outcome, Risk, Spec, Tool, ToolError, Trouble};
use async_trait::async_trait;
use serde_json::{Value, json};

use super::{
    entity::{called, reach},
    error::{Fault, HouseError},
    home::{House, Sight},
    targets::{ALL, IN_BULK, MAX_LISTED},
    wording,
};
use crate::support::arguments::text;

pub const NAME: &str = "home_control";
/// Home Assistant answers when the device has, which a lock may take its time over.
const SERVICE_WAIT: Duration = Duration::from_secs(15);
/// Of those that are given by id.
pub const MAX_TARGETS: usize = 500;

pub struct Control(pub House);

impl Control {
    async fn call(&self, service: &str, data: Value) -> Result<Value, Fault> {
        let (domain, service) = service.split_once('.').unwrap_or_default();
        let call = json!({"type": "call_service", "domain": domain, "service": service, "service_data": data});
        let orders = self.0.orders.upgrade().ok_or(Fault::Closed)?;
        orders.ask(call, SERVICE_WAIT * 2).await
    }
}

fn targets<'a>(house: &'a Sight, arguments: &Value) -> Result<Vec<&'a Entity>, HouseError> {
    let ids = arguments["entity_ids"].as_array().into_iter().flatten();
    let mut ids: Vec<_> = ids.map(|id| id.as_str().unwrap_or_default().trim()).collect();
    if ids == [ALL] {
        return all(house, text(arguments, "service"), text(arguments, "area"));
    }
    if ids.len() > MAX_TARGETS {
        return Err(HouseError::TooManyTargets { most: MAX_TARGETS });
    }
    let mut seen = HashSet::new();
    ids.retain(|id| seen.insert(*id));
    ids.into_iter().map(|id| house.entity(id)).collect()
}

/// Home Assistant's own "all" would take in what is hidden or not exposed, so it is never sent.
fn all<'a>(house: &'a Sight, service: &str, place: &str) -> Result<Vec<&'a Entity>, HouseError> {
    let domain = service.split('.').next().unwrap_or_default();
    if !IN_BULK.contains(&domain) {
        return Err(HouseError::NotInBulk { service: brief(service, 100) });
    }
    let mut those = house.group(place)?;
    those.retain(|entity| entity.domain() == domain);
    if those.is_empty() { Err(HouseError::NothingThere) } else { Ok(those) }
}

#[async_trait]
impl Tool for Control {
    fn spec(&self) -> Spec {
        let mut services = self.0.policy.services(self.0.now().entities());
        let mut service = json!({"type": "string"});
        if services.is_empty() || services.iter().any(|name| name.ends_with('*')) {
            services.sort_unstable();
            service["description"] = format!("One of: {}", services.join(", ")).into();
        } else {
            let mut seen = HashSet::new();
            services.retain(|name| seen.insert(*name));
            service["enum"] = services.into();
        }
        let data = "The service's own, such as brightness_pct, color_name, temperature, \
            volume_level (0 to 1), position or percentage.";
        let ids = "Or [\"all\"], if the user asks for every one of the service's kind.";
        let properties = json!({
            "service": service,
            "entity_ids": {"type": "array", "items": {"type": "string"}, "minItems": 1, "description": ids},
            "area": {"type": "string", "description": "With [\"all\"]: only this room or floor."},
            "data": {"type": "object", "description": data},
        });
        let description = "Control things in the home. Get their ids from home_list.";
        let parameters = Spec::object(properties, &["service", "entity_ids"]);
        Spec { timeout: SERVICE_WAIT, ..Spec::new(NAME, description, parameters) }
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        let house = self.0.now();
        let (service, targets) = (text(arguments, "service"), targets(&house, arguments)?);
        Ok(self.0.policy.permit(&house.all, service, &targets, &arguments["data"])?)
    }

    fn risk(&self, arguments: &Value) -> Risk {
        let house = self.0.now();
        match (text(arguments, "service"), targets(&house, arguments)) {
            ("", _) => Risk::Safe,
            (service, Ok(targets)) => self.0.policy.risk(&house.all, service, &targets),
            (_, Err(_)) => Risk::High,
        }
    }

    fn is_guarded(&self, arguments: &Value) -> bool {
        self.risk(arguments) == Risk::High
    }

    fn action(&self, arguments: &Value, _: Language) -> String {
        let house = self.0.now();
        let targets = targets(&house, arguments).unwrap_or_default();
        let names = match targets.len() {
            ..=MAX_LISTED => list(&targets.iter().map(|it| called(it)).collect::<Vec<_>>()),
            _ => wording::things(&targets),
        };
        wording::action(text(arguments, "service"), &names, &arguments["data"])
    }

    async fn run(&self, arguments: Value, _: &Caller) -> Outcome {
        let (service, house) = (text(&arguments, "service"), self.0.now());
        let targets = match targets(&house, &arguments) {
            Ok(targets) => targets,
            Err(error) => return error.into(),
        };
        // Home Assistant reports success for an entity that it cannot reach.
        let (away, present): (Vec<_>, Vec<_>) =
            targets.into_iter().partition(|entity| entity.state == "unavailable");
        let missed = format!("I can't reach {}.", wording::things(&away));
        if present.is_empty() {
            return Outcome::failure(missed);
        }
        let mut body = arguments.get("data").cloned().unwrap_or(json!({}));
        body["entity_id"] = present.iter().map(|entity| &*entity.id).collect();
        let answer = self.call(service, body).await;
        let done = wording::done(service, &wording::things(&present), &arguments["data"]);
        match answer {
            Ok(_) if away.is_empty() => Outcome::said(capitalised(&done)),
            Ok(_) => Outcome::said(format!("{} {missed}", capitalised(&done))),
            Err(Fault::Closed) => {
                Outcome::failure("Home Assistant broke off, so that may not have happened.")
            }
            Err(mut fault) => {
                // Its words could name a group's member.
                if let Fault::Denied { said, .. } = &mut fault
                    && reach(&house.all, &present).iter().any(|id| house.is_kept_back(id))
                {
                    said.clear();
                }
                Trouble::from(fault).into()
            }
        }
    }
}
