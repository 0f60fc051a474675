//! How often a speaker is cut off, against how long the others wait. See docs/turn-taking.md.

mod curve;
mod listening;
mod set;

use std::{fs, path::Path};

use antiphon_language::words;
use serde::{Deserialize, Serialize};

use self::{
    listening::{Pause, pauses_in},
    set::{INSERTED_S, KEPT_S, Recording},
};

/// An utterance begins this long before its voice.
const PRE_ROLL_S: f64 = 0.3;

#[derive(Serialize, Deserialize)]
struct Heard {
    name: String,
    is_held_out: bool,
    /// The speaker's own, before the last word.
    natural: Vec<Pause>,
    /// From the last word on. Empty if the recording breaks off.
    last: Vec<Pause>,
    cuts: Vec<Cut>,
}

#[derive(Serialize, Deserialize)]
struct Cut {
    /// How long the speaker's own gap was; None where the recording breaks off.
    gap_s: Option<f64>,
    /// Those in the time that was put in.
    pauses: Vec<Pause>,
}

/// The models take minutes, so what they make of each recording is kept.
fn heard(recording: &Recording) -> Heard {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pauses");
    let file = folder.join(format!("{}.json", recording.name));
    if !file.exists() {
        fs::create_dir_all(folder).unwrap();
        fs::write(&file, serde_json::to_vec(&listen_to(recording)).unwrap()).unwrap();
    }
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

fn listen_to(recording: &Recording) -> Heard {
    let sound = recording.sound();
    let mut natural = pauses_in(&sound.whole(), 0);
    // A breath or a clatter may follow the last word.
    let count = |pause: &Pause| words::count(&pause.text);
    let most = natural.iter().map(count).max().unwrap_or(0);
    let mut last = natural.split_off(natural.iter().position(|it| count(it) == most).unwrap_or(0));
    let mut cuts = Vec::new();
    if let Some(end) = last.first().filter(|_| most > 0) {
        let [began, ended] = [end.voice_began, end.voice_ended].map(|ms| f64::from(ms) / 1000.0);
        let gaps = recording.cuts(&sound, began..ended).into_iter();
        let mut places = Vec::from_iter(gaps.map(|cut| (cut, sound.resumption(cut))));
        if recording.breaks_off() {
            // Its own beginning stands in for the words that came next.
            places.push((ended + KEPT_S, began + PRE_ROLL_S));
        }
        let start = (began - PRE_ROLL_S).max(0.0);
        for (cut, resumes) in places {
            let from = ((cut - start) * 1000.0) as u32;
            let until = from + ((INSERTED_S - KEPT_S) * 1000.0) as u32;
            let mut pauses =
                pauses_in(&sound.paused(start, cut, resumes), from.saturating_sub(100));
            pauses.retain(|pause| pause.quiet[0].0 < until);
            let gap_s = Some(resumes - cut + KEPT_S).filter(|gap| *gap > 0.0);
            cuts.push(Cut { gap_s, pauses });
        }
    }
    if recording.breaks_off() {
        last.clear();
    }
    Heard {
        name: recording.name.clone(),
        is_held_out: recording.is_held_out(),
        natural,
        last,
        cuts,
    }
}

#[test]
#[ignore = "needs ANTIPHON_CORPUS"]
fn benchmark_pauses() {
    let all = Vec::from_iter(set::recordings().iter().map(heard));
    let (held_out, tuning): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.is_held_out);
    curve::print("The tuning half", &tuning);
    let [by_sound, by_both] = curve::print("The held-out half", &held_out);
    curve::print("Both halves", &Vec::from_iter(&all));
    assert!(by_both.mean_ms < by_sound.mean_ms);
}
