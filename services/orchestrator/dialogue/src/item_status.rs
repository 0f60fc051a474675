//! How far a turn or a reply has got.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemStatus {
    Open,
    Completed,
    Interrupted,
    Failed,
}
