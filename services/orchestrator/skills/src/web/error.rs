//! Why a page is not read.

use antiphon_language::Line;
use reqwest::StatusCode;
use serde_json::json;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.line())]
pub enum PageError {
    NotAnAddress,
    NotHttp,
    HasCredentials,
    Private,
    Unreachable { site: String },
    Status(StatusCode),
    TooManyRedirects,
    NotText,
    BrokeOff,
    Empty,
}

impl PageError {
    pub fn line(&self) -> Line {
        match self {
            Self::NotAnAddress => Line::plain("web.not_an_address"),
            Self::NotHttp => Line::plain("web.not_http"),
            Self::HasCredentials => Line::plain("web.has_credentials"),
            Self::Private => Line::plain("web.private"),
            Self::Unreachable { site } => Line::new("web.unreachable", json!({"site": site})),
            Self::Status(status) => Line::new("web.status", json!({"status": status.as_u16()})),
            Self::TooManyRedirects => Line::plain("web.redirects"),
            Self::NotText => Line::plain("web.not_text"),
            Self::BrokeOff => Line::plain("web.broke_off"),
            Self::Empty => Line::plain("web.empty"),
        }
    }
}
