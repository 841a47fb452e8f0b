//! An arena has players of online Blocks around a stand-in broker, which delays, loses and doubles their messages.

use crate::json::Json;
use crate::lockstep_player::LockstepPlayer;
use crate::network::CONFIG;
use arcade_core::{Random, TICK_MS};
use game_api::{OnlineReply, OnlineRequest, RemoteInput};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

pub struct Arena {
    pub players: Vec<LockstepPlayer>,
    /// A message takes between these many ticks. `trouble` is the percentage that is lost, and as many again are
    /// doubled.
    pub delay: (i32, i32),
    pub trouble: u32,
    /// These players' messages go nowhere, and they get none.
    pub cut_off: Vec<usize>,
    /// `streamed` holds the tick of each message of a match, its sender and its Base64.
    pub streamed: Vec<(u32, usize, String)>,
    pub tick: u32,
    under_way: Vec<(u32, usize, OnlineReply)>,
    beat: u64,
    random: Random,
}

fn id(player: usize) -> String {
    format!("I{player:021}")
}

impl Arena {
    /// The guest has other handling than the host.
    pub fn new(seed: u64) -> Self {
        let mut arena = Self {
            players: vec![LockstepPlayer::new("", "", seed)],
            delay: (3, 3),
            trouble: 0,
            cut_off: Vec::new(),
            streamed: Vec::new(),
            tick: 0,
            under_way: Vec::new(),
            beat: 0,
            random: Random::new(seed, 1),
        };
        arena.wait(10);
        arena.visit("delay=6&repeat=0&soft_drop=0");
        arena.until(|arena| arena.players.iter().all(|player| !player.is_held()));
        arena
    }

    pub fn visit(&mut self, query: &str) -> usize {
        let seed = self.random.below(u32::MAX).into();
        self.players.push(LockstepPlayer::new(query, &self.players[HOST].fragment, seed));
        self.players.len() - 1
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick += 1;
            for (_, to, reply) in self.under_way.extract_if(.., |(due, ..)| *due <= self.tick) {
                self.players[to].tell(RemoteInput::Reply(&reply));
            }
            for player in 0..self.players.len() {
                self.players[player].frame(f64::from(self.tick) * TICK_MS);
                if self.tick.is_multiple_of(60) {
                    self.players[player].tell(RemoteInput::Reply(&OnlineReply::Pulse));
                }
                std::mem::take(&mut self.players[player].requests)
                    .into_iter()
                    .for_each(|request| self.serve(player, request));
            }
        }
    }

    pub fn until(&mut self, is_met: impl Fn(&Self) -> bool) {
        let deadline = self.tick + 10 * 3600;
        while !is_met(self) {
            assert!(self.tick < deadline, "ten minutes passed in vain");
            self.wait(1);
        }
    }

    /// Plays to the end, and gives the record on which all agree.
    pub fn finish(&mut self) -> String {
        self.until(|arena| arena.players.iter().all(|player| player.session.is_over()));
        self.wait(600);
        let records: Vec<String> = self.players.iter().map(|player| player.session.record().encode()).collect();
        assert!(records.iter().all(|record| *record == records[0]), "{records:#?}");
        records[0].clone()
    }

    /// Gives `winner` and `forfeit`, as a player's `detail` has them.
    pub fn result(&self, player: usize) -> String {
        let detail = self.players[player].session.detail();
        format!("{} {}", detail["winner"].text(), detail["forfeit"].text())
    }

    fn serve(&mut self, player: usize, request: OnlineRequest) {
        self.beat += 1;
        let mut answer = |reply| self.players[player].tell(RemoteInput::Reply(&reply));
        match request {
            OnlineRequest::FetchConfig => {
                _ = answer(OnlineReply::Config { text: Some(CONFIG.into()), can_encrypt: true })
            }
            OnlineRequest::Join { .. } => {
                answer(OnlineReply::Identity { secret: "S".repeat(22), id: id(player), key: "key".into() });
                answer(OnlineReply::Connected);
                self.broadcast(player, OnlineReply::Packet { text: String::new() });
            }
            OnlineRequest::Publish { text } => {
                let log = text.split(' ').next().unwrap();
                let text = format!("{log} {}.{}.{}.x{}", id(player), log.len(), self.beat, &text[log.len()..]);
                self.broadcast(player, OnlineReply::Packet { text });
            }
            OnlineRequest::Stream { data } => self.stream(player, data),
        }
    }

    /// Sends `data` as this player's key would sign it.
    pub fn stream(&mut self, player: usize, data: String) {
        self.streamed.push((self.tick, player, data.clone()));
        self.beat += 1;
        self.broadcast(player, OnlineReply::Stream { signer: Some(id(player)), beat: self.beat as f64, data });
    }

    fn broadcast(&mut self, sender: usize, reply: OnlineReply) {
        for to in (0..self.players.len()).filter(|to| *to != sender) {
            let copies = match self.random.below(100) {
                _ if self.cut_off.contains(&to) || self.cut_off.contains(&sender) => 0,
                chance if chance < self.trouble => 0,
                chance if chance < 2 * self.trouble => 2,
                _ => 1,
            };
            for _ in 0..copies {
                let due = self.tick + self.random.between(self.delay.0, self.delay.1) as u32;
                self.under_way.push((due, to, reply.clone()));
            }
        }
    }
}
