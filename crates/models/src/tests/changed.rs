//! A file that has changed since it was verified.

use std::fs;

use super::{Scene, sha256, weights};
use crate::{Error, offline, thorough};

const DAMAGE: [u8; 10_000] = [7; 10_000];

impl Scene {
    /// Permissions would not stop root.
    fn make_read_only(&self) {
        fs::create_dir_all(self.file(".lock")).unwrap();
        fs::write(self.store.dir.join(".verified"), "").unwrap();
    }
}

#[tokio::test]
async fn damage_is_found_even_if_the_files_date_is_put_back() {
    let scene = Scene::new().await;
    scene.fetch().await.unwrap();
    let path = scene.file("weights.gguf");
    let date = path.metadata().unwrap().modified().unwrap();
    scene.leave("weights.gguf", &DAMAGE);
    fs::File::options().write(true).open(&path).unwrap().set_modified(date).unwrap();

    let message = offline(scene.fetch()).await.unwrap_err().to_string();
    assert!(message.contains("weights.gguf is damaged") && message.contains("models pull"));
    assert_eq!(fs::read(&path).unwrap(), DAMAGE);
    assert_eq!(scene.fetch().await.unwrap(), weights());
}

#[tokio::test]
async fn an_unchanged_file_is_read_only_by_a_thorough_check_whose_finding_lasts() {
    for read_only in [false, true] {
        let scene = Scene::new().await;
        // As if the disk had changed it after it was verified.
        scene.leave("weights.gguf", &DAMAGE);
        if read_only {
            scene.make_read_only();
        }
        scene.store.vouch_for(&scene.file("weights.gguf"), &sha256(&weights())).await;
        assert_eq!(scene.fetch().await.unwrap(), DAMAGE);
        assert!(matches!(offline(thorough(scene.fetch())).await, Err(Error::Damaged(_))));
        assert!(matches!(offline(scene.fetch()).await, Err(Error::Damaged(_))));
    }
}

#[tokio::test]
async fn a_read_only_copy_serves_while_it_is_sound_and_is_then_refused_with_the_fix() {
    let scene = Scene::new().await;
    scene.leave("weights.gguf", &weights());
    scene.make_read_only();
    assert_eq!(scene.fetch().await.unwrap(), weights());
    assert_eq!(fs::read_dir(scene.store.spare_stamps.as_ref().unwrap()).unwrap().count(), 1);

    scene.leave("weights.gguf", &DAMAGE);
    let message = scene.fetch().await.unwrap_err().to_string();
    assert!(message.contains("is damaged") && message.contains("Copy a sound one"), "{message}");
    assert!(scene.server.offsets().is_empty());
}
