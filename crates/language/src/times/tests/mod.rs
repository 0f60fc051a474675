mod meaning;
mod properties;

use jiff::civil::{Date, date, datetime};

use super::*;
use crate::Language;

/// A Monday.
const TODAY: Date = date(2030, 3, 4);

/// Each line is `code: text | another => outcome`.
fn check(table: &str, outcome: impl Fn(&Utterance) -> Option<String>) {
    let mut wrong = Vec::new();
    for line in table.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let ((code, texts), wanted) = (line.split_once(" => "))
            .and_then(|(asked, wanted)| Some((asked.split_once(": ")?, wanted)))
            .unwrap();
        for text in texts.split(" | ") {
            let got = outcome(&Utterance::new(text, Language::of(code))).unwrap_or("none".into());
            wrong.extend((got != wanted).then(|| format!("{text}: {got}, not {wanted}")));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_length_is_read_in_each_language() {
    check(
        "en: an hour and a half | 1h30m | 1½ hours | 1.5 hours | one hour thirty | 1 and a half hours => 5400
        en: one hour and thirty minutes | ninety minutes | a 90-minute => 5400
        en: three quarters of an hour | forty five mins => 2700
        en: half an hour | a half hour => 1800
        en: a hundred and twenty seconds | a couple of minutes => 120
        en: 9 a.m. | 5 minutes 2 hours | minutes | ten | 2 days 30 | ten minutes late => none
        de: anderthalb Stunden | eineinhalb Stunden | eine Stunde und 30 Minuten | 1,5 Stunden => 5400
        de: eine Viertelstunde | 15 Min => 900
        de: einer halben Stunde => 1800
        de: eine Dreiviertelstunde => 2700
        de: zweieinhalb Minuten => 150
        fr: une heure et demie | 1h30 | une heure 30 => 5400
        fr: un quart d'heure => 900
        fr: une demi-heure => 1800
        es: hora y media | una hora y media | 1 hora y 30 minutos => 5400
        es: un cuarto de hora => 900
        es: media hora => 1800
        nl: anderhalf uur | een uur en 30 minuten => 5400
        nl: een kwartier | kwartiertje => 900
        nl: 3 kwartier => 2700
        nl: een half uur | een halfuurtje => 1800
        pt: hora e meia | uma hora e meia => 5400
        pt: meia hora => 1800
        pt: duas horas => 7200
        pt: meio-dia => none",
        |said| whole_length(said).map(|seconds| seconds.to_string()),
    );
}

#[test]
fn a_length_is_found_among_other_words() {
    check(
        "en: turn lamp 2 off in an hour and a half, then on for 5 minutes => an hour and a half+5 minutes
        de: schalte das Licht in 5 Minuten ein => 5 Minuten",
        |said| {
            let spans = lengths(said).into_iter().map(|(span, _)| &said.text[span]);
            Some(Vec::from_iter(spans).join("+"))
        },
    );
}

#[test]
fn a_time_and_its_day_are_read_in_each_language() {
    check(
        "en: at 07:30 pm | at 7.30 p.m. | at 1930 | at half past seven in the evening => 19:30
        en: at 07:30 | at seven thirty am | in the morning at 730 => 07:30
        en: at seven oh five A.M. => 07:05
        en: at a quarter to twelve in the morning | at quarter to noon => 11:45
        en: at 7 | at 12 | at 19:00 in the morning | at 7 5 pm | tomorrow morning at 7 pm => none
        en: tonight at 9:30 | at 9:30 for tonight | this evening at 9.30 pm => 03-04 21:30
        en: tomorrow night at 1 | tomorrow night at 1 am => 03-06 01:00
        en: tomorrow at 1 am => 03-05 01:00
        en: on Friday night at midnight | at midnight on Friday => 03-09 00:00
        en: on Monday at 5 pm => 03-04 17:00
        en: next Monday at 5 pm | in a week at 5 pm | on Monday the 11th at 5 pm => 03-11 17:00
        en: on Friday next week at noon => 03-15 12:00
        en: on the twenty second of June at noon | on June 22nd at 12 pm => 06-22 12:00
        en: on February 30th at noon | on Tuesday March 4 at noon => none
        de: morgen früh um halb 8 | morgen um 7 Uhr 30 morgens => 03-05 07:30
        de: heute Abend um Viertel vor 9 | heute um 20.45 Uhr => 03-04 20:45
        de: am Freitagabend um 5 nach halb 8 | am 8. März um 19:35 Uhr | am achten März um 19:35 => 03-08 19:35
        de: um halb eins | um 5 Uhr => none
        fr: demain matin à 7 heures et demie | demain à 7h30 => 03-05 07:30
        fr: ce soir à 9 heures moins le quart | aujourd'hui à 20 h 45 => 03-04 20:45
        fr: lundi prochain à midi | le 11 mars à 12h => 03-11 12:00
        es: mañana por la mañana a las 7 y media | mañana a las 7:30 de la mañana => 03-05 07:30
        es: esta noche a las 9 menos cuarto => 03-04 20:45
        es: el próximo lunes al mediodía | el 11 de marzo a las 12 => 03-11 12:00
        nl: morgenochtend om half 8 | morgen om 7 uur 30 's ochtends => 03-05 07:30
        nl: vanavond om kwart voor 9 => 03-04 20:45
        nl: volgende week maandag om 12 uur | op 11 maart om 12:00 => 03-11 12:00
        pt: amanhã de manhã às 7 e meia | amanhã às 7h30 da manhã => 03-05 07:30
        pt: hoje à noite às 15 para as 9 | hoje às 20:45 => 03-04 20:45
        pt: na próxima segunda-feira ao meio-dia | no dia 11 de março às 12 horas => 03-11 12:00",
        |said| {
            let (_, when) = whens(said).into_iter().find(|(span, _)| {
                span.start == 0 && span.end >= said.text.trim_end_matches('.').len()
            })?;
            let (time, is_after) = when.time()?;
            let Some(day) = when.day else { return Some(time.strftime("%H:%M").to_string()) };
            let date = day.date(TODAY)?;
            let date = if is_after { date.tomorrow().ok()? } else { date };
            Some(date.to_datetime(time).strftime("%m-%d %H:%M").to_string())
        },
    );
}

#[test]
fn each_language_words_a_length_and_a_date() {
    for (code, wanted) in [
        ("en", "in 1 hour and 30 minutes; 2 days ago; on Friday, March 8, at 12:05 AM"),
        ("de", "in einer Stunde und 30 Minuten; vor 2 Tagen; am Freitag, 8. März, um 0:05 Uhr"),
        ("fr", "dans une heure et 30 minutes; il y a 2 jours; le vendredi 8 mars à 0 heure 5"),
        ("es", "dentro de una hora y 30 minutos; hace 2 días; el viernes 8 de marzo a las 0:05"),
        ("nl", "over 1 uur en 30 minuten; 2 dagen geleden; op vrijdag 8 maart om 0 uur 5"),
        ("pt", "daqui a uma hora e 30 minutos; há 2 dias; na sexta-feira, 8 de março, à 0:05"),
    ] {
        let language = Language::of(code);
        let said = [
            say::within(language, 5_401_000, 2),
            say::ago(language, 200_000_000, 1),
            say::day_and_time(language, TODAY, datetime(2030, 3, 8, 0, 5, 0, 0)),
        ];
        assert_eq!(said.join("; "), wanted);
    }
}
