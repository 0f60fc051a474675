//! Reading the house again and again, which arms its tools.

use std::{collections::HashMap, sync::Arc, time::Duration};

use antiphon_config::{HomeAssistant, Tools};
use antiphon_tools::{Offer, Trouble};
use async_trait::async_trait;
use serde_json::json;
use tokio::time::{Instant, sleep, timeout};

use super::{
    control, entity::from_state, feed::Feed, home::House, live::Live, policy::Policy, reading,
};
use crate::support::{
    api::{self, Api, Labels},
    source::{Source, Supply},
};

const SOURCE: &str = "home_assistant";
const TOOLS: [&str; 3] = [reading::STATE, control::NAME, reading::LIST];
const LABELS: Labels = Labels {
    spoken: "Home Assistant",
    section: "tools.home_assistant",
    main_route: "api",
    when_refused: "Give it a long-lived access token from your Home Assistant profile.",
};
const STATES_EVERY: Duration = Duration::from_secs(10);
/// While a dashboard is open and no feed is.
const WATCHED_EVERY: Duration = Duration::from_secs(2);
const FEED_WAIT: Duration = Duration::from_secs(2);
const FEED_RETRY: Duration = Duration::from_secs(10);
const STATES_WAIT: Duration = Duration::from_secs(15);
const AREAS_EVERY: Duration = Duration::from_secs(60);
/// A device reports its new state a little after it is told.
const SETTLE: Duration = Duration::from_millis(300);
/// The REST API has no route for areas. This renders one line of JSON for each.
const AREAS: &str = "{% for area in areas() %}\
    {% set floor = floor_name(area) if floor_name is defined else none %}\
    {{ [area_name(area), floor, area_entities(area)] | tojson }}\n{% endfor %}";

struct Watcher {
    settings: HomeAssistant,
    policy: Arc<Policy>,
    api: Option<Arc<Api>>,
    /// Each entity's area and floor.
    areas: HashMap<String, (String, Option<String>)>,
    areas_asked: Option<Instant>,
    live: Arc<Live>,
    feed: Option<Feed>,
    feed_tried: Option<Instant>,
}

/// With no house, its tools are listed as off.
pub fn offer(settings: &Tools, live: &Arc<Live>, supply: &mut Supply) {
    let Some(settings) = settings.home_assistant.clone() else {
        let fix = "Add a [tools.home_assistant] section with its `url`, and set HA_TOKEN.";
        return supply.fixed.withhold(&TOOLS, &Trouble::new("Home Assistant is not set up.", fix));
    };
    live.fail(Trouble::new("Home Assistant has not answered yet.", "Wait a moment."));
    supply.sources.push(Box::new(Watcher {
        policy: Arc::new(Policy::new(&settings)),
        settings,
        api: None,
        areas: HashMap::new(),
        areas_asked: None,
        live: live.clone(),
        feed: None,
        feed_tried: None,
    }));
}

impl Watcher {
    async fn look(&mut self) -> Result<House, Trouble> {
        let HomeAssistant { url, api_key_env, api_key_file, .. } = &self.settings;
        // After a failure the token is read again.
        let api = match self.api.take() {
            Some(api) => api,
            None => {
                let remote = api::remote(url, api_key_env, api_key_file, Some("HA_TOKEN"));
                Arc::new(Api::new(LABELS, &remote)?)
            }
        };
        // First, so that no change falls between the two.
        self.tend_feed(&api).await;
        let states = api.json(api.get("api/states").timeout(STATES_WAIT)).await?;
        let states = states.as_array().ok_or_else(|| api.garbled())?;
        if self.areas_asked.is_none_or(|asked| asked.elapsed() >= AREAS_EVERY) {
            self.learn_areas(&api).await;
        }
        let mut entities: Vec<_> = states.iter().filter_map(from_state).collect();
        for entity in &mut entities {
            if let Some((area, floor)) = self.areas.get(&entity.id).cloned() {
                entity.area = Some(area);
                entity.floor = floor;
            }
        }
        entities.sort_by(|a, b| a.id.cmp(&b.id));
        self.policy.check(&entities)?;
        self.api = Some(api.clone());
        self.live.show(&entities, &self.policy.services(&entities));
        let (policy, live) = (self.policy.clone(), self.live.clone());
        Ok(House { api, entities: entities.into(), policy, live })
    }

    fn drop_feed(&mut self) {
        self.feed = None;
        self.feed_tried = None;
    }

    async fn tend_feed(&mut self, api: &Api) {
        let may_try = self.feed_tried.is_none_or(|tried| tried.elapsed() >= FEED_RETRY);
        if !self.live.is_watched() {
            self.drop_feed();
        } else if self.feed.is_none() && may_try {
            self.feed_tried = Some(Instant::now());
            self.feed = timeout(FEED_WAIT, Feed::open(api)).await.ok().flatten();
        }
    }

    /// Only an administrator's token may render templates. Without one there are no areas.
    async fn learn_areas(&mut self, api: &Api) {
        let is_first = self.areas_asked.replace(Instant::now()).is_none();
        match api.bytes(api.post("api/template", &json!({"template": AREAS}))).await {
            Ok(lines) => {
                let areas = serde_json::Deserializer::from_slice(&lines);
                let areas = areas.into_iter().map_while(Result::ok);
                let placed = |(area, floor, ids): (String, Option<String>, Vec<String>)| {
                    ids.into_iter().map(move |id| (id, (area.clone(), floor.clone())))
                };
                self.areas = areas.flat_map(placed).collect();
            }
            Err(Trouble { reason, .. }) if is_first => {
                tracing::warn!("{reason} Areas are unknown; they need an administrator's token.");
            }
            Err(_) => {}
        }
    }
}

#[async_trait]
impl Source for Watcher {
    fn waiting(&self) -> Offer {
        Offer::waiting(SOURCE, &TOOLS, LABELS.spoken)
    }

    async fn probe(&mut self) -> Option<Offer> {
        let house = match self.look().await {
            Ok(house) => Arc::new(house),
            Err(trouble) => {
                self.drop_feed();
                self.live.fail(trouble.clone());
                return Some(Offer::failed(SOURCE, &TOOLS, &trouble));
            }
        };
        let mut offer = Offer { house: house.entities.clone(), ..Offer::new(SOURCE) };
        offer.add(Arc::new(reading::State(house.clone())));
        offer.add(Arc::new(control::Control(house.clone())));
        offer.add(Arc::new(reading::List(house)));
        Some(offer)
    }

    async fn rest(&mut self) {
        let (live, polled) = (&self.live, self.live.is_watched() && self.feed.is_none());
        let wait = if polled { WATCHED_EVERY } else { STATES_EVERY };
        let due = async {
            if timeout(wait, live.stale.notified()).await.is_ok() {
                sleep(SETTLE).await;
            }
        };
        let Some(feed) = &mut self.feed else { return due.await };
        tokio::select! {
            () = due => {}
            () = feed.follow(live) => self.feed = None,
        }
    }
}
