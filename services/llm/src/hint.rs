//! Telling the owner of a larger machine that it can run a better model.

use antiphon_config::{Config, LlmKind};
use antiphon_service::cores;

/// Apache-2.0, and it answers without thinking aloud first.
const STRONGER_MODEL: &str = "unsloth/Qwen3-4B-Instruct-2507-GGUF:Q4_K_M";
const LEAST_CORES: usize = 6;
/// What a machine sold with 8 GB reports.
const LEAST_MEMORY_KIB: u64 = 7 << 20;

/// One line with the command for a stronger model, if the default is in use and one would fit.
pub fn stronger_model_hint(config: &Config) -> Option<String> {
    let meminfo = std::fs::read_to_string("/proc/meminfo").ok()?;
    let total = meminfo.lines().find_map(|line| line.strip_prefix("MemTotal:"))?;
    hint(config, cores::count(), total.split_whitespace().next()?.parse().ok()?)
}

fn hint(config: &Config, cores: usize, memory_kib: u64) -> Option<String> {
    let (chosen, usual) = (config.llm.chosen(), Config::default().llm);
    let unchanged = config.llm.provider == usual.provider
        && chosen.kind == LlmKind::Llama
        && chosen.model == usual.chosen().model;
    (unchanged && cores >= LEAST_CORES && memory_kib >= LEAST_MEMORY_KIB).then(|| {
        format!(
            "This machine can run a stronger, slower model (a 2.5 GB download): \
             ANTIPHON_LLM__PROVIDERS__LOCAL__MODEL={STRONGER_MODEL} make run"
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_large_machine_on_the_default_model_gets_the_hint() {
        let mut config = Config::default();
        assert!(hint(&config, 6, 16 << 20).unwrap().ends_with("Q4_K_M make run"));
        assert_eq!((hint(&config, 4, 16 << 20), hint(&config, 8, 4 << 20)), (None, None));
        config.llm.providers.get_mut("local").unwrap().model = STRONGER_MODEL.into();
        assert_eq!(hint(&config, 6, 16 << 20), None);
    }
}
