use serde_json::json;

use super::*;

/// A tool for dice, one for buses and one for messages, described in a language.
fn owner(code: &str, [dice, count, bus, message]: [&str; 4]) -> Owner {
    let text = json!({"type": "string"});
    let tools = json!([
        {"name": "roll_dice", "description": dice, "parameters": {
            "properties": {"count": {"type": "integer", "description": count}}}},
        {"name": "next_bus", "description": bus, "parameters": {"required": ["destination"],
            "properties": {"destination": text, "date": text}}},
        {"name": "send_sms", "description": message, "parameters": {"required": ["recipient", "message"],
            "properties": {"recipient": text, "message": text}}},
    ]);
    Owner::of(code, &tools)
}

#[test]
fn a_description_in_the_language_is_matched_by_its_words() {
    for (code, descriptions, [dice, bus, no_stop, question, message, talk]) in [
        (
            "de",
            [
                "Wirft Würfel.",
                "Anzahl der Würfel",
                "Wann der nächste Bus fährt.",
                "Sendet eine Nachricht.",
            ],
            [
                "Wirf zwei Würfel",
                "Wann fährt morgen der Bus nach Bonn?",
                "Wann kommt der nächste Bus?",
                "Wohin?",
                "Schick eine Nachricht an Ana: OK 7",
                "Ich habe den Bus verpasst | Wer hat den Würfel erfunden? | Wirf die Würfel nicht",
            ],
        ),
        (
            "fr",
            [
                "Lance des dés.",
                "Nombre de dés",
                "Quand passe le prochain bus.",
                "Envoie un message.",
            ],
            [
                "Lance deux dés",
                "Quand passe le bus pour Bonn demain ?",
                "Quand passe le prochain bus ?",
                "Pour quelle destination ?",
                "Envoie un message à Ana : OK 7",
                "J'ai raté le bus | Qui a inventé les dés ? | Ne lance pas les dés",
            ],
        ),
        (
            "es",
            [
                "Tira los dados.",
                "Número de dados",
                "Cuándo pasa el próximo autobús.",
                "Envía un mensaje.",
            ],
            [
                "Lanza dos dados",
                "¿Cuándo sale mañana el autobús a Bonn?",
                "¿Cuándo pasa el próximo autobús?",
                "¿Adónde?",
                "Manda un mensaje a Ana diciendo OK 7",
                "He perdido el autobús | ¿Quién inventó los dados? | No tires los dados",
            ],
        ),
        (
            "nl",
            [
                "Gooit dobbelstenen.",
                "Aantal dobbelstenen",
                "Wanneer de volgende bus gaat.",
                "Stuurt een bericht.",
            ],
            [
                "Gooi twee dobbelstenen",
                "Wanneer gaat morgen de bus naar Bonn?",
                "Wanneer komt de volgende bus?",
                "Waarheen?",
                "Stuur een bericht naar Ana: OK 7",
                "Ik heb de bus gemist | Wie heeft de dobbelsteen uitgevonden? | Gooi de dobbelstenen niet",
            ],
        ),
        (
            "pt",
            [
                "Lança os dados.",
                "Número de dados",
                "Quando passa o próximo autocarro.",
                "Envia uma mensagem.",
            ],
            [
                "Joga dois dados",
                "Quando sai amanhã o autocarro para Bonn?",
                "Quando passa o próximo autocarro?",
                "Para onde?",
                "Manda uma mensagem para a Ana dizendo OK 7",
                "Eu perdi o autocarro | Quem inventou os dados? | Não lances os dados",
            ],
        ),
    ] {
        owner(code, descriptions).check(&format!(
            r#"{dice} | Roll two dice => roll_dice {{"count":2}}
            {bus} => next_bus {{"date":"2030-03-05","destination":"Bonn"}}
            {no_stop} => {question}
            {no_stop} / Bonn => next_bus {{"destination":"Bonn"}}
            {message} => send_sms {{"message":"OK 7","recipient":"Ana"}}
            {talk} => talk"#
        ));
    }
}
