//! The house as a dashboard shows it, kept fresh while somebody looks.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use antiphon_tools::{Entity, Trouble};
use parking_lot::Mutex;
use tokio::{sync::Notify, time::Instant};

/// Whoever has not looked for this long has gone.
const WATCHED_FOR: Duration = Duration::from_secs(5);
const DOMAINS: &str = "alarm_control_panel binary_sensor climate cover fan humidifier \
    input_boolean light lock media_player scene script sensor switch vacuum valve weather";
/// Others may hold addresses, tokens and whereabouts, and change all the time.
const ATTRIBUTES: &str = "brightness current_humidity current_position current_temperature \
    device_class hvac_modes max_temp media_artist media_title min_temp percentage percentage_step \
    supported_color_modes supported_features target_temp_step temperature temperature_unit \
    unit_of_measurement volume_level";

#[derive(Clone, Default)]
pub struct HouseView {
    pub configured: bool,
    /// With any, the rest is out of date.
    pub trouble: Option<Trouble>,
    /// Each is `domain.service` or `domain.*`.
    pub services: Vec<String>,
    pub entities: Arc<BTreeMap<String, Arc<Entity>>>,
}

#[derive(Default)]
pub struct Live {
    view: Mutex<HouseView>,
    looked_at: Mutex<Option<Instant>>,
    /// The states should be read again.
    pub(super) stale: Notify,
}

impl Live {
    /// States are followed as they change for as long as this keeps being called.
    pub fn look(&self) -> HouseView {
        if !self.is_watched() {
            self.stale.notify_one();
        }
        *self.looked_at.lock() = Some(Instant::now());
        self.view.lock().clone()
    }

    pub(super) fn is_watched(&self) -> bool {
        self.looked_at.lock().is_some_and(|at| at.elapsed() < WATCHED_FOR)
    }

    pub(super) fn show(&self, entities: &[Entity], services: &[&str]) {
        let shown = entities.iter().filter(|entity| is_among(entity.domain(), DOMAINS));
        let entities =
            Arc::new(shown.map(|entity| (entity.id.clone(), reduced(entity.clone()))).collect());
        let services = services.iter().map(|&name| name.into()).collect();
        *self.view.lock() = HouseView { configured: true, trouble: None, services, entities };
    }

    pub(super) fn fail(&self, trouble: Trouble) {
        let mut view = self.view.lock();
        view.configured = true;
        view.trouble = Some(trouble);
    }

    /// One that is new waits for the next listing, which knows its area.
    pub(super) fn change(&self, entity: Entity) {
        let mut view = self.view.lock();
        let Some(known) = view.entities.get(&entity.id) else { return };
        let entity = Entity { area: known.area.clone(), floor: known.floor.clone(), ..entity };
        Arc::make_mut(&mut view.entities).insert(entity.id.clone(), reduced(entity));
    }
}

fn reduced(mut entity: Entity) -> Arc<Entity> {
    entity.attributes.retain(|key, _| is_among(key, ATTRIBUTES));
    Arc::new(entity)
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
