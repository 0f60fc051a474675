use crate::tests::world::World;

#[test]
fn requests() {
    World::new()
        .check("Nevermind. | Never mind | Oh, forget it. | Never mind. Never mind. => say Okay.");
}
