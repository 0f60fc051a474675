//! Sharing few cores between engines.

use std::{num::NonZero, thread};

/// `configured` if it is set. Otherwise both cores of a small machine, whose stages take turns,
/// and half of a larger one, up to the `most` that the engine can use.
pub fn thread_budget(configured: usize, most: usize) -> usize {
    match configured {
        0 => budget_for(count(), most),
        threads => threads,
    }
}

pub fn count() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

fn budget_for(cores: usize, most: usize) -> usize {
    (cores / 2).max(cores.min(2)).min(most)
}

/// Puts this thread, and those that it starts, behind the threads that move audio.
/// `niceness` runs from 1 to 19.
pub fn yield_to_audio(niceness: i32) {
    // Elsewhere a priority belongs to the whole process.
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::setpriority_process(None, niceness) {
        tracing::debug!("cannot lower this thread's priority: {error}");
    }
}

/// The vector instructions that this processor offers to engines that choose them at run time.
pub fn vector_instructions() -> Vec<String> {
    #[cfg(target_arch = "x86_64")]
    let offered = [
        ("avx", is_x86_feature_detected!("avx")),
        ("avx2", is_x86_feature_detected!("avx2")),
        ("fma", is_x86_feature_detected!("fma")),
        ("avx512f", is_x86_feature_detected!("avx512f")),
        ("avx512vnni", is_x86_feature_detected!("avx512vnni")),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let offered = [("neon", cfg!(target_feature = "neon"))];
    offered.into_iter().filter(|&(_, present)| present).map(|(name, _)| name.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn budgets_suit_two_cores_and_use_sixteen() {
        assert_eq!([1, 2, 4, 8, 16, 64].map(|cores| budget_for(cores, 8)), [1, 2, 2, 4, 8, 8]);
    }
}
