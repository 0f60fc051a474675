use antiphon_language::published::Published;
use jiff::tz::TimeZone;
use serde_json::{Map, json};

use super::house;
use crate::{
    house::{answer::borrowed::Borrowed, request::Query},
    published_languages,
    tests::world::World,
};

/// The names are those of a lamp, a door, a window, a washing machine, a thermometer and a room.
fn named(code: &str, [lamp, door, window, washer, meter, room]: [&str; 6]) -> World {
    house(&format!(
        "binary_sensor.door,{door},,,on,door
        binary_sensor.window,{window},{room},,off,window
        light.a,{lamp},{room},,on
        light.b,Zeta,,,off
        sensor.meter,{meter},{room},,19.5,temperature,°C
        sensor.washer,{washer},,,running"
    ))
    .speaking(code)
}

#[test]
fn german() {
    named("de", ["Stehlampe", "Haustür", "Dachfenster", "Waschmaschine", "Thermometer", "Küche"])
        .answers(
            "Welche Lichter sind an? => Stehlampe ist an.
        Ist die Haustür offen? | Sind irgendwelche Türen offen? => Ja, Haustür ist offen.
        Sind alle Fenster geschlossen? => Ja, Dachfenster ist geschlossen.
        Wie viele Lichter sind an? => Ein Licht ist an: Stehlampe.
        Ist die Waschmaschine fertig? => Nein, Waschmaschine ist in Betrieb.
        Wie warm ist es in der Küche? => Thermometer liegt bei 19,5 Grad.
        Which lights are on? => Stehlampe ist an.",
        );
}

#[test]
fn french() {
    named(
        "fr",
        [
            "Lampe du coin",
            "Porte du jardin",
            "Fenêtre",
            "Machine à laver",
            "Thermomètre",
            "Cuisine",
        ],
    )
    .answers(
        "Quelles lumières sont allumées ? => Lampe du coin est allumée.
        La porte du jardin est-elle ouverte ? | Y a-t-il des portes ouvertes ? => Oui, Porte du jardin est ouverte.
        Est-ce que toutes les fenêtres sont fermées ? => Oui, Fenêtre est fermée.
        Combien de lumières sont allumées ? => Une lumière est allumée : Lampe du coin.
        Est-ce que la machine à laver est terminée ? => Non, Machine à laver est en marche.
        Quelle température fait-il dans la cuisine ? => Thermomètre est à 19,5 degrés.",
    );
}

#[test]
fn spanish() {
    named(
        "es",
        ["Lámpara de pie", "Puerta trasera", "Ventana", "Lavadora", "Termómetro", "Cocina"],
    )
    .answers(
        "¿Qué luces están encendidas? => Lámpara de pie está encendida.
        ¿Está abierta la puerta trasera? | ¿Hay alguna puerta abierta? => Sí, Puerta trasera está abierta.
        ¿Están cerradas todas las ventanas? => Sí, Ventana está cerrada.
        ¿Cuántas luces están encendidas? => Una luz está encendida: Lámpara de pie.
        ¿Ha terminado la lavadora? => No, Lavadora está en marcha.
        ¿Qué temperatura hace en la cocina? => Termómetro marca 19,5 grados.",
    );
}

#[test]
fn dutch() {
    named("nl", ["Leeslamp", "Voordeur", "Dakraam", "Wasmachine", "Thermometer", "Keuken"])
        .answers(
            "Welke lampen staan aan? => Leeslamp is aan.
        Is de voordeur open? | Staan er deuren open? => Ja, Voordeur is open.
        Zijn alle ramen dicht? => Ja, Dakraam is dicht.
        Hoeveel lampen zijn aan? => 1 lamp is aan: Leeslamp.
        Is de wasmachine klaar? => Nee, Wasmachine is bezig.
        Hoe warm is het in de keuken? => Thermometer staat op 19,5 graden.",
        );
}

#[test]
fn portuguese() {
    named(
        "pt",
        ["Luz do canto", "Porta da frente", "Janela", "Máquina de lavar", "Termômetro", "Cozinha"],
    )
    .answers(
        "Que luzes estão acesas? => Luz do canto está ligada.
        A porta da frente está aberta? | Há alguma porta aberta? => Sim, Porta da frente está aberta.
        Todas as janelas estão fechadas? => Sim, Janela está fechada.
        Quantas luzes estão acesas? => Uma luz está ligada: Luz do canto.
        A máquina de lavar já terminou? => Não, Máquina de lavar está em funcionamento.
        Qual é a temperatura na cozinha? => Termômetro marca 19,5 graus.",
    );
}

#[test]
fn another_language_has_home_assistants_replies_where_they_are_true() {
    let danish = || {
        named("da", ["Gulvlampe", "Hoveddør", "Tagvindue", "Vaskemaskine", "Termometer", "Køkken"])
    };
    danish().answers(
        "Er Gulvlampe tændt? => Ja.
        Hvilke lys er tændt? => Gulvlampe.
        Hvad er temperaturen i Køkken? => Termometer: 19.5 grader.",
    );
    danish()
        .with_state("light.a", "unavailable")
        .answers("Er Gulvlampe slukket? => Gulvlampe er unavailable.");
}

#[test]
fn home_assistants_replies_can_be_said_in_every_language() {
    let world = house(
        "light.a,Alpha,,,on
        light.b,Bravo,,,off
        sensor.c,Charlie,,,19.5,temperature,°C
        climate.d,Delta,,,heat
        person.e,Echo,,,home
        weather.f,Foxtrot,,,sunny",
    )
    .with_attributes("climate.d", json!({"current_temperature": 20.5}))
    .with_attributes("weather.f", json!({"temperature": 18, "temperature_unit": "°C"}));
    let (on, warmth) = (|| "on".to_owned(), || Query::Measure("temperature".into()));
    let cases = [
        ("HassGetState", "one", Query::State, 2..3, "19"),
        ("HassGetState", "one_yesno", Query::Is(on()), 1..2, ""),
        ("HassGetState", "any", Query::Any(on()), 0..2, ""),
        ("HassGetState", "all", Query::All(on()), 0..2, ""),
        ("HassGetState", "which", Query::Which(on()), 0..2, "Alpha"),
        ("HassGetState", "how_many", Query::HowMany(on()), 0..2, ""),
        ("HassGetState", "where", Query::State, 4..5, ""),
        ("HassClimateGetTemperature", "default", warmth(), 2..3, "19"),
        ("HassClimateGetTemperature", "default", warmth(), 3..4, "20"),
        ("HassGetWeather", "default", Query::State, 5..6, "18"),
    ];
    let mut faults = Vec::new();
    for language in published_languages().filter(|language| !language.is_complete()) {
        let published = Published::of(language).unwrap();
        for (intent, key, query, things, part) in &cases {
            let slots = Map::from_iter(["name", "state"].map(|slot| (slot.into(), "x".into())));
            let Some(reply) = &published.reply(intent, key, slots) else { continue };
            let borrowed =
                Borrowed { reply, language, zone: TimeZone::UTC, translations: &json!({}) };
            let words = borrowed.words(query, &Vec::from_iter(&world.house[things.clone()]));
            // Our own words stand in for a few replies on the weather.
            let is_true =
                words.as_ref().map_or(*intent == "HassGetWeather", |it| it.contains(part));
            if !is_true {
                faults.push(format!("{language} {intent} {key} {things:?}: {words:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
