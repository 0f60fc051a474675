//! What stays English, or is missing, in the configured languages. Every report of it comes from here.

use antiphon_config::Config;
use antiphon_language::Language;
use antiphon_proto::Capabilities;

use super::Sentences;
use crate::jobs::is_embedded;

/// An engine that is not running has none.
#[derive(Default)]
pub struct Facts {
    pub sentences: Sentences,
    pub asr: Option<Capabilities>,
    pub llm: Option<Capabilities>,
    pub tts: Option<Capabilities>,
}

pub fn notices(config: &Config, facts: &Facts) -> Vec<String> {
    let mut notices = Vec::new();
    if let Sentences::Missing(why) = &facts.sentences {
        notices.push(format!(
            "Home Assistant's sentences and the number words are not here yet, so only Antiphon's \
             own wordings are understood: {why}"
        ));
    }
    for code in config.languages() {
        let language = Language::of(&code);
        let gaps = [
            commands(language, &facts.sentences),
            facts.asr.as_ref().and_then(|asr| hearing(&code, asr)),
            facts
                .tts
                .as_ref()
                .filter(|_| config.needs_a_voice_for(&code))
                .and_then(|tts| voice(&code, tts)),
            facts.llm.as_ref().filter(|llm| is_english_only(llm) && !language.is_english()).map(
                |_| {
                    "the embedded language model knows only English, so its answers will be poor; \
                 choose another with `antiphon providers llm`"
                        .into()
                },
            ),
        ];
        let name = language.english_name();
        notices.extend(gaps.into_iter().flatten().map(|gap| format!("{name}: {gap}")));
    }
    notices.dedup();
    notices
}

fn commands(language: Language, sentences: &Sentences) -> Option<String> {
    let gap = match (antiphon_skills::is_published(language), sentences) {
        _ if language.is_english() => return None,
        _ if language.is_complete() => {
            "sums with dates or money, word problems and spelling stay English, and so does the \
             model that finds a memory by its meaning"
        }
        (true, Sentences::Here) => {
            "only the house and timers are understood in it; other commands and some replies stay English"
        }
        (true, Sentences::Missing(_)) => {
            "commands stay English until Home Assistant's sentences bring the house and timers"
        }
        (false, _) if has_own_commands(language) => {
            "its pack is not complete, so what that lacks stays English"
        }
        (false, _) => "there are no commands in it, so they and their replies stay English",
    };
    Some(gap.into())
}

pub fn has_own_commands(language: Language) -> bool {
    language.sentences().is_some_and(|sentences| !sentences.intents.is_empty())
}

fn hearing(code: &str, asr: &Capabilities) -> Option<String> {
    match asr.missing_for_language.get(code) {
        Some(why) => Some(format!("it can only be typed until its recogniser is here: {why}")),
        None => lacks(asr, code).then(|| {
            format!("the recogniser \"{}\" does not hear it; choose one that does", asr.provider)
        }),
    }
}

fn voice(code: &str, tts: &Capabilities) -> Option<String> {
    let stand_in = "eSpeak NG speaks it, in a robot's voice";
    match tts.missing_for_language.get(code) {
        Some(why) => Some(format!("{stand_in}, until its own voice is here: {why}")),
        None => lacks(tts, code).then(|| format!("{stand_in}; choose a voice that is made for it")),
    }
}

fn lacks(engine: &Capabilities, code: &str) -> bool {
    let is_it = |known: &String| Language::of(known).base() == Language::of(code).base();
    !engine.languages.is_empty() && !engine.languages.iter().any(is_it)
}

/// A model of the owner's own may know any language.
fn is_english_only(llm: &Capabilities) -> bool {
    is_embedded(llm) && llm.models.first().is_some_and(|it| it.to_lowercase().contains("smollm2"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn engine(model: &str, languages: &[&str]) -> Option<Capabilities> {
        let languages = languages.iter().map(|&it| it.into()).collect();
        let (models, device) = (vec![model.into()], "cpu".into());
        Some(Capabilities { models, languages, device, ..Capabilities::default() })
    }

    fn said(language: &str, facts: &Facts) -> String {
        let config = Config::default().changed([("devices.hall.language", language)]).unwrap();
        notices(&config, facts).join("\n")
    }

    #[test]
    fn only_what_falls_short_is_said() {
        let (asr, tts) = (engine("ear", &["en", "de"]), engine("voice", &["en", "de"]));
        let mut facts = Facts { asr, tts, llm: engine("smollm2-360m", &[]), ..Facts::default() };
        assert_eq!(said("", &facts) + &said("en_GB", &facts), "");
        assert!(said("de-CH", &facts).contains("German: the embedded language model"));
        facts.llm = engine("mine.gguf", &[]);
        let rest = said("de-CH", &facts);
        assert!(rest.starts_with("German: sums with dates") && !rest.contains('\n'), "{rest}");
    }

    #[test]
    fn a_language_without_a_complete_pack_says_what_it_has() {
        let mut facts = Facts::default();
        for code in ["da", "zh_TW", "sr-Latn", "no"] {
            assert!(said(code, &facts).contains("only the house and timers"), "{code}");
        }
        assert!(said("eo", &facts).starts_with("\"eo\": there are no commands"));
        facts.sentences = Sentences::Missing("no network".into());
        assert!(said("", &facts).ends_with("understood: no network"));
        assert!(said("da", &facts).contains("Danish: commands stay English until"));
    }

    #[test]
    fn a_missing_recogniser_or_voice_is_named_with_its_cause() {
        let (asr, tts) = (engine("ear", &["en"]), engine("john", &["en"]));
        let mut facts = Facts { asr, tts, ..Facts::default() };
        let lacking = said("fr", &facts);
        assert!(lacking.contains("does not hear it") && lacking.contains("choose a voice"));
        for engine in [&mut facts.asr, &mut facts.tts].into_iter().flatten() {
            engine.missing_for_language.insert("fr".into(), "404".into());
        }
        assert_eq!(
            said("fr", &facts).split_once('\n').unwrap().1,
            "French: it can only be typed until its recogniser is here: 404\n\
             French: eSpeak NG speaks it, in a robot's voice, until its own voice is here: 404"
        );
    }
}
