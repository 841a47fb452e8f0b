//! A stand-in for the host's online service and its broker. It forwards every packet at once, and checks no seal.

use crate::tab::Tab;
use game_api::{OnlineReply, OnlineRequest};
use shell::boundary::Input;

/// The tabs keep their places in the list that `run` is given.
#[derive(Default)]
pub struct Relay {
    /// Each tab's secret and id, while it is in a room.
    members: [Option<(String, String)>; 2],
    /// This grows with every id and seal.
    serial: u32,
}

impl Relay {
    /// Serves the tabs until none has anything more to ask.
    pub fn run(&mut self, tabs: [&mut Tab; 2]) {
        while let Some(place) = tabs.iter().position(|tab| !tab.online.is_empty()) {
            let request = tabs[place].online.remove(0);
            for (to, reply) in self.serve(place, request) {
                tabs[to].send(Input::Online(reply));
            }
        }
    }

    fn serve(&mut self, place: usize, request: Option<OnlineRequest>) -> Vec<(usize, OnlineReply)> {
        self.serial += 1;
        match request {
            Some(OnlineRequest::Stream { .. }) => panic!("a game of turns has no stream"),
            None => {
                self.members[place] = None;
                Vec::new()
            }
            Some(OnlineRequest::FetchConfig) => {
                let text = Some(r#"{"broker": "wss://broker.example.org"}"#.into());
                vec![(place, OnlineReply::Config { text, can_encrypt: true })]
            }
            Some(OnlineRequest::Join { secret, keys, .. }) => {
                // A key is its own id here.
                let id = keys.into_iter().next().unwrap_or(format!("{:K>22}", self.serial));
                let secret = secret.unwrap_or(format!("{:S>22}", self.serial));
                self.members[place] = Some((secret.clone(), id.clone()));
                vec![(place, OnlineReply::Identity { secret, key: id.clone(), id }), (place, OnlineReply::Connected)]
            }
            Some(OnlineRequest::Publish { text }) => {
                let (Some((secret, id)), Some((theirs, _))) = (&self.members[place], &self.members[1 - place]) else {
                    return Vec::new();
                };
                let mut words: Vec<String> = text.split(' ').map(String::from).collect();
                words.insert(1, format!("{id}.{}.{}.proof", words[0].len(), self.serial));
                Vec::from_iter((secret == theirs).then(|| (1 - place, OnlineReply::Packet { text: words.join(" ") })))
            }
        }
    }

    /// Lets a second pass, after which the service pulses.
    pub fn pulse(&mut self, mut tabs: [&mut Tab; 2]) {
        for tab in &mut tabs {
            tab.wait(1000.0);
            tab.send(Input::Online(OnlineReply::Pulse));
        }
        self.run(tabs);
    }
}
