//! Asking for timers, reminders and alarms, in a pack's `timers.yaml` or Home Assistant's sentences.

mod casual;
mod choice;
mod errand;
mod going_on;
mod loose;
mod picking;
pub mod pointing;
mod reminders;
pub mod slots;
mod starting;

use antiphon_intents::{Kind, RuleSet};

pub use self::choice::which_timer;
use self::picking::{add, cancel_all, pick, restart};

pub const RULES: RuleSet = RuleSet {
    intents: &[
        ("TimerSet", starting::start),
        ("HassStartTimer", starting::start),
        ("TimerCancel", |heard| pick(heard, "cancel_timer")),
        ("HassCancelTimer", |heard| pick(heard, "cancel_timer")),
        ("HassCancelAllTimers", cancel_all),
        ("TimerPause", |heard| pick(heard, "pause_timer")),
        ("HassPauseTimer", |heard| pick(heard, "pause_timer")),
        ("TimerResume", |heard| pick(heard, "resume_timer")),
        ("HassUnpauseTimer", |heard| pick(heard, "resume_timer")),
        ("TimerStatus", |heard| pick(heard, "timer_status")),
        ("HassTimerStatus", |heard| pick(heard, "timer_status")),
        ("TimerLengthen", |heard| add(heard, 1)),
        ("HassIncreaseTimer", |heard| add(heard, 1)),
        ("TimerShorten", |heard| add(heard, -1)),
        ("HassDecreaseTimer", |heard| add(heard, -1)),
        ("TimerRestart", restart),
        ("ReminderSet", reminders::remind),
        ("AlarmSet", reminders::wake),
    ],
    readers: &[loose::read],
    revisers: &[going_on::revise, casual::revise],
    of_kind: &[
        (Kind::Timers, loose::guess),
        (Kind::Calendar, loose::guess),
        (Kind::Remember, loose::guess),
        // The topic of "the picnic this weekend, remind me" is that of its errand.
        (Kind::Personal, loose::guess_a_reminder),
        (Kind::Weather, loose::guess_a_reminder),
        (Kind::Live, loose::guess_a_reminder),
        (Kind::Lists, loose::guess_a_reminder),
        (Kind::Media, loose::guess_a_reminder),
        (Kind::Messages, loose::guess_a_reminder),
        (Kind::Orders, loose::guess_a_reminder),
        (Kind::OtherAct, loose::guess_a_reminder),
    ],
    reads: &["timer_status"],
    acts: &[
        "set_timer",
        "cancel_timer",
        "pause_timer",
        "resume_timer",
        "change_timer",
        "set_reminder",
        "move_alarm",
        "snooze_alarm",
    ],
    dictated: &["set_reminder"],
    reversible: &["pause_timer", "resume_timer"],
    ..RuleSet::EMPTY
};
