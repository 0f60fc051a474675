use antiphon_config::Profile;
use antiphon_proto::SessionSettings;
use antiphon_store::Asker;

use super::*;

/// Its id is also its name. The asker's conversation is "own".
fn place(conversation: &str, device: &str, announcements: Option<bool>) -> Place {
    let device_name = device.into();
    let settings = SessionSettings { device_name, announcements, ..Default::default() };
    let (conversation_id, device_id) = (conversation.into(), device.into());
    Place { conversation_id, device_id, settings, ..Place::default() }
}

/// The devices "kitchen" and "fridge" are in the kitchen.
struct House {
    asker: Asker,
    config: Config,
}

impl House {
    fn new() -> Self {
        let (conversation_id, device_name) = ("own".into(), "kitchen".into());
        let asker = Asker { conversation_id, device_name, asked_ms: 1000, ..Asker::default() };
        let rooms = [("devices.kitchen.room", "Kitchen"), ("devices.fridge.room", "kitchen")];
        let mut config = Config::default().changed(rooms).unwrap();
        let guest = Profile { announcements: Some(false), ..Profile::default() };
        config.devices.insert("guest".into(), guest);
        Self { asker, config }
    }

    fn news(&self) -> Address<'_> {
        let Self { asker, config } = self;
        Address { asker, room: "", rings: false, waits_for_home: false, config }
    }

    fn alarm(&self) -> Address<'_> {
        Address { room: "Kitchen", rings: true, ..self.news() }
    }
}

/// Where it is tried, and at which second, in a day in which every try ends so.
fn day_of<'a>(address: &Address, places: &'a [Place], delivery: Delivery) -> Vec<(u64, &'a str)> {
    let (mut tries, start) = (Tries::default(), Instant::now());
    let at_second = |second| {
        let now = start + Duration::from_secs(second);
        let place = tries.next_place(address, places, now)?;
        tries.note(place, address.rings, delivery, now);
        Some((second, &*place.device_id))
    };
    (0..86_400).step_by(10).filter_map(at_second).collect()
}

fn day(places: &[Place], delivery: Delivery) -> Vec<(u64, &str)> {
    day_of(&House::new().news(), places, delivery)
}

#[test]
fn nothing_goes_to_a_passer_by_a_guest_or_a_device_that_was_paired_later() {
    let mut unproven = place("own", "satellite", Some(true));
    unproven.settings.safe_tools_only = true;
    let places = [
        place("other", "script", None),
        place("other", "kitchen", None),
        place("own", "ask", Some(false)),
        place("other", "guest", Some(true)),
        Place { paired_ms: 2000, ..place("other", "newcomer", Some(true)) },
        Place { paired_ms: 2000, ..place("own", "newcomer2", None) },
        unproven,
    ];
    assert_eq!(day(&places, Delivery::Sent), []);
    assert_eq!(day(&[place("own", "guest", Some(true))], Delivery::Sent)[0], (0, "guest"));
}

#[test]
fn its_own_conversation_comes_first_then_its_device_and_no_place_hears_it_for_ever() {
    let places = [
        Place { serial: 9, ..place("a", "hall", Some(true)) },
        Place { paired_ms: 1000, ..place("b", "kitchen", Some(true)) },
        Place { serial: 2, ..place("own", "script", None) },
        place("own", "second script", None),
    ];
    let again = [(40, "kitchen"), (50, "hall"), (100, "kitchen"), (110, "hall")];
    let tried = day(&places, Delivery::Sent);
    assert_eq!(tried[..3], [(0, "script"), (10, "kitchen"), (20, "hall")]);
    assert_eq!(tried[3..], again);
}

#[test]
fn a_voice_that_is_down_is_tried_ever_more_rarely() {
    let places = [place("own", "script", None)];
    let tried = Vec::from_iter(day(&places, Delivery::Failed).into_iter().map(|(at, _)| at));
    assert_eq!((&tried[..4], tried.len()), (&[0, 30, 90, 210][..], 12));
}

#[test]
fn an_alarm_goes_to_its_device_then_its_room_and_only_then_elsewhere() {
    let house = House::new();
    let places = [
        Place { serial: 9, ..place("own", "phone", Some(true)) },
        Place { serial: 5, ..place("a", "fridge", Some(true)) },
        place("b", "kitchen", Some(true)),
    ];
    let tried = day_of(&house.alarm(), &places, Delivery::Sent);
    assert_eq!(tried[..4], [(0, "kitchen"), (10, "fridge"), (20, "phone"), (30, "kitchen")]);
    let moved = Address { room: "attic", ..house.alarm() };
    assert_eq!(day_of(&moved, &places, Delivery::Sent)[0], (0, "phone"));
}

#[test]
fn after_a_start_the_first_device_to_come_back_does_not_get_another_rooms_alarm() {
    let house = House::new();
    let soon = Address { waits_for_home: true, ..house.alarm() };
    let places = [place("a", "hall", Some(true)), place("b", "fridge", Some(true))];
    assert_eq!(day_of(&soon, &places[..1], Delivery::Sent), []);
    assert_eq!(day_of(&soon, &places, Delivery::Sent)[0], (0, "fridge"));
}

#[test]
fn a_loudspeaker_comes_before_a_client_that_only_reads_in_any_order() {
    let mut reader = Place { serial: 9, ..place("a", "reader", Some(true)) };
    reader.settings.text_only = true;
    let mut places = [reader, place("b", "hall", Some(true))];
    for _ in 0..2 {
        assert_eq!(day(&places, Delivery::Sent)[0], (0, "hall"));
        places.reverse();
    }
}

#[test]
fn what_rang_out_is_told_only_where_someone_has_spoken_since() {
    let (house, mut tries, start) = (House::new(), Tries::default(), Instant::now());
    let minute = |count| start + Duration::from_mins(count);
    let mut places = [place("own", "kitchen", Some(true)), place("a", "hall", Some(true))];
    places[0].spoke_at = Some(start);
    tries.note(&places[0], true, Delivery::RangOut, minute(15));
    assert!(tries.next_place(&house.news(), &places, minute(60)).is_none());
    places[1].spoke_at = Some(minute(61));
    assert_eq!(tries.next_place(&house.news(), &places, minute(61)).unwrap().device_id, "hall");
}
