//! Whether a thing can do what a service asks. Home Assistant refuses a whole call if one cannot.

use antiphon_tools::Entity;
use serde_json::Value;

/// A service, and the bits of `supported_features` of which it needs one.
const FEATURES: [(&str, u64); 38] = [
    ("climate.set_fan_mode", 8),
    ("climate.set_preset_mode", 16),
    ("climate.set_temperature", 1 | 2),
    ("climate.turn_off", 128),
    ("climate.turn_on", 256),
    ("cover.close_cover", 2),
    ("cover.open_cover", 1),
    ("cover.set_cover_position", 4),
    ("cover.stop_cover", 8),
    ("fan.set_percentage", 1),
    ("lawn_mower.dock", 4),
    ("lawn_mower.pause", 2),
    ("lawn_mower.start_mowing", 1),
    ("lock.open", 1),
    ("media_player.media_next_track", 32),
    ("media_player.media_pause", 1),
    ("media_player.media_play", 16384),
    ("media_player.media_previous_track", 16),
    ("media_player.media_stop", 4096),
    ("media_player.play_media", 512),
    ("media_player.turn_off", 256),
    ("media_player.turn_on", 128),
    ("media_player.volume_down", 4 | 1024),
    ("media_player.volume_mute", 8),
    ("media_player.volume_set", 4),
    ("media_player.volume_up", 4 | 1024),
    ("todo.add_item", 1),
    ("todo.remove_item", 2),
    ("todo.update_item", 4),
    ("vacuum.clean_area", 16384),
    ("vacuum.pause", 4),
    ("vacuum.return_to_base", 16),
    ("vacuum.start", 8192),
    ("vacuum.stop", 8),
    ("valve.close_valve", 2),
    ("valve.open_valve", 1),
    ("valve.set_valve_position", 4),
    ("valve.stop_valve", 8),
];
const SEARCH_MEDIA: u64 = 1 << 22;
const COLOR_MODES: [&str; 5] = ["hs", "xy", "rgb", "rgbw", "rgbww"];

/// A thing that does not say what it supports is given the benefit of the doubt.
pub fn can(entity: &Entity, service: &str, data: &Value) -> bool {
    let has = |key: &str| !data[key].is_null();
    let lists = |attribute: &str, is_wanted: &dyn Fn(&str) -> bool| {
        let listed = entity.attributes.get(attribute).and_then(Value::as_array);
        listed.is_none_or(|listed| listed.iter().filter_map(Value::as_str).any(is_wanted))
    };
    let has_mode = |is_wanted: &dyn Fn(&str) -> bool| lists("supported_color_modes", is_wanted);
    let offers = |key: &str| {
        let wanted = data[key].as_str().unwrap_or_default();
        lists(&format!("{key}s"), &|mode| mode.eq_ignore_ascii_case(wanted))
    };
    let features = entity.attributes.get("supported_features").and_then(Value::as_u64);
    let needed = FEATURES.iter().find(|(name, _)| *name == service);
    features.zip(needed).is_none_or(|(features, (_, bits))| features & bits != 0)
        && match service {
            "light.turn_on" if has("color_temp_kelvin") || data["color_name"] == "white" => {
                has_mode(&|mode| mode == "color_temp" || COLOR_MODES.contains(&mode))
            }
            "light.turn_on" if ["color_name", "rgb_color", "hs_color"].into_iter().any(has) => {
                has_mode(&|mode| COLOR_MODES.contains(&mode))
            }
            "light.turn_on"
                if ["brightness", "brightness_pct", "brightness_step_pct"].into_iter().any(has) =>
            {
                // One that cannot be dimmed can still be fully on, or off.
                [100.0, 0.0].map(Some).contains(&data["brightness_pct"].as_f64())
                    || has_mode(&|mode| mode != "onoff")
            }
            // A call that changes the mode too may be the one that gives or takes the range.
            "climate.set_temperature" if has("hvac_mode") => true,
            "climate.set_temperature" if has("temperature") => !has_a_range(entity),
            "climate.set_temperature" if has("target_temp_low") || has("target_temp_high") => {
                has_a_range(entity)
            }
            "climate.set_fan_mode" => offers("fan_mode"),
            "climate.set_hvac_mode" => offers("hvac_mode"),
            "media_player.play_media" if has("search_query") => {
                features.is_some_and(|features| features & SEARCH_MEDIA != 0)
            }
            _ => true,
        }
}

/// It keeps between two temperatures. Some thermostats then accept a single one, and ignore it.
pub fn has_a_range(entity: &Entity) -> bool {
    entity.number("target_temp_low").is_some()
        && entity.number("target_temp_high").is_some()
        && (entity.number("temperature").is_none() || entity.state == "heat_cool")
}
