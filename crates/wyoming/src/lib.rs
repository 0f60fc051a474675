//! The Wyoming protocol's frames.
