//! Removes the echo of a loudspeaker that the microphone is known to hear.

use std::array::from_fn;
use std::ops::Range;

use sonora_aec3::block::Block;
use sonora_aec3::block_processor::BlockProcessor;
use sonora_aec3::config::EchoCanceller3Config;

use super::direct::Direct;
use super::filter::Filter;
use super::hop::{Cleaned, HOP, LONGEST_DELAY, Power, nearest_hop};
use super::leak::{Leak, Observation};
use super::past::{Past, REPLAYED, SILENT};
use super::spectrum::{BANDS, Bands, Fft, WINDOW, bands, energy, total};
use crate::HEARING_RATE;

/// WebRTC's block, which is also how late its output is.
const WEBRTC_BLOCK: usize = 64;
/// WebRTC takes samples at the scale of 16-bit integers.
const WEBRTC_SCALE: f32 = 32_768.0;
/// Hops of playback for which a jump in delay is looked for, unless the echo cancels sooner.
const WARY_HOPS: u32 = 20;
/// Hops for which an echo that has gone missing is looked for: as late as it can come back.
const LOST_HOPS: usize = LONGEST_DELAY / HOP;
/// Most jumps are within this many hops: 128 ms.
const USUAL_JUMP: usize = 8;
/// Hops for which another sound is taken to go on, through its weak parts.
const HOLD_HOPS: u32 = 12;
/// A voice this many times stronger than the leak is better off without suppression.
const CLEAR: f32 = 4.0;

pub struct Path {
    filter: Filter,
    leak: Leak,
    /// Its strongest arrival was nearly all of it.
    is_plain: bool,
    webrtc: BlockProcessor,
    fft: Fft,
    /// The latest two hops that the filter left.
    rest: [f32; WINDOW],
    wary: u32,
    lost: usize,
    /// Hops since the delay was last known for sure.
    unsure: usize,
    hold: u32,
    voice_power: f32,
    /// The gains of the filter's output and of WebRTC's.
    mix: [f32; 2],
}

impl Path {
    /// Starts by learning from the past, up to the hop before the latest.
    pub fn new(delay: usize, past: &Past) -> Self {
        let direct = Direct::measure(delay, past);
        let (coupling, in_bands) = if direct.is_plain {
            (direct.coupling(), [direct.coupling(); BANDS])
        } else {
            let all = past.coupling(delay, total);
            (all, from_fn(|band| all.max(past.coupling(delay, |bands| bands[band]))))
        };
        let mut config = EchoCanceller3Config::default();
        config.delay.use_external_delay_estimator = true;
        let mut webrtc = BlockProcessor::new(&config, HEARING_RATE as usize, 1, 1);
        webrtc.set_audio_buffer_delay(0);
        let mut path = Self {
            filter: Filter::new(delay, direct.left * coupling),
            leak: Leak::new(in_bands, &direct, past.hops),
            is_plain: direct.is_plain,
            webrtc,
            fft: Fft::new(WINDOW),
            rest: [0.0; WINDOW],
            wary: 0,
            lost: 0,
            unsure: 0,
            hold: 0,
            voice_power: 0.0,
            mix: [0.0; 2],
        };
        path.filter.assume(&direct.response);
        for ago in (1..REPLAYED.min(past.hops as usize)).rev() {
            let seen = path.subtract(past, ago);
            path.leak.judge(seen);
        }
        path
    }

    pub fn delay(&self) -> usize {
        self.filter.delay()
    }

    /// Whether the delay may just have changed.
    pub fn is_wary(&self) -> bool {
        self.wary > 0
    }

    pub fn explains(&self, hops: Range<u64>) -> bool {
        self.leak.explains(hops)
    }

    pub fn clean(&mut self, past: &Past) -> Cleaned {
        let mut seen = self.subtract(past, 0);
        self.watch_for_a_jump(past, &mut seen);
        let (rest, noise) = (total(&seen.rest), total(&seen.noise));
        let judged = self.leak.judge(seen);
        self.voice_power *= 0.9;
        self.hold = self.hold.saturating_sub(1);
        if judged.other_sound {
            (self.hold, self.voice_power) = (HOLD_HOPS, self.voice_power.max(rest));
        } else if self.hold == 0 {
            self.voice_power = 0.0;
        }
        let clear = judged.leak_power < noise || self.voice_power > CLEAR * judged.leak_power;
        let only_echo = !clear && self.hold == 0;
        let suppressed = self.suppress(past);
        // WebRTC takes a while to learn a plain echo, which the filter removes at once.
        let left = if self.is_plain { rest.max(energy(&suppressed) / HOP as f32) } else { rest };
        let mix = match (clear, only_echo) {
            (true, _) => [1.0, 0.0],
            (_, false) => [0.0, 1.0],
            (_, true) => [0.0, (noise / left).sqrt().min(1.0)],
        };
        let before = std::mem::replace(&mut self.mix, mix);
        let samples = from_fn(|n| {
            let faded = (n as f32 / WEBRTC_BLOCK as f32).min(1.0);
            let gain = |source: usize| before[source] + (mix[source] - before[source]) * faded;
            gain(0) * self.rest[HOP - WEBRTC_BLOCK + n] + gain(1) * suppressed[n]
        });
        Cleaned {
            samples,
            only_echo,
            other: if only_echo { Power::default() } else { judged.other },
        }
    }

