use super::check;
use crate::tests::world::World;

/// Each row has a language, a first order, and what is said for each of `OUTCOMES`.
const SPOKEN: [(&str, &str, [&str; 6]); 5] = [
    (
        "de",
        "Schalte Bed Light an",
        [
            "mach es wieder aus",
            "ein bisschen heller",
            "und im Office auch",
            "alle Lichter im Bedroom aus außer Reading Lamp",
            "stell Bed Light auf 20, nein, auf 30 Prozent",
            "ich mache es nicht aus | es ist aus | wenn es dunkel ist, mach es aus",
        ],
    ),
    (
        "fr",
        "Allume Bed Light",
        [
            "éteins-la",
            "monte un peu",
            "et dans le Office aussi",
            "éteins toutes les lumières du Bedroom sauf Reading Lamp",
            "mets Bed Light à 20, non, à 30 %",
            "ne l'éteins pas | elle est éteinte | j'ai allumé la lumière",
        ],
    ),
    (
        "es",
        "Enciende Bed Light",
        [
            "apágala",
            "súbela un poco",
            "y en el Office también",
            "apaga todas las luces del Bedroom menos la Reading Lamp",
            "pon Bed Light al 20, no, al 30 por ciento",
            "no la apagues | no apagarla | se apaga la luz",
        ],
    ),
    (
        "nl",
        "Zet Bed Light aan",
        [
            "doe hem weer uit",
            "iets feller",
            "en in de Office ook",
            "alle lichten in de Bedroom uit behalve Reading Lamp",
            "zet Bed Light op 20, nee, op 30 procent",
            "ik doe hem niet uit | het is uit | als het donker is, doe hem uit",
        ],
    ),
    (
        "pt",
        "Liga Bed Light",
        [
            "desliga-a",
            "aumenta um pouco",
            "e no Office também",
            "apaga todas as luzes do Bedroom exceto Reading Lamp",
            "põe Bed Light a 20, não, a 30 por cento",
            "não a desligues | não desliga | eu desliguei a luz",
        ],
    ),
];
const OUTCOMES: [&str; 5] = [
    "light.bed light.turn_off",
    "10 light.bed light.turn_on",
    "light.office light.turn_on",
    "light.bed light.turn_off",
    "30 light.bed light.turn_on",
];

#[test]
fn each_language_has_pronouns_steps_exceptions_and_corrections() {
    for (code, first, texts) in SPOKEN {
        let world = World::new().speaking(code);
        let line = |(text, outcome)| format!("{first} / {text} => {outcome}");
        check(&world, &Vec::from_iter(texts.into_iter().zip(OUTCOMES).map(line)).join("\n"));
        for text in texts[OUTCOMES.len()].split(" | ") {
            let got = world.hear(&format!("{first} / {text}"));
            assert!(!got.contains("home_control"), "{text}: {got}");
        }
    }
}
