//! Files are made by the `ffmpeg` and `sox` programs from one known sound.

use std::{env, f32::consts::TAU, fs, path::PathBuf, process::Command};

use antiphon_audio::{level_db, resample};
use tempfile::TempDir;

use super::*;

const RATE: u32 = 16_000;

/// One second of a rising tone, so that a wrong rate, order or offset shows.
fn sound() -> Vec<f32> {
    let times = (0..RATE).map(|n| n as f32 / RATE as f32);
    times.map(|t| (TAU * (150.0 * t + 100.0 * t * t)).sin() * (TAU * t / 2.0).sin() / 2.0).collect()
}

/// A folder that holds the sound as `in.wav`.
struct Studio(TempDir);

impl Studio {
    fn new() -> Self {
        let studio = Self(TempDir::new().unwrap());
        fs::write(studio.path("in.wav"), encode_wav(&sound(), RATE)).unwrap();
        studio
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Returns the command's standard output.
    fn run(&self, command: &str) -> Vec<u8> {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().unwrap());
        let output = program.args(words).current_dir(&self.0).output().expect(command);
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    /// The last word of `options` names the output.
    fn convert(&self, options: &str) -> Vec<u8> {
        self.run(&format!("ffmpeg -y -i in.wav {options}"));
        fs::read(self.path(options.rsplit(' ').next().unwrap())).unwrap()
    }
}

/// The error relative to the sound, in dB, at the best delay up to `max_delay` samples.
fn error_db(recording: &Recording, max_delay: usize) -> f32 {
    let (heard, sound) =
        (resample(&recording.samples, recording.sample_rate, RATE).unwrap(), sound());
    assert!((sound.len() - 16..sound.len() + 3_200).contains(&heard.len()), "{}", heard.len());
    let error_at = |delay: usize| {
        let error: Vec<f32> = heard[delay..].iter().zip(&sound).map(|(a, b)| a - b).collect();
        level_db(&error) - level_db(&sound)
    };
    (0..=max_delay).step_by(2).map(error_at).fold(f32::MAX, f32::min)
}

#[test]
fn every_common_format_gives_the_same_sound() {
    let studio = Studio::new();
    let formats = [
        "-c:a pcm_u8 -ar 8000 a.wav",
        "-c:a pcm_s24le -ar 192000 a.wav",
        "-c:a pcm_f64le -ar 44100 -ac 2 -af pan=stereo|c0=c0|c1=c0 a.wav",
        "-c:a pcm_s64le -rf64 always a.wav",
        "-c:a pcm_mulaw -ar 8000 a.wav",
        "-c:a adpcm_ms a.wav",
        "-c:a adpcm_ima_wav a.wav",
        "-ar 96000 a.flac",
        "-ar 44100 a.mp3",
        "-c:a libvorbis a.ogg",
        "-c:a libopus a.ogg",
        "-ar 44100 a.m4a",
        "-c:a alac a.m4a",
        "-c:a pcm_s24be -ar 22050 a.aiff",
        "-c:a libopus -live 1 a.webm",
    ];
    let mut command = String::from("ffmpeg -i in.wav");
    let name = |index, options: &str| format!("{index}{}", options.rsplit_once(" a").unwrap().1);
    for (index, options) in formats.into_iter().enumerate() {
        command += &format!(" {} {}", options.rsplit_once(" a").unwrap().0, name(index, options));
    }
    studio.run(&command);
    for (index, options) in formats.into_iter().enumerate() {
        let path = studio.path(&name(index, options));
        let recording = decode_file(&path).expect(options);
        assert!(recording.sample_rate <= MAX_RATE);
        assert!(error_db(&recording, 0) < -18.0, "{options}: {}", error_db(&recording, 0));
        assert_eq!(decode_bytes(&fs::read(path).unwrap()).unwrap(), recording, "{options}");
    }
}

#[test]
fn what_is_encoded_piece_by_piece_comes_out_early_and_is_the_same_sound() {
    for codec in [Codec::Mp3, Codec::Opus, Codec::Aac, Codec::Flac] {
        let (mut encoder, sound) = (Encoder::new(codec, RATE).unwrap(), sound());
        let early: Vec<u8> = sound.chunks(700).flat_map(|x| encoder.push(x).unwrap()).collect();
        let rest = encoder.finish().unwrap();
        assert!(early.len() > 2 * rest.len(), "{codec:?}: {} and {}", early.len(), rest.len());
        let error = error_db(&decode_bytes(&[early, rest].concat()).unwrap(), 1_200);
        assert!(error < -12.0, "{codec:?}: {error}");
        let nothing = Encoder::new(codec, RATE).unwrap().finish().unwrap();
        assert!(decode_bytes(&nothing).unwrap().samples.len() < 3_000, "{codec:?}");
    }
}

#[test]
fn a_whole_flac_file_has_its_length_and_an_endless_wav_needs_none() {
    let studio = Studio::new();
    fs::write(studio.path("a.flac"), encode_flac(&sound(), RATE).unwrap()).unwrap();
    assert_eq!(studio.run("sox --info -s a.flac"), b"16000\n");
    let endless = [&endless_wav(RATE)[..], &pcm::encode(&sound())].concat();
    assert_eq!(decode_bytes(&endless).unwrap(), decode_file(&studio.path("a.flac")).unwrap());
}

#[test]
fn files_written_to_a_pipe_have_no_length_and_still_decode() {
    let studio = Studio::new();
    for format in ["wav", "flac", "webm", "adts", "mp3", "mp4 -movflags frag_keyframe+empty_moov"] {
        let file = studio.run(&format!("ffmpeg -i in.wav -f {format} -"));
        assert!(error_db(&decode_bytes(&file).expect(format), 1_200) < -15.0, "{format}");
    }
}

#[test]
fn big_endian_wav_gives_the_same_samples_as_little_endian() {
    let studio = Studio::new();
    for encoding in ["-b 8", "-b 16", "-b 24 -c 3", "-b 32", "-e float -b 64", "-e a-law"] {
        studio.run(&format!("sox -D in.wav -B {encoding} big.wav"));
        studio.run(&format!("sox -D in.wav -L {encoding} little.wav"));
        assert!(fs::read(studio.path("big.wav")).unwrap().starts_with(b"RIFX"));
        let big = decode_file(&studio.path("big.wav")).expect(encoding);
        assert!(big == decode_file(&studio.path("little.wav")).unwrap(), "{encoding}");
    }
}

#[test]
fn a_voice_keeps_its_level_whichever_channels_carry_it() {
    let studio = Studio::new();
    for remix in ["1 1", "0 1", "1 1v-1", "0 0 1 0 0 0", "1 1 1 1 1 1 1 1 1 1 1 1"] {
        studio.run(&format!("sox -D in.wav out.wav remix {remix}"));
        assert!(error_db(&decode_file(&studio.path("out.wav")).unwrap(), 0) < -60.0, "{remix}");
    }
}

#[test]
fn joined_files_may_change_rate_and_channels() {
    let studio = Studio::new();
    let plain = "-write_xing 0 -id3v2_version 0 a.mp3";
    let halves = ["-ar 44100 -ac 2", "-ar 16000"].map(|x| studio.convert(&format!("{x} {plain}")));
    let recording = decode_bytes(&halves.concat()).unwrap();
    let seconds = recording.samples.len() as f32 / recording.sample_rate as f32;
    assert!((1.9..2.3).contains(&seconds), "{seconds}");
}

#[test]
fn recordings_of_a_few_samples_or_none_succeed() {
    let studio = Studio::new();
    for length in [0, 1, 5] {
        let wav = encode_wav(&vec![0.25; length], RATE);
        assert_eq!(decode_bytes(&wav).unwrap().samples, vec![0.25; length]);
        fs::write(studio.path("in.wav"), wav).unwrap();
        // With no samples, these two are written without an audio track.
        let need_a_sample = ["a.mp3", "a.m4a"].into_iter().filter(|_| length > 0);
        for name in ["a.flac", "a.aiff", "a.ogg", "a.webm"].into_iter().chain(need_a_sample) {
            let recording = decode_bytes(&studio.convert(name));
            assert!(
                matches!(&recording, Ok(r) if r.samples.len() < 3_000),
                "{length} {name}: {recording:?}"
            );
        }
    }
}

#[test]
fn a_file_cut_short_gives_what_it_has_and_no_cut_panics() {
    let studio = Studio::new();
    for name in ["a.wav", "a.flac", "a.mp3", "a.webm", "-movflags faststart a.m4a"] {
        let file = studio.convert(name);
        let recording = decode_bytes(&file[..file.len() * 3 / 4 + 1]).expect(name);
        let seconds = recording.samples.len() as f32 / recording.sample_rate as f32;
        assert!((0.2..0.95).contains(&seconds), "{name}: {seconds}");
        for length in (0..400).step_by(7) {
            assert!(decode_bytes(&file[..length]).map_or(0, |r| r.samples.len()) < 4_000);
        }
    }
}

#[test]
fn floats_that_are_not_numbers_become_silence() {
    let mut file = Studio::new().convert("-c:a pcm_f32le a.wav");
    let at = file.len() - 12;
    file[at..].copy_from_slice([f32::NAN, f32::INFINITY, 9.0].map(f32::to_le_bytes).as_flattened());
    assert!(decode_bytes(&file).unwrap().samples.ends_with(&[0.0, 0.0, 1.0]));
}

#[test]
fn what_is_not_audio_is_refused() {
    let studio = Studio::new();
    let text = include_str!("tests.rs");
    let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    let picture = studio.run("ffmpeg -f lavfi -i testsrc -frames 1 -c:v png -f image2pipe -");
    let mut files = vec![text.into(), utf16.collect(), picture, vec![0; 9_000], b"RIFX".into()];
    let mut state = 1u64;
    let mut random = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 56) as u8
    };
    files.extend((1..60).map(|size| (0..size * size * 20).map(|_| random()).collect()));
    for (index, file) in files.iter().enumerate() {
        assert!(matches!(decode_bytes(file), Err(MediaError::NotAudio)), "{index}");
    }

    let film = studio.run("ffmpeg -f lavfi -i testsrc -frames 2 -c:v mjpeg -f matroska -");
    assert!(matches!(decode_bytes(&film), Err(MediaError::NoTrack)));
    assert!(matches!(decode_bytes(b""), Err(MediaError::Empty)));
    assert!(matches!(decode_file(&studio.path("absent")), Err(MediaError::Unreadable(_))));
    assert!(matches!(decode_file(studio.0.path()), Err(MediaError::Unreadable(_))));
}

