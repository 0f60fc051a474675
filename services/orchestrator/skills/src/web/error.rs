//! Why a page is not read. Each begins with a sentence that can be spoken.

use reqwest::StatusCode;

#[derive(Debug, thiserror::Error)]
pub enum PageError {
    #[error("That is not a web address.")]
    NotAnAddress,
    #[error("I can read only http and https addresses.")]
    NotHttp,
    #[error("I won't read an address with a user or password in it.")]
    HasCredentials,
    #[error("That address is private, so I won't read it.")]
    Private,
    #[error("I can't reach {site}.")]
    Unreachable { site: String },
    #[error("That page {}. It answered HTTP {}.", refusal(*.0), .0.as_u16())]
    Status(StatusCode),
    #[error("That page redirects too many times.")]
    TooManyRedirects,
    #[error("That address is not a page of text.")]
    NotText,
    #[error("That page broke off.")]
    BrokeOff,
    #[error("That page has no text that I can read.")]
    Empty,
}

fn refusal(status: StatusCode) -> &'static str {
    match status.as_u16() {
        404 | 410 => "does not exist",
        500.. => "is not working",
        _ => "would not let me read it",
    }
}
