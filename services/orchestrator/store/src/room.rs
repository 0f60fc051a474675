//! Room on the disk, and a reserve of it: a database cannot delete without first writing.
//!
//! Only half of the reserve is lent for that. A write may fill the disk with the log, which can be
//! emptied only by growing the database, and the other half is for this.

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
    loans: Mutex<Loans>,
    is_full: AtomicBool,
}

#[derive(Default)]
struct Loans {
    open: usize,
    is_drawn: bool,
}

/// While one lasts, the reserve is not built up again.
pub struct Loan<'a> {
    room: &'a Room,
    /// The disk was nearly full, so the reserve has been drawn on.
    pub is_drawn: bool,
}

impl Room {
    pub fn of(home: &Path) -> Self {
        let reserved = space(home).map_or(u64::MAX, |disk| disk.total / PARTS).min(MOST_RESERVED);
        let (reserve, loans) = (home.join(RESERVE), Mutex::default());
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
        self.loans.lock().open += 1;
        let is_drawn = !self.has(0);
        if is_drawn {
            self.draw();
        }
        Loan { room: self, is_drawn }
    }

    /// Gives the lent half to the disk, unless it has it. Only the holder of a loan may.
    pub fn draw(&self) {
        if !std::mem::replace(&mut self.loans.lock().is_drawn, true) {
            self.cut_to(self.held() / 2);
        }
    }

    /// Gives up all of the reserve, for work that frees at least what it takes.
    pub fn with_all<T>(&self, work: impl FnOnce() -> T) -> T {
        let (_loan, held) = (self.lend(), self.held());
        self.cut_to(0);
        let outcome = work();
        let _ = self.restock(held.min(self.free() / 2));
        outcome
    }

    /// Builds the reserve up as far as there is room, and notes whether the disk is full.
    pub fn review(&self) {
        let mut loans = self.loans.lock();
        if loans.open == 0 {
            loans.is_drawn = false;
            // What is missing is tried for again at the next review.
            let _ = self.restock(self.reserved);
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

    fn restock(&self, bytes: u64) -> io::Result<()> {
        let held = self.held();
        let more = bytes.saturating_sub(held).min(self.free());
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

    fn held(&self) -> u64 {
        self.reserve.metadata().map_or(0, |file| file.len())
    }

    fn cut_to(&self, bytes: u64) {
        let _ =
            File::options().write(true).open(&self.reserve).and_then(|file| file.set_len(bytes));
    }

    pub fn free(&self) -> u64 {
        space(folder_of(&self.reserve)).map_or(u64::MAX, |disk| disk.free)
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.room.loans.lock().open -= 1;
        self.room.review();
    }
}
