//! How Antiphon itself sounds on each device: its volume, and a voice that is designed by speaking.

mod design;
pub mod intents;
mod kept;
mod loudness;
mod sound;
mod studio;
#[cfg(test)]
mod tests;
mod traits;
mod voices;
mod volume;

use std::sync::Arc;

use antiphon_tools::Tool;

pub use self::voices::Voices;

pub fn tools(voices: &Arc<Voices>) -> Vec<Arc<dyn Tool>> {
    vec![
        Arc::new(volume::Volume(voices.clone())),
        Arc::new(design::Design(voices.clone())),
        Arc::new(kept::Kept(voices.clone())),
    ]
}
