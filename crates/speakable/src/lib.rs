//! Turning a model's text into words that can be spoken.
//!
//! A [`Filter`] takes out what is not meant for the ear, a [`SentenceLimit`] ends the reply, a
//! [`Segmenter`] cuts it into pieces, and a [`Reading`] gives the words for each piece. However the
//! text arrives and wherever it is cut, the words are the same.

mod breaks;
mod english;
mod filter;
mod limit;
mod reading;
mod rules;
mod segmenter;
mod symbols;
#[cfg(test)]
mod tests;

pub use breaks::{Break, leans};
pub use filter::Filter;
pub use limit::SentenceLimit;
pub use reading::Reading;
pub use rules::{Dots, Rules};
pub use segmenter::Segmenter;
