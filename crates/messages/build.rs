use std::{error::Error, fs};

const ROOT: &str = "../../proto";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ROOT}");
    let mut files = fs::read_dir(format!("{ROOT}/antiphon/v1"))?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>, std::io::Error>>()?;
    files.sort();
    prost_build::Config::new()
        .bytes(["."])
        .btree_map([".antiphon.v1.Overrides"])
        .compile_fds(protox::compile(files, [ROOT])?)?;
    Ok(())
}