#[test]
fn a_playlist_does_not_open_the_file_that_it_names() {
    let studio = Studio::new();
    studio.convert("a.mp3");
    let named = studio.path("a.mp3").display().to_string();
    let hls = format!("#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{named}\n#EXT-X-ENDLIST\n");
    for playlist in [&hls, "ffconcat version 1.0\nfile a.mp3\n"] {
        fs::write(studio.path("list"), playlist).unwrap();
        assert!(matches!(decode_file(&studio.path("list")), Err(MediaError::NotAudio)));
    }
}

#[test]
fn the_length_limit_is_thirty_minutes() {
    let silence = |seconds: usize| decode_bytes(&encode_wav(&vec![0.0; seconds * 1_000], 1_000));
    assert_eq!(silence(1_800).unwrap().samples.len(), 1_800_000);
    assert!(matches!(silence(1_802), Err(MediaError::TooLong)));
}

#[test]
#[ignore = "needs ANTIPHON_CORPUS"]
fn every_real_wav_variant_has_its_listed_length() {
    let folder = PathBuf::from(env::var("ANTIPHON_CORPUS").unwrap()).join("formats");
    let manifest = fs::read_to_string(folder.join("manifest.tsv")).unwrap();
    assert!(manifest.lines().count() > 1);
    for row in manifest.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let recording = decode_file(&folder.join(fields[0])).expect(fields[0]);
        let listed = fields[1].parse::<f64>().unwrap() * f64::from(recording.sample_rate);
        assert!((recording.samples.len() as f64 - listed).abs() <= 1.1, "{}", fields[0]);
    }
    let pair = ["be", "le"].map(|order| format!("scipy-test-8000Hz-{order}-3ch-5S-24bit.wav"));
    let [big, little] = pair.map(|name| decode_file(&folder.join(name)).unwrap());
    assert_eq!(big, little);
}
