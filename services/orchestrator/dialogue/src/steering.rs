//! Decides what a reply begins with, and gives it what it needs to go on: the planner's step, the
//! model, a round of tools, or words of our own.

use std::time::{Duration, Instant};

use antiphon_intents::is_said_among_talk;
use antiphon_language::{replies, requests::asks_for_a_repeat};
use antiphon_messages::join_request::Respond;
use antiphon_tools::ToolCall;

use crate::{
    brief::Brief,
    calls::{self, Calls},
    devices::Devices,
    failure::Failure,
    fillers::Fillers,
    history::History,
    licence::Licence,
    outbox::{Origin, Outbox},
    plan::{Grounds, Plan, PlanRequest, Step},
    profile::Profile,
    prompt::Prompt,
    question::{Decision, Question},
    readings::Readings,
    reply::{Filler, Next, Opening, Outlet, Reply, STILL_WORKING_AFTER},
    rings,
    setup::Setup,
    sight::Sight,
    tool_choice,
};

/// The parts that a reply draws on, borrowed for one moment.
pub struct Steering<'a> {
    pub setup: &'a Setup,
    pub devices: &'a Devices,
    pub sight: &'a Sight,
    /// Of the utterance whose reply is to begin.
    pub readings: Option<&'a Readings>,
    pub history: &'a mut History,
    pub calls: &'a mut Calls,
    pub question: &'a mut Question,
    pub fillers: &'a mut Fillers,
    pub rings_here: bool,
    pub out: &'a mut Outbox,
    pub now: Instant,
}

/// Why a reply begins.
pub enum Cause {
    /// The user's likely words, which are not yet in the history.
    Guess(String),
    /// Whatever the history leaves to answer, unless the request has words to say.
    Request,
    Failure(Failure),
}

