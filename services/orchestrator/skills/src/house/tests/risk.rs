//! Which calls are allowed, and how risky each is.

use antiphon_config::{HomeAssistant, Tools};
use antiphon_tools::Risk;
use serde_json::json;

use super::{CONTROL, Fake, order};
use crate::tests::bench::Bench;

/// A house with awkward things in it.
async fn awkward(set: impl FnOnce(&mut HomeAssistant, &mut Tools)) -> (Fake, Bench) {
    let states = [
        ("light.garage", json!({"friendly_name": "Garage Door Light"})),
        ("switch.garage_lights", json!({})),
        ("switch.relay_1", json!({"friendly_name": "Garage Door"})),
        ("switch.relay_2", json!({"friendly_name": "Side"})),
        ("switch.relay_4", json!({"friendly_name": "Haustür"})),
        ("switch.relay_5", json!({"friendly_name": "Ventilator"})),
        ("cover.motor_1", json!({"friendly_name": "Küchenrollo"})),
        ("cover.motor_2", json!({"friendly_name": "Persiana del garaje"})),
        ("lock.front", json!({})),
        ("cover.big", json!({"device_class": "garage", "friendly_name": "Blinds"})),
        ("cover.unnamed", json!({})),
        ("cover.patio_door_blind", json!({"device_class": "blind"})),
        ("cover.hall_window", json!({})),
        ("alarm_control_panel.house", json!({})),
        ("group.outer", json!({"entity_id": ["group.inner", "light.garage"]})),
        ("group.inner", json!({"entity_id": ["group.outer", "lock.front"]})),
        ("scene.cosy", json!({"entity_id": ["light.garage", "cover.patio_door_blind"]})),
        ("scene.arrival", json!({"entity_id": ["light.garage", "lock.removed"]})),
        ("switch.outside", json!({"group_entities": ["switch.relay_3"]})),
        ("switch.relay_3", json!({"friendly_name": "Gate"})),
        ("script.party", json!({})),
        ("script.unlock_all", json!({})),
        ("automation.heating", json!({})),
        ("update.router", json!({})),
    ];
    let things = states.map(|(id, attributes)| {
        json!({"entity": id, "attributes": attributes, "exposed": id != "switch.relay_3"})
    });
    let fake = Fake::with(json!(things)).await;
    let bench = Bench::with(|tools, at| {
        let mut house = fake.settings(at, "fake-token");
        set(&mut house, tools);
        tools.home_assistant = Some(house);
    })
    .await;
    (fake, bench)
}

#[tokio::test]
async fn every_way_of_letting_somebody_in_is_high_risk() {
    let (_fake, bench) = awkward(|house, _| house.guarded = vec!["switch.relay_2".into()]).await;
    bench.armed(CONTROL).await;
    for (service, ids, risk) in [
        ("light.turn_on", "light.garage", Risk::Safe),
        ("switch.toggle", "switch.garage_lights", Risk::Safe),
        ("lock.lock", "lock.front", Risk::Safe),
        ("cover.open_cover", "cover.patio_door_blind", Risk::Safe),
        ("scene.turn_on", "scene.cosy", Risk::Safe),
        ("cover.close_cover", "cover.big", Risk::Confirm),
        ("cover.open_cover", "cover.hall_window", Risk::Confirm),
        ("alarm_control_panel.alarm_arm_away", "alarm_control_panel.house", Risk::Confirm),
        ("script.turn_on", "script.party", Risk::Confirm),
        ("homeassistant.turn_off", "automation.heating", Risk::Confirm),
        ("lock.unlock", "lock.front", Risk::High),
        ("lock.open", "lock.front", Risk::High),
        ("cover.open_cover", "cover.patio_door_blind cover.big", Risk::High),
        ("cover.set_cover_position", "cover.big", Risk::High),
        ("cover.toggle", "cover.unnamed", Risk::High),
        ("alarm_control_panel.alarm_disarm", "alarm_control_panel.house", Risk::High),
        ("homeassistant.turn_on", "light.garage cover.big", Risk::High),
        ("homeassistant.turn_off", "lock.front", Risk::High),
        ("homeassistant.toggle", "group.outer", Risk::High),
        ("scene.turn_on", "scene.arrival", Risk::High),
        ("script.turn_on", "script.unlock_all", Risk::High),
        ("switch.turn_on", "switch.relay_1", Risk::High),
        ("switch.turn_off", "switch.relay_2", Risk::High),
        ("switch.turn_on", "switch.outside", Risk::High),
        ("switch.turn_on", "switch.relay_4", Risk::High),
        ("switch.turn_on", "switch.relay_5", Risk::Safe),
        ("cover.open_cover", "cover.motor_1", Risk::Safe),
        ("cover.open_cover", "cover.motor_2", Risk::High),
        ("lock.unlock", "all", Risk::High),
    ] {
        assert_eq!(bench.risk(CONTROL, order(service, ids, json!({}))), risk, "{service} {ids}");
    }
    for (service, ids, data, words) in [
        ("homeassistant.restart", "light.garage", json!({}), "at /service"),
        ("light.turn_on", "lock.front", json!({}), "does not apply"),
        ("homeassistant.turn_on", "all", json!({}), "all at once"),
        ("script.turn_on", "all", json!({}), "all at once"),
        ("light.turn_on", "all light.garage", json!({}), "I know of no all"),
        ("light.turn_on", "light.garage,lock.front", json!({}), "The nearest are"),
        ("light.turn_on", "light.garage", json!({"entity_id": "all"}), "may not name"),
        ("homeassistant.toggle", "light.garage", json!({"area_id": "hall"}), "may not name"),
        ("script.turn_on", "script.party", json!({"variables": {"a": ["Lock.Front"]}}), "may not"),
    ] {
        let refusal = bench.assess(CONTROL, order(service, ids, data)).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[tokio::test]
async fn the_users_list_and_risk_apply_but_never_lower_a_guard() {
    let (_fake, mut bench) = awkward(|house, tools| {
        house.services =
            Some([" Lock.* ", "update.*", "automation.trigger"].map(Into::into).into());
        tools.risk.insert(CONTROL.into(), Risk::Confirm);
    })
    .await;
    bench.armed(CONTROL).await;
    let assess = |service, id| bench.assess(CONTROL, order(service, id, json!({})));
    assert_eq!(assess("lock.lock", "lock.front").unwrap().risk, Risk::Confirm);
    assert_eq!(assess("lock.unlock", "lock.front").unwrap().risk, Risk::High);
    assert_eq!(assess("update.install", "update.router").unwrap().risk, Risk::High);
    for (service, id) in [("light.turn_on", "light.garage"), ("lock.../cover/open", "lock.front")] {
        assert!(assess(service, id).unwrap_err().to_string().contains("not allowed"));
    }
    bench.config.tools.home_assistant.as_mut().unwrap().guarded = vec!["switch.rely_2".into()];
    bench.toolbox.reload(&bench.config).await.unwrap();
    bench.off(CONTROL, "switch.rely_2").await;
}
