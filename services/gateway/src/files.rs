//! The gateway's few small files.

use std::{io, path::Path};

use anyhow::anyhow;

pub const PRIVATE: u32 = 0o600;
pub const READABLE: u32 = 0o644;

/// None if there is no such file.
pub fn read(path: &Path) -> anyhow::Result<Option<String>> {
    match antiphon_config::read_text(path) {
        Ok(text) => Ok(Some(text.trim().to_owned())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => {
            Err(anyhow!("cannot read {} ({error}); it must be readable text", path.display()))
        }
    }
}

/// Writes the whole file or none of it.
pub fn write(path: &Path, text: &str, mode: u32) -> anyhow::Result<()> {
    antiphon_disk::write(path, format!("{}\n", text.trim()).as_bytes(), mode).map_err(|error| {
        anyhow!("cannot write {} ({error}); let the gateway write to its folder", path.display())
    })
}

#[test]
fn a_byte_order_mark_is_honoured_and_what_is_not_text_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("token");
    assert_eq!(read(&path).unwrap(), None);
    for saved in [&b"hi\n"[..], b"\xef\xbb\xbfhi\r\n", b"\xff\xfeh\0i\0"] {
        std::fs::write(&path, saved).unwrap();
        assert_eq!(read(&path).unwrap().unwrap(), "hi");
    }
    std::fs::write(&path, b"h\xe9").unwrap();
    assert!(read(&path).unwrap_err().to_string().contains("must be readable text"));
}
