//! Small text encoders: embeddings and entities.
