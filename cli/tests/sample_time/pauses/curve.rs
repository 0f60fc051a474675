//! Ends each pause by the product's own rules, and counts what comes of it.

use antiphon_capture::attachment::patience;
use antiphon_client::percentile;
use antiphon_config::Config;
use antiphon_dialogue::Evidence;
use antiphon_language::{Language, grammar::Ending, signs, words};

use super::{Cut, Heard, listening::Pause};

/// Factors for a device's patience. A Realtime client's `eagerness` gives the first or the last.
const PATIENCE: [f32; 6] = [0.5, 0.75, 1.0, 1.25, 1.5, 2.0];
/// No consonant's closure is this long.
const SURELY_BETWEEN_WORDS_S: f64 = 0.2;

#[derive(Clone, Copy, Debug)]
enum Judge {
    /// Capture's own end of turn, put off only after a word on which no sentence ends.
    Sound,
    SoundAndWords,
}

pub struct Point {
    /// Each is a count, and the number that it is out of.
    held: (usize, usize),
    held_inside_words: (usize, usize),
    held_in_meetings: (usize, usize),
    orders_cut_off: (usize, usize),
    waits_ms: [f64; 2],
    orders_waits_ms: [f64; 2],
    pub mean_ms: f64,
}

/// Returns each judge's point at the usual patience.
pub fn print(title: &str, half: &[&Heard]) -> [Point; 2] {
    println!("{title}, {} recordings", half.len());
    [Judge::Sound, Judge::SoundAndWords].map(|judge| {
        for patience in PATIENCE {
            let it = Policy::new(judge, patience).point(half);
            println!(
                "{judge:?} x{patience}: waited out {:?}, inside words {:?}, in meetings {:?}; \
                 p50 and p90 {:.0?}, mean {:.0}; orders {:.0?}, cut off {:?}",
                it.held,
                it.held_inside_words,
                it.held_in_meetings,
                it.waits_ms,
                it.mean_ms,
                it.orders_waits_ms,
                it.orders_cut_off,
            );
        }
        Policy::new(judge, 1.0).point(half)
    })
}

struct Policy {
    judge: Judge,
    allowance: [u32; 2],
}

impl Policy {
    fn new(judge: Judge, patience: f32) -> Self {
        let config = Config::default().capture;
        let usual = [config.finished_silence_ms, config.unfinished_silence_ms];
        Self { judge, allowance: usual.map(|ms| (ms as f32 * patience) as u32) }
    }

    fn point(&self, half: &[&Heard]) -> Point {
        let held = |chosen: fn(&Heard, &Cut) -> bool| {
            let cuts = half.iter().flat_map(|it| it.cuts.iter().filter(|cut| chosen(it, cut)));
            let cuts = cuts.filter(|cut| cut.pauses.iter().any(|it| words::has_words(&it.text)));
            count(cuts.map(|cut| self.first_end(&cut.pauses).is_none()))
        };
        let waits = |heard: &mut dyn Iterator<Item = &&Heard>| {
            let wait = |it: &&Heard| Some(self.first_end(&it.last)? - it.last[0].voice_ended);
            Vec::from_iter(heard.filter_map(wait).map(f64::from))
        };
        let mut orders = half.iter().filter(|it| it.name.starts_with("orders"));
        let spread = |waits: &[f64]| [50.0, 90.0].map(|rank| percentile(waits, rank).unwrap());
        let all = waits(&mut half.iter());
        Point {
            held: held(is_between_words),
            held_inside_words: held(|heard, cut| !is_between_words(heard, cut)),
            held_in_meetings: held(|_, cut| cut.gap_s.is_none()),
            orders_cut_off: count(orders.clone().map(|it| self.first_end(&it.natural).is_some())),
            waits_ms: spread(&all),
            orders_waits_ms: spread(&waits(&mut orders)),
            mean_ms: all.iter().sum::<f64>() / all.len() as f64,
        }
    }

    /// The moment of the commit, if one of these pauses lasts long enough.
    fn first_end(&self, pauses: &[Pause]) -> Option<u32> {
        pauses.iter().filter(|pause| words::has_words(&pause.text)).find_map(|pause| {
            let known = pause.quiet.iter().filter(|(now, _)| Some(*now) >= pause.transcribed);
            let mut due = known.filter(|(now, heard_ms)| *heard_ms >= self.wait_ms(pause, *now));
            due.next().map(|(now, _)| *now)
        })
    }

    fn wait_ms(&self, pause: &Pause, now: u32) -> u32 {
        let sounds_finished = pause.judged.filter(|(at, _)| *at <= now).map(|(_, score)| score);
        let (text, language) = (pause.text.trim(), Language::ENGLISH);
        match self.judge {
            Judge::Sound if !signs::is_unfinished(text, language) => {
                patience::after(sounds_finished, pause.voiced_ms, self.allowance)
            }
            _ => Evidence { text, language, ending: Ending::NoCommand, sounds_finished }
                .wait_ms(self.allowance),
        }
    }
}

/// A short gap may lie inside a word, whose first half is then heard as some other word.
fn is_between_words(heard: &Heard, cut: &Cut) -> bool {
    let last_word = cut.pauses.last().and_then(|pause| words::lowercase(&pause.text).pop());
    let whole = heard.natural.last().into_iter().chain(heard.last.first());
    let mut said = whole.flat_map(|pause| words::lowercase(&pause.text));
    cut.gap_s.is_none_or(|gap| gap >= SURELY_BETWEEN_WORDS_S)
        || said.any(|it| Some(it) == last_word)
}

fn count(outcomes: impl Iterator<Item = bool>) -> (usize, usize) {
    outcomes.fold((0, 0), |(yes, all), outcome| (yes + usize::from(outcome), all + 1))
}
