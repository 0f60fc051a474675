//! The packs are embedded file by file, so a new file would not be noticed.

fn main() {
    println!("cargo::rerun-if-changed=packs");
}
