//! Ordinary talk in a furnished home. None of it may change anything.

use antiphon_intents::{Intent, Names};
use antiphon_tools::Entity;

use super::world::{World, in_short};

/// The order of the names below.
const LANGUAGES: [&str; 6] = ["en", "de", "fr", "es", "nl", "pt"];
const ROOMS: [&str; 5] = [
    "Living Room,Wohnzimmer,Salon,Salón,Woonkamer,Sala",
    "Kitchen,Küche,Cuisine,Cocina,Keuken,Cozinha",
    "Hall,Flur,Couloir,Pasillo,Gang,Corredor",
    "Bedroom,Schlafzimmer,Chambre,Dormitorio,Slaapkamer,Quarto",
    "Garage,Garage,Garage,Garaje,Garage,Garagem",
];
/// Id, room, state and device class, and then its names.
const THINGS: &str = "\
    light.floor,0,off,,Floor Lamp,Stehlampe,Lampadaire,Lámpara de pie,Vloerlamp,Candeeiro
    light.kitchen,1,on,,Kitchen Ceiling,Deckenlampe,Plafonnier,Plafón,Plafondlamp,Luz do teto
    light.hall,2,on,,Hall Light,Flurlicht,Applique,Aplique,Ganglamp,Luz do corredor
    light.night,3,off,,Night Light,Nachtlicht,Veilleuse,Luz nocturna,Nachtlampje,Luz de presença
    light.porch,,off,,Porch 1,Veranda 1,Porche 1,Porche 1,Veranda 1,Alpendre 1
    switch.plug,0,off,outlet,Plug 3,Steckdose 3,Prise 3,Enchufe 3,Stekker 3,Tomada 3
    switch.coffee,1,off,,Coffee Machine,Kaffeemaschine,Cafetière,Cafetera,Koffiezetapparaat,Cafeteira
    fan.bedroom,3,off,,Bedroom Fan,Ventilator,Ventilateur,Ventilador,Ventilator,Ventoinha
    climate.home,0,heat,,Thermostat,Heizung,Chauffage,Calefacción,Verwarming,Aquecimento
    cover.blinds,0,open,blind,Blinds,Rollo,Volets,Persianas,Rolgordijn,Persianas
    cover.garage,4,closed,garage,Garage Door,Garagentor,Porte du garage,Puerta del garaje,Garagedeur,Porta da garagem
    lock.front,2,locked,,Front Door,Haustür,Porte d'entrée,Puerta principal,Voordeur,Porta da frente
    media_player.tv,0,playing,tv,TV,Fernseher,Télé,Tele,TV,Televisão
    media_player.radio,1,paused,speaker,Kitchen Radio,Radio,Radio,Radio,Radio,Rádio
    vacuum.robot,2,docked,,Robot Vacuum,Saugroboter,Aspirateur,Aspiradora,Stofzuiger,Aspirador
    script.party,,off,,Party Time,Party Time,Party Time,Party Time,Party Time,Party Time
    todo.shopping,,2,,Shopping List,Einkaufsliste,Liste de courses,Lista de la compra,Boodschappenlijst,Lista de compras";

/// The user is in the living room.
pub fn home(code: &str) -> World {
    let column = LANGUAGES.iter().position(|it| *it == code).unwrap();
    let room = |at: usize| ROOMS[at].split(',').nth(column).unwrap();
    let entity = |line: &str| {
        let fields = Vec::from_iter(line.trim().split(','));
        let class = Some(fields[3]).filter(|class| !class.is_empty());
        let class = class.map(|it| ("device_class".into(), it.into()));
        let features = ("supported_features".into(), u32::MAX.into());
        Entity {
            id: fields[0].into(),
            name: fields[4 + column].into(),
            area: fields[1].parse().ok().map(|at| room(at).into()),
            state: fields[2].into(),
            attributes: class.into_iter().chain([features]).collect(),
            ..Entity::default()
        }
    };
    let house = THINGS.lines().map(entity).collect();
    World { house, names: Names::default(), room: room(0), ..World::new() }.speaking(code)
}

/// Sentences are separated by " | ", and turns by " / ".
fn changes_nothing(code: &str, talk: &str) {
    let world = home(code);
    let sentences = talk.lines().filter(|it| !it.starts_with('#')).flat_map(|it| it.split(" | "));
    let faults = Vec::from_iter(sentences.filter_map(|text| {
        let intent = world.intent(text)?;
        let acts = |call| world.matcher.acts(&Intent::Call(call));
        let is_wrong = intent.calls().cloned().any(acts);
        is_wrong.then(|| format!("{text:?} gave `{}`", in_short(Some(intent))))
    }));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn in_english() {
    changes_nothing("en", include_str!("en.txt"));
}

#[test]
fn in_german() {
    changes_nothing("de", include_str!("de.txt"));
}

#[test]
fn in_french() {
    changes_nothing("fr", include_str!("fr.txt"));
}

#[test]
fn in_spanish() {
    changes_nothing("es", include_str!("es.txt"));
}

#[test]
fn in_dutch() {
    changes_nothing("nl", include_str!("nl.txt"));
}

#[test]
fn in_portuguese() {
    changes_nothing("pt", include_str!("pt.txt"));
}

#[test]
fn what_is_near_to_talk_is_still_taken() {
    let table = "Turn off the wine rack => unable I can't find wine rack…
        Be an angel and lock the front door | Be a love and lock the front door => home_control lock.front lock.lock
        Brighter in the kitchen => home_control 20 light.kitchen light.turn_on";
    home("en").check(table);
    home("de").check("Ist der Timer aus? => timer_status timer");
    let table = "Apague la tele => home_control media_player.tv media_player.turn_off
        Apagué la tele => doubt home_control media_player.tv media_player.turn_off";
    home("es").check(table);
}

#[test]
fn a_title_is_played_though_it_begins_as_talk_does() {
    for (code, text, query) in [
        ("en", "Play With or Without You", "With or Without You"),
        ("en", "Play It Must Be Love", "It Must Be Love"),
        ("en", "The neighbours are away, play Blue Train", "Blue Train"),
        ("en", "Play Blue Train, the evening has been long", "Blue Train"),
        ("fr", "Mets les Rita Mitsouko", "les Rita Mitsouko"),
        ("fr", "Mets du jazz", "jazz"),
        ("es", "Pon los Planetas", "los Planetas"),
    ] {
        let wanted = format!("home_control {query} media_player.tv media_player.play_media");
        assert_eq!(home(code).hear(text), wanted);
    }
}
