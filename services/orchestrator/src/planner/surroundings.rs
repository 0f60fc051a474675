//! How things stand at one moment, for one request. A scene borrows from it.

use std::sync::Arc;

use antiphon_dialogue::PlanRequest;
use antiphon_intents::{FollowUp, Matcher, Names, Pending, Scene};
use antiphon_skills::{names_of, which_event, which_list, which_timer};
use antiphon_tools::{Armed, Spec};
use jiff::{Timestamp, ZonedDateTime};

use super::{Planner, spec};

pub struct Surroundings<'a> {
    request: &'a PlanRequest,
    pub armed: Arc<Armed>,
    pub matcher: Arc<Matcher>,
    pub client_tools: Vec<Spec>,
    pub now: ZonedDateTime,
    names: Arc<Names>,
    pending: Vec<Pending>,
}

impl<'a> Surroundings<'a> {
    pub fn of(request: &'a PlanRequest, planner: &Planner) -> Self {
        let armed = planner.toolbox.armed();
        let zone = planner.toolbox.zone(request.caller.time_zone.as_deref());
        let now = Timestamp::now().to_zoned_datetime(zone);
        let matcher = planner.matcher.lock().clone();
        Self {
            request,
            matcher,
            client_tools: request.client_tools.iter().map(spec).collect(),
            names: names_of(armed.house(), request.caller.language),
            pending: planner.alarms.pending(&now),
            armed,
            now,
        }
    }

    /// The client's, and those of ours that the model could use.
    pub fn tools(&self) -> Vec<&Spec> {
        let can_look = self.request.model.tools && self.request.model.images;
        let usable = self.armed.specs().iter().filter(|spec| can_look || !spec.needs_sight);
        self.client_tools.iter().chain(usable).collect()
    }

    pub fn scene<'s>(&'s self, tools: &'s [&'s Spec]) -> Scene<'s> {
        Scene {
            tools,
            house: self.armed.house(),
            names: &self.names,
            room: &self.request.caller.room,
            today: self.now.date(),
            time: self.now.time(),
            language: self.request.caller.language,
            last_calls: &self.request.last_calls,
            earlier: &self.request.recent,
            pending: &self.pending,
        }
    }

    /// The question that the words may answer: our own, or a tool's.
    pub fn follow_up(&self) -> Option<FollowUp> {
        self.request.follow_up.clone().or_else(|| {
            let call = self.request.open_call.as_ref()?;
            which_timer(call).or_else(|| which_event(call)).or_else(|| which_list(call))
        })
    }
}
