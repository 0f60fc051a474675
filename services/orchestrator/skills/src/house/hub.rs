//! Home Assistant for the skills in other folders. They see only what is exposed to Assist, and do
//! only what `tools.home_assistant.services` allows.

use std::collections::HashMap;

use antiphon_tools::{Entity, ToolError, Trouble};
use jiff::tz::TimeZone;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{
    error::{Fault, HouseError},
    home::{Audience, House, SERVICE_WAIT},
};
use crate::support::api::body;

/// A connection that was up when this was made. Take a new one for each call of a tool.
#[derive(Clone)]
pub struct Hub(House);

/// Why there is no [`Hub`].
#[derive(Clone, Debug)]
pub enum Absent {
    NotSetUp,
    Down(Trouble),
}

#[derive(Debug)]
pub enum HubError {
    /// Nothing was sent.
    Forbidden(HouseError),
    Failed(Fault),
}

impl Hub {
    pub(super) fn new(house: House) -> Self {
        Self(House { audience: Audience::Assist, ..house })
    }

    /// In order of id.
    pub fn entities(&self, domain: &str) -> Vec<Entity> {
        self.of_domain(domain, true)
    }

    /// Whether the domain has any entity that is not exposed.
    pub fn keeps_back(&self, domain: &str) -> bool {
        !self.of_domain(domain, false).is_empty()
    }

    /// The one that Home Assistant is set to.
    pub fn zone(&self) -> Option<TimeZone> {
        self.0.mirror.zone.lock().clone()
    }

    /// Whether it is in `tools.home_assistant.guarded`, so that any change to it is high risk.
    pub fn is_guarded(&self, id: &str) -> bool {
        self.0.policy.guards(id)
    }

    pub fn allows(&self, service: &str) -> bool {
        self.0.policy.lets_a_skill(service)
    }

    /// Calls a service on one entity.
    pub async fn order(&self, service: &str, id: &str, data: Value) -> Result<(), HubError> {
        Ok(self.0.order(service, self.aimed(service, id, data)?).await?)
    }

    /// The same for a service that responds. Gives that entity's part of the response.
    pub async fn ask(&self, service: &str, id: &str, data: Value) -> Result<Value, HubError> {
        self.ask_as(service, id, data).await
    }

    pub async fn ask_as<R>(&self, service: &str, id: &str, data: Value) -> Result<R, HubError>
    where
        R: DeserializeOwned + Default + Send + 'static,
    {
        let data = self.aimed(service, id, data)?;
        let mut response: HashMap<String, R> = self.0.ask_as(service, data).await?;
        Ok(response.remove(id).unwrap_or_default())
    }

    /// Sends a WebSocket command about one entity, if the service `named` is allowed.
    pub async fn command(&self, named: &str, id: &str, message: Value) -> Result<Value, HubError> {
        let message = self.aimed(named, id, message)?;
        Ok(self.0.orders.upgrade().ok_or(Fault::Closed)?.ask(message, SERVICE_WAIT).await?)
    }

    /// Reads `route/id` of the REST API, for what no service tells.
    pub async fn get<T: DeserializeOwned>(
        &self,
        route: &str,
        id: &str,
        query: &[(&str, String)],
    ) -> Result<T, HubError> {
        self.0.now().entity(id)?;
        let request = self.0.api.get(&format!("{route}/{id}")).query(query).timeout(SERVICE_WAIT);
        Ok(self.0.api.parsed(request).await.map_err(Fault::Away)?)
    }

    /// The same for a body that is no JSON, of which the first `most` bytes are read.
    pub async fn bytes(
        &self,
        route: &str,
        id: &str,
        query: &[(&str, String)],
        most: usize,
    ) -> Result<Vec<u8>, HubError> {
        self.0.now().entity(id)?;
        let api = &self.0.api;
        let request = api.get(&format!("{route}/{id}")).query(query).timeout(SERVICE_WAIT);
        let response = api.send(request).await.map_err(Fault::Away)?;
        Ok(body(response, most).await.map_err(|error| Fault::Away(api.unreachable(error)))?)
    }

    fn of_domain(&self, domain: &str, is_exposed: bool) -> Vec<Entity> {
        let things = self.0.mirror.things();
        let from_there = things.range(format!("{domain}.")..).map(|(_, thing)| thing);
        let all = from_there.take_while(|thing| thing.entity.domain() == domain);
        all.filter(|it| it.is_exposed == is_exposed).map(|it| it.entity.clone()).collect()
    }

    /// `data`, with the entity as its only target.
    fn aimed(&self, service: &str, id: &str, mut data: Value) -> Result<Value, HouseError> {
        self.0.now().entity(id)?;
        self.0.policy.permit_a_skill(service, &data)?;
        data["entity_id"] = json!(id);
        Ok(data)
    }
}

impl Absent {
    pub fn trouble(&self) -> Trouble {
        let fix = "Add a [tools.home_assistant] section with its `url`, and set HA_TOKEN.";
        match self {
            Self::NotSetUp => Trouble::at("tools.home_assistant", "tools.not_set_up", fix),
            Self::Down(trouble) => trouble.clone(),
        }
    }
}

impl HubError {
    /// Home Assistant's own, such as `unauthorized`, if it answered with an error.
    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Failed(Fault::Denied { code, .. }) => Some(code),
            _ => None,
        }
    }
}

impl From<Absent> for ToolError {
    fn from(absent: Absent) -> Self {
        Self::Off(absent.trouble())
    }
}

impl From<HubError> for ToolError {
    fn from(error: HubError) -> Self {
        match error {
            HubError::Forbidden(error) => error.into(),
            HubError::Failed(fault) => Self::Off(fault.into()),
        }
    }
}

impl From<HouseError> for HubError {
    fn from(error: HouseError) -> Self {
        Self::Forbidden(error)
    }
}

impl From<Fault> for HubError {
    fn from(fault: Fault) -> Self {
        Self::Failed(fault)
    }
}
