//! Checking the write-ahead log. SQLite reads one up to its first bad frame, says nothing of the
//! rest, and writes over it. The formats are those of sqlite.org/walformat.html.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::Path,
};

const HEADER: usize = 32;
const FRAME_HEADER: usize = 24;
/// With the lowest bit set, the checksums are of big-endian words.
const MAGIC: u32 = 0x377f_0682;

#[derive(Debug, PartialEq)]
pub enum Log {
    Whole,
    /// Commits are missing from its end, as they also can be after a power cut.
    Torn,
    Unreadable,
}

/// Call it only while no connection is open, in any process.
pub fn inspect(database: &Path) -> io::Result<Log> {
    let index = fs::read(database.with_extension("db-shm")).unwrap_or_default();
    let torn_if = |is_torn| if is_torn { Log::Torn } else { Log::Whole };
    let path = database.with_extension("db-wal");
    let size = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => 0,
        file => file?.len(),
    };
    if size <= HEADER as u64 {
        return Ok(torn_if(indexed(&index).is_some_and(|(frames, _)| frames > 0)));
    }
    let mut log = BufReader::new(File::open(path)?);
    let mut header = [0; HEADER];
    log.read_exact(&mut header)?;
    let (magic, page, salt) = (word(&header, 0), word(&header, 8), &header[16..24]);
    let decode = if magic & 1 == 1 { u32::from_be_bytes } else { u32::from_le_bytes };
    let mut sum = checksum([0, 0], &header[..24], decode);
    if magic & !1 != MAGIC || page > 1 << 16 || sum != [word(&header, 24), word(&header, 28)] {
        return Ok(Log::Unreadable);
    }
    let mut frame = vec![0; FRAME_HEADER + page as usize];
    let (mut is_valid, mut committed, mut stranded) = (true, 0, 0);
    for number in 1..=(size - HEADER as u64) / frame.len() as u64 {
        log.read_exact(&mut frame)?;
        sum = checksum(checksum(sum, &frame[..8], decode), &frame[FRAME_HEADER..], decode);
        // Frames with another salt are left from before the log began again.
        let is_current = &frame[8..16] == salt;
        is_valid &= is_current && sum == [word(&frame, 16), word(&frame, 20)];
        match is_current && word(&frame, 4) != 0 {
            true if is_valid => committed = number,
            true => stranded += 1,
            false => {}
        }
    }
    let is_short = indexed(&index).is_some_and(|(frames, of)| of == salt && frames > committed);
    // One stranded commit may be a write that was never finished.
    Ok(torn_if(is_short || stranded > 1))
}

/// How many frames were committed, and their salt, by the index that a killed process leaves.
fn indexed(index: &[u8]) -> Option<(u64, &[u8])> {
    let (header, copy) = index.get(..96)?.split_at(48);
    let native = |at| u32::from_ne_bytes(word(header, at).to_be_bytes());
    let is_sound = checksum([0, 0], &header[..40], u32::from_ne_bytes) == [native(40), native(44)];
    (is_sound && header == copy).then(|| (native(16).into(), &header[32..40]))
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_be_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

fn checksum([mut a, mut b]: [u32; 2], bytes: &[u8], decode: fn([u8; 4]) -> u32) -> [u32; 2] {
    for [first, second] in bytes.as_chunks().0.as_chunks().0 {
        a = a.wrapping_add(decode(*first)).wrapping_add(b);
        b = b.wrapping_add(decode(*second)).wrapping_add(a);
    }
    [a, b]
}
