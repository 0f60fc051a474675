use crate::tests::world::World;

#[test]
fn requests() {
    World::new().check(
        "What time is it? | Hey, could you tell me the time, please? | what's the time right now => get_time
        Jarvis, what time is it? | Do you know what time it is? | WHAT TIME IS IT => get_time
        What's the date? | What is today's date | What day is it today? | What’s the date today? => get_date",
    );
}
