//! Where an item's words came from, which decides who may be told them again.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Provenance {
    /// When the oldest turn that it may repeat was said, in Unix milliseconds.
    pub reach_ms: i64,
    /// A reply in words of our own.
    pub is_ours: bool,
    /// The memories that it may repeat, by id, until the store has been told of them.
    pub memories: Vec<u64>,
    /// It may repeat a memory that has been deleted.
    pub is_forgotten: bool,
}

impl Provenance {
    /// Whether it may be used in front of a device that was paired at `horizon_ms`.
    pub fn is_usable(&self, horizon_ms: i64) -> bool {
        !self.is_forgotten && self.reach_ms >= horizon_ms
    }
}
