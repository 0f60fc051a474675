//! A device's say in which tools a reply calls. It binds phrases as it binds a model.

use antiphon_messages::{SessionSettings, tool_choice::Mode};

use crate::plan::Step;

pub fn allows_step(settings: &SessionSettings, step: &Step) -> bool {
    match step {
        Step::Call(call) => allows(settings, &call.name),
        Step::Confirm { .. } | Step::Ask { .. } => mode(settings) != Mode::None,
        Step::Say(_) | Step::Chat => !must_call(settings),
        Step::Several(steps) => {
            let is_the_clients = |step: &&Step| matches!(step, Step::Call(call) if settings.tools.iter().any(|it| it.name == call.name));
            steps.iter().all(|step| allows_step(settings, step))
                && !(is_one_at_a_time(settings) && steps.iter().filter(is_the_clients).count() > 1)
        }
    }
}

pub fn allows(settings: &SessionSettings, name: &str) -> bool {
    let Some(choice) = &settings.tool_choice else { return true };
    match choice.mode() {
        Mode::Unspecified => true,
        Mode::None => false,
        Mode::Required => {
            let named = choice.name.is_empty() || choice.name == name;
            named && settings.tools.iter().any(|tool| tool.name == name)
        }
    }
}

pub fn must_call(settings: &SessionSettings) -> bool {
    mode(settings) == Mode::Required
}

pub fn is_one_at_a_time(settings: &SessionSettings) -> bool {
    settings.tool_choice.as_ref().is_some_and(|choice| choice.one_at_a_time)
}

fn mode(settings: &SessionSettings) -> Mode {
    settings.tool_choice.as_ref().map_or(Mode::Unspecified, |choice| choice.mode())
}
