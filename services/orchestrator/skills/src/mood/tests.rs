use crate::tests::world::World;

#[test]
fn requests() {
    World::new().check("Look happy | Set your mood to cheerful. => set_mood happy");
}
