mod changed;
mod converted;
mod server;

use std::{
    fs,
    io::{Cursor, Write},
    path::PathBuf,
    time::Duration,
};

use axum::http::StatusCode;
use serde_json::json;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use self::server::Server;
use crate::{
    Error, Model, Result, Store,
    catalogue::{File, Source},
    download::hex,
    hub::Hub,
    offline,
};

const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";
const TOKEN: &str = "hf_not_a_real_token";

fn weights() -> Vec<u8> {
    (0..10_000u32).map(|n| (n % 251) as u8).collect()
}

fn sha256(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes))
}

struct Scene {
    server: Server,
    store: Store,
    model: Model,
    _dir: TempDir,
}

impl Scene {
    async fn new() -> Self {
        let (server, dir) = (Server::start().await, TempDir::new().unwrap());
        let hub = Hub {
            endpoint: format!("{}/", server.url),
            token: Some(TOKEN.into()),
            stall_limit: Duration::from_secs(120),
            retry_pause: Duration::ZERO,
        };
        let (name, path) = ("weights.gguf".into(), "deep/weights.gguf".into());
        let model = Model {
            name: "small".into(),
            job: "test".into(),
            licence: "MIT".into(),
            platform: None,
            source: Source::Hub { repo: "a/b".into(), revision: COMMIT.into() },
            files: vec![File { name, path, size: 10_000, sha256: sha256(&weights()) }],
            converted: None,
        };
        let spare_stamps = Some(dir.path().join("cache"));
        let store = Store { dir: dir.path().join("models"), hub, spare_stamps };
        fs::create_dir(&store.dir).unwrap();
        let scene = Self { server, store, model, _dir: dir };
        scene.serve(weights());
        scene
    }

    fn serve(&self, bytes: Vec<u8>) {
        let path = format!("/a/b/resolve/{COMMIT}/deep/weights.gguf");
        self.server.script().files.insert(path, bytes);
    }

    fn list(&self, sha256: &str) {
        let lfs = json!({"size": 10_000, "sha256": sha256, "pointerSize": 130});
        let listing = json!({"sha": COMMIT, "siblings": [
            {"rfilename": "README.md", "size": 3, "blobId": COMMIT},
            {"rfilename": "deep/weights.gguf", "size": 10_000, "blobId": COMMIT, "lfs": lfs},
        ]});
        let route = "/api/models/a/b?blobs=true".into();
        self.server.script().files.insert(route, listing.to_string().into());
    }

    fn file(&self, name: &str) -> PathBuf {
        self.store.dir.join("small").join(name)
    }

    fn leave(&self, name: &str, bytes: &[u8]) {
        fs::create_dir_all(self.file("")).unwrap();
        fs::write(self.file(name), bytes).unwrap();
    }

    async fn fetch(&self) -> Result<Vec<u8>> {
        let folder = self.store.fetch_model(&self.model).await?;
        Ok(fs::read(folder.join("weights.gguf")).unwrap())
    }
}

#[tokio::test]
async fn a_model_is_downloaded_once_however_many_ask() {
    let scene = Scene::new().await;
    for fetched in futures::future::join_all((0..4).map(|_| scene.fetch())).await {
        assert_eq!(fetched.unwrap(), weights());
    }
    assert_eq!(scene.fetch().await.unwrap(), weights());
    assert_eq!(scene.server.offsets(), [0]);
}

#[tokio::test]
async fn a_download_that_keeps_being_cut_goes_on_from_where_it_was() {
    let scene = Scene::new().await;
    scene.server.script().cuts_after = Some(2_000);
    assert_eq!(scene.fetch().await.unwrap(), weights());
    assert_eq!(scene.server.offsets(), [0, 2_000, 4_000, 6_000, 8_000]);
}

