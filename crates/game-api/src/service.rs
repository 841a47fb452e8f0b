//! Work that is handed to the host (`web/services`).

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Service {
    /// This is a game's engine, in a Worker.
    Engine,
    /// This signs, encrypts and connects for a live game. It decides nothing.
    Online,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum OnlineRequest {
    FetchConfig,
    /// This joins the room of `secret`, or makes a new one. It signs with the first of `keys` that no other tab is
    /// using, or else with a new key.
    Join {
        brokers: Vec<String>,
        secret: Option<String>,
        keys: Vec<String>,
    },
    /// This signs and sends a log, followed by the other seat's latest seal if there is one.
    Publish {
        text: String,
    },
    /// This signs and sends a message of a match in real time, given in URL-safe Base64.
    Stream {
        data: String,
    },
}

/// This is what a broker would not accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BrokerRefusal {
    Login,
    Topic,
    /// This is the version of MQTT, or the client's id.
    Client,
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum OnlineReply {
    /// This is the site's `config.json`, if it has one.
    Config {
        text: Option<String>,
        can_encrypt: bool,
    },
    Identity {
        secret: String,
        id: String,
        key: String,
    },
    Connected,
    /// This also comes while `config.json` has to wait for a network.
    Disconnected,
    Refused(BrokerRefusal),
    /// This comes every second, even while the page is out of sight and gets no frames.
    Pulse,
    /// The packet is decrypted, and every seal is checked.
    Packet {
        text: String,
    },
    /// `signer` is the id of its key, if a seal has made that known. `beat` grows with each message of that key.
    Stream {
        signer: Option<String>,
        beat: f64,
        data: String,
    },
}
