//! A picture that a model asks for.

use std::sync::Arc;

use antiphon_language::Language;
use antiphon_messages::{
    Image, Role, ToolCall, conversation_event::tool_result::Status, join_request::Kind as Request,
};
use antiphon_tools::{Armed, Caller, Outcome, Picture, Risk, Spec, Tool};
use serde_json::{Value, json};

use super::world::World;
use crate::{Event, Grounds};

const UNSHARED: &str = "Turn on the camera.";

struct Look;

#[async_trait::async_trait]
impl Tool for Look {
    fn spec(&self) -> Spec {
        Spec { needs_sight: true, only_reads: true, ..Spec::new("look", "", json!({})) }
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, _: &Value, _: Language) -> String {
        "look".into()
    }

    async fn run(&self, _: Value, _: &Caller) -> Outcome {
        unreachable!("the machine runs nothing itself")
    }
}

fn world(picture: Picture) -> World {
    let mut world = World::new(|_| ());
    (world.model.tools, world.model.images) = (true, true);
    world.machine.set_tools(Arc::new(Armed::of(vec![Arc::new(Look)], Vec::new())));
    world.workshop.outcome = Outcome { picture: Some(picture), ..Outcome::failure(UNSHARED) };
    world.workshop.plan.grounds = Grounds::Result { unrelated_tools: Vec::new() };
    world.answer = "The van has 47 on its side.".into();
    world
}

/// The images of each prompt, when the model looks once.
fn shown(world: &mut World) -> Vec<Vec<Image>> {
    let call = ToolCall { id: "call_0".into(), name: "look".into(), arguments_json: "{}".into() };
    world.workshop.rounds = vec![vec![call]];
    world.requests.clear();
    world.say("Who is there?", 600).wait(9000);
    let images = world.requests.iter().map(|request| {
        let users = request.messages.iter().filter(|message| message.role() == Role::User);
        users.flat_map(|message| message.images.clone()).collect()
    });
    images.collect()
}

fn image() -> Image {
    Image { media_type: "image/png".into(), data: "pixels".into() }
}

#[test]
fn a_picture_is_in_the_next_round_and_nowhere_else() {
    let data = b"pixels".to_vec();
    let mut world = world(Picture::Taken { camera: "Porch".into(), media_type: "image/png", data });
    assert_eq!(shown(&mut world), [vec![], vec![image()]]);
    assert_eq!(world.history().last().unwrap(), &world.answer, "it may read a number off it");
    let kept = format!("{:?}", (&world.workshop.log, &world.told, &world.stored));
    assert!(kept.contains("Porch") && !kept.contains("pixels"), "{kept}");
    assert!(!format!("{:?}", world.workshop.outcome).contains("112, 105"));
    assert_eq!(shown(&mut world)[0], []);
}

#[test]
fn only_the_asking_devices_fresh_frame_is_shown() {
    let mut world = world(Picture::Shared);
    for request in [Request::Open(Default::default()), Request::Frame(image())] {
        world.handle(Event::Request { device_id: "phone".into(), request });
    }
    assert_eq!(shown(&mut world), [[], []]);
    assert_eq!(world.requests[1].messages.last().unwrap().text, UNSHARED);
    assert_eq!(shown(world.request(Request::Frame(image())))[1], [image()]);
    assert_eq!(shown(world.wait(30_000))[1], []);
    assert_eq!(world.results(), [Status::Failed, Status::Completed, Status::Failed]);
}

#[test]
fn a_model_that_cannot_see_is_not_offered_it() {
    let mut world = world(Picture::Shared);
    world.model.images = false;
    shown(&mut world);
    assert!(world.requests[0].tools.is_empty());
}
