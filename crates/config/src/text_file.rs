//! Reading a text file as an editor has saved it.

use std::{fs, io, path::Path};

/// UTF-8, or what a byte order mark says. Bytes that are not text are refused.
pub fn read_text(path: &Path) -> io::Result<String> {
    let bytes = fs::read(path)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        let problem = "stream did not contain valid UTF-8";
        return Err(io::Error::new(io::ErrorKind::InvalidData, problem));
    }
    Ok(text.into_owned())
}

#[test]
fn a_byte_order_mark_is_honoured_and_other_encodings_are_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let read = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        read_text(file.path()).map_err(|error| error.kind())
    };
    for bytes in [&b"\xC3\xA9"[..], b"\xEF\xBB\xBF\xC3\xA9", b"\xFF\xFE\xE9\x00"] {
        assert_eq!(read(bytes), Ok("é".into()));
    }
    assert_eq!(read(b"\xE9"), Err(io::ErrorKind::InvalidData));
}