    fn subtract(&mut self, past: &Past, ago: usize) -> Observation {
        let heard: [f32; WINDOW] = past.heard.read((ago * HOP) as isize);
        let left = self.filter.subtract(&from_fn(|n| heard[HOP + n]), &past.played, ago * HOP);
        self.rest.copy_within(HOP.., 0);
        self.rest[HOP..].copy_from_slice(&left.rest);
        Observation {
            hop: past.hops - 1 - ago as u64,
            rest: bands(&self.fft.tapered(&self.rest)),
            noise: past.noise,
            played: self.played_around(past, ago, 1),
            doubt: left.doubt,
            subtracted: bands(&self.fft.tapered(&from_fn(|n| heard[n] - self.rest[n]))),
            misplaced: [0.0; BANDS],
        }
    }

    /// The most that was played within `reach` hops of one delay before that hop.
    fn played_around(&self, past: &Past, ago: usize, reach: usize) -> Bands {
        let centre = ago + nearest_hop(self.delay());
        let hops =
            (centre.saturating_sub(reach)..=centre + reach).map(|ago| past.played_bands(ago));
        hops.fold([0.0; BANDS], |most, hop| from_fn(|band| most[band].max(hop[band])))
    }

    /// A client's queue can start at another delay whenever it has run dry.
    fn watch_for_a_jump(&mut self, past: &Past, seen: &mut Observation) {
        let (heard, rest) = (total(&past.heard_bands(0)), total(&seen.rest));
        let audible = total(&seen.subtracted) > 10.0 * total(&seen.noise);
        // A jump of a few samples shows only in the treble.
        let treble = |bands: &Bands| bands[BANDS / 2..].iter().sum::<f32>();
        let cancelled =
            rest < 0.1 * heard && treble(&seen.rest) < 0.3 * treble(&past.heard_bands(0));
        if total(&seen.played) < SILENT {
            self.wary = WARY_HOPS;
            self.filter.save();
        } else if audible && rest > 1.5 * heard {
            (self.wary, self.lost) = (WARY_HOPS, LOST_HOPS);
            self.filter.save();
        } else if audible && cancelled {
            self.leak.revise(std::iter::repeat_n([0.0; BANDS], self.unsure));
            (self.wary, self.lost, self.unsure) = (0, 0, 0);
        } else {
            self.wary = self.wary.saturating_sub(1);
        }
        self.unsure = (self.unsure + 1).min(2 * WARY_HOPS as usize);
        self.lost = self.lost.saturating_sub(1);
        if self.wary == 0 && self.lost == 0 {
            self.filter.trust();
            // A jump in the middle of a word first shows as another sound.
            if self.hold == 0 {
                return;
            }
        }
        let (predicted, leaked) = (self.filter.coupling(), self.leak.coupling());
        let misplaced = |path: &Self, ago| -> Bands {
            let played = path.played_around(past, ago, USUAL_JUMP);
            from_fn(|band| played[band] * (predicted[band] + leaked[band]))
        };
        // Only a usual jump is excused before it is found: allowing for any would hide a voice.
        if self.wary > 0 {
            seen.misplaced = misplaced(self, 0);
        }
        let worth_a_search = past.hops.is_multiple_of(2) && heard > 10.0 * total(&seen.noise);
        if worth_a_search && self.filter.realign(&past.heard, &past.played) {
            let excused: Vec<Bands> = (1..=USUAL_JUMP).map(|ago| misplaced(self, ago)).collect();
            self.leak.revise(excused.into_iter());
            (self.wary, self.unsure) = (WARY_HOPS, 0);
            seen.misplaced = misplaced(self, 0);
            // What was left at the wrong delay would pass for another sound in the next window.
            self.rest = [0.0; WINDOW];
        }
    }

    /// WebRTC's echo canceller, which also suppresses what no filter predicts.
    fn suppress(&mut self, past: &Past) -> [f32; HOP] {
        let played: [f32; HOP] =
            past.played.read(self.delay().saturating_sub(2 * WEBRTC_BLOCK) as isize);
        let mut samples: [f32; HOP] = past.heard.read(0);
        let mut block = Block::new(1, 1);
        let load = |block: &mut Block, samples: &[f32]| {
            block
                .view_mut(0, 0)
                .iter_mut()
                .zip(samples)
                .for_each(|(to, from)| *to = from * WEBRTC_SCALE);
        };
        for (heard, played) in samples.chunks_mut(WEBRTC_BLOCK).zip(played.chunks(WEBRTC_BLOCK)) {
            load(&mut block, played);
            self.webrtc.buffer_render(&block);
            load(&mut block, heard);
            self.webrtc.process_capture(false, false, None, &mut block);
            heard.iter_mut().zip(block.view(0, 0)).for_each(|(to, from)| *to = from / WEBRTC_SCALE);
        }
        samples
    }
}
