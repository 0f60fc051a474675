//! A frame is a line of JSON, then more JSON and a payload whose lengths that line gives.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};

/// Of the line, and of the data. A server's list of voices can take hundreds of kilobytes.
const MAX_JSON_BYTES: usize = 4 << 20;
const MAX_PAYLOAD_BYTES: usize = 16 << 20;
const READ_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub kind: String,
    /// An object.
    pub data: Value,
    pub payload: Vec<u8>,
}

/// Each ends a sentence about the other side.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("broke off the connection")]
    Cut,
    #[error("does not speak the Wyoming protocol")]
    Malformed,
    #[error("sent an event with over 4 MiB of JSON or 16 MiB of audio")]
    TooLarge,
}

impl Event {
    pub fn new(kind: &str, data: Value) -> Self {
        Self { kind: kind.into(), data, payload: Vec::new() }
    }

    pub fn encode(&self) -> Vec<u8> {
        let data = self.data.to_string();
        let mut line = json!({ "type": self.kind, "data_length": data.len() });
        if !self.payload.is_empty() {
            line["payload_length"] = self.payload.len().into();
        }
        [line.to_string().as_bytes(), b"\n", data.as_bytes(), &self.payload].concat()
    }

    pub async fn write(&self, to: &mut (impl AsyncWrite + Unpin)) -> Result<(), Error> {
        to.write_all(&self.encode()).await.map_err(|_| Error::Cut)
    }
}

#[derive(Deserialize)]
struct Line {
    r#type: String,
    data: Option<Map<String, Value>>,
    data_length: Option<usize>,
    payload_length: Option<usize>,
}

pub struct Reader<R> {
    source: R,
    buffer: Vec<u8>,
    /// How much of the buffer is known to hold no line break.
    searched: usize,
    /// Of the frame whose rest is awaited.
    line: Option<Line>,
}

impl<R: AsyncRead + Unpin> Reader<R> {
    pub fn new(source: R) -> Self {
        Self { source, buffer: Vec::new(), searched: 0, line: None }
    }

    pub fn into_source(self) -> R {
        self.source
    }

    /// None when the other side has closed between frames. Safe to cancel.
    pub async fn read(&mut self) -> Result<Option<Event>, Error> {
        loop {
            if let Some(event) = self.take()? {
                return Ok(Some(event));
            }
            self.buffer.reserve(READ_BYTES);
            match self.source.read_buf(&mut self.buffer).await {
                Ok(0) if self.buffer.is_empty() && self.line.is_none() => return Ok(None),
                Ok(0) | Err(_) => return Err(Error::Cut),
                Ok(_) => {}
            }
        }
    }

