//! A Kokoro voice's file: one style vector for each length of passage.

use std::{
    fs::File,
    io::{Read, Seek},
    path::Path,
};

use anyhow::{anyhow, bail, ensure};
use zip::ZipArchive;

use crate::provider::some_of;

pub const STYLE_VALUES: usize = 256;
const STYLE_BYTES: usize = STYLE_VALUES * 4;
/// Voices have 510 or 511 styles.
const STYLES: std::ops::RangeInclusive<usize> = 500..=512;
const MAX_BYTES: u64 = 1 << 20;

pub struct Pack {
    values: Vec<f32>,
    /// The voices in the same file, if it has several.
    pub siblings: Vec<String>,
}

impl Pack {
    /// Takes raw floats, NumPy's `.npy`, PyTorch's `.pt`, or an archive of `.npy` voices.
    pub fn read(file: &Path, name: &str) -> anyhow::Result<Self> {
        Self::parse(File::open(file)?, name)
            .map_err(|error| anyhow!("cannot use {} as a Kokoro voice: {error}", file.display()))
    }

    fn parse(mut source: impl Read + Seek, name: &str) -> anyhow::Result<Self> {
        let (mut bytes, mut siblings) = (Vec::new(), Vec::new());
        if let Ok(mut archive) = ZipArchive::new(&mut source) {
            let entries = Vec::from_iter(archive.file_names().flatten().map(String::from));
            siblings.extend(
                entries.iter().filter_map(|entry| Some(entry.strip_suffix(".npy")?.into())),
            );
            let wanted =
                |entry: &&String| entry.ends_with("/data/0") || **entry == format!("{name}.npy");
            let Some(entry) = entries.iter().find(wanted) else {
                let names = some_of(siblings.iter().map(String::as_str));
                bail!("it has several, so write FILE#NAME with one of {names}");
            };
            archive.by_name(entry)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
        } else {
            source.rewind()?;
            source.take(MAX_BYTES).read_to_end(&mut bytes)?;
        }
        let (header, values) = bytes.split_at(bytes.len() % STYLE_BYTES);
        let values =
            Vec::from_iter(values.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)));
        ensure!(
            (header.is_empty() || header.starts_with(b"\x93NUMPY"))
                && STYLES.contains(&(values.len() / STYLE_VALUES))
                && values.iter().all(|value| value.abs() < 100.0),
            "it does not hold 510 styles of 256 floats; use a file such as af_heart.bin"
        );
        Ok(Self { values, siblings })
    }

    pub fn style(&self, phonemes: usize) -> &[f32] {
        let styles = self.values.as_chunks::<STYLE_VALUES>().0;
        &styles[phonemes.clamp(1, styles.len()) - 1]
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use zip::{ZipWriter, write::SimpleFileOptions};

    use super::*;

    fn archive(entries: &[(&str, &[u8])]) -> Vec<u8> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in entries {
            archive.start_file(*name, SimpleFileOptions::default()).unwrap();
            archive.write_all(bytes).unwrap();
        }
        archive.finish().unwrap().into_inner()
    }

    #[test]
    fn every_form_of_a_voice_gives_the_same_styles_and_others_are_refused() {
        let value = |index: usize| (index / STYLE_VALUES) as f32 / 8.0;
        let raw = Vec::from_iter((0..510 * STYLE_VALUES).flat_map(|n| value(n).to_le_bytes()));
        let npy = [b"\x93NUMPY", &[b' '; 122][..], &raw].concat();
        let several = archive(&[("af_one.npy", b""), ("bm_two.npy", &npy)]);
        let torch = archive(&[("af_one/data.pkl", b""), ("af_one/data/0", &raw)]);
        for (file, name) in [(&raw, ""), (&npy, ""), (&several, "bm_two"), (&torch, "")] {
            let pack = Pack::parse(Cursor::new(file), name).unwrap();
            assert_eq!([9, 600].map(|count| pack.style(count)[255]), [1.0, 509.0 / 8.0]);
        }
        for (file, fix) in [(&several[..], "af_one, bm_two"), (&raw[1..], "510"), (&[], "510")] {
            assert!(Pack::parse(Cursor::new(file), "").err().unwrap().to_string().contains(fix));
        }
    }
}