impl Steering<'_> {
    pub fn begin(&mut self, origin: Origin, respond: &Respond, cause: Cause) -> Reply {
        let profile = self.devices.profile(&origin.device_id, self.setup);
        let mut brief = Brief {
            language: profile.pack(),
            instructions: respond.instructions.clone(),
            settings: respond.settings.clone().map(Box::new),
            began: self.setup.now.clone(),
            ..Brief::default()
        };
        brief.stops_ringing = respond.announcement.is_none() && self.stops_a_ring(&cause, profile);
        let opening = match (cause, &respond.announcement) {
            (Cause::Failure(failure), _) => Opening::Apologise(failure),
            _ if brief.stops_ringing => Opening::Say(replies::STOPPED.said_in(brief.language)),
            (_, Some(text)) => Opening::Say(text.clone()),
            (Cause::Guess(words), None) => {
                brief.request = Some(words.clone());
                self.answer(&words, profile, &brief)
            }
            (Cause::Request, None) => self.take_up_history(profile, &mut brief),
        };
        brief.draws_on_history = match &opening {
            Opening::Plan(request) => {
                request.follow_up.is_some()
                    || request.open_call.is_some()
                    || !request.last_calls.is_empty()
            }
            _ => respond.announcement.is_none() && !brief.stops_ringing,
        };
        brief.plans_with_recent_turns =
            matches!(&opening, Opening::Plan(request) if !request.recent.is_empty());
        let outlet = Outlet::of(profile, respond);
        Reply::begin(origin, outlet, brief, opening, self.now, self.out)
    }

    /// Moves a reply on until it has work in progress, or must wait for its commit.
    pub fn steer(&mut self, reply: &mut Reply, may_spend: bool) {
        let device_id = reply.origin().device_id.clone();
        let profile = self.devices.profile(&device_id, self.setup);
        loop {
            reply.keep_step_if(|step, brief| {
                tool_choice::allows_step(brief.settings(profile), step)
            });
            let tools_are_running = self.calls.are_running(reply.id());
            match reply.take_next(may_spend, tools_are_running) {
                Some(Next::Take(step)) => self.take_step(step, reply, profile),
                Some(Next::MakeCalls(calls)) => self.make_calls(calls, reply, profile),
                Some(Next::Resume) => self.resume(reply, profile),
                Some(Next::EndRound) => self.end_round(reply, profile),
                None => return self.fill_the_wait(reply),
            }
        }
    }

    /// It needs no planner, tool or model, so that nothing can keep a ring from being stopped.
    fn stops_a_ring(&self, cause: &Cause, profile: Profile) -> bool {
        let words = match cause {
            Cause::Guess(words) => Some(&**words),
            Cause::Request => self.history.unanswered().filter(|_| !self.question.is_decided()),
            Cause::Failure(_) => None,
        };
        let language = profile.heard_pack();
        let follows_a_deed = || !self.history.last_calls(language).is_empty();
        words.is_some_and(|words| match self.rings_here {
            true => rings::words::is_stop(words, language),
            false => {
                self.setup.house_rings
                    && rings::words::is_stop_from_afar(words, language, follows_a_deed())
            }
        })
    }

    fn fill_the_wait(&mut self, reply: &mut Reply) {
        let language = reply.brief().language;
        match reply.take_filler(self.now) {
            Some(Filler { is_first: true, .. }) => {
                reply.fill(self.fillers.first(self.calls.filler(reply.id()), language));
            }
            Some(_) => reply.fill(self.fillers.later(language)),
            None => {}
        }
    }

    fn take_up_history(&self, profile: Profile, brief: &mut Brief) -> Opening {
        let words = self.history.unanswered();
        if let Some(words) = words.filter(|_| profile.is_parrot()) {
            return Opening::Say(words.into());
        }
        // A client may have deleted the answer since.
        if let Some(step) =
            self.question.decided_step(profile.pack(), self.now).filter(|_| words.is_some())
        {
            return Opening::Take(step);
        }
        let has_consent_to_act_on = self.question.is_decided() && !self.question.is_the_planners();
        if has_consent_to_act_on || self.history.untold().is_some() {
            brief.plan.grounds = Grounds::Result { unrelated_tools: Vec::new() };
            return Opening::Resume;
        }
        if let Some(words) = words {
            return self.answer(words, profile, brief);
        }
        brief.plan = Plan { image: self.sight.attached().is_some(), ..Plan::default() };
        Opening::Take(Step::Chat)
    }

    fn answer(&self, words: &str, profile: Profile, brief: &Brief) -> Opening {
        if profile.is_parrot() {
            return Opening::Say(words.into());
        }
        // A model might not have seen the last reply, or might change it.
        let repeats = |words: &str| asks_for_a_repeat(words, profile.heard_pack());
        let is_a_repeat = !brief.is_unguarded(profile)
            && (repeats(words) || is_said_among_talk(words, profile.heard_pack(), repeats));
        if let Some(last) = self.history.last_reply().filter(|_| is_a_repeat) {
            return Opening::Say(last.into());
        }
        Opening::Plan(Box::new(self.plan_request(words, profile, brief)))
    }

    pub fn plan_request(&self, words: &str, profile: Profile, brief: &Brief) -> PlanRequest {
        PlanRequest {
            text: words.into(),
            held: self.readings.filter(|it| it.free == words).map(|it| it.held.clone()),
            caller: profile.caller(),
            model: self.setup.model,
            is_instructed: brief.is_instructed(profile),
            background: self.background(),
            language: profile.language(),
            has_image: !self.sight.newest(self.now).is_empty(),
            is_about_image: self.sight.attached().is_some(),
            lead_up: self.history.lead_up(brief.request.is_none()),
            earlier: self.history.answered(),
            recent: self.history.recent(),
            client_tools: brief.settings(profile).tools.clone(),
            follow_up: self.question.follow_up(self.now).cloned(),
            open_call: self.history.open_call(profile.heard_pack()),
            last_calls: self.history.last_calls(profile.heard_pack()),
        }
    }

    /// What the owner and the clients have told the model.
    fn background(&self) -> String {
        let owners = self.setup.config.conversation.background.as_str();
        Vec::from_iter([owners].into_iter().chain(self.history.rules())).join(" ").trim().into()
    }

    fn take_step(&mut self, step: Step, reply: &mut Reply, profile: Profile) {
        if !matches!(step, Step::Call(_)) {
            reply.draw_on_history();
        }
        match step {
            Step::Chat => self.chat(reply, profile),
            Step::Call(call) => self.make_calls(vec![call], reply, profile),
            Step::Several(steps) => {
                let (mut calls, mut rest) = (Vec::new(), Vec::new());
                for step in steps {
                    match step {
                        Step::Call(call) => calls.push(call),
                        other => rest.push(other),
                    }
                }
                if calls.is_empty() {
                    return self.close(Vec::new(), rest, None, reply);
                }
                reply.rounds_mut().afterwards = rest;
                self.make_calls(calls, reply, profile);
            }
            step => self.close(Vec::new(), vec![step], None, reply),
        }
    }

    /// Ends a reply with `words`, the remarks among `steps`, and one question: `consent`, or else
    /// the first of theirs.
    fn close(
        &mut self,
        mut words: Vec<String>,
        steps: Vec<Step>,
        consent: Option<String>,
        reply: &mut Reply,
    ) {
        let (mut asked, mut put_off) = (consent, Vec::new());
        for step in steps {
            match step {
                Step::Say(remark) if !words.contains(&remark) => words.push(remark),
                Step::Ask { .. } | Step::Confirm { .. } if asked.is_some() => put_off.push(step),
                Step::Ask { question, follow_up } => {
                    self.question.ask_for_detail(follow_up, self.now);
                    asked = Some(question);
                }
                Step::Confirm { calls, action } => {
                    asked = Some(self.question.ask_if_meant(calls, action, reply, self.now));
                }
                _ => {}
            }
        }
        if !put_off.is_empty() {
            self.question.put_off(put_off);
        }
        words.extend(asked);
        reply.say(&words.join(" "));
    }

    fn chat(&mut self, reply: &mut Reply, profile: Profile) {
        let needs_image = reply.brief().plan.image;
        let attached = self.sight.attached();
        let sees = self.setup.model.images;
        let is_shown = !self.sight.newest(self.now).is_empty();
        let needs_image = needs_image && (is_shown || !reply.brief().is_unguarded(profile));
        if !sees && (needs_image || attached == Some(true)) {
            return reply.say_line(replies::CANNOT_SEE);
        }
        if sees && (needs_image || attached.is_some()) {
            reply.show_images(self.sight.newest(self.now));
        }
        self.generate(reply, profile);
    }

    /// Asks the model for a reply's next words.
    fn generate(&mut self, reply: &mut Reply, profile: Profile) {
        reply.draw_on_history();
        let prompt = Prompt::new(profile, self.history, reply.brief());
        let request = prompt.request(Some((reply.id(), reply.written())));
        let limits = prompt.limits();
        if prompt.asks_for_affect() {
            reply.heed_affect();
        }
        let licence = Licence::of(reply, &request, profile, self.history);
        reply.generate(request, limits, licence, self.now, self.out);
    }

    fn make_calls(&mut self, mut calls: Vec<ToolCall>, reply: &mut Reply, profile: Profile) {
        let settings = reply.brief().settings(profile);
        if reply.rounds().are_by_model() && tool_choice::is_one_at_a_time(settings) {
            calls.truncate(1);
        }
        // A model that asks for the same again would go on doing so, and an action would run twice.
        if reply.rounds().count() > 0 {
            let made = self.history.calls_of_turn();
            calls.retain(|call| !made.iter().any(|record| record.call.is_same_as(call)));
        }
        if calls.is_empty() {
            let results = reply.rounds().in_words(profile.pack());
            return match results.is_empty() {
                true => reply.say_line(replies::TOO_MANY_STEPS),
                false => reply.say(&results),
            };
        }
        reply.rounds_mut().begin();
        for call in calls {
            self.calls.make(call, reply, profile, self.history, self.now, self.out);
        }
        if calls::is_over_limit(reply, profile) {
            reply.say_line(replies::TOO_MANY_STEPS);
        } else {
            self.wait_for_tools(reply);
        }
    }

    /// Takes up what an earlier reply left: calls that await an answer, or results that nobody has
    /// been told.
    fn resume(&mut self, reply: &mut Reply, profile: Profile) {
        let (decision, next) = self.question.take_decision();
        let only = |line: antiphon_language::Line| vec![line.said_in(profile.pack())];
        let earlier = match decision {
            Some(Decision::No) => return self.close(only(replies::I_WILL_NOT), next, None, reply),
            Some(_) if !self.calls.await_consent() => {
                return self.close(only(replies::QUESTION_EXPIRED), next, None, reply);
            }
            Some(_) => String::new(),
            None => self.history.untold().unwrap_or_default().to_owned(),
        };
        reply.rounds_mut().afterwards = next;
        self.calls.adopt(&earlier, reply, self.setup.model.tools, self.history, self.out);
        if decision == Some(Decision::Yes) {
            self.calls.consent(profile, self.now, self.out);
        }
        self.wait_for_tools(reply);
    }

    fn wait_for_tools(&self, reply: &mut Reply) {
        let config = &self.setup.config.conversation;
        // With a filler configured, capture has one ready for any slow start.
        let is_silent = reply.written().is_empty() && !config.has_filler();
        let soon = Duration::from_millis(config.filler_after_ms.into());
        let filler = Filler {
            is_first: !config.has_filler(),
            at: self.now + if is_silent { soon } else { STILL_WORKING_AFTER },
        };
        reply.wait_for_tools(filler, self.now);
    }

    /// Nothing of the round is running any more. The model goes on, unless someone else has to.
    fn end_round(&mut self, reply: &mut Reply, profile: Profile) {
        reply.tools_finished(self.history.results_of(reply.id()), self.now);
        let approval = self.calls.actions_awaiting_approval(reply.id());
        let question = self.question.ask_consent(reply, self.calls, self.now);
        let afterwards = std::mem::take(&mut reply.rounds_mut().afterwards);
        let rounds = reply.rounds();
        let pauses = approval.is_some() || question.is_some() || rounds.are_handed_over();
        if !pauses && (rounds.are_by_model() || rounds.results().is_empty()) {
            return self.generate(reply, profile);
        }
        let mut words = if rounds.are_by_model() { Vec::new() } else { rounds.results().to_vec() };
        if reply.written().is_empty() && self.calls.await_speech(reply.id()) {
            words.push(replies::OKAY.said_in(profile.pack()));
        }
        words.extend(approval.map(|action| replies::needs_approval(&action, profile.pack())));
        self.close(words, afterwards, question, reply);
    }
}
