//! Keeping only the file that a checkpoint is converted to.

use std::{fs, io::Write, path::Path};

use super::{Scene, sha256, weights};
use crate::{Convert, Error, Result, catalogue::Converted, converted::Conversion, offline};

const KEPT: [&str; 3] = [".lock", "half.bin", "half.bin.sha256"];

fn halve(folder: &Path, output: &mut dyn Write) -> anyhow::Result<()> {
    Ok(output.write_all(&fs::read(folder.join("weights.gguf"))?[..5_000])?)
}

fn half() -> Vec<u8> {
    weights()[..5_000].into()
}

impl Scene {
    async fn converting() -> Self {
        let mut scene = Self::new().await;
        scene.model.converted = Some(Converted { name: "half.bin".into(), size: 5_000 });
        scene
    }

    fn conversion(&self, convert: Convert) -> Conversion<'_> {
        Conversion::new(&self.store, &self.model, convert).unwrap()
    }

    async fn start(&self) -> Result<Vec<u8>> {
        Ok(fs::read(self.conversion(halve).fetch().await?).unwrap())
    }

    async fn pull(&self) -> Result<Vec<u8>> {
        Ok(fs::read(self.conversion(halve).verify().await?).unwrap())
    }

    fn kept(&self) -> Vec<String> {
        let entries = fs::read_dir(self.file("")).unwrap().flatten();
        let mut names = Vec::from_iter(entries.map(|it| it.file_name().into_string().unwrap()));
        names.sort();
        names
    }
}

#[tokio::test]
async fn many_at_once_download_once_and_keep_only_the_converted_file() {
    let scene = Scene::converting().await;
    assert!(matches!(offline(scene.start()).await, Err(Error::Absent(_))));
    let (first, second, third) = tokio::join!(scene.start(), scene.pull(), scene.start());
    for file in [first, second, third, offline(scene.start()).await, offline(scene.pull()).await] {
        assert_eq!(file.unwrap(), half());
    }
    assert_eq!(scene.server.offsets(), [0]);
    assert_eq!(scene.kept(), KEPT);
    let record = fs::read_to_string(scene.file("half.bin.sha256")).unwrap();
    assert_eq!(record, format!("{}  half.bin\n", sha256(&half())));
}

#[tokio::test]
async fn a_start_mends_a_truncated_file_and_a_corrupted_one() {
    let scene = Scene::converting().await;
    scene.start().await.unwrap();
    scene.leave("half.bin", &half()[..100]);
    assert_eq!(scene.start().await.unwrap(), half());
    scene.leave("half.bin", &[7; 5_000]);
    assert!(matches!(offline(scene.start()).await, Err(Error::Damaged(_))));
    assert_eq!(scene.start().await.unwrap(), half());
    assert_eq!(scene.server.offsets(), [0, 0, 0]);
    assert_eq!(scene.kept(), KEPT);
}

#[tokio::test]
async fn a_checkpoint_that_is_here_is_converted_and_deleted_with_no_download() {
    for beside in [None, Some(half()), Some(vec![7; 5_000]), Some(vec![7; 9])] {
        let scene = Scene::converting().await;
        scene.leave("weights.gguf", &weights());
        if let Some(bytes) = beside {
            scene.leave("half.bin", &bytes);
        }
        assert_eq!(offline(scene.start()).await.unwrap(), half());
        assert_eq!(scene.kept(), KEPT);
        // As if it had been stopped just before the deletion.
        scene.leave("weights.gguf", &weights());
        scene.start().await.unwrap();
        assert_eq!(scene.kept(), KEPT);
        assert!(scene.server.offsets().is_empty());
    }
}

#[tokio::test]
async fn a_damaged_checkpoint_is_never_converted() {
    for (beside, requests) in [(None, 1), (Some(half()), 0)] {
        let scene = Scene::converting().await;
        scene.leave("weights.gguf", &[7; 10_000]);
        if let Some(bytes) = beside {
            scene.leave("half.bin", &bytes);
        }
        assert_eq!(scene.start().await.unwrap(), half());
        assert_eq!(scene.server.offsets().len(), requests);
    }
}

#[tokio::test]
async fn a_file_with_no_record_serves_until_a_pull_can_replace_it() {
    let scene = Scene::converting().await;
    scene.leave("half.bin", &[7; 5_000]);
    assert!(offline(scene.pull()).await.is_err());
    assert_eq!(scene.start().await.unwrap(), [7; 5_000]);
    assert_eq!(scene.pull().await.unwrap(), half());
}

#[tokio::test]
async fn a_folder_that_cannot_be_written_to_still_serves() {
    let scene = Scene::converting().await;
    scene.start().await.unwrap();
    // Permissions would not stop root.
    fs::remove_file(scene.file(".lock")).unwrap();
    fs::create_dir(scene.file(".lock")).unwrap();
    scene.leave("weights.gguf", &weights());
    assert_eq!(scene.pull().await.unwrap(), half());
    fs::remove_file(scene.file("half.bin.sha256")).unwrap();
    assert_eq!(scene.start().await.unwrap(), half());
    assert_eq!(scene.server.offsets(), [0]);
}

#[tokio::test]
async fn a_conversion_that_fails_keeps_the_checkpoint_and_nothing_else() {
    let faults: [(Convert, &str); 2] = [
        (|_, _| anyhow::bail!("no space left"), "no space left"),
        (|_, output| Ok(output.write_all(b"short")?), "5 bytes, not 5000"),
    ];
    let scene = Scene::converting().await;
    for (convert, cause) in faults {
        let message = scene.conversion(convert).fetch().await.unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("delete the folder"), "{message}");
        assert_eq!(scene.kept(), [".lock", "weights.gguf"]);
    }
    assert_eq!(scene.start().await.unwrap(), half());
    assert_eq!(scene.server.offsets(), [0]);
}

#[tokio::test]
async fn nothing_is_deleted_or_replaced_in_a_linked_folder() {
    for (own, is_usable) in [(weights(), true), (vec![7; 10_000], false), (vec![7; 9], false)] {
        let (scene, checkout) = (Scene::converting().await, tempfile::tempdir().unwrap());
        fs::write(checkout.path().join("weights.gguf"), &own).unwrap();
        std::os::unix::fs::symlink(checkout.path(), scene.store.dir.join("small")).unwrap();
        for outcome in [scene.start().await, scene.start().await, scene.pull().await] {
            match is_usable {
                true => assert_eq!(outcome.unwrap(), half()),
                false => assert!(matches!(outcome, Err(Error::Linked(_)))),
            }
        }
        assert_eq!(
            matches!(scene.store.fetch_model(&scene.model).await, Err(Error::Linked(_))),
            !is_usable
        );
        assert_eq!(fs::read(checkout.path().join("weights.gguf")).unwrap(), own);
    }
}
