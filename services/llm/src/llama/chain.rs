//! llama.cpp's chain of samplers, behind a safe type.
#![allow(unsafe_code)]

use std::ptr::NonNull;

use llama_cpp_sys_2 as sys;

use super::native::Token;

const MIN_P: f32 = 0.1;
const REPEAT_PENALTY: f32 = 1.1;
const REPEAT_WINDOW: i32 = 64;
/// llama.cpp then picks a seed.
const RANDOM_SEED: u32 = u32::MAX;

pub type Candidate = sys::llama_token_data;

pub struct SamplerChain(NonNull<sys::llama_sampler>);

// SAFETY: the chain is tied to no thread, and only `&mut self` reaches it.
unsafe impl Send for SamplerChain {}

impl SamplerChain {
    pub fn new(vocabulary: i32, temperature: f32) -> Self {
        // SAFETY: each call takes only numbers, and the chain owns the samplers that it is given.
        let chain = unsafe {
            let chain = sys::llama_sampler_chain_init(sys::llama_sampler_chain_default_params());
            for sampler in [
                sys::llama_sampler_init_penalties(
                    vocabulary,
                    REPEAT_WINDOW,
                    REPEAT_PENALTY,
                    0.,
                    0.,
                ),
                sys::llama_sampler_init_min_p(MIN_P, 1),
                sys::llama_sampler_init_temp(temperature),
                sys::llama_sampler_init_dist(RANDOM_SEED),
            ] {
                sys::llama_sampler_chain_add(chain, sampler);
            }
            chain
        };
        Self(NonNull::new(chain).expect("llama.cpp aborts when it cannot allocate"))
    }

    /// Picks one of the `candidates`, and counts it towards the penalty for repeats.
    pub fn draw(&mut self, mut candidates: Vec<Candidate>) -> Option<Token> {
        if candidates.is_empty() {
            return None;
        }
        let mut array = sys::llama_token_data_array {
            data: candidates.as_mut_ptr(),
            size: candidates.len(),
            selected: -1,
            sorted: false,
        };
        // SAFETY: the array comes with its length, and these samplers change it in place.
        unsafe { sys::llama_sampler_apply(self.0.as_ptr(), &mut array) };
        let token = candidates.get(usize::try_from(array.selected).ok()?)?.id;
        // SAFETY: the chain has just picked the token.
        unsafe { sys::llama_sampler_accept(self.0.as_ptr(), token) };
        Some(token)
    }
}

impl Drop for SamplerChain {
    fn drop(&mut self) {
        // SAFETY: nothing uses it after this.
        unsafe { sys::llama_sampler_free(self.0.as_ptr()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_far_likelier_token_is_drawn_wherever_it_stands() {
        for likely in 0..5 {
            let scored = |id| Candidate { id, logit: if id == likely { 9.0 } else { 1.0 }, p: 0.0 };
            assert_eq!(SamplerChain::new(5, 0.3).draw((0..5).map(scored).collect()), Some(likely));
        }
        assert_eq!(SamplerChain::new(5, 0.3).draw(Vec::new()), None);
    }
}