#[tokio::test]
async fn what_an_earlier_run_left_is_used_only_if_it_is_good() {
    let (good, long) = (weights(), vec![0; 20_000]);
    let cases: [(&[u8], bool, &[usize]); 5] = [
        (&good[..3_000], false, &[3_000]),
        (&good[..3_000], true, &[3_000]),
        (&good[1..3_001], false, &[3_000, 0]),
        (&good, false, &[]),
        (&long, false, &[0]),
    ];
    for (part, ignores_range, offsets) in cases {
        let scene = Scene::new().await;
        scene.server.script().ignores_range = ignores_range;
        scene.leave("weights.gguf.part", part);
        assert_eq!(scene.fetch().await.unwrap(), good);
        assert_eq!(scene.server.offsets(), offsets);
    }
}

#[tokio::test]
async fn a_download_that_gets_no_further_gives_up_and_keeps_its_part() {
    let scene = Scene::new().await;
    scene.server.script().cuts_after = Some(2_000);
    scene.server.script().ignores_range = true;
    assert!(matches!(scene.fetch().await, Err(Error::Network { .. })));
    assert_eq!(fs::read(scene.file("weights.gguf.part")).unwrap(), weights()[..2_000]);
}

#[tokio::test]
async fn a_stalled_server_is_given_up_on() {
    let mut scene = Scene::new().await;
    scene.store.hub.stall_limit = Duration::from_millis(50);
    scene.server.script().stalls = true;
    let message = scene.fetch().await.unwrap_err().to_string();
    assert!(message.contains("timed out") && message.contains("try again"), "{message}");
}

#[tokio::test]
async fn wrong_bytes_are_reported_and_never_kept() {
    for bytes in [vec![7; 10_000], vec![7; 500_000], b"<html>Sign in</html>".into(), vec![]] {
        let scene = Scene::new().await;
        scene.serve(bytes);
        assert!(matches!(scene.fetch().await, Err(Error::Corrupt { .. })));
        assert!(!scene.file("weights.gguf").exists() && !scene.file("weights.gguf.part").exists());
    }
}

#[tokio::test]
async fn a_refusal_names_its_status_and_fix_but_not_the_token() {
    let scene = Scene::new().await;
    scene.server.script().status = Some(StatusCode::FORBIDDEN);
    let message = scene.fetch().await.unwrap_err().to_string();
    assert!(message.contains("403 Forbidden") && message.contains("HF_TOKEN"), "{message}");
    assert!(!message.contains(TOKEN) && !format!("{:?}", scene.store).contains(TOKEN));
    assert_eq!(scene.server.offsets(), [0]);
}

#[tokio::test]
async fn a_model_that_the_disk_cannot_hold_is_refused_before_any_request() {
    let mut scene = Scene::new().await;
    scene.model.files[0].size = 1 << 60;
    let message = scene.fetch().await.unwrap_err().to_string();
    assert!(message.contains("small needs 1.15 EB") && message.contains("models.dir"), "{message}");
    assert!(scene.server.offsets().is_empty());
}

#[tokio::test]
async fn damaged_files_are_replaced() {
    let scene = Scene::new().await;
    scene.leave("weights.gguf", &weights()[..100]);
    assert_eq!(scene.fetch().await.unwrap(), weights());

    scene.leave("weights.gguf", &[7; 10_000]);
    assert_eq!(scene.fetch().await.unwrap(), weights());
    assert_eq!(scene.fetch().await.unwrap(), weights());
    assert_eq!(scene.server.offsets(), [0, 0]);
}

#[tokio::test]
async fn the_token_does_not_follow_a_redirect_away_from_the_hub() {
    let (scene, storage) = (Scene::new().await, Scene::new().await);
    scene.server.script().redirect_to = Some(storage.server.url.clone());
    assert_eq!(scene.fetch().await.unwrap(), weights());
    assert_eq!(scene.server.script().requests[0].authorization, Some(format!("Bearer {TOKEN}")));
    assert_eq!(storage.server.script().requests[0].authorization, None);
}

