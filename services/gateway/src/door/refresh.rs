//! Following the orchestrator's list of devices.

use std::time::Duration;

use tokio::time::sleep;

use super::invitation;
use crate::App;

/// Also how long another gateway goes on admitting a device that was revoked at this one.
const REFRESH_EVERY: Duration = Duration::from_secs(1);
const FIRST_REFRESH: Duration = Duration::from_millis(50);

/// Keeps the list of devices fresh. If it starts out empty and nobody can get in, shows how to get in.
pub async fn attend(app: App) {
    loop {
        match app.door.devices.list().await {
            Ok(devices) if devices.is_empty() && app.config.gateway.needs_token() => {
                break invitation::announce_first(&app);
            }
            Ok(_) => break,
            Err(_) => sleep(FIRST_REFRESH).await,
        }
    }
    loop {
        sleep(REFRESH_EVERY).await;
        let _ = app.door.devices.list().await;
    }
}
