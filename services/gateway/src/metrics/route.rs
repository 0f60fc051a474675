//! `/metrics`.

use std::collections::BTreeMap;

use antiphon_bus::Service;
use antiphon_proto::Replica;
use axum::{extract::State, http::header, response::IntoResponse};
use prometheus_client::{
    encoding::text::{encode, encode_registry},
    metrics::{counter::Counter, family::Family, gauge::Gauge},
    registry::Registry,
};

use crate::App;

pub async fn serve(State(app): State<App>) -> impl IntoResponse {
    let (metrics, replicas) = (&app.metrics, app.directory.replicas());
    let open = app.config.gateway.max_connections - app.connections.available_permits();
    metrics.connections.set(open as i64);
    for name in Service::ALL.map(Service::name) {
        let ready = replicas.iter().filter(|replica| replica.service == name && replica.ready);
        metrics.replicas.get_or_create(&[("service", name.into())]).set(ready.count() as i64);
    }
    let mut text = String::new();
    encode_registry(&mut text, &announced(replicas))
        .and_then(|()| encode(&mut text, &metrics.registry))
        .expect("writing to a String cannot fail");
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}

/// A replica may be anyone's program, so only plain names pass.
fn announced(replicas: Vec<Replica>) -> Registry {
    type Labels = [(&'static str, String); 3];
    let mut counts = BTreeMap::<String, Family<Labels, Counter>>::new();
    let mut levels = BTreeMap::<String, Family<Labels, Gauge>>::new();
    let is_plain = |name: &str| name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
    let label = |text: &str| text.replace(|c: char| c == '"' || c == '\\' || c.is_control(), "");
    for replica in replicas {
        let labels =
            [("service", &replica.service), ("host", &replica.host), ("replica", &replica.id)];
        let labels = labels.map(|(name, value)| (name, label(value)));
        for (name, count) in replica.counts.into_iter().filter(|(name, _)| is_plain(name)) {
            counts.entry(name).or_default().get_or_create(&labels).inc_by(count);
        }
        let own = [("load", replica.load), ("capacity", replica.capacity)];
        let all = replica.levels.into_iter().chain(own.map(|(name, n)| (name.into(), n.into())));
        for (name, level) in all.filter(|(name, _)| is_plain(name)) {
            levels.entry(name).or_default().get_or_create(&labels).set(level as i64);
        }
    }
    let mut registry = Registry::with_prefix("antiphon");
    for (name, family) in counts {
        registry.register(name, "Since the replica began", family);
    }
    for (name, family) in levels {
        registry.register(name, "As last announced", family);
    }
    registry
}
