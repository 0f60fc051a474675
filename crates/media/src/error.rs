//! Each message names the cause and the fix. The caller says which file it is about.

use std::io;

use antiphon_audio::RateError;

/// The longest recording that is decoded.
pub const MAX_MINUTES: u32 = 30;

#[derive(Debug, thiserror::Error)]
pub enum MediaError {
    #[error("the file cannot be read ({0}); check its path and permissions")]
    Unreadable(io::Error),
    #[error("the file is empty (0 bytes), so it is not audio; record or copy it again")]
    Empty,
    #[error(
        "the file is not audio, or is too damaged to read; use a WAV, FLAC, MP3, Ogg, M4A, AIFF \
         or WebM recording"
    )]
    NotAudio,
    #[error("the file has no audio track; use a recording that has sound")]
    NoTrack,
    #[error("the file's audio encoding ({0}) cannot be decoded; convert it to WAV or FLAC")]
    Encoding(&'static str),
    #[error("the recording is over {MAX_MINUTES} minutes long; split it into shorter files")]
    TooLong,
    #[error("the recording is too big to decode; convert it to mono FLAC at 48 kHz or less")]
    TooBig,
    #[error(transparent)]
    Rate(#[from] RateError),
    #[error(transparent)]
    NoFfmpeg(#[from] NoFfmpeg),
}

#[derive(Clone, Debug, thiserror::Error)]
#[error(
    "FFmpeg cannot be loaded ({0}); install that library, or build Antiphon again, and restart"
)]
pub struct NoFfmpeg(pub(crate) String);

/// Written out so that the cause, which the message holds, is not also its source.
impl From<io::Error> for MediaError {
    fn from(cause: io::Error) -> Self {
        Self::Unreadable(cause)
    }
}
