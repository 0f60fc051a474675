//! Turning a model's text into words that can be spoken.
