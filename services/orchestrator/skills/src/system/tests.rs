use crate::tests::world::World;

#[test]
fn requests() {
    World::new().check(
        "System status | What's your status? => system_status
        How much have I spent today? | How much has this cost? => get_cost",
    );
}
