//! What a request for a transcription asks for.

use axum::{
    body::Bytes,
    extract::{Multipart, multipart::MultipartError},
};

use crate::{api::body::MAX_UPLOAD_MIB, error::ApiError};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Format {
    #[default]
    Json,
    Text,
    VerboseJson,
    Srt,
    Vtt,
}

#[derive(Default)]
pub struct Form {
    pub file: Option<Bytes>,
    pub language: String,
    /// How many were offered as `languages`.
    languages: usize,
    pub format: Format,
    pub stream: bool,
}

impl Form {
    /// Hints that change no answer's shape, such as `prompt` and `temperature`, are passed over.
    pub async fn read(mut multipart: Multipart) -> Result<Self, ApiError> {
        let unreadable = |error: MultipartError| {
            let fix = format!("send a file of at most {MAX_UPLOAD_MIB} MiB");
            ApiError::new(error.status(), "invalid_body", format!("{}; {fix}", error.body_text()))
        };
        // The whole form is read first: a client that is still sending would miss its refusal.
        let (mut form, mut refusal) = (Self::default(), Ok(()));
        while let Some(field) = multipart.next_field().await.map_err(unreadable)? {
            let name = field.name().unwrap_or_default().trim_end_matches("[]").to_owned();
            let value = field.bytes().await.map_err(unreadable)?;
            match &*name {
                "file" => form.file = Some(value),
                _ => refusal = refusal.and(form.set(&name, String::from_utf8_lossy(&value).trim())),
            }
        }
        if form.stream && !matches!(form.format, Format::Json | Format::Text) {
            return Err(ApiError::unsupported("a stream has no times; leave out response_format"));
        }
        refusal.map(|()| form)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), ApiError> {
        let refuse = |message| Err(ApiError::unsupported(message));
        match (name, value) {
            (_, "") => {}
            ("language", _) => self.language = value.into(),
            // Among several, the recogniser decides.
            ("languages", _) => {
                self.languages += 1;
                self.language = if self.languages == 1 { value } else { "" }.into();
            }
            ("response_format", "json") => self.format = Format::Json,
            ("response_format", "text") => self.format = Format::Text,
            ("response_format", "verbose_json") => self.format = Format::VerboseJson,
            ("response_format", "srt") => self.format = Format::Srt,
            ("response_format", "vtt") => self.format = Format::Vtt,
            ("response_format", _) => {
                return refuse("response_format must be json, text, verbose_json, srt or vtt");
            }
            ("stream", "true" | "True" | "1") => self.stream = true,
            ("timestamp_granularities", "word") => {
                return refuse("words are not timed; set timestamp_granularities to segment");
            }
            ("include", _) => return refuse("there are no logprobs; leave out `include`"),
            ("known_speaker_names" | "known_speaker_references", _) => {
                return refuse("speakers are not told apart; leave out the known speakers");
            }
            _ => {}
        }
        Ok(())
    }
}
