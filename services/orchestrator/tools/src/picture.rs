//! What a tool gives a model to look at. It is never stored, logged or sent to a client.

use std::fmt;

pub const MAX_IMAGE_BYTES: usize = 8 << 20;

#[derive(Clone, PartialEq)]
pub enum Picture {
    /// The asking device's fresh frame, which only the conversation has.
    Shared,
    Taken {
        camera: String,
        media_type: &'static str,
        data: Vec<u8>,
    },
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Picture")
    }
}
