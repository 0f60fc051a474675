//! The house on the owner's dashboard.

use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_language::Line;
use antiphon_proto::{HouseUpdate, house_update::Entity as ShownEntity};
use antiphon_tools::{Trouble, switched_off};
use serde_json::Value;

use super::{control, live::HouseView, mirror::Thing, reading::LIST};

const DOMAINS: &str = "alarm_control_panel binary_sensor climate cover fan humidifier \
    input_boolean light lock media_player scene script sensor switch vacuum valve weather";
/// Others may hold addresses, tokens and whereabouts, and change all the time.
const ATTRIBUTES: &str = "brightness current_humidity current_position current_temperature \
    device_class hvac_modes max_temp media_artist media_title min_temp percentage percentage_step \
    supported_color_modes supported_features target_temp_step temperature temperature_unit \
    unit_of_measurement volume_level";

/// The house, as far as the owner has left its tools on.
pub fn as_allowed(mut view: HouseView, settings: &Tools) -> HouseView {
    if switched_off(control::NAME, settings).is_some() {
        view.services.clear();
    }
    match switched_off(LIST, settings).filter(|_| view.configured) {
        Some(off) => {
            let reason = Line::new("tools.named_off", serde_json::json!({"name": LIST}));
            let trouble = Some(Trouble { reason, ..off });
            HouseView { configured: true, trouble, ..HouseView::default() }
        }
        None => view,
    }
}

/// None if nothing has changed.
pub fn house_update(before: Option<&HouseView>, now: &HouseView) -> Option<HouseUpdate> {
    let (mut update, nothing) = (HouseUpdate::default(), Arc::default());
    let known = before.map_or(&nothing, |before| &before.things);
    if !Arc::ptr_eq(known, &now.things) {
        let news = |thing: &Arc<Thing>| match known.get(&thing.entity.id) {
            Some(known) if Arc::ptr_eq(known, thing) => None,
            known => {
                shown(thing).filter(|now| known.and_then(|it| shown(it)).as_ref() != Some(now))
            }
        };
        update.changed = now.things.values().filter_map(news).collect();
        let has_gone = |(id, thing): &(&String, &Arc<Thing>)| {
            has_a_tile(thing) && !now.things.get(*id).is_some_and(|thing| has_a_tile(thing))
        };
        update.removed = known.iter().filter(has_gone).map(|(id, _)| id.clone()).collect();
    }
    let is_alike = |view: &HouseView| {
        (view.configured, &view.trouble, &view.services)
            == (now.configured, &now.trouble, &now.services)
    };
    if before.is_some_and(is_alike) && update == HouseUpdate::default() {
        return None;
    }
    let (problem, fix) = now
        .trouble
        .clone()
        .map(|trouble| (trouble.reason.to_string(), trouble.fix))
        .unwrap_or_default();
    let services = now.services.clone();
    Some(HouseUpdate { configured: now.configured, problem, fix, services, ..update })
}

/// As on Home Assistant's own dashboard, which leaves out the hidden and the settings.
fn has_a_tile(Thing { entity, is_exposed }: &Thing) -> bool {
    (*is_exposed || !entity.by_name_only) && is_among(entity.domain(), DOMAINS)
}

fn shown(thing: &Thing) -> Option<ShownEntity> {
    let entity = has_a_tile(thing).then_some(&thing.entity)?;
    let attributes = entity.attributes.iter().filter(|(key, _)| is_among(key, ATTRIBUTES));
    let attributes: Value = attributes.map(|(key, value)| (key, value.clone())).collect();
    Some(ShownEntity {
        id: entity.id.clone(),
        name: entity.name.clone(),
        area: entity.area.clone().unwrap_or_default(),
        floor: entity.floor.clone().unwrap_or_default(),
        state: entity.state.clone(),
        attributes_json: attributes.to_string(),
    })
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

#[cfg(test)]
mod tests {
    use antiphon_tools::Entity;

    use super::*;

    fn house(states: &[(&str, &str)]) -> HouseView {
        let thing = |&(id, state): &(&str, &str)| {
            let entity = Entity { id: id.into(), state: state.into(), ..Entity::default() };
            (id.to_owned(), Arc::new(Thing { entity, is_exposed: false }))
        };
        HouseView { things: Arc::new(states.iter().map(thing).collect()), ..HouseView::default() }
    }

    #[test]
    fn only_what_has_changed_is_sent_again() {
        let states = [("light.a", "on"), ("light.b", "on"), ("light.c", "on")];
        let before = house(&states);
        assert_eq!(house_update(None, &before).unwrap().changed.len(), 3);
        assert_eq!(house_update(Some(&before), &house(&states)), None);

        let after = house(&[("light.a", "on"), ("light.b", "off"), ("light.d", "on")]);
        let update = house_update(Some(&before), &after).unwrap();
        assert_eq!(
            Vec::from_iter(update.changed.iter().map(|entity| &entity.id)),
            ["light.b", "light.d"]
        );
        assert_eq!(update.removed, ["light.c"]);

        let away = HouseView {
            trouble: Some(Trouble::plain("tools.broken", "Start it.")),
            ..before.clone()
        };
        let update = house_update(Some(&before), &away).unwrap();
        assert_eq!(
            (&*update.problem, update.changed.len(), update.removed.len()),
            ("That tool is broken.", 0, 0)
        );
    }
}
