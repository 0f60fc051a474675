//! The machine's cores, and the systems that tests share.

use tokio::sync::{OnceCell, RwLock, RwLockReadGuard, RwLockWriteGuard};

use crate::harness::{SMALL_MODEL, System, mocks};

pub const ANSWER: &str = "Very well.";

static CORES: RwLock<()> = RwLock::const_new(());

/// Every test first takes this or `every_core`. Most are mostly waiting, and one core is enough.
pub async fn one_core() -> RwLockReadGuard<'static, ()> {
    CORES.read().await
}

/// No other test runs meanwhile. Echo cancelling needs this, since a system that starts beside it
/// would stall its audio.
pub async fn every_core() -> RwLockWriteGuard<'static, ()> {
    CORES.write().await
}

/// A shared system whose model always gives `ANSWER`. Other tests may be on it at the same time.
pub async fn mocked() -> &'static System {
    static SYSTEM: OnceCell<System> = OnceCell::const_new();
    SYSTEM.get_or_init(|| mocked_with("")).await
}

/// A shared system with a model of its own. Other tests may be on it at the same time.
pub async fn local() -> &'static System {
    static SYSTEM: OnceCell<System> = OnceCell::const_new();
    SYSTEM.get_or_init(|| System::start(SMALL_MODEL)).await
}

/// Like `mocked`, for one test alone and with more configuration.
pub async fn mocked_with(config: &str) -> System {
    System::start(&format!("{}{config}", mocks::chat(ANSWER, 0).config)).await
}
