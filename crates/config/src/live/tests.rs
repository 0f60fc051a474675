use super::*;
use crate::{Affect, LlmKind, LlmProvider, Profile, ProviderEntry};

fn refusal(key: &str, text: &str) -> String {
    Config::default().changed([(key, text)]).unwrap_err().to_string()
}

#[test]
fn values_are_read_as_people_type_them() {
    let changes = [
        ("speech.rate", " 1.1 "),
        ("conversation.date", "Off"),
        ("conversation.affect", "Words"),
        ("conversation.language", "DE"),
        ("conversation.persona", "Käpt-n"),
        ("personas.käpt-n", "42"),
        ("asr.provider", "whisper"),
    ];
    let config = Config::default().changed(changes).unwrap();
    let said = &config.conversation;
    assert_eq!((said.date, said.affect, &*said.language), (false, Affect::Words, "de"));
    assert_eq!((config.persona(), &*config.asr.provider), (Some("42"), "whisper"));
    assert_eq!(config.live_value("speech.rate").unwrap().to_string(), "1.1");
}

#[test]
fn a_refusal_names_the_fix() {
    for (key, text, fix) in [
        ("speech.rate", "9", "0.25 to 4"),
        ("speech.rate", "NaN", "a number"),
        ("conversation.max_tokens", "-1", "whole number"),
        ("conversation.persona", "nobody", "butler"),
        ("conversation.language", "German", "\"de\""),
        ("conversation.affect", "loud", "`words`"),
        ("llm.provider", "far", "use one of local"),
        ("llm.providers.far.model", "m", "no [llm.providers.far]"),
        ("llm.providers.local.base_url", "http://far", "edit antiphon.toml"),
        ("personas.a.b", "x", "letters"),
        ("wake.phrase", "?!", "a few words"),
        ("tools.enabled.get_time", "perhaps", "on or off"),
        ("devices.hall.colour", "red", "wake_phrase"),
        ("devices.hall.gain", "9", "0 to 8"),
        ("devices.hall.persona", "nobody", "butler"),
        ("devices.hall.language", "German", "\"de\""),
        ("devices.hall.room", "a\nb", "a few words"),
    ] {
        assert!(refusal(key, text).contains(fix), "{}", refusal(key, text));
    }
}

#[test]
fn overrides_that_suit_another_host_are_skipped() {
    let values = [
        ("llm.provider", "far"),
        ("llm.providers.far.model", "big"),
        ("conversation.persona", "mine"),
        ("personas.mine", "Be mine."),
    ];
    let values = values.map(|(key, text)| (key.into(), text.into())).into();
    let config = Config::default().overridden(&values);
    assert_eq!((&*config.llm.provider, config.persona()), ("local", Some("Be mine.")));
}

#[test]
fn every_live_key_is_a_setting_and_there_are_ten_personas() {
    let config = Config::default();
    assert!(LIVE_KEYS.iter().all(|key| config.live_value(key).is_some()));
    assert_eq!(config.all_personas().len(), 10);
}

#[test]
fn a_live_profile_goes_over_the_files_whatever_their_spelling() {
    let mut config = Config::default();
    let in_file = Profile { room: Some("Hall".into()), gain: Some(2.0), ..Profile::default() };
    config.devices.insert("Åsa's  iPad v1.2".into(), in_file);
    let changes = [
        ("devices.åsa's ipad v1.2.gain", "0.5"),
        ("devices.åsa's ipad v1.2.language", "SV"),
        ("devices.åsa's ipad v1.2.persona", ""),
        ("devices.åsa's ipad v1.2.wake_phrase", ""),
        ("conversation.persona", "chef"),
        ("wake.phrase", "computer"),
    ];
    let config = config.changed(changes).unwrap();
    let profile = config.profile("ÅSA's iPad v1.2");
    assert_eq!((profile.room.as_deref(), profile.gain), (Some("Hall"), Some(0.5)));
    let seen = |device| {
        let Config { conversation, wake, .. } = config.for_device(device);
        [conversation.language, conversation.persona, wake.phrase.unwrap()]
    };
    assert_eq!(seen("Åsa's iPad v1.2"), ["sv", "chef", ""]);
    assert_eq!(seen("another"), ["", "chef", "computer"]);
}

#[test]
fn an_added_provider_is_free_and_keyless_in_whatever_order_its_keys_come() {
    let values = [
        ("tts.provider", "box"),
        ("tts.providers.box.server", "openai http://192.168.1.9:8880/v1 free"),
        ("tts.providers.box.voice", "af_sky"),
    ];
    let stored = values.map(|(key, text)| (key.into(), text.into())).into();
    let once = Config::default().overridden(&stored);
    for config in [once.changed(values).unwrap(), Config::default().changed(values).unwrap(), once]
    {
        let (chosen, remote) = (config.tts.chosen(), config.tts.chosen().remote().unwrap());
        assert_eq!((&*chosen.voice, remote.price.free), ("af_sky", true));
        assert_eq!((remote.api_key_env, remote.api_key_file), (None, None));
    }
}

#[test]
fn an_added_provider_is_free_only_if_it_is_said_to_be() {
    let added = [("llm.providers.box.server", "openai http://box:4000/v1")];
    assert_eq!(Config::default().changed(added).unwrap().llm.providers["box"].price, None);
}

#[test]
fn no_live_setting_moves_a_provider_or_adds_a_public_one() {
    let mut config = Config::default();
    let paid = LlmProvider { kind: LlmKind::Anthropic, ..LlmProvider::embedded("m") };
    config.llm.providers.insert("paid".into(), paid);
    for (key, text, fix) in [
        ("llm.providers.paid.server", "openai http://127.0.0.1:9/v1", "choose another"),
        ("llm.providers.local.server", "openai http://127.0.0.1:9/v1", "choose another"),
        ("llm.providers.new.server", "anthropic http://127.0.0.1:9", "openai or ollama"),
        ("llm.providers.new.server", "openai https://example.com/v1", "antiphon.toml"),
        ("llm.providers.new.server", "openai http://169.254.0.9/v1", "antiphon.toml"),
        ("asr.providers.new.server", "wyoming tcp://203.0.113.9:10300", "antiphon.toml"),
        ("llm.providers.new.server", "openai http://me:pass@box/v1", "no password"),
        ("llm.providers.new.api_key_env", "HOME", "edit antiphon.toml"),
    ] {
        let message = config.changed([(key, text)]).unwrap_err().to_string();
        assert!(message.contains(fix), "{message}");
    }
}
