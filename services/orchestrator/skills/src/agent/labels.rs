//! What the agent is called in errors.

use crate::support::api::Labels;

pub const LABELS: Labels = Labels {
    spoken: "tools.agent",
    section: "tools.agent",
    main_route: "chat/completions",
    when_refused: "Name its key with api_key_env or api_key_file in [tools.agent].",
};
