//! What people say to something that rings.

use antiphon_language::{Language, cues::Said, signs};

const STOPS: &str = "turn_taking.ring_stops";
const AROUND: &str = "turn_taking.around_a_ring_stop";
const TIMERS: &str = "turn_taking.timers";
const RINGERS: &str = "turn_taking.ringers";
const MURMURS: &str = "turn_taking.murmurs";
const SNOOZES: &str = "turn_taking.snoozes";
/// Anything longer is talk in the room.
const MOST_WORDS: usize = 9;

/// Ends the ringing that the speaker hears, and asks for nothing else. "No" and "wait" do not.
pub fn is_stop(text: &str, language: Language) -> bool {
    readings(text, language).any(|said| said.is_only(&[STOPS], &[AROUND, RINGERS, MURMURS]))
        || is_bare_stop(text, language)
}

/// The same from another room, where "turn it off" means something nearer. So does a bare "stop"
/// that `follows_a_deed`, and "cancel the timer", which may be one that still runs.
pub fn is_stop_from_afar(text: &str, language: Language, follows_a_deed: bool) -> bool {
    let names_it = readings(text, language).any(|said| said.has(RINGERS) && !said.has(TIMERS));
    (names_it && is_stop(text, language)) || (!follows_a_deed && is_bare_stop(text, language))
}

/// It may stop, snooze or name what rings, so it needs no wake word.
pub fn is_for_a_ring(text: &str, language: Language) -> bool {
    let may_be = |said: Said| said.words().len() <= MOST_WORDS && said.has_any(&[SNOOZES, RINGERS]);
    is_stop(text, language) || readings(text, language).any(may_be)
}

fn is_bare_stop(text: &str, language: Language) -> bool {
    // A language whose pack has no list for rings has one for silence.
    let has_no_list = language.words(STOPS).is_empty();
    let is_strong = |said: Said| said.has(STOPS) || (has_no_list && !said.has("dialogue.plain_no"));
    signs::is_stop(text, language) && readings(text, language).next().is_some_and(is_strong)
}

/// English is understood whatever the language.
fn readings(text: &str, language: Language) -> impl Iterator<Item = Said> {
    [language, Language::ENGLISH].into_iter().map(|it| Said::new(text, it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stops_snoozes_and_other_talk_are_told_apart_in_each_language() {
        for (code, stops, snoozes, others) in [
            (
                "en",
                "Stop.|And stop.|Okay, okay, I'm up!|Turn it off|Alarm off|Shut up|Stop the timer, please|Uh, I am awake|That's enough|Can you make it stop?",
                "Snooze|Five more minutes|Give me ten minutes|Stop the pasta timer|Don't stop the alarm",
                "No|Wait|Okay.|Thank you.|Yeah|The bus stop|Don't stop|I'm not up|Turn off the light|Stop the music|It took us about twenty minutes to get there on the bus",
            ),
            (
                "de",
                "Stopp!|Stop|Ich bin ja schon wach|Wecker aus|Mach den Wecker aus|Hör auf|Ja, ich steh auf",
                "Schlummern|Noch fünf Minuten|Snooze",
                "Nein|Moment|Danke|Mach das Licht aus|Ich bin nicht wach|Hör nicht auf",
            ),
            (
                "fr",
                "Arrête !|Stop|C'est bon, je suis debout|Éteins le réveil|Arrête l'alarme|Ça suffit|Je me lève",
                "Encore cinq minutes|Plus tard|Snooze",
                "Non|Attends|Merci|Éteins la lampe|N'arrête pas|Je ne suis pas debout",
            ),
            (
                "es",
                "¡Para!|Ya estoy despierta|Apaga la alarma|Basta ya|Vale, ya me levanto|Apágala",
                "Cinco minutos más|Posponer|Pospón la alarma",
                "No|Espera|Gracias|Apaga la luz|No pares|Es para mí|No estoy despierto",
            ),
            (
                "nl",
                "Stop|Ik ben wakker|Zet de wekker uit|Hou op|Ja, ik sta al op",
                "Snoozen|Nog vijf minuten|Sluimeren",
                "Nee|Wacht|Dank je|Doe het licht uit|Niet stoppen|Ik ben niet wakker",
            ),
            (
                "pt",
                "Pare!|Já acordei|Desliga o alarme|Chega|Estou acordada|Para de tocar",
                "Soneca|Mais cinco minutos|Adiar",
                "Não|Espera|Obrigado|Desliga a luz|Não pare|Não estou acordado",
            ),
            ("it", "Basta|Stop", "Snooze", "No|Grazie"),
        ] {
            let language = Language::of(code);
            for (texts, wanted) in
                [(stops, [true, true]), (snoozes, [false, true]), (others, [false; 2])]
            {
                for text in texts.split('|') {
                    let signs = [is_stop(text, language), is_for_a_ring(text, language)];
                    assert_eq!(signs, wanted, "{code}: {text}");
                }
            }
        }
    }
}
