//! What a thing's name says it is, by every pack's `doors.yaml`. A name need not be in a language
//! that anybody has chosen, so all of them count.

use std::sync::LazyLock;

use antiphon_language::Language;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

struct Lists {
    openers: Regex,
    entrances: Regex,
    guards: Regex,
    appliances: Regex,
    lookalikes: Regex,
    shades: Regex,
    windows: Regex,
}

static LISTS: LazyLock<Lists> = LazyLock::new(|| Lists {
    openers: list("openers"),
    entrances: list("entrances"),
    guards: list("guards"),
    appliances: list("appliances"),
    lookalikes: list("lookalikes"),
    shades: list("shades"),
    windows: list("windows"),
});

/// Reads every pack now, so that no request waits for it.
pub fn prepare() {
    LazyLock::force(&LISTS);
}

/// A name, made ready for the lists.
pub struct Named(String);

impl Named {
    pub fn of(name: &str) -> Self {
        Self(LISTS.lookalikes.replace_all(&spaced(name), " ").into())
    }

    pub fn lets_somebody_in(&self) -> bool {
        self.has(&LISTS.openers)
            || (self.has(&LISTS.entrances) || self.has(&LISTS.guards))
                && !self.has(&LISTS.appliances)
    }

    /// "Garage Window" is none.
    pub fn is_a_door(&self) -> bool {
        self.has(&LISTS.entrances) && !self.is_a_window() && !self.is_a_shade()
    }

    pub fn is_a_shade(&self) -> bool {
        self.has(&LISTS.shades)
    }

    pub fn is_a_window(&self) -> bool {
        self.has(&LISTS.windows)
    }

    fn has(&self, list: &Regex) -> bool {
        list.is_match(&self.0)
    }
}

/// Each word has a space of its own on either side. Accents stay, or "Temperatur" would end in "Tür".
fn spaced(text: &str) -> String {
    let text = text.nfc().collect::<String>().to_lowercase();
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.flat_map(|word| [" ", word, " "]).collect()
}

fn list(name: &str) -> Regex {
    let key = format!("doors.{name}");
    let pattern = |entry: &String| {
        let words = spaced(entry);
        let words = if entry.starts_with('*') { words.trim_start() } else { &words };
        regex::escape(if entry.ends_with('*') { words.trim_end() } else { words })
    };
    let patterns = Language::all().flat_map(|language| language.words(&key)).map(pattern);
    // No name has a digit left, so an empty list matches nothing.
    let patterns = Vec::from_iter(patterns.filter(|it| !it.is_empty()).chain(["0".into()]));
    Regex::new(&patterns.join("|")).expect("its words are escaped")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn misjudged(names: &str, lets_somebody_in: bool) -> Vec<&str> {
        let is_wrong = |name: &&str| Named::of(name).lets_somebody_in() != lets_somebody_in;
        names.split(',').map(str::trim).filter(is_wrong).collect()
    }

    #[test]
    fn a_way_in_is_known_in_any_language_and_inside_a_compound() {
        let names = "Garage Door, frontdoor_relay, Gate2, Door Opener Light, Haustür, HAUSTÜR,
            Haustu\u{308}r, haustuer, haustur, Garagentor, Hoftor Impuls, Tor, Türöffner,
            Kellertürrelais, Türschloss, Alarmanlage, Porte d'entrée, Portail, Gâche, Puerta principal,
            Portón, Cerradura, voordeur, Tuinpoort, Achterdeurslot, Portão, Fechadura, Hoveddøren,
            Garageport, Cancello, Brama wjazdowa, Ytterdörr, Входная дверь, Ворота, Poarta, Bejárati ajtó,
            车库门, 玄関ドア, 현관문, Ön kapı, ประตูรั้ว, मुख्य दरवाज़ा";
        assert_eq!(misjudged(names, true), [""; 0]);
    }

    #[test]
    fn a_name_that_only_looks_like_one_is_harmless() {
        let names = "Monitor, Ventilator, Motor, Generator, Radiator, Projector, Torch, Temperatur,
            Armatur, Outdoor Socket, Indoor Outdoor Pump, Gateway, Clock, Alarm Clock, Garage Lights,
            Portable Heater, USB Port 2, Coffee Grinder, Haustürlicht, Garagenbeleuchtung, Türklingel,
            Lichterkette türkis, Décodeur TV, Grille-pain, Lumière du garage, Enchufe de las plantas,
            Luz de la puerta, Garageverlichting, Deurbel, Luz do portão, Свет в гараже, 门厅灯, 阀门,
            Christmas Tree, Dishwasher, Freezer, Pond Pump, Summer Mode, Kaffeemaschine, Steckdose";
        assert_eq!(misjudged(names, false), [""; 0]);
    }
}
