//! This module reads the site owner's `config.json`, which alone can name a broker.

use crate::ConfigError;
use arcade_core::text::Text;

/// Gives the addresses under `broker`: one, or several to try in turn. None means that the site has no broker.
pub fn brokers(config: &str) -> Result<Vec<String>, ConfigError> {
    let config = serde_json::from_str::<serde_json::Value>(config.trim_start_matches('\u{feff}'))
        .map_err(|_| ConfigError::NotJson)?;
    let listed = config["broker"].as_array().map_or(std::slice::from_ref(&config["broker"]), Vec::as_slice);
    let mut brokers = Vec::new();
    for entry in listed.iter().filter(|entry| !entry.is_null() && *entry != "" && *entry != false) {
        let address = entry.as_str().map_or_else(|| entry.to_string(), String::from);
        let (scheme, rest) = address.split_once("://").unwrap_or_default();
        if !["ws", "wss"].iter().any(|known| scheme.eq_ignore_ascii_case(known))
            || rest.is_empty()
            || rest.starts_with('/')
        {
            return Err(ConfigError::NotWebSocket { address: Text::quote(&address) });
        }
        brokers.push(address);
    }
    Ok(brokers)
}
