//! A network joins tabs with a stand-in for `web/services/online` and for the broker. It neither encrypts nor checks a
//! signature.

use crate::tab::{Browser, Tab};
use game_api::{OnlineReply, OnlineRequest};
use shell::boundary::Input;
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

pub const CONFIG: &str = r#"{ "broker": "wss://example.org/mqtt" }"#;

const ROLL_CALL: OnlineReply = OnlineReply::Packet { text: String::new() };

/// A `Connection` is a tab's hold on a signing key, and the room that it is in.
#[derive(Clone)]
struct Connection {
    secret: String,
    id: String,
}

#[derive(Default)]
pub struct Network {
    /// The tabs go by their names.
    tabs: BTreeMap<&'static str, Tab>,
    connections: BTreeMap<&'static str, Connection>,
    /// This count numbers secrets, keys and seals.
    count: u64,
}

impl Index<&str> for Network {
    type Output = Tab;

    fn index(&self, name: &str) -> &Tab {
        &self.tabs[name]
    }
}

impl IndexMut<&str> for Network {
    fn index_mut(&mut self, name: &str) -> &mut Tab {
        self.tabs.get_mut(name).expect("an open tab")
    }
}

/// Gives the id of a key that `browser` keeps. The real service computes it.
fn id_of(key: &str, browser: &Browser) -> String {
    let (name, _) = browser.stored().into_iter().find(|(_, value)| value.split(' ').next() == Some(key)).unwrap();
    name.rsplit(':').next().unwrap().into()
}

impl Network {
    pub fn add(&mut self, name: &'static str, tab: Tab) {
        self.tabs.insert(name, tab);
        self.settle();
    }

    pub fn close(&mut self, name: &'static str) {
        self.tabs.remove(name);
        self.hang_up(name);
    }

    /// Does something in a tab, and lets the others hear of it.
    pub fn with(&mut self, name: &str, action: impl FnOnce(&mut Tab)) {
        action(&mut self[name]);
        self.settle();
    }

    /// Waits long enough for anything to be asked and answered.
    pub fn settle(&mut self) {
        self.wait(3);
    }

    pub fn wait(&mut self, seconds: u32) {
        (0..seconds).for_each(|_| self.pass(1000.0));
    }

    /// Waits for less than a beat of a count-in.
    pub fn wait_briefly(&mut self) {
        self.pass(100.0);
    }

    fn pass(&mut self, milliseconds: f64) {
        let names: Vec<_> = self.tabs.keys().copied().collect();
        for &name in &names {
            self[name].wait(milliseconds);
            if self.connections.contains_key(name) {
                self.reply(name, OnlineReply::Pulse);
            }
        }
        while let Some(&name) = names.iter().find(|&&name| !self[name].online.is_empty()) {
            let request = self[name].online.remove(0);
            self.serve(name, request);
        }
    }

    fn reply(&mut self, name: &str, reply: OnlineReply) {
        self[name].send(Input::Online(reply));
    }

    fn next(&mut self) -> u64 {
        self.count += 1;
        self.count
    }

    fn serve(&mut self, name: &'static str, request: Option<OnlineRequest>) {
        match request {
            None => self.hang_up(name),
            Some(OnlineRequest::FetchConfig) => {
                self.reply(name, OnlineReply::Config { text: Some(CONFIG.into()), can_encrypt: true });
            }
            Some(OnlineRequest::Join { secret, keys, .. }) => self.join(name, secret, keys),
            Some(OnlineRequest::Publish { text }) => {
                let Some(Connection { secret, id }) = self.connections.get(name).cloned() else { return };
                let log = text.split(' ').next().unwrap();
                // This beat is later than any seal of the recorded games.
                let beat = 2_000_000_000_000 + self.next();
                let text = format!("{log} {id}.{}.{beat}.x{}", log.len(), &text[log.len()..]);
                self.broadcast(name, &secret, OnlineReply::Packet { text });
            }
            Some(OnlineRequest::Stream { data }) => {
                let Some(Connection { secret, id }) = self.connections.get(name).cloned() else { return };
                let beat = self.next() as f64;
                self.broadcast(name, &secret, OnlineReply::Stream { signer: Some(id), beat, data });
            }
        }
    }

    fn join(&mut self, name: &'static str, secret: Option<String>, keys: Vec<String>) {
        let number = self.next();
        let mut kept = keys.into_iter().map(|key| (id_of(&key, &self[name].browser), key));
        let free = kept.find(|(id, _)| self.connections.values().all(|other| other.id != *id));
        let (id, key) = free.unwrap_or((format!("I{number:021}"), format!("key{number}")));
        let secret = secret.unwrap_or(format!("S{number:021}"));
        self.connections.insert(name, Connection { secret: secret.clone(), id: id.clone() });
        self.reply(name, OnlineReply::Identity { secret: secret.clone(), id, key });
        self.broadcast(name, &secret, ROLL_CALL);
        self.reply(name, OnlineReply::Connected);
    }

    /// The broker publishes the connection's will, which is a roll call.
    fn hang_up(&mut self, name: &'static str) {
        if let Some(Connection { secret, .. }) = self.connections.remove(name) {
            self.broadcast(name, &secret, ROLL_CALL);
        }
    }

    fn broadcast(&mut self, sender: &str, secret: &str, reply: OnlineReply) {
        for (name, connection) in self.connections.clone() {
            // A tab that has hung up hears nothing more, even before its request is served.
            if name != sender && connection.secret == secret && !self[name].online.contains(&None) {
                self.reply(name, reply.clone());
            }
        }
    }

    /// The two tabs take turns to play the points.
    pub fn play(&mut self, names: [&str; 2], points: &str) {
        for (name, point) in names.iter().cycle().zip(points.split(' ')) {
            self.with(name, |tab| tab.play(point));
        }
    }
}
