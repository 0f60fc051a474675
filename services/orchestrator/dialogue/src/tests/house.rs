//! Two devices within earshot, each with a conversation of its own.

use antiphon_messages::conversation_event::Kind;

use super::world::World;

const ASKED: &str = "Jarvis, how is the old clock?";

struct House([World; 2]);

impl House {
    fn new(levels_db: [f32; 2]) -> Self {
        let room = || World::new(|config| config.wake.phrase = Some("Jarvis".into()));
        let (mut first, mut second) = (room(), room());
        second.move_next_to(&first);
        [first.level_db, second.level_db] = levels_db;
        Self([first, second])
    }

    /// The second room's sound comes `late_ms` after the first's.
    fn hear(&mut self, words: [&str; 2], late_ms: u64) -> &mut Self {
        for ms in (0..8000).step_by(10) {
            for ((room, words), start) in self.0.iter_mut().zip(words).zip([0, late_ms]) {
                if ms == start {
                    room.speak_for(words, 0);
                } else if ms == start + 800 {
                    room.pause();
                }
                room.wait(10);
            }
        }
        self
    }

    fn requests(&self) -> [Vec<&str>; 2] {
        self.0.each_ref().map(|room| room.history().into_iter().step_by(2).collect())
    }
}

#[test]
fn of_two_devices_that_hear_one_wake_word_only_the_louder_answers() {
    for late_ms in [0, 100, 600] {
        let mut house = House::new([-40.0, -20.0]);
        house.hear(["Jarvis, how is the cold clock", ASKED], late_ms);
        assert_eq!(house.requests(), [vec![], vec!["how is the old clock?"]], "{late_ms}");
        let reason = |kind: &Kind| match kind {
            Kind::Discarded(discarded) => Some(discarded.reason.clone()),
            _ => None,
        };
        assert_eq!(house.0[0].all(reason), ["another device is answering"]);
    }
}

#[test]
fn the_louder_device_answers_as_soon_as_one_alone_would() {
    let (mut together, mut alone) = (House::new([-20.0, -40.0]), House::new([-20.0, -40.0]));
    together.hear([ASKED; 2], 300);
    alone.hear([ASKED, "Pass the salt"], 4000);
    assert_eq!(together.requests(), alone.requests());
    assert_eq!(together.0[0].ledger().total_ms, alone.0[0].ledger().total_ms);
}

#[test]
fn devices_that_hear_equally_well_answer_once() {
    assert_eq!(House::new([-20.0; 2]).hear([ASKED; 2], 0).requests().concat().len(), 1);
}

#[test]
fn the_device_that_yields_sleeps_through_the_follow_up() {
    let mut house = House::new([-20.0, -40.0]);
    house.hear(["Hey Jarvis."; 2], 0).hear(["How is it?"; 2], 0);
    assert_eq!(house.requests(), [vec!["How is it?"], vec![]]);
}

#[test]
fn two_people_who_speak_at_once_each_get_their_own_answer() {
    let mut house = House::new([-40.0, -20.0]);
    house.hear([ASKED, "Jarvis, what is for dinner?"], 200);
    assert_eq!(house.requests(), [["how is the old clock?"], ["what is for dinner?"]]);
    let mut house = House::new([-40.0, -20.0]);
    assert_eq!(house.hear([ASKED; 2], 1500).requests(), [["how is the old clock?"]; 2]);
}
