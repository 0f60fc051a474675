//! Staying connected to the house, which arms its tools.

use std::{sync::Arc, time::Duration};

use antiphon_config::{HomeAssistant, Tools};
use antiphon_tools::{Offer, Risk, Trouble};
use async_trait::async_trait;
use tokio::time::{Instant, sleep, sleep_until};

use super::{
    control,
    error::Fault,
    home::{Audience, House, SOURCE},
    hub::Absent,
    later::{self, Delays, Timed},
    link::Link,
    live::Live,
    policy::Policy,
    reading,
};
use crate::support::{
    api::{self, Api, Labels},
    source::{PROBE_EVERY, Source, Supply},
};

const TOOLS: [&str; 3] = [reading::STATE, control::NAME, reading::LIST];
const LABELS: Labels = Labels {
    spoken: "tools.home_assistant",
    section: "tools.home_assistant",
    main_route: "api",
    when_refused: "If it has banned this host, take the host out of its ip_bans.yaml.",
};
const CHECK_EVERY: Duration = Duration::from_secs(10);
/// The tools read states as they are. The matcher's copy is renewed at most this often.
const STATES_EVERY: Duration = Duration::from_secs(1);
/// Events come in bursts.
const SETTLE: Duration = Duration::from_millis(100);
/// It doubles until a connection has lasted.
const FIRST_RETRY: Duration = Duration::from_millis(250);

struct Watcher {
    settings: HomeAssistant,
    policy: Arc<Policy>,
    live: Arc<Live>,
    delays: Arc<Delays>,
    /// Of `home_control`, from `tools.risk`.
    chosen_risk: Option<Risk>,
    link: Option<Link>,
    check_due: Instant,
    retry: Duration,
}

/// With no house, its tools are listed as off.
pub fn offer(settings: &Tools, live: &Arc<Live>, delays: &Arc<Delays>, supply: &mut Supply) {
    let chosen_risk = settings.risk.get(control::NAME).copied();
    let Some(settings) = settings.home_assistant.clone() else {
        let all = [&TOOLS[..], &[later::LIST, later::CANCEL]].concat();
        return supply.fixed.withhold(&all, &Absent::NotSetUp.trouble());
    };
    for tool in later::tools(delays) {
        supply.fixed.add(tool);
    }
    live.fail(Trouble::at(LABELS.spoken, "tools.not_answered_yet", "Wait a moment."));
    supply.sources.push(Box::new(Watcher {
        policy: Arc::new(Policy::new(&settings)),
        settings,
        live: live.clone(),
        delays: delays.clone(),
        chosen_risk,
        link: None,
        check_due: Instant::now(),
        retry: FIRST_RETRY,
    }));
}

impl Watcher {
    async fn look(&mut self) -> Result<House, Trouble> {
        let is_due = Instant::now() >= self.check_due;
        if is_due || self.link.is_none() {
            self.check_due = Instant::now() + CHECK_EVERY;
        }
        let link = match self.link.take() {
            Some(mut link) => {
                link.refresh(is_due).await?;
                if is_due {
                    self.retry = FIRST_RETRY;
                }
                link
            }
            None => connect(&self.settings, &self.live).await?,
        };
        let link = self.link.insert(link);
        self.policy.check(&link.mirror.things())?;
        Ok(House::new(link, self.policy.clone()))
    }
}

/// The token is read anew each time, and one that has been refused is not sent again.
pub(super) async fn connect(settings: &HomeAssistant, live: &Live) -> Result<Link, Trouble> {
    let HomeAssistant { url, api_key_env, api_key_file, .. } = settings;
    let api = Api::new(LABELS, &api::remote(url, api_key_env, api_key_file, Some("HA_TOKEN")))?;
    let login = (url.clone(), api.server().secret().unwrap_or_default().to_owned());
    if live.refused.lock().contains(&login) {
        return Err(Fault::TokenRefused.into());
    }
    let opened = Link::open(api).await;
    if let Err(Fault::TokenRefused) = opened {
        live.refused.lock().insert(login);
    }
    Ok(opened?)
}

#[async_trait]
impl Source for Watcher {
    fn waiting(&self) -> Offer {
        Offer::waiting(SOURCE, &TOOLS, LABELS.spoken)
    }

    async fn probe(&mut self) -> Option<Offer> {
        let house = match self.look().await {
            Ok(house) => house,
            Err(trouble) => {
                self.live.fail(trouble.clone());
                return Some(Offer::failed(SOURCE, &TOOLS, &trouble));
            }
        };
        self.live.show(House { audience: Audience::Admin, ..house.clone() });
        let exposed = house.now().entities().cloned().collect();
        let mut offer = Offer { house: exposed, ..Offer::new(SOURCE) };
        offer.add(Arc::new(reading::State(house.clone())));
        let (control, delays) = (control::Control(house.clone()), self.delays.clone());
        offer.add(Arc::new(Timed { control, delays, chosen_risk: self.chosen_risk }));
        offer.add(Arc::new(reading::List(house)));
        Some(offer)
    }

    async fn rest(&mut self) {
        let Some(Link { mirror, feed, orders, .. }) = &self.link else {
            sleep(self.retry).await;
            self.retry = PROBE_EVERY.min(self.retry * 2);
            return;
        };
        let changed = async {
            sleep(STATES_EVERY).await;
            mirror.changed.notified().await;
        };
        tokio::select! {
            () = mirror.rearranged.notified() => sleep(SETTLE).await,
            () = changed => sleep(SETTLE).await,
            () = sleep_until(self.check_due) => {}
            () = feed.closed() => {}
            () = orders.closed() => {}
        }
    }
}