    fn take(&mut self) -> Result<Option<Event>, Error> {
        if self.line.is_none() {
            self.line = self.take_line()?;
        }
        let Some(line) = &self.line else { return Ok(None) };
        let (data_end, payload) = (line.data_length.unwrap_or(0), line.payload_length.unwrap_or(0));
        if data_end > MAX_JSON_BYTES || payload > MAX_PAYLOAD_BYTES {
            return Err(Error::TooLarge);
        }
        let end = data_end + payload;
        let Some(line) = self.line.take_if(|_| self.buffer.len() >= end) else { return Ok(None) };
        let mut data = line.data.unwrap_or_default();
        if data_end > 0 {
            data.extend(parse::<Map<String, Value>>(&self.buffer[..data_end])?);
        }
        let payload = self.buffer[data_end..end].to_vec();
        self.buffer.drain(..end);
        Ok(Some(Event { kind: line.r#type, data: data.into(), payload }))
    }

    fn take_line(&mut self) -> Result<Option<Line>, Error> {
        let found = self.buffer[self.searched..].iter().position(|&byte| byte == b'\n');
        self.searched = found.map_or(self.buffer.len(), |at| self.searched + at);
        if self.searched > MAX_JSON_BYTES {
            return Err(Error::TooLarge);
        }
        if found.is_none() {
            return Ok(None);
        }
        let line = parse(&self.buffer[..self.searched])?;
        self.buffer.drain(..=std::mem::take(&mut self.searched));
        Ok(Some(line))
    }
}

fn parse<T: serde::de::DeserializeOwned>(json: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(json).map_err(|_| Error::Malformed)
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::Format;

    /// Every event, and how the bytes ended, when they arrive in two parts.
    fn read_all(bytes: &[u8], split: usize) -> (Vec<Event>, Option<String>) {
        let (first, second) = bytes.split_at(split % (bytes.len() + 1));
        let (mut reader, mut events) = (Reader::new(first.chain(second)), Vec::new());
        loop {
            match reader.read().now_or_never().unwrap() {
                Ok(Some(event)) => events.push(event),
                end => return (events, end.err().map(|error| error.to_string())),
            }
        }
    }

    fn any_event() -> impl Strategy<Value = Event> {
        let number = || prop_oneof![0..6u64, any::<u64>()];
        let parts = (".{0,9}", ".{0,9}", [number(), number(), number()], any::<Vec<u8>>());
        parts.prop_map(|(kind, text, [rate, width, channels], payload)| {
            let data = json!({ "text": text, "rate": rate, "width": width, "channels": channels });
            Event { kind, data, payload }
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn whole_frames_come_back_and_damaged_ones_read_the_same_however_they_are_split(
            events in prop::collection::vec(any_event(), 1..5),
            damage in prop::collection::vec(
                (any::<usize>(), 0..4usize, "[-0-9e.{}\\[\":,\n\u{0}é]{0,3}|[0-9]{5,22}"),
                1..4,
            ),
            split: usize,
        ) {
            let mut bytes: Vec<u8> = events.iter().flat_map(Event::encode).collect();
            prop_assert_eq!(read_all(&bytes, split), (events, None));
            for (at, cut, added) in damage {
                let at = at % bytes.len();
                bytes.splice(at..(at + cut).min(bytes.len()), added.bytes());
            }
            let (events, end) = read_all(&bytes, split);
            for event in &events {
                let samples = Format::of(event).map(|format| format.samples(&event.payload));
                prop_assert!(samples.iter().flatten().all(|sample| sample.abs() <= 1.0));
            }
            prop_assert_eq!((events, end), read_all(&bytes, 0));
        }
    }

    #[tokio::test]
    async fn frames_survive_any_split_and_data_in_the_line_is_merged() {
        let sound =
            Event { payload: b"\n\0{".into(), ..Event::new("a", json!({ "text": "é\n" })) };
        let both = b"{\"type\":\"b\",\"data\":{\"x\":1,\"y\":1},\"data_length\":7}\r\n{\"y\":2}";
        let bare = b"{\"type\":\"c\",\"data\":null,\"payload_length\":null}\n";
        let bytes = [&sound.encode()[..], both, bare].concat();
        let all = [sound, Event::new("b", json!({ "x": 1, "y": 2 })), Event::new("c", json!({}))];
        for split in 0..bytes.len() {
            let mut reader = Reader::new((&bytes[..split]).chain(&bytes[split..]));
            for event in &all {
                assert_eq!(reader.read().await.unwrap().as_ref(), Some(event));
            }
            assert_eq!(reader.read().await.unwrap(), None);
        }
    }

    #[tokio::test]
    async fn what_is_not_a_whole_frame_of_a_fair_size_is_an_error() {
        for (bytes, error) in [
            ("HTTP/1.1 400 Bad Request\r\n".into(), Error::Malformed),
            ("{\"type\":\"a\",\"data_length\":2}\n[]".into(), Error::Malformed),
            ("{\"type\":\"a\",\"payload_length\":2}\n".into(), Error::Cut),
            ("{\"type\":\"a\",\"payload_length\":99999999999}\n".into(), Error::TooLarge),
            (" ".repeat(MAX_JSON_BYTES + 1), Error::TooLarge),
        ] {
            let found = Reader::new(bytes.as_bytes()).read().await.unwrap_err();
            assert_eq!(found.to_string(), error.to_string());
        }
    }
}
