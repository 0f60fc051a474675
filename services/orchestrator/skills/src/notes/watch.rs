//! Asking the system which files have changed. It answers at once, so no edit is seen late.

use std::path::PathBuf;

pub use self::system::Watch;

/// None if anything may have.
pub type Changed = Option<Vec<PathBuf>>;

#[cfg(target_os = "linux")]
mod system {
    use std::{
        collections::HashMap,
        ffi::OsStr,
        mem::MaybeUninit,
        os::{fd::OwnedFd, unix::ffi::OsStrExt},
        path::{Path, PathBuf},
    };

    use rustix::{
        fs::inotify::{self, CreateFlags, ReadFlags, Reader, WatchFlags},
        io::Errno,
    };

    use super::Changed;

    /// The magic numbers of NFS, SMB (two), Ceph, 9P and FUSE, which tell only of this host's edits.
    const SHARED: [u32; 6] =
        [0x6969, 0xff53_4d42, 0xfe53_4d42, 0x00c3_6400, 0x0102_1997, 0x6573_5546];

    pub struct Watch {
        events: OwnedFd,
        folders: HashMap<i32, PathBuf>,
    }

    impl Watch {
        pub fn new() -> Option<Self> {
            let events = inotify::init(CreateFlags::NONBLOCK | CreateFlags::CLOEXEC).ok()?;
            Some(Self { events, folders: HashMap::new() })
        }

        /// None if that folder's changes cannot be known.
        pub fn with(mut self, folder: &Path) -> Option<Self> {
            let system = rustix::fs::statfs(folder).ok()?.f_type as u32;
            let wanted = WatchFlags::MODIFY
                | WatchFlags::ATTRIB
                | WatchFlags::CREATE
                | WatchFlags::DELETE
                | WatchFlags::MOVE
                | WatchFlags::MOVE_SELF;
            self.folders
                .insert(inotify::add_watch(&self.events, folder, wanted).ok()?, folder.into());
            (!SHARED.contains(&system)).then_some(self)
        }

        /// Since it was last asked.
        pub fn changed(&self) -> Changed {
            let (mut buffer, mut files) = ([MaybeUninit::uninit(); 4096], Vec::new());
            let mut reader = Reader::new(&self.events, &mut buffer);
            loop {
                let event = match reader.next() {
                    Err(Errno::AGAIN) => return Some(files),
                    event => event.ok()?,
                };
                // One with no name is about the watched folder itself, or about lost events.
                let name =
                    event.file_name().filter(|_| !event.events().contains(ReadFlags::ISDIR))?;
                files.push(self.folders.get(&event.wd())?.join(OsStr::from_bytes(name.to_bytes())));
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub enum Watch {}

    impl Watch {
        pub fn new() -> Option<Self> {
            None
        }

        pub fn with(self, _: &std::path::Path) -> Option<Self> {
            None
        }

        pub fn changed(&self) -> super::Changed {
            None
        }
    }
}
