//! A device's say in which tools a reply calls. It binds phrases as it binds a model.

use antiphon_messages::{SessionSettings, tool_choice::Mode};

use super::{
    Conversation,
    reply::{Brief, Reply, Stage},
};
use crate::plan::Step;

impl Conversation {
    /// A device's settings, or those that it has given for one reply.
    pub(super) fn settings_for<'a>(
        &'a self,
        device_id: &str,
        brief: &'a Brief,
    ) -> &'a SessionSettings {
        brief.settings.as_deref().unwrap_or(self.settings(device_id))
    }

    /// A plan that goes against the choice is left to the model.
    pub(super) fn heed_tool_choice(&self, reply: &mut Reply) {
        let settings = self.settings_for(&reply.origin.device_id, &reply.brief);
        let Stage::Planned(step) = &mut reply.stage else { return };
        let fits = match &*step {
            Step::Call(call) => allows(settings, &call.name),
            Step::Ask { .. } => mode(settings) != Mode::None,
            Step::Say(_) | Step::Chat => !must_call(settings),
        };
        if !fits {
            *step = Step::Chat;
        }
    }
}

pub(super) fn allows(settings: &SessionSettings, name: &str) -> bool {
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

pub(super) fn must_call(settings: &SessionSettings) -> bool {
    mode(settings) == Mode::Required
}

fn mode(settings: &SessionSettings) -> Mode {
    settings.tool_choice.as_ref().map_or(Mode::Unspecified, |choice| choice.mode())
}
