//! llama.cpp picks its vector instructions when it is compiled, not when it runs.

use super::native;

/// Refuses a processor on which llama.cpp would die of an illegal instruction.
pub fn check() -> anyhow::Result<()> {
    require(&native::compiled_instructions(), offered)
}

fn require(compiled: &[&str], offered: impl Fn(&str) -> bool) -> anyhow::Result<()> {
    let missing: Vec<_> = compiled.iter().copied().filter(|name| !offered(name)).collect();
    anyhow::ensure!(
        missing.is_empty(),
        "this processor lacks {}, which the embedded model was built to use; rebuild with \
         `cargo clean --release -p llama-cpp-sys-2 && GGML_AVX=OFF GGML_AVX2=OFF GGML_FMA=OFF \
         GGML_F16C=OFF GGML_BMI2=OFF make build`, or use a model server with kind = \"openai\"",
        missing.join(", ")
    );
    Ok(())
}

#[cfg(target_arch = "x86_64")]
fn offered(name: &str) -> bool {
    match name {
        "ssse3" => is_x86_feature_detected!("ssse3"),
        "avx" => is_x86_feature_detected!("avx"),
        "avx2" => is_x86_feature_detected!("avx2"),
        "fma" => is_x86_feature_detected!("fma"),
        "f16c" => is_x86_feature_detected!("f16c"),
        "bmi2" => is_x86_feature_detected!("bmi2"),
        "avxvnni" => is_x86_feature_detected!("avxvnni"),
        "avx512f" => is_x86_feature_detected!("avx512f"),
        "avx512vnni" => is_x86_feature_detected!("avx512vnni"),
        _ => false,
    }
}

/// Elsewhere the build targets the architecture's baseline.
#[cfg(not(target_arch = "x86_64"))]
fn offered(_: &str) -> bool {
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_processor_is_refused_with_both_ways_out() {
        let refusal = require(&["avx", "avx2", "fma"], |name| name == "avx").unwrap_err();
        for part in ["lacks avx2, fma,", "GGML_AVX2=OFF", "\"openai\""] {
            assert!(refusal.to_string().contains(part), "{refusal}");
        }
    }
}