#[tokio::test]
async fn a_wheel_gives_only_its_listed_files_and_sees_no_token() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["deep/weights.gguf", "deep/code.py"] {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(&weights()).unwrap();
    }
    let wheel = archive.finish().unwrap().into_inner();
    let mut scene = Scene::new().await;
    let url = format!("{}/small.whl", scene.server.url);
    scene.model.source = Source::Wheel { url, size: wheel.len() as u64, sha256: sha256(&wheel) };
    scene.server.script().files.insert("/small.whl".into(), wheel);

    assert_eq!(scene.fetch().await.unwrap(), weights());
    let mut kept: Vec<_> =
        fs::read_dir(scene.file("")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    kept.sort();
    assert_eq!(kept, [".lock", "weights.gguf"]);
    assert_eq!(scene.server.script().requests[0].authorization, None);
}

#[tokio::test]
async fn a_hub_gguf_is_verified_and_then_works_offline() {
    let scene = Scene::new().await;
    scene.list(&sha256(b"something else"));
    assert!(matches!(scene.store.fetch_hub_gguf("a/b").await, Err(Error::Corrupt { .. })));

    scene.list(&sha256(&weights()));
    let path = scene.store.fetch_hub_gguf("a/b").await.unwrap();
    assert_eq!(fs::read(&path).unwrap(), weights());
    assert_eq!(scene.store.fetch_hub_gguf("a/b/deep/weights.gguf").await.unwrap(), path);

    scene.server.script().requests.clear();
    assert_eq!(scene.store.fetch_hub_gguf(" a/b\r\n").await.unwrap(), path);
    assert!(scene.server.offsets().is_empty());
}

#[tokio::test]
async fn an_onnx_model_comes_with_its_weights_and_an_offline_store_asks_nobody() {
    let scene = Scene::new().await;
    let tree = json!([
        {"type": "directory", "path": "onnx"},
        {"path": "onnx/a.onnx", "size": 2},
        {"path": "onnx/a.onnx_data", "size": 10_000, "lfs": {"oid": sha256(&weights())}},
        {"path": "onnx/other.onnx", "size": 2},
    ]);
    scene.server.script().files.extend([
        ("/api/models/a/b".into(), json!({"sha": COMMIT}).to_string().into()),
        (format!("/api/models/a/b/tree/{COMMIT}?recursive=true"), tree.to_string().into()),
        (format!("/a/b/resolve/{COMMIT}/onnx/a.onnx"), b"hi".into()),
        (format!("/a/b/resolve/{COMMIT}/onnx/a.onnx_data"), weights()),
    ]);
    let sets = [vec!["a.int8.onnx"], vec!["a.onnx"]];
    let fetch = |sets| scene.store.fetch_hub_files("a/b", sets);
    assert!(matches!(offline(fetch(&sets)).await, Err(Error::Absent(_))));
    assert!(matches!(offline(scene.fetch()).await, Err(Error::Absent(_))));
    assert!(scene.server.offsets().is_empty());
    assert!(fetch(&sets[..1]).await.unwrap_err().to_string().contains("lacks a.int8.onnx"));

    let folder = fetch(&sets).await.unwrap();
    assert_eq!(fs::read(folder.join("a.onnx")).unwrap(), b"hi");
    assert_eq!(fs::read(folder.join("a.onnx_data")).unwrap(), weights());
    assert_eq!(offline(fetch(&sets)).await.unwrap(), folder);
}

#[tokio::test]
async fn mistakes_in_names_and_settings_are_named() {
    let mut scene = Scene::new().await;
    assert!(matches!(scene.store.fetch("moonshine-bass").await, Err(Error::Unknown(_))));
    assert!(!scene.store.has("moonshine-base"));
    let absent = scene.store.fetch_hub_gguf("a/absent").await.unwrap_err().to_string();
    assert!(absent.contains("404") && absent.contains("name"), "{absent}");

    scene.store.hub.endpoint = "not an address".into();
    assert!(matches!(scene.fetch().await, Err(Error::Endpoint(_))));

    scene.leave("occupied", b"");
    scene.store.dir = scene.file("occupied");
    assert!(scene.fetch().await.unwrap_err().to_string().contains("models.dir"));
}
