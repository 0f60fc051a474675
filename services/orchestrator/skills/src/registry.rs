//! The list of skills. A new one adds its rules and its tools here.

use std::sync::Arc;

use antiphon_bus::Directory;
use antiphon_config::Tools;
use antiphon_intents::RuleSet;
use antiphon_store::Store;
use antiphon_tools::{BUILT_IN, Offer, Spec, Tool};

use crate::{
    abilities,
    agent::{self, Inbox, Tasks},
    calendar, camera, clock, headlines,
    house::{self, Live, later::Delays},
    lists, mcp, media,
    memory::{self, Memory},
    mood, nevermind, notes, programs, spoken_of, sums,
    support::source::Supply,
    system,
    timers::{self, Alarms},
    voice::{self, Voices},
    weather, web,
};

/// Where two give one intent a meaning, or both have a reader for the words, the earlier wins.
pub const RULE_SETS: &[&RuleSet] = &[
    &nevermind::intents::RULES,
    &abilities::intents::RULES,
    &clock::intents::RULES,
    &weather::intents::RULES,
    &headlines::intents::RULES,
    &web::intents::RULES,
    &system::intents::RULES,
    &mood::intents::RULES,
    &camera::RULES,
    &agent::intents::RULES,
    &timers::intents::RULES,
    &lists::intents::RULES,
    &calendar::intents::RULES,
    &memory::intents::RULES,
    &notes::intents::RULES,
    &voice::intents::RULES,
    &house::intents::changes::RULES,
    &house::answer::RULES,
    &house::later::intents::RULES,
    &house::loose::RULES,
    &media::intents::RULES,
    &sums::intents::RULES,
    &spoken_of::RULES,
];

/// What a model with a small context goes without, in this order. Commands still reach them.
const SPARE: &[&str] = &[
    "snooze_alarm",
    "voice_library",
    "active_note",
    "delete_note",
    "list_delete",
    "list_names",
    "calendar_change",
    "move_alarm",
    "voice_change",
    "list_clear",
    "list_create",
    "read_note",
    "calendar_remove",
    "voice_volume",
    "list_tick",
    "list_remove",
];

/// Whether a tool may run when its call cannot be stored, as on a full disk: it changes nothing, or
/// only takes away what is stored here.
pub fn may_run_unrecorded(tool: &Spec) -> bool {
    let reads = RULE_SETS.iter().flat_map(|set| set.reads);
    tool.only_reads
        || reads
            .chain(&["forget", "cancel_timer", house::later::CANCEL])
            .chain(lists::REMOVING)
            .any(|name| *name == tool.name)
}

/// The tools that keep state, for [`Toolbox::start`](crate::Toolbox::start).
pub fn stateful_tools(
    alarms: &Arc<Alarms>,
    memory: &Memory,
    voices: &Arc<Voices>,
    directory: Directory,
    store: Arc<Store>,
) -> Vec<Arc<dyn Tool>> {
    [alarms.tools(), memory.tools(), voice::tools(voices), system::reports(directory, store)]
        .concat()
}

/// Every tool for one configuration. Where names clash, the earlier keeps the name.
pub(crate) fn supply(
    settings: &Tools,
    stateful: &[Arc<dyn Tool>],
    live: &Arc<Live>,
    delays: &Arc<Delays>,
    tasks: &Arc<Tasks>,
    store: &Arc<Store>,
    inbox: Option<Arc<Inbox>>,
) -> Supply {
    let mut supply =
        Supply { fixed: Offer { spare: SPARE, ..Offer::new(BUILT_IN) }, sources: Vec::new() };
    for tool in stateful {
        supply.fixed.add(tool.clone());
    }
    clock::offer(&mut supply);
    sums::offer(&mut supply);
    mood::offer(&mut supply);
    camera::offer(live, &mut supply);
    notes::offer(settings, store, &mut supply);
    lists::offer(store, live, &mut supply);
    weather::offer(settings, live, &mut supply);
    let links = Arc::default();
    web::offer(settings, &links, &mut supply);
    headlines::offer(settings, &links, &mut supply);
    calendar::offer(settings, live, calendar::Reminders::new(store, stateful), &mut supply);
    house::offer(settings, live, delays, &mut supply);
    agent::offer(settings, tasks, inbox, &mut supply);
    programs::offer(settings, &mut supply);
    mcp::offer(settings, &mut supply);
    supply
}
