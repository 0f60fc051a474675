//! What the tools work from.

use std::sync::Arc;

use antiphon_language::{wording::brief, words::folded};
use antiphon_tools::Entity;

use super::{entity, error::HouseError, live::Live, policy::Policy};
use crate::support::api::Api;

/// The house at one moment, which its three tools share.
pub struct House {
    pub api: Arc<Api>,
    /// In order of id.
    pub entities: Arc<[Entity]>,
    pub policy: Arc<Policy>,
    pub live: Arc<Live>,
}

impl House {
    /// An error names the likeliest entities, for a model to choose from.
    pub fn entity(&self, id: &str) -> Result<&Entity, HouseError> {
        entity::find(&self.entities, id).ok_or_else(|| {
            let id = brief(id, 100);
            let wanted = folded(id.rsplit('.').next().unwrap_or_default()).join(" ");
            let distance = |entity: &&Entity| {
                let likeness = strsim::sorensen_dice(&wanted, &folded(&entity.name).join(" "));
                ((1.0 - likeness.max(strsim::sorensen_dice(&id, &entity.id))) * 1000.0) as u32
            };
            let mut nearest: Vec<_> = self.entities.iter().collect();
            nearest.sort_by_cached_key(distance);
            let nearest =
                nearest.iter().take(3).map(|entity| format!("{} ({})", entity.id, entity.name));
            let nearest = nearest.collect::<Vec<_>>().join(", ");
            HouseError::NoSuchEntity { id, nearest }
        })
    }
}
