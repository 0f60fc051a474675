//! Pronunciation by the system's eSpeak NG. It is under the GPL, so it is loaded at run time,
//! and only by this service.

use std::{
    cell::RefCell,
    ffi::{CStr, CString, c_char, c_int, c_uint, c_void},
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
const OUTPUT_SYNCHRONOUS: c_int = 1;
const PARAMETER_RATE: c_int = 1;
const POSITION_CHARACTER: c_int = 1;

type InitializePath = unsafe extern "C" fn(*const c_char);
/// Unlike `espeak_Initialize`, it does not connect to a sound server.
type Initialize = unsafe extern "C" fn(*mut c_void) -> c_int;
type SetVoiceByName = unsafe extern "C" fn(*const c_char) -> c_int;
type TextToPhonemes = unsafe extern "C" fn(*mut *const c_void, c_int, c_int) -> *const c_char;
type InitializeOutput = unsafe extern "C" fn(c_int, c_int, *const c_char) -> c_int;
type OnSamples = unsafe extern "C" fn(*const i16, c_int, *mut c_void) -> c_int;
type SetSynthCallback = unsafe extern "C" fn(OnSamples);
type SetParameter = unsafe extern "C" fn(c_int, c_int, c_int) -> c_int;
type GetSampleRate = unsafe extern "C" fn() -> c_int;
type Synthesize = unsafe extern "C" fn(
    *const c_char,
    usize,
    c_uint,
    c_int,
    c_uint,
    c_uint,
    *mut c_uint,
    *mut c_void,
) -> c_int;

thread_local! {
    /// The library hands these over on the thread that asked for them.
    static SAMPLES: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

/// The library keeps its state in globals, so a process has one, used by one thread at a time.
static ESPEAK: Mutex<Option<Espeak>> = Mutex::new(None);

struct Espeak {
    set_voice: SetVoiceByName,
    to_phonemes: TextToPhonemes,
    language: Option<String>,
    /// How the probe sounded when the language was chosen.
    probe: String,
    /// Only a process that needs its sound prepares it, since that looks for a sound server.
    has_output: bool,
    library: Library,
}

/// IPA for `text`, with spaces between words and no punctuation.
pub fn phonemes(language: &str, text: &str) -> anyhow::Result<String> {
    with_text(language, text, |espeak, text| Ok(without_language_switches(&espeak.translate(text))))
}

/// Samples in its own voice, and their rate.
pub fn speak(language: &str, text: &str, words_a_minute: c_int) -> anyhow::Result<(Vec<f32>, u32)> {
    with_text(language, text, |espeak, text| espeak.synthesize(text, words_a_minute))
}

fn with_text<T>(
    language: &str,
    text: &str,
    work: impl FnOnce(&mut Espeak, &CStr) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let mut slot = ESPEAK.lock();
    let espeak = slot.take().map_or_else(|| Espeak::open(LIBRARY), Ok)?;
    let espeak = slot.insert(espeak);
    espeak.choose(language)?;
    // Control characters are commands to it, and brackets can open SSML or phoneme markup.
    let plain = text.replace(|c: char| c.is_control() || "<>[]".contains(c) || is_misread(c), " ");
    let outcome = work(espeak, &CString::new(plain)?);
    // Other mixtures of scripts can leave it with another language's sounds for good. Choosing
    // again mends that, but leaks a kilobyte, so it waits for proof.
    if !text.is_ascii() && espeak.translate(PROBE) != espeak.probe {
        espeak.language = None;
    }
    outcome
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
                has_output: false,
                library,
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

    fn synthesize(
        &mut self,
        text: &CStr,
        words_a_minute: c_int,
    ) -> anyhow::Result<(Vec<f32>, u32)> {
        unsafe extern "C" fn keep(samples: *const i16, count: c_int, _: *mut c_void) -> c_int {
            if !samples.is_null() && count > 0 {
                // SAFETY: the library's buffer holds that many until this returns.
                let samples = unsafe { std::slice::from_raw_parts(samples, count as usize) };
                SAMPLES.with_borrow_mut(|all| {
                    all.extend(samples.iter().map(|&it| f32::from(it) / 32768.0))
                });
            }
            0
        }
        let library = &self.library;
        // SAFETY: the types are those of its headers, a language is chosen, and the text outlives
        // the call, which returns only when all of it has been spoken.
        let (status, rate) = unsafe {
            if !self.has_output {
                let prepare = library.get::<InitializeOutput>("espeak_ng_InitializeOutput")?;
                ensure!(prepare(OUTPUT_SYNCHRONOUS, 0, ptr::null()) == 0, "eSpeak NG cannot speak");
                library.get::<SetSynthCallback>("espeak_SetSynthCallback")?(keep);
                self.has_output = true;
            }
            library.get::<SetParameter>("espeak_ng_SetParameter")?(
                PARAMETER_RATE,
                words_a_minute,
                0,
            );
            let (size, flags) = (text.count_bytes() + 1, CHARS_UTF8 as c_uint);
            let synthesize = library.get::<Synthesize>("espeak_ng_Synthesize")?;
            let status = synthesize(
                text.as_ptr(),
                size,
                0,
                POSITION_CHARACTER,
                0,
                flags,
                ptr::null_mut(),
                ptr::null_mut(),
            );
            (status, library.get::<GetSampleRate>("espeak_ng_GetSampleRate")?())
        };
        let samples = SAMPLES.take();
        ensure!(status == 0, "eSpeak NG could not speak the text (status {status})");
        Ok((samples, rate as u32))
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
