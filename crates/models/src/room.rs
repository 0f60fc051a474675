//! Finding out before a long download that the disk cannot hold it.

use std::path::Path;

use crate::{
    Error, Result,
    catalogue::{Model, Source},
    download::{part_path, size_of},
    store::missing,
};

/// Refuses unless `folder` can take the rest of `model`, with all that is there only for a while.
pub(crate) fn check_room(folder: &Path, model: &Model) -> Result<()> {
    let needed = needed(folder, model);
    match antiphon_disk::space(folder).map(|disk| disk.free) {
        Some(free) if free < needed => {
            let dir = folder.parent().unwrap_or(folder).to_owned();
            Err(Error::Room { name: model.name.clone(), dir, needed, free })
        }
        _ => Ok(()),
    }
}

fn needed(folder: &Path, model: &Model) -> u64 {
    let rest = |name: &str, size: u64| {
        size.saturating_sub(size_of(&part_path(&folder.join(name))).unwrap_or(0))
    };
    let files = missing(folder, &model.files).into_iter().map(|file| rest(&file.name, file.size));
    let converted = model.converted.iter().map(|file| rest(&file.name, file.size));
    let wheel = match model.source {
        Source::Wheel { size, .. } => rest(crate::store::WHEEL, size),
        Source::Hub { .. } => 0,
    };
    files.chain(converted).fold(wheel, u64::saturating_add)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_conversion_counts_and_what_has_arrived_does_not() {
        let (folder, model) =
            (tempfile::tempdir().unwrap(), crate::catalogue::find("smollm2-1.7b"));
        let (folder, model) = (folder.path(), model.unwrap());
        let whole = model.download_size() + model.size();
        assert_eq!(needed(folder, model), whole);
        std::fs::write(folder.join("model.safetensors.part"), [0; 1000]).unwrap();
        assert_eq!(needed(folder, model), whole - 1000);
    }
}
