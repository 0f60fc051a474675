//! What the model is told. What changes least comes first, so that its cache stays of use.

use std::time::Duration;

use antiphon_config::Affect;
use antiphon_language::{prompts, wording};
use antiphon_messages::{ChatMessage, GenerateRequest, Role, SessionSettings, Tool};
use antiphon_tools::{Offered, Spec};
use jiff::ZonedDateTime;

use crate::{
    brief::Brief,
    history::{self, History, Shown},
    plan::Grounds,
    profile::Profile,
    reply::Limits,
    setup::Setup,
    size::Size,
    tool_choice,
};

/// A result is never cut below this to fit a context.
const LEAST_RESULT_BYTES: usize = 256;

pub struct Prompt<'a> {
    setup: &'a Setup,
    profile: Profile<'a>,
    history: &'a History,
    brief: &'a Brief,
}

impl<'a> Prompt<'a> {
    pub fn new(profile: Profile<'a>, history: &'a History, brief: &'a Brief) -> Self {
        Self { setup: profile.setup(), profile, history, brief }
    }

    /// `writing` is an open reply's id and all of its text, heard or not.
    pub fn request(&self, writing: Option<(&str, &str)>) -> GenerateRequest {
        let brief = self.brief;
        let mut request = self.preamble();
        let shown = match self.setup.model.tools {
            true => Shown::Calls,
            false if brief.is_unguarded(self.profile) => Shown::Words,
            false => Shown::Talk,
        };
        let mut turns = self.history.turns(shown, writing);
        let words = brief.request.as_deref().unwrap_or_default();
        let image_alone =
            writing.is_some_and(|(id, _)| !self.history.has_calls(id)) && !brief.images.is_empty();
        if !words.is_empty() || image_alone {
            history::append(&mut turns, ChatMessage::new(Role::User, words));
        }
        let current = turns.iter().rposition(|message| message.role() == Role::User);
        let mut current = turns.split_off(current.unwrap_or(0));
        if let Some(asked) = current.first_mut().filter(|first| first.role() == Role::User) {
            asked.images.clone_from(&brief.images);
        }
        let setting = when(!request.tools.is_empty(), self.place_and_day());
        let time = self.time_of_day().unwrap_or_default();
        let context = brief.plan.context.iter().map(String::as_str).chain(self.unseen());
        let context =
            [&*setting, &*time].into_iter().chain(context).filter(|line| !line.is_empty());
        let context: Vec<_> = context.collect();
        if !context.is_empty() {
            current.insert(0, ChatMessage::new(Role::System, context.join("\n")));
        }
        if !brief.plan.history {
            turns.clear();
        }
        if let Some(room) = self.room(&request) {
            fit(&mut turns, &mut current, room);
        }
        request.messages.extend(turns.into_iter().chain(current));
        request
    }

    pub fn limits(&self) -> Limits {
        let config = &self.setup.config.conversation;
        // A client's own instructions say how long its answers are.
        let planned =
            self.brief.plan.max_sentences.filter(|_| self.client_instructions().is_none());
        let caps = [config.max_sentences].into_iter().chain(planned);
        Limits {
            language: self.profile.pack(),
            sentences: caps.filter(|&most| most > 0).min().unwrap_or(0),
            time: Duration::from_secs(config.max_stream_s.into()),
        }
    }

    pub fn asks_for_affect(&self) -> bool {
        self.affect() != Affect::Off
    }

    /// The tokens to trim history to, so that a prompt rarely has to be.
    pub fn history_budget(&self) -> usize {
        let room = self.room(&self.preamble());
        room.map_or(usize::MAX, |room| room * 2 / 3).min(self.setup.model.history_tokens)
    }

    /// A request with everything but the turns.
    pub fn preamble(&self) -> GenerateRequest {
        let settings = self.brief.settings(self.profile);
        let tools = self.tools(settings);
        let system = self.system_message(!tools.is_empty());
        let system = (!system.is_empty()).then(|| ChatMessage::new(Role::System, system));
        GenerateRequest {
            messages: Vec::from_iter(system),
            max_tokens: match settings.max_tokens {
                0 => self.setup.config.conversation.max_tokens,
                tokens => tokens,
            },
            must_call: tool_choice::must_call(settings) && !tools.is_empty(),
            large_only: self.brief.plan.grounds == Grounds::LargeModel,
            tools,
            conversation_id: self.setup.conversation_id.clone(),
            ..GenerateRequest::default()
        }
    }

