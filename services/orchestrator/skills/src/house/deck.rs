//! The house on the owner's dashboard.

use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_proto::{HouseUpdate, house_update::Entity as ShownEntity};
use antiphon_tools::{Entity, Trouble, switched_off};
use serde_json::json;

use super::{control, live::HouseView, reading::LIST};

/// The house, as far as the owner exposes it.
pub fn exposed(mut view: HouseView, settings: &Tools) -> HouseView {
    if switched_off(control::NAME, settings).is_some() {
        view.services.clear();
    }
    match switched_off(LIST, settings).filter(|_| view.configured) {
        Some(off) => {
            let trouble = Some(Trouble { reason: format!("The tool {LIST} is off."), ..off });
            HouseView { configured: true, trouble, ..HouseView::default() }
        }
        None => view,
    }
}

/// None if nothing has changed.
pub fn house_update(before: Option<&HouseView>, now: &HouseView) -> Option<HouseUpdate> {
    let (mut update, nothing) = (HouseUpdate::default(), Arc::default());
    let known = before.map_or(&nothing, |before| &before.entities);
    if !Arc::ptr_eq(known, &now.entities) {
        let is_new = |thing: &&Arc<Entity>| {
            known.get(&thing.id).is_none_or(|known| !Arc::ptr_eq(known, thing) && known != *thing)
        };
        update.changed = now.entities.values().filter(is_new).map(|thing| shown(thing)).collect();
        update.removed =
            known.keys().filter(|id| !now.entities.contains_key(*id)).cloned().collect();
    }
    let is_alike = |view: &HouseView| {
        (view.configured, &view.trouble, &view.services)
            == (now.configured, &now.trouble, &now.services)
    };
    if before.is_some_and(is_alike) && update == HouseUpdate::default() {
        return None;
    }
    let (problem, fix) =
        now.trouble.clone().map(|trouble| (trouble.reason, trouble.fix)).unwrap_or_default();
    let services = now.services.clone();
    Some(HouseUpdate { configured: now.configured, problem, fix, services, ..update })
}

fn shown(entity: &Entity) -> ShownEntity {
    ShownEntity {
        id: entity.id.clone(),
        name: entity.name.clone(),
        area: entity.area.clone().unwrap_or_default(),
        floor: entity.floor.clone().unwrap_or_default(),
        state: entity.state.clone(),
        attributes_json: json!(entity.attributes).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn house(states: &[(&str, &str)]) -> HouseView {
        let entity = |&(id, state): &(&str, &str)| {
            let entity = Entity { id: id.into(), state: state.into(), ..Entity::default() };
            (id.to_owned(), Arc::new(entity))
        };
        HouseView {
            entities: Arc::new(states.iter().map(entity).collect()),
            ..HouseView::default()
        }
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

        let away =
            HouseView { trouble: Some(Trouble::new("Down.", "Start it.")), ..before.clone() };
        let update = house_update(Some(&before), &away).unwrap();
        assert_eq!((&*update.problem, update.changed.len(), update.removed.len()), ("Down.", 0, 0));
    }
}
