//! Room on the disk, and a reserve of it: a database cannot delete without first writing.

use std::{
    fs::File,
    io::{self, Read},
    os::unix::fs::OpenOptionsExt,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use antiphon_disk::{folder_of, space};
use antiphon_telemetry::meter;
use parking_lot::Mutex;
use rustix::fs::{FallocateFlags, fallocate};

const RESERVE: &str = "antiphon.reserve";
const MOST_RESERVED: u64 = 8 << 20;
/// Of a small disk, no more than one part in this many is reserved.
const PARTS: u64 = 8;

pub struct Room {
    reserve: PathBuf,
    reserved: u64,
    loans: Mutex<usize>,
    is_full: AtomicBool,
}

/// While one lasts, the reserve is not built up again.
pub struct Loan<'a> {
    room: &'a Room,
    /// The disk was nearly full, so the reserve has been given up.
    pub is_drawn: bool,
}

impl Room {
    pub fn of(home: &Path) -> Self {
        let reserved = space(home).map_or(u64::MAX, |disk| disk.total / PARTS).min(MOST_RESERVED);
        let (reserve, loans) = (home.join(RESERVE), Mutex::new(0));
        Self { reserve, reserved, loans, is_full: false.into() }
    }

    /// How long the write-ahead log should get. The reserve has to cover moving it into the database.
    pub fn log_limit(&self) -> u64 {
        self.reserved / 4
    }

    /// Whether `bytes` can be written without bringing the disk near to full.
    pub fn has(&self, bytes: u64) -> bool {
        self.free() >= bytes + self.reserved
    }

    pub fn is_full(&self) -> bool {
        self.is_full.load(Relaxed)
    }

    pub fn lend(&self) -> Loan<'_> {
        *self.loans.lock() += 1;
        let is_drawn = !self.has(0);
        if is_drawn {
            self.release();
        }
        Loan { room: self, is_drawn }
    }

    /// Gives the reserve's space to the disk. Only the holder of a loan may.
    pub fn release(&self) {
        let _ = File::options().write(true).truncate(true).open(&self.reserve);
    }

    /// Builds the reserve up as far as there is room, and notes whether the disk is full.
    pub fn review(&self) {
        let loans = self.loans.lock();
        if *loans == 0 {
            // What is missing is tried for again at the next review.
            let _ = self.restock();
            let is_full = self.free() < self.log_limit();
            meter::level("disk_full", is_full.into());
            let home = folder_of(&self.reserve).display();
            match (self.is_full.swap(is_full, Relaxed), is_full) {
                (false, true) => tracing::error!("the disk that holds {home} is full; make room"),
                (true, false) => tracing::info!("the disk that holds {home} has room again"),
                _ => {}
            }
        }
    }

    fn restock(&self) -> io::Result<()> {
        let held = self.reserve.metadata().map_or(0, |file| file.len());
        let more = self.reserved.saturating_sub(held).min(self.free());
        if more == 0 {
            return Ok(());
        }
        let mut file = File::options().append(true).create(true).mode(0o600).open(&self.reserve)?;
        match fallocate(&file, FallocateFlags::empty(), held, more) {
            // ZFS cannot, and would compress zeros to nothing.
            Err(rustix::io::Errno::OPNOTSUPP) => {
                io::copy(&mut File::open("/dev/urandom")?.take(more), &mut file).map(drop)
            }
            allocated => Ok(allocated?),
        }
    }

    fn free(&self) -> u64 {
        space(folder_of(&self.reserve)).map_or(u64::MAX, |disk| disk.free)
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        *self.room.loans.lock() -= 1;
        self.room.review();
    }
}
