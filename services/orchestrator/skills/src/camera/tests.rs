use antiphon_tools::Picture;
use serde_json::json;

use crate::{house::tests::Fake, tests::bench::Bench};

#[tokio::test]
async fn with_no_camera_named_it_is_the_devices_and_says_how_to_share_one() {
    let bench = Bench::with(|_, _| ()).await;
    let outcome = bench.call("look", json!({})).await;
    assert!(outcome.picture == Some(Picture::Shared) && outcome.content.contains("cockpit"));
    assert!(bench.say("look", json!({"camera": "porch"})).await.starts_with("I have no camera"));
    let own = bench.call("look", json!({"camera": "the camera"})).await;
    assert_eq!(own.picture, Some(antiphon_tools::Picture::Shared));
}

#[tokio::test]
async fn only_an_exposed_camera_gives_a_picture() {
    let camera = |id: &str, name: &str, state: &str| json!({"entity": id, "attributes": {"friendly_name": name}, "state": state});
    let mut nursery = camera("camera.nursery", "Nursery", "idle");
    nursery["exposed"] = false.into();
    let others =
        [camera("camera.east", "East Gate", "off"), camera("camera.west", "West Gate", "garbled")];
    let fake = Fake::with(json!([nursery, others[0], others[1]])).await;
    let bench = fake.bench("fake-token").await;
    let look = async |name: &str| bench.call("look", json!({"camera": name})).await;
    for name in ["the porch camera", "camera.porch"] {
        let Some(Picture::Taken { camera, media_type, .. }) = look(name).await.picture else {
            panic!("{name} gave no picture");
        };
        assert_eq!((&*camera, media_type), ("Porch", "image/png"));
    }
    for (name, said) in [
        ("nursery", "The house's cameras are: East Gate, Porch, West Gate."),
        ("camera.nursery", "I have no camera by that name."),
        ("gate", "Which camera: East Gate or West Gate?"),
        ("east gate", "East Gate gave no picture. It may be off."),
        ("west gate", "It must send a JPEG"),
    ] {
        let outcome = look(name).await;
        assert!(outcome.failed && outcome.picture.is_none(), "{name}");
        assert!(
            outcome.content.contains(said) && !outcome.content.contains("Nursery"),
            "{outcome:?}"
        );
    }
}
