//! Pronunciation by the system's eSpeak NG. It is under the GPL, so it is loaded at run time,
//! and only by this service.

use std::{
    ffi::{CStr, CString, c_char, c_int, c_void},
    ptr,
};

use anyhow::{anyhow, ensure};
use libloading::Library;
use parking_lot::Mutex;

const LIBRARY: &str =
    if cfg!(target_os = "macos") { "libespeak-ng.1.dylib" } else { "libespeak-ng.so.1" };
const INSTALL: &str = "install the espeak-ng package (`sudo apt install espeak-ng` on Debian)";

/// Every language can count, and does so with enough of its own sounds.
const PROBE: &CStr = c"1 2 3 4 5 6 7 8 9";

const CHARS_UTF8: c_int = 1;
const PHONEMES_IPA: c_int = 2;

type InitializePath = unsafe extern "C" fn(*const c_char);
/// Unlike `espeak_Initialize`, it does not connect to a sound server.
type Initialize = unsafe extern "C" fn(*mut c_void) -> c_int;
type SetVoiceByName = unsafe extern "C" fn(*const c_char) -> c_int;
type TextToPhonemes = unsafe extern "C" fn(*mut *const c_void, c_int, c_int) -> *const c_char;

/// The library keeps its state in globals, so a process has one, used by one thread at a time.
static ESPEAK: Mutex<Option<Espeak>> = Mutex::new(None);

struct Espeak {
    set_voice: SetVoiceByName,
    to_phonemes: TextToPhonemes,
    language: Option<String>,
    /// How the probe sounded when the language was chosen.
    probe: String,
    _library: Library,
}

/// IPA for `text`, with spaces between words and no punctuation.
pub fn phonemes(language: &str, text: &str) -> anyhow::Result<String> {
    let mut slot = ESPEAK.lock();
    let espeak = slot.take().map_or_else(|| Espeak::open(LIBRARY), Ok)?;
    let espeak = slot.insert(espeak);
    espeak.choose(language)?;
    // Control characters are commands to it, and brackets can open SSML or phoneme markup.
    let plain = text.replace(|c: char| c.is_control() || "<>[]".contains(c) || is_misread(c), " ");
    let ipa = espeak.translate(&CString::new(plain)?);
    // Other mixtures of scripts can leave it with another language's sounds for good. Choosing
    // again mends that, but leaks a kilobyte, so it waits for proof.
    if !text.is_ascii() && espeak.translate(PROBE) != espeak.probe {
        espeak.language = None;
    }
    Ok(without_language_switches(&ipa))
}

#[allow(unsafe_code)]
impl Espeak {
    fn open(file: &str) -> anyhow::Result<Self> {
        let missing = |error| anyhow!("cannot load {file} ({error}); {INSTALL}");
        // SAFETY: the library runs nothing on loading, the types above are those of its headers,
        // and the functions are kept beside the library that holds them.
        unsafe {
            let library = Library::new(file).map_err(missing)?;
            library.get::<InitializePath>("espeak_ng_InitializePath").map_err(missing)?(ptr::null());
            let initialize = *library.get::<Initialize>("espeak_ng_Initialize").map_err(missing)?;
            ensure!(initialize(ptr::null_mut()) == 0, "eSpeak NG cannot find its data; {INSTALL}");
            Ok(Self {
                set_voice: *library.get("espeak_SetVoiceByName").map_err(missing)?,
                to_phonemes: *library.get("espeak_TextToPhonemes").map_err(missing)?,
                language: None,
                probe: String::new(),
                _library: library,
            })
        }
    }

    fn choose(&mut self, language: &str) -> anyhow::Result<()> {
        if self.language.as_deref() != Some(language) {
            self.language = None;
            let name = CString::new(language)?;
            // SAFETY: the name is a C string that outlives the call.
            let status = unsafe { (self.set_voice)(name.as_ptr()) };
            ensure!(status == 0, "eSpeak NG has no language {language:?}; choose another voice");
            self.language = Some(language.to_owned());
            self.probe = self.translate(PROBE);
        }
        Ok(())
    }

    fn translate(&mut self, text: &CStr) -> String {
        let (mut cursor, mut ipa) = (text.as_ptr().cast::<c_void>(), String::new());
        while !cursor.is_null() {
            // SAFETY: a language is chosen, and the cursor is within `text`: each call moves it on
            // by a clause, and to null at the end. The answer is null, or a C string that lasts
            // until the next call.
            let clause = unsafe {
                let clause = (self.to_phonemes)(&raw mut cursor, CHARS_UTF8, PHONEMES_IPA);
                if clause.is_null() {
                    break;
                }
                CStr::from_ptr(clause)
            };
            ipa.push_str(&clause.to_string_lossy());
            ipa.push(' ');
        }
        ipa
    }
}

/// Cherokee, Javanese and other rare letters, which it garbles and can crash on.
fn is_misread(c: char) -> bool {
    matches!(c, '\u{13A0}'..='\u{13FF}' | '\u{A700}'..='\u{ABFF}' | '\u{D7A4}'..='\u{D7FF}')
}

/// A foreign word comes back as "(fr)...(en)".
fn without_language_switches(ipa: &str) -> String {
    let sounds: String = ipa.split(['(', ')']).step_by(2).collect();
    sounds.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn english(text: &str) -> String {
        phonemes("en", text).unwrap()
    }

    #[test]
    fn markup_and_control_characters_are_only_text() {
        assert_eq!(english("hello"), "həlˈəʊ");
        assert_eq!(english("one\0two \u{1}50S"), english("one two 50S"));
        assert_eq!(english("[[h@loU]]"), english("h@loU"));
        assert!(english("<break time='9s'/>").starts_with(&english("break")));
    }

    #[test]
    fn a_letter_of_an_unknown_script_does_not_garble_what_is_said_next() {
        for language in ["en", "en-us", "de", "it"] {
            let say = |text| phonemes(language, text).unwrap();
            let before = say("Top 7 lamps");
            for foreign in ["Ꭰ", "ꭹa", "ꦄ", "Ꞽ", "🤠", "你", "é"] {
                say(foreign);
                assert_eq!(say("Top 7 lamps"), before, "{language} after {foreign}");
            }
        }
    }

    #[test]
    fn language_switches_are_not_read_out() {
        assert_eq!(without_language_switches("a (fr)bɔ̃(en) c "), "a bɔ̃ c");
    }

    #[test]
    fn what_is_missing_is_named() {
        let error = Espeak::open("libespeak-absent.so").err().unwrap();
        assert!(error.to_string().contains("apt install espeak-ng"));
        assert!(phonemes("nowhere", "hello").unwrap_err().to_string().contains("nowhere"));
        assert_eq!(english("hello"), "həlˈəʊ");
    }
}
