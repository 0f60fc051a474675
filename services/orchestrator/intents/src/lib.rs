//! What a user's words ask for, worked out without a language model.
