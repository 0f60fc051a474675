//! A chat message's content, and the images that the Realtime socket also takes.

use antiphon_proto::{ChatMessage, Image, Role};
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use serde::Deserialize;

use crate::error::ApiError;

#[derive(Deserialize)]
pub struct Message {
    pub role: String,
    pub content: Content,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "content must be text or a list of parts")]
pub enum Content {
    Text(String),
    Parts(Vec<Part>),
}

#[derive(Deserialize)]
pub struct Part {
    #[serde(alias = "transcript")]
    text: Option<String>,
    image_url: Option<ImageUrl>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum ImageUrl {
    Bare(String),
    Wrapped { url: String },
}

impl TryFrom<Message> for ChatMessage {
    type Error = ApiError;

    fn try_from(message: Message) -> Result<Self, ApiError> {
        message.content.said_by(match &*message.role {
            "system" | "developer" => Role::System,
            "user" => Role::User,
            "assistant" => Role::Assistant,
            _ => return Err(ApiError::unsupported("a role must be system, user or assistant")),
        })
    }
}

impl Content {
    pub fn said_by(self, role: Role) -> Result<ChatMessage, ApiError> {
        let parts = match self {
            Self::Text(text) => return Ok(ChatMessage::new(role, text)),
            Self::Parts(parts) => parts,
        };
        let (mut texts, mut images) = (Vec::new(), Vec::new());
        for part in parts {
            match (part.text, part.image_url) {
                (_, Some(ImageUrl::Bare(url) | ImageUrl::Wrapped { url }))
                    if role == Role::User =>
                {
                    images.push(image(&url)?);
                }
                (Some(text), None) => texts.push(text),
                _ => {
                    let fix = "messages may hold only text, and the user's may hold images";
                    return Err(ApiError::unsupported(fix));
                }
            }
        }
        Ok(ChatMessage { images, ..ChatMessage::new(role, texts.join("\n")) })
    }
}

/// No address is fetched. The bytes decide the type, since some models refuse a wrong label.
pub fn image(data_url: &str) -> Result<Image, ApiError> {
    let form = "send an image as a data URL, such as data:image/jpeg;base64,...";
    let parts =
        data_url.trim_start().strip_prefix("data:").and_then(|it| it.split_once(";base64,"));
    let (_, encoded) = parts.ok_or_else(|| ApiError::invalid(form))?;
    let digits = encoded.split_ascii_whitespace().collect::<String>();
    let data = BASE64_STANDARD_NO_PAD.decode(digits.trim_end_matches('='));
    let data = data.map_err(|_| ApiError::invalid(format!("the image is not base64; {form}")))?;
    let kind = match &data[..] {
        [0x89, b'P', b'N', b'G', ..] => "png",
        [0xff, 0xd8, 0xff, ..] => "jpeg",
        [b'G', b'I', b'F', b'8', ..] => "gif",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "webp",
        _ => return Err(ApiError::invalid("send an image as PNG, JPEG, WebP or GIF")),
    };
    Ok(Image { media_type: format!("image/{kind}"), data: data.into() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_image_is_known_by_its_bytes_however_it_is_wrapped() {
        for url in ["data:image/png;base64,/9j/4A==", " data:;base64,/9j/\r\n4A\n"] {
            let image = image(url).unwrap();
            assert_eq!((&*image.media_type, image.data.len()), ("image/jpeg", 4));
        }
        for (url, fix) in [
            ("https://example.com/a.png", "data URL"),
            ("data:image/png;base64,???", "not base64"),
            ("data:image/png;base64,PHN2Zz4=", "PNG, JPEG"),
        ] {
            assert!(image(url).unwrap_err().message().contains(fix), "{url}");
        }
    }
}
