//! Big-endian WAV. FFmpeg reads its samples as little-endian, and refuses its longer headers.

const PCM: u16 = 1;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const EXTENSIBLE: u16 = 0xFFFE;
/// Of the fields in a plain `fmt ` chunk, after its tag.
const FIELD_WIDTHS: [usize; 5] = [2, 4, 4, 2, 2];

/// The same audio as an ordinary WAV file.
pub(crate) fn to_riff(rifx: &[u8]) -> Option<Vec<u8>> {
    let (format, data) = (chunk(rifx, b"fmt ")?, chunk(rifx, b"data")?);
    let word = |at: usize| Some(u16::from_be_bytes(*format.get(at..)?.first_chunk()?));
    let tag = match word(0)? {
        // Writers store the subformat's tag as either a 16-bit or a 32-bit number.
        EXTENSIBLE => word(24)? | word(26)?,
        tag => tag,
    };
    let width = usize::from(word(12)?.checked_div(word(2)?)?);
    if width == 0 || ![PCM, FLOAT, A_LAW, MU_LAW].contains(&tag) {
        return None;
    }

    let length = u32::try_from(data.len()).ok()?;
    let mut riff = [b"RIFF", &(length + 36).to_le_bytes()[..], b"WAVEfmt \x10\0\0\0"].concat();
    riff.extend(tag.to_le_bytes());
    let mut fields = format.get(2..16)?;
    for width in FIELD_WIDTHS {
        riff.extend(fields.split_off(..width)?.iter().rev());
    }
    riff.extend(b"data");
    riff.extend(length.to_le_bytes());
    riff.extend(data.chunks_exact(width).flat_map(|sample| sample.iter().rev()));
    Some(riff)
}

/// A chunk's content, or as much of it as the file holds.
fn chunk<'a>(file: &'a [u8], id: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = file.get(12..)?;
    loop {
        let (name, after) = rest.split_first_chunk::<4>()?;
        let (length, content) = after.split_first_chunk()?;
        let length = u32::from_be_bytes(*length) as usize;
        if name == id {
            return Some(&content[..length.min(content.len())]);
        }
        rest = content.get(length + length % 2..)?;
    }
}
