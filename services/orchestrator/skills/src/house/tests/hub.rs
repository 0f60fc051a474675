use std::{any::Any, sync::Arc};

use antiphon_config::HomeAssistant;
use serde_json::json;

use super::Fake;
use crate::house::{Absent, HubError, Live, home::House, policy::Policy, watcher::connect};

impl Fake {
    /// It stays connected while the second is kept.
    pub async fn live(&self, set: impl FnOnce(&mut HomeAssistant)) -> (Arc<Live>, Box<dyn Any>) {
        let (folder, live) = (tempfile::tempdir().unwrap(), Arc::new(Live::default()));
        let mut settings = self.settings(folder.path(), "fake-token");
        set(&mut settings);
        let link = connect(&settings, &live).await.unwrap();
        live.show(House::new(&link, Arc::new(Policy::new(&settings))));
        (live, Box::new(link))
    }
}

#[tokio::test]
async fn another_skill_gets_only_what_is_exposed_and_allowed() {
    let fake = Fake::with(json!([{"entity": "todo.gifts", "exposed": false}])).await;
    assert!(matches!(Live::default().hub(), Err(Absent::NotSetUp)));
    let (live, _link) = fake.live(|it| it.services = Some(vec!["todo.add_item".into()])).await;
    let hub = live.hub().unwrap();

    let lists = Vec::from_iter(hub.entities("todo").into_iter().map(|list| list.id));
    assert_eq!(lists, ["todo.shopping_list"]);
    assert!(hub.keeps_back("todo") && !hub.keeps_back("light"));
    assert_eq!(hub.zone().unwrap().iana_name(), Some("America/New_York"));
    let items = hub.ask("todo.get_items", &lists[0], json!({})).await.unwrap();
    assert_eq!(items["items"][0]["summary"], "Oat milk");
    for (service, id, data) in [
        ("todo.add_item", "todo.gifts", json!({"item": "tea"})),
        ("todo.remove_item", "todo.shopping_list", json!({"item": "Bread"})),
        ("todo.add_item", "todo.shopping_list", json!({"item": "tea", "area_id": "office"})),
        ("calendar.create_event", "todo.shopping_list", json!({})),
    ] {
        assert!(matches!(hub.order(service, id, data).await, Err(HubError::Forbidden(_))));
    }
    assert_eq!(fake.get("calls").await, json!([]));
    let unknown = hub.command("todo.add_item", &lists[0], json!({"type": "todo/no_such"})).await;
    assert_eq!(unknown.unwrap_err().code(), Some("unknown_command"));
}