    fn system_message(&self, has_tools: bool) -> String {
        let config = &self.setup.config.conversation;
        let own = self.client_instructions();
        let usual_brevity = config.brevity == antiphon_config::Conversation::default().brevity;
        let background = config.background.trim();
        let affect = self.affect();
        let persona = self.setup.config.persona_named(&self.profile.persona());
        let language = self.profile.language();
        let parts = [
            own.or(persona).unwrap_or(&config.instructions),
            &when(!background.is_empty(), prompts::about_the_user(background)),
            when(own.is_none() || !usual_brevity, &*config.brevity),
            &when(!language.is_empty(), prompts::reply_in(&language)),
            when(has_tools, prompts::TOOL_RULES),
            when(affect != Affect::Off, prompts::AFFECT_NOTE),
            when(affect == Affect::Words, prompts::AFFECT_WORDS),
        ];
        let setting = when(!has_tools, self.place_and_day());
        let parts = parts.into_iter().chain(self.history.rules()).chain([&*setting]).map(str::trim);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// With tools these come late. Templates put the tools after the system message, and all of
    /// them would be computed again for each room and each day.
    fn place_and_day(&self) -> String {
        let date =
            self.now().map(|now| prompts::today(&now.strftime("%A, %B %-d, %Y").to_string()));
        let room = self.profile.room().as_deref().map(prompts::room);
        let config = &self.setup.config;
        let place = self.profile.caller().location.or(config.tools.location);
        let place = place.filter(|_| config.conversation.place && !self.setup.model.small);
        let place = place.map(|at| prompts::place(at.latitude, at.longitude));
        Vec::from_iter(room.into_iter().chain(place).chain(date)).join(" ")
    }

    /// It changes each minute, so it always comes late. A small model would only recite it.
    fn time_of_day(&self) -> Option<String> {
        let now = self.now().filter(|_| !self.setup.model.small)?;
        let offset = now.strftime("UTC%:z").to_string();
        let zone = now.time_zone().iana_name().map(|name| format!("{name}, {offset}"));
        Some(prompts::local_time(&wording::clock(&now), &zone.unwrap_or(offset)))
    }

    /// By the device's own clock, if the model is to be told.
    fn now(&self) -> Option<ZonedDateTime> {
        let now = self.brief.began.as_ref().or(self.setup.now.as_ref());
        let now = now.filter(|_| self.setup.config.conversation.date)?;
        let own = self.profile.settings().time_zone.as_ref();
        Some(own.and_then(|name| now.in_tz(name.trim()).ok()).unwrap_or_else(|| now.clone()))
    }

    /// For a turn that needs an image and has none.
    fn unseen(&self) -> impl Iterator<Item = &str> {
        let Setup { model, tools, .. } = self.setup;
        let is_unseen = self.brief.plan.image && self.brief.images.is_empty();
        let can_look = is_unseen
            && model.tools
            && tools.specs().iter().any(|spec| spec.needs_sight)
            && tools.house().iter().any(|entity| entity.domain() == "camera");
        let lines = [(is_unseen, prompts::NO_IMAGE), (can_look, prompts::HOUSE_CAMERAS)];
        lines.into_iter().filter(|(holds, _)| *holds).map(|(_, line)| line)
    }

    fn client_instructions(&self) -> Option<&'a str> {
        self.brief.client_instructions(self.profile)
    }

    /// A style that the user has set goes before the model's.
    fn affect(&self) -> Affect {
        let config = &self.setup.config;
        let is_free = self.setup.model.styles && config.speech.style.is_empty();
        let is_spoken = !self.profile.settings().text_only;
        if is_free && is_spoken { config.conversation.affect } else { Affect::Off }
    }

    fn tools(&self, settings: &SessionSettings) -> Vec<Tool> {
        if !self.setup.model.tools {
            return Vec::new();
        }
        let own = &settings.tools;
        let is_wanted = |spec: &Spec| {
            let is_usable = !spec.needs_sight || self.setup.model.images;
            is_usable && own.iter().all(|tool| tool.name != spec.name)
        };
        // The other half is for the turns and the answer.
        let most = Some(self.setup.model.context_tokens / 2).filter(|&tokens| tokens > 0);
        let fit = |tools: &[Offered]| most.is_none_or(|most| tools.tokens() <= most);
        let tools = self.setup.tools.offered(is_wanted, fit).into_iter().map(|tool| Tool {
            name: tool.name.into(),
            description: tool.description.into(),
            parameters_json: tool.parameters_json.into(),
        });
        let all = tools.chain(own.iter().cloned());
        all.filter(|tool| tool_choice::allows(settings, &tool.name)).collect()
    }

    /// The tokens left for turns, if the context's size is known.
    fn room(&self, preamble: &GenerateRequest) -> Option<usize> {
        let context = Some(self.setup.model.context_tokens).filter(|&tokens| tokens > 0)?;
        let answer = (preamble.max_tokens as usize).min(context / 4);
        Some(context.saturating_sub(preamble.messages.tokens() + preamble.tools.tokens() + answer))
    }
}

/// Drops the oldest whole turns, and then cuts tools' results. The user's message stays whole.
fn fit(earlier: &mut Vec<ChatMessage>, current: &mut [ChatMessage], room: usize) {
    // Sizes are estimates.
    let room = room * 3 / 4;
    while !earlier.is_empty() && earlier.tokens() + current.tokens() > room {
        let next = earlier.iter().skip(1).position(|message| message.role() == Role::User);
        earlier.drain(..next.map_or(earlier.len(), |index| index + 1));
    }
    while current.tokens() > room {
        let results = current.iter_mut().filter(|message| message.role() == Role::Tool);
        let longest = results.map(|result| &mut result.text).max_by_key(|text| text.len());
        let Some(text) = longest.filter(|text| text.len() > LEAST_RESULT_BYTES) else { return };
        text.truncate(text.floor_char_boundary(text.len() * 3 / 4));
        text.push('…');
    }
}

fn when<T: Default>(condition: bool, value: T) -> T {
    if condition { value } else { T::default() }
}
