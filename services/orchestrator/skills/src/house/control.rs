//! `home_control`: calling a service.

use std::collections::HashSet;

use antiphon_language::{Language, wording::brief};
use antiphon_tools::{Caller, Entity, Outcome, Risk, Spec, Tool, ToolError, Trouble};
use async_trait::async_trait;
use serde_json::{Value, json};

use super::{
    entity::reach,
    errand::{Errand, Hitch},
    error::{Fault, HouseError},
    home::{House, SERVICE_WAIT, Sight},
    in_words, report,
    targets::{ALL, CONTROL, IN_BULK, MAX_TARGETS, is_spared, texts},
    ways::QUERY,
    wording,
};
use crate::support::arguments::text;

pub const NAME: &str = CONTROL;
/// Each takes a call of its own.
const MAX_ITEMS: usize = 50;
const QUOTED_CHARS: usize = 100;

pub struct Control(pub House);

pub fn targets<'a>(house: &'a Sight, arguments: &Value) -> Result<Vec<&'a Entity>, HouseError> {
    let (mut ids, except) = (texts(arguments, "entity_ids"), texts(arguments, "except"));
    let mut those = if ids == [ALL] {
        all(house, text(arguments, "service"), text(arguments, "area"))?
    } else if ids.len() > MAX_TARGETS {
        return Err(HouseError::TooManyTargets { most: MAX_TARGETS });
    } else {
        let mut seen = HashSet::new();
        ids.retain(|id| seen.insert(*id));
        ids.into_iter().map(|id| house.entity(id)).collect::<Result<_, _>>()?
    };
    // Going on without it would move what was to be spared.
    if let Some(unknown) = except.iter().find(|it| !house.entities().any(|e| is_spared(e, &[it]))) {
        house.entity(unknown)?;
    }
    those.retain(|entity| !is_spared(entity, &except));
    if those.is_empty() { Err(HouseError::NothingThere) } else { Ok(those) }
}

/// Home Assistant's own "all" would take in what is hidden or not exposed, so it is never sent.
fn all<'a>(house: &'a Sight, service: &str, place: &str) -> Result<Vec<&'a Entity>, HouseError> {
    let domain = service.split('.').next().unwrap_or_default();
    if !IN_BULK.contains(&domain) {
        return Err(HouseError::NotInBulk { service: brief(service, QUOTED_CHARS) });
    }
    let mut those = house.group(place)?;
    those.retain(|entity| entity.domain() == domain);
    Ok(those)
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
        let data = "The service's own, such as brightness_pct, brightness_step_pct, color_name, \
            temperature, volume_level (0 to 1), position, percentage or item. In place of a \
            level, step moves it up or down. play_media takes search_query, and clean_area \
            takes cleaning_area.";
        let words = |description: &str| json!({"type": "string", "description": description});
        let list = |description: &str| json!({"type": "array", "items": {"type": "string"}, "description": description});
        let properties = json!({
            "service": service,
            "name": words("One thing, as the user called it."),
            "kind": words("In place of a name: lights, blinds, fans, players and so on."),
            "area": words("A room, or \"everywhere\". Leave it out if the user named none."),
            "floor": words("In place of a room."),
            "except": list("Things or rooms to leave out."),
            "entity_ids": list("In place of words: ids, or [\"all\"] of the service's kind."),
            "data": {"type": "object", "description": data},
        });
        let description = "Control things in the home. Name them in the user's words.";
        let parameters = Spec::object(properties, &["service"]);
        Spec { timeout: SERVICE_WAIT, ..Spec::new(NAME, description, parameters) }
    }

    fn settle(
        &self,
        arguments: &Value,
        language: Language,
        room: &str,
    ) -> Result<Option<Value>, ToolError> {
        in_words::by_ids(&self.0, arguments, language, room)
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        let (house, data) = (self.0.now(), &arguments["data"]);
        if data["item"].as_array().is_some_and(|items| !(1..=MAX_ITEMS).contains(&items.len())) {
            return Err(HouseError::TooManyItems { most: MAX_ITEMS }.into());
        }
        let (service, targets) = (text(arguments, "service"), targets(&house, arguments)?);
        Ok(self.0.policy.permit(&house.all, service, &targets, data)?)
    }

    fn risk(&self, arguments: &Value) -> Risk {
        let (house, service) = (self.0.now(), text(arguments, "service"));
        // Without a search, the player would fetch whatever address it is given.
        let fetches = service == "media_player.play_media" && !arguments["data"][QUERY].is_string();
        let least = if fetches { Risk::Confirm } else { Risk::Safe };
        match (service, targets(&house, arguments)) {
            ("", _) => Risk::Safe,
            (_, Ok(targets)) => self.0.policy.risk(&house.all, service, &targets).max(least),
            (_, Err(_)) => Risk::High,
        }
    }

    fn is_guarded(&self, arguments: &Value) -> bool {
        self.risk(arguments) == Risk::High
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        let house = self.0.now();
        let targets = targets(&house, arguments).unwrap_or_default();
        wording::action(text(arguments, "service"), &targets, &arguments["data"], language)
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let (service, data) = (text(&arguments, "service"), &arguments["data"]);
        let (house, language) = (self.0.now(), caller.language);
        let (able, left_out) = match targets(&house, &arguments) {
            Ok(targets) => report::sort_out(&targets, service, data, language),
            Err(error) => return Outcome::refused(&error.into(), language),
        };
        if able.is_empty() {
            return Outcome::failure(left_out.join(" "));
        }
        let errand = match Errand::of(&self.0, service, data, &able, language).await {
            Ok(errand) => errand,
            Err(Hitch::Fault(fault)) => return failure(fault, &house, &able),
            Err(Hitch::NotFound(key, words)) => {
                let words = brief(&words, QUOTED_CHARS);
                let theirs = if key == "house.no_place" { "no_area" } else { "handle_error" };
                let values = json!({"words": words, "area": words});
                return Outcome::failure(wording::refusal(language, key, theirs, values));
            }
        };
        for (made, call) in errand.calls.into_iter().enumerate() {
            match self.0.order(service, call).await {
                Ok(()) => {}
                // Its rooms must first be matched to areas, in Home Assistant.
                Err(Fault::Denied { code, .. })
                    if service == "vacuum.clean_area" && code == "service_validation_error" =>
                {
                    let (key, theirs) = ("house.not_mapped", "handle_error");
                    return Outcome::failure(wording::refusal(language, key, theirs, json!({})));
                }
                Err(fault) if made == 0 => return failure(fault, &house, &able),
                Err(_) => {
                    let words =
                        wording::refusal(language, "house.partly", "handle_error", json!({}));
                    return Outcome::failure(words);
                }
            }
        }
        let done = report::done(service, &errand.told, &able, left_out.is_empty(), caller);
        Outcome::said([vec![done], left_out].concat().join(" "))
    }
}

fn failure(fault: Fault, house: &Sight, those: &[&Entity]) -> Outcome {
    let is_discreet = || reach(&house.all, those).iter().any(|id| house.is_kept_back(id));
    match fault {
        Fault::Closed => {
            Trouble::at("tools.home_assistant", "tools.broke_off_midway", "").reason.into()
        }
        // Its words could name a group's member.
        Fault::Denied { code, .. } if is_discreet() => {
            Trouble::from(Fault::Denied { code, said: String::new() }).into()
        }
        fault => Trouble::from(fault).into(),
    }
}
