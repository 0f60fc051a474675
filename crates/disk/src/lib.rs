//! Files that survive a power cut, and the room that a disk has left.

use std::{
    fs::{DirBuilder, File, Permissions},
    io::{self, ErrorKind, Write},
    os::unix::fs::{DirBuilderExt, PermissionsExt},
    path::Path,
};

use tempfile::NamedTempFile;

/// In bytes.
#[derive(Clone, Copy)]
pub struct Space {
    /// What an ordinary user may still write.
    pub free: u64,
    pub total: u64,
}

/// Of the disk that holds `path`. None where the file system does not say, as some network ones do
/// not.
pub fn space(path: &Path) -> Option<Space> {
    let disk = rustix::fs::statvfs(path).ok().filter(|disk| disk.f_blocks > 0)?;
    let bytes = |blocks: u64| blocks.saturating_mul(disk.f_frsize);
    Some(Space { free: bytes(disk.f_bavail), total: bytes(disk.f_blocks) })
}

/// Creates the folder, and those above it, unless they exist.
pub fn create_folder(path: &Path, mode: u32) -> io::Result<()> {
    let missing = |folder: &&Path| *folder != "" && !folder.exists();
    let new: Vec<_> = path.ancestors().take_while(missing).collect();
    DirBuilder::new().recursive(true).mode(mode).create(path)?;
    new.into_iter().try_for_each(sync_folder_of)
}

/// Writes the whole file or none of it. A folder that it has to create is private.
pub fn write(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    create_folder(folder_of(path), 0o700)?;
    let mut file = NamedTempFile::new_in(folder_of(path))?;
    file.write_all(bytes)?;
    file.as_file().set_permissions(Permissions::from_mode(mode))?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    sync_folder_of(path)
}

/// Makes it last that `path` was created, renamed or removed. Syncing a file keeps only its bytes.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder_of(path)).and_then(|folder| folder.sync_all()) {
        // Some file systems cannot sync a folder, and a drop box cannot be opened.
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

#[test]
fn a_file_is_replaced_whole_in_private_folders_and_leaves_nothing_beside_it() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("a/b/token");
    for text in ["the first", "second"] {
        write(&path, text.as_bytes(), 0o640).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    }
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&path), mode(&home.path().join("a"))), (0o640, 0o700));
    assert_eq!(folder_of(&path).read_dir().unwrap().count(), 1);
    assert!(write(&path.join("below"), b"", 0o600).is_err());
    assert!(space(&path).is_some_and(|space| space.free <= space.total));
}
