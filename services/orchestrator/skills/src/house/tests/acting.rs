//! What a call comes to in Home Assistant, and what is said of it.

use antiphon_intents::Intent;
use antiphon_language::Language;
use antiphon_tools::{Caller, Risk, ToolCall};
use serde_json::{Value, json};

use super::{
    CONTROL, Fake,
    exposure::{tell, touched},
    order,
};
use crate::tests::{bench::Bench, world::World};

fn thing(id: &str, name: &str, state: &str, mut attributes: Value) -> Value {
    attributes["friendly_name"] = name.into();
    json!({"entity": id, "state": state, "attributes": attributes, "entry": {"area_id": "office"}})
}

async fn newest(fake: &Fake) -> Value {
    fake.get("calls").await.as_array().unwrap().last().unwrap()["data"].clone()
}

/// What a speaker of that language is told.
async fn tell_in(code: &str, bench: &Bench, words: &str) -> String {
    let (armed, language) = (bench.toolbox.armed(), Language::of(code));
    let world = World { house: armed.house().to_vec(), ..World::new() }.speaking(code);
    let intent = world.in_scene(|matcher, scene| matcher.recognize(words, None, scene));
    let Some(Intent::Call(call)) = intent else { panic!("{words}: {intent:?}") };
    let caller = Caller { language, ..Caller::default() };
    let outcome = bench.toolbox.run(armed.assess(&call, language).unwrap(), caller).await;
    outcome.spoken.unwrap_or(outcome.content)
}

#[tokio::test]
async fn a_group_leaves_out_and_names_what_cannot_do_the_thing() {
    let blind = |features: u8| json!({"device_class": "blind", "supported_features": features});
    let fake = Fake::with(json!([
        thing("cover.left", "Left Blind", "open", blind(7)),
        thing("cover.old", "Old Blind", "open", blind(3)),
        thing("cover.far", "Far Blind", "unavailable", blind(7)),
    ]))
    .await;
    let bench = fake.bench("fake-token").await;
    assert_eq!(
        tell(&bench, "Set the blinds in the study to 50 percent").await,
        "Set the Left Blind to 50 percent. I can't reach the Far Blind. The Old Blind can't do that."
    );
    assert_eq!(touched(&fake).await, ["cover.left"]);
    assert_eq!(tell(&bench, "Turn off the lights upstairs").await, "Turned off the Bed Light.");
    let red = order("light.turn_on", "light.standing_light", json!({"color_name": "red"}));
    assert!(bench.call(CONTROL, red).await.failed);
    assert_eq!(touched(&fake).await, ["light.bed_light"]);
}

#[tokio::test]
async fn a_step_starts_from_the_level_at_the_time_and_a_range_keeps_its_other_end() {
    let range = json!({"target_temp_low": 19, "target_temp_high": 24, "max_temp": 25});
    let fake = Fake::with(json!([thing("climate.nest", "Nest", "heat_cool", range)])).await;
    let bench = fake.bench("fake-token").await;
    for (words, level) in [("Turn the TV up 10%", 40), ("Turn the TV down 70 percent", 0)] {
        assert_eq!(tell(&bench, words).await, format!("Set the TV to {level} percent volume."));
    }
    for (words, low, high) in [("Heat the Nest to 21", 21, 24), ("Turn the Nest up 2", 21, 25)] {
        tell(&bench, words).await;
        let data = newest(&fake).await;
        assert_eq!([&data["target_temp_low"], &data["target_temp_high"]], [low, high], "{words}");
    }
    let single = order("climate.set_temperature", "climate.nest", json!({"temperature": 20}));
    assert_eq!(bench.say(CONTROL, single).await, "The Nest can't do that.");
}

#[tokio::test]
async fn items_music_and_areas_are_looked_up_first() {
    let everything = json!({"supported_features": (1 << 23) - 1});
    let fake = Fake::with(json!([
        thing("media_player.sonos", "Sonos", "idle", everything.clone()),
        thing("vacuum.rover", "Rover", "docked", everything),
    ]))
    .await;
    let bench = fake.bench("fake-token").await;
    for (words, said, key, sent) in [
        ("Play jazz", "Playing Late Jazz on the Sonos.", "media_content_id", json!("list/7")),
        ("Play polka", "I found nothing to play for polka.", "media_content_id", json!("list/7")),
        (
            "Vacuum the study",
            "Sent the Rover to clean the Office.",
            "cleaning_area_id",
            json!(["office"]),
        ),
    ] {
        assert_eq!(tell(&bench, words).await, said);
        assert_eq!(newest(&fake).await[key], sent, "{words}");
    }
    assert!(tell(&bench, "Vacuum the garage").await.contains("doesn't know that room"));
    assert_eq!(fake.get("calls").await.as_array().unwrap().len(), 2);
    let address = json!({"media_content_id": "http://127.0.0.1/a", "media_content_type": "music"});
    let fetch = order("media_player.play_media", "media_player.sonos", address);
    assert_eq!(bench.risk(CONTROL, fetch), Risk::Confirm);
}

