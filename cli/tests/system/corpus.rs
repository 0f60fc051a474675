//! Real files, through the running system.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use antiphon_client::word_errors;

use crate::{
    harness::{System, corpus, printed},
    systems,
};

const SENTENCE: &str = "Please close the window.";
/// The other files in `formats` are tones, drums, noise or a few samples. This one comes with no
/// transcript, so only its clearest words are required, and they are model-labelled.
const WITH_SPEECH: (&str, &str) = ("wavefile-Audacity-16bit.wav", "spring corn");
/// A lower rate cannot carry words.
const TELEPHONE_RATE: u32 = 8000;

fn transcribe(system: &System, file: &Path) -> String {
    printed(system.run(&["transcribe", file.to_str().unwrap()]))
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(corpus().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|file| file.extension().unwrap() == extension).collect();
    assert!(!files.is_empty(), "{folder} has no {extension} file");
    files
}

#[tokio::test]
#[ignore = "needs ANTIPHON_CORPUS"]
async fn every_kind_of_wav_is_read_and_noise_has_no_words() {
    let system = systems::local().await;
    let (name, words) = WITH_SPEECH;
    for file in [files("formats", "wav"), files("noise", "flac")].concat() {
        let heard = transcribe(&system, &file);
        let is_right = if file.ends_with(name) {
            heard.contains(words)
        } else {
            word_errors("", &heard).0 == 0
        };
        assert!(is_right, "{file:?} was heard as {heard:?}");
    }
}

/// Each file keeps its header and its chunks, and has its samples replaced by a sentence.
#[tokio::test]
#[ignore = "needs ANTIPHON_CORPUS"]
async fn speech_in_every_kind_of_wav_is_heard_word_for_word() {
    let system = systems::guarded().await;
    let speech = system.file("sentence.wav");
    printed(system.run(&["say", SENTENCE, "--out", &speech]));
    let manifest = fs::read_to_string(corpus().join("formats/manifest.tsv")).unwrap();
    let formats: Vec<_> = manifest.lines().skip(1).map(Format::listed).collect();
    assert_eq!(formats.len(), files("formats", "wav").len());
    for format in formats.iter().filter(|format| format.rate >= TELEPHONE_RATE) {
        let original = fs::read(corpus().join("formats").join(format.file)).unwrap();
        let file = system.home.path().join(format.file);
        fs::write(&file, format.with_data(&original, &format.encode(&speech))).unwrap();
        let heard = transcribe(&system, &file);
        assert_eq!(word_errors(SENTENCE, &heard).0, 0, "{} was heard as {heard:?}", format.file);
    }
}

/// A row of the manifest.
struct Format<'a> {
    file: &'a str,
    container: &'a str,
    coding: &'a str,
    rate: u32,
    channels: usize,
    bits: usize,
}

impl<'a> Format<'a> {
    fn listed(row: &'a str) -> Self {
        let fields: Vec<_> = row.split('\t').collect();
        let label: Vec<_> = fields[2].split(' ').collect();
        Self {
            file: fields[0],
            container: label[0],
            coding: label[1],
            rate: fields[7].parse().unwrap(),
            channels: fields[8].parse().unwrap(),
            bits: fields[9].parse().unwrap(),
        }
    }

    /// The sound of a file, as this format's `data` chunk holds it.
    fn encode(&self, file: &str) -> Vec<u8> {
        let width = self.bits.div_ceil(8);
        let (raw, raw_width) = match (self.coding, width) {
            ("a-law", _) => ("alaw", 1),
            ("float", 4) => ("f32le", 4),
            ("float", _) => ("f64le", 8),
            (_, 1) => ("u8", 1),
            _ => ("s16le", 2),
        };
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg.args(["-i", file, "-ar", &self.rate.to_string(), "-f", raw, "-"]);
        let output = ffmpeg.output().expect("this test needs ffmpeg");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let mut data = Vec::new();
        for raw_sample in output.stdout.chunks(raw_width) {
            // A sample fills its bytes from the top, and the bits below it are zero.
            let mut sample = [&vec![0; width - raw_width], raw_sample].concat();
            sample[0] &= 0xff << (width * 8 - self.bits);
            if self.container == "RIFX" {
                sample.reverse();
            }
            data.extend(sample.repeat(self.channels));
        }
        data
    }

    /// `wav` with another `data` chunk, and with the sizes that follow from it.
    fn with_data(&self, wav: &[u8], data: &[u8]) -> Vec<u8> {
        let frames = data.len() / self.channels / self.bits.div_ceil(8);
        let (mut rewritten, mut rest) = (wav[..12].to_vec(), &wav[12..]);
        while rest.len() >= 8 {
            let (name, after) = (&rest[..4], &rest[8..]);
            // RF64 leaves the size of its data, which comes last, to the `ds64` chunk.
            let size = self.read_size(&rest[4..8]).min(after.len());
            let body = match name {
                b"data" => data,
                b"fact" => &self.size_bytes(frames),
                _ => &after[..size],
            };
            let is_deferred = self.container == "RF64" && name == b"data";
            let new_size = if is_deferred { [0xff; 4] } else { self.size_bytes(body.len()) };
            rewritten.extend([name, &new_size, body, &[0][..body.len() % 2]].concat());
            rest = after.get(size + size % 2..).unwrap_or_default();
        }
        let total = rewritten.len() - 8;
        if self.container == "RF64" {
            let sizes = [total, data.len(), frames].map(|size| (size as u64).to_le_bytes());
            rewritten[20..44].copy_from_slice(sizes.as_flattened());
        } else {
            rewritten[4..8].copy_from_slice(&self.size_bytes(total));
        }
        rewritten
    }

    fn read_size(&self, bytes: &[u8]) -> usize {
        let read = if self.container == "RIFX" { u32::from_be_bytes } else { u32::from_le_bytes };
        read(bytes.try_into().unwrap()) as usize
    }

    fn size_bytes(&self, size: usize) -> [u8; 4] {
        let write = if self.container == "RIFX" { u32::to_be_bytes } else { u32::to_le_bytes };
        write(size as u32)
    }
}
