//! What all conversations have in common.

use std::sync::Arc;

use antiphon_bus::{Bus, Directory};
use antiphon_config::Config;
use antiphon_dialogue::Rivals;
use antiphon_skills::{Toolbox, Unheard, Voices};
use antiphon_store::Store;
use parking_lot::Mutex;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::{approvals::Approvals, places::Places, planner::Planner, ringing::Ringing};

pub struct Shared {
    pub config: watch::Receiver<Arc<Config>>,
    pub bus: Bus,
    pub directory: Directory,
    pub store: Arc<Store>,
    pub toolbox: Arc<Toolbox>,
    pub planner: Arc<Planner>,
    pub approvals: Approvals,
    pub memory_deletions: watch::Receiver<()>,
    pub places: Places,
    pub unheard: Arc<Unheard>,
    pub ringing: Arc<Ringing>,
    pub voices: Arc<Voices>,
    pub rivals: Mutex<Rivals>,
    pub stopping: CancellationToken,
}