#[tokio::test]
async fn a_model_names_things_in_words_and_the_gate_judges_what_they_mean() {
    let fake = Fake::with(json!([thing("switch.relay", "Side Gate", "off", json!({}))])).await;
    let bench = fake.bench("fake-token").await;
    let assess = |service: &str, mut words: Value| {
        words["service"] = service.into();
        let call = ToolCall::new(CONTROL, words);
        let assessed = bench.toolbox.armed().assess_in("Kitchen", &call, Language::ENGLISH);
        assessed.inspect(|it| assert!(it.call.is_same_as(&call)))
    };
    let (off, kitchen) = ("light.turn_off", "turn off the Counter Strip and the Kitchen Ceiling");
    for (service, words, action, risk) in [
        (off, json!({"name": "the desk lamp"}), "turn off the Desk Lamp", Risk::Safe),
        (off, json!({"kind": "lights", "entity_ids": [], "area": ""}), kitchen, Risk::Safe),
        (off, json!({"floor": "upstairs"}), "turn off the Bed Light", Risk::Safe),
        (
            off,
            json!({"area": "study", "except": ["ceiling"]}),
            "turn off the Desk Lamp",
            Risk::Safe,
        ),
        (
            off,
            json!({"entity_ids": ["all"], "except": ["study", "upstairs", "standing light"]}),
            kitchen,
            Risk::Safe,
        ),
        (off, json!({"name": "coffee maker"}), "turn off the Coffee Maker", Risk::Safe),
        ("media_player.media_pause", json!({"kind": "music"}), "pause the TV", Risk::Safe),
        ("light.turn_on", json!({"name": "side gate"}), "turn on the Side Gate", Risk::High),
        ("lock.unlock", json!({"name": "front door"}), "unlock the Front Door", Risk::High),
        ("cover.open_cover", json!({"area": "garage"}), "open the Garage Door", Risk::High),
    ] {
        let assessed = assess(service, words.clone()).unwrap_or_else(|it| panic!("{words}: {it}"));
        assert_eq!((&*assessed.action, assessed.risk), (action, risk), "{words}");
        assert!(assessed.call.arguments()["entity_ids"][0].as_str().unwrap().contains('.'));
    }
    for (service, words, complaint) in [
        ("switch.turn_off", json!({"name": "freezer"}), "can't find freezer"),
        ("switch.turn_off", json!({"kind": "heater", "area": "kitchen"}), "can't find heater"),
        ("scene.turn_on", json!({"area": "everywhere"}), "Mood Lighting, or Welcome Home"),
        (off, json!({"area": "attic"}), "called attic"),
        (off, json!({"area": "office", "except": ["aquarium"]}), "changed nothing"),
        (off, json!({"entity_ids": ["light.desk_lamp"], "except": ["desk"]}), "I know of no desk"),
        (off, json!({}), "is blank"),
    ] {
        let refusal = assess(service, words.clone()).unwrap_err().to_string();
        assert!(refusal.contains(complaint), "{words}: {refusal}");
    }
}

#[tokio::test]
async fn the_reply_is_the_packs_or_else_home_assistants() {
    let fake = Fake::with(json!([thing("light.far", "Far", "unavailable", json!({}))])).await;
    let bench = fake.bench("fake-token").await;
    for (code, words, said) in [
        ("de", "schalte Bed Light aus", "Bed Light ausgeschaltet."),
        ("fr", "éteins Bed Light", "J'ai éteint Bed Light."),
        ("es", "apaga Bed Light", "He apagado Bed Light."),
        ("nl", "zet Bed Light uit", "Bed Light uitgezet."),
        ("pt", "desliga Bed Light", "Desliguei Bed Light."),
    ] {
        assert_eq!(tell_in(code, &bench, words).await, said);
    }
    let done = tell_in("da", &bench, "sluk Bed Light").await;
    assert!(done.to_lowercase().contains("sluk"), "{done}");
    let failed = tell_in("da", &bench, "sluk Far").await;
    assert!(failed.starts_with("Far: ") && failed.contains("fejl"), "{failed}");
}

#[test]
fn every_deed_is_worded_in_every_complete_language() {
    let data = [
        ("media_player.volume_mute", json!({"is_volume_muted": true})),
        ("media_player.play_media", json!({"search_query": "jazz"})),
        ("climate.set_temperature", json!({"step": -1.5})),
        ("climate.set_temperature", json!({"target_temp_low": 19, "target_temp_high": 22.5})),
        ("light.turn_on", json!({"brightness_step_pct": 20})),
        ("light.turn_on", json!({"color_name": "red", "color_temp_kelvin": 2700})),
        ("todo.update_item", json!({"item": "tea", "status": "completed"})),
        ("vacuum.clean_area", json!({"cleaning_area": "Hall"})),
    ];
    let plain = crate::house::policy::usual().map(|service| (service, Value::Null));
    for (service, data) in plain.chain(data.map(|(service, data)| (service.into(), data))) {
        let done = |language| crate::house::wording::done(&service, "XYZ", &data, language);
        for language in Language::all().filter(|it| it.is_complete() && !it.is_english()) {
            let said = done(language);
            assert!(said.contains("XYZ") && said != done(Language::ENGLISH), "{language}: {said}");
        }
    }
}
