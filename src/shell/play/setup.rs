//! What an address says about the games played at it.

use crate::shell::address::{Address, Seed};
use crate::shell::store::Store;
use crate::shell::world::World;
use crate::sim::{Record, Scope, Session, Settings};
use crate::stage::Game;
use crate::text::Text;

#[derive(Clone)]
pub struct Setup {
    pub game: &'static Game,
    pub address: Address,
    /// The view may rewrite it, so it is kept apart from the address as opened.
    pub fragment: String,
    /// As the address gives them, without the player's own.
    pub settings: Settings,
    pub seed: Seed,
    /// The run to race in a challenge, and its result.
    pub rival: Option<Record>,
    pub rival_result: Option<u32>,
}

impl Setup {
    pub fn new(game: &'static Game, settings: Settings, address: &Address) -> Result<Self, Text> {
        let (seed, fragment) = (address.seed()?, address.fragment.clone());
        Ok(Self { game, address: address.clone(), fragment, settings, seed, rival: None, rival_result: None })
    }

    /// The sender's rules and seed, with the player's own handling and look.
    pub fn challenge(game: &'static Game, sent: &Session, address: &Address) -> Result<Self, Text> {
        let mut settings = Settings::defaults(&game.spec, sent.settings().mode);
        for (name, value) in sent.settings().changed(&[Scope::Rules]) {
            settings.set(&name, &value)?;
        }
        Ok(Self {
            seed: Seed::Fixed(sent.seed()),
            rival: Some(sent.record()),
            rival_result: crate::shell::best::Best::of(&settings).result(sent),
            ..Self::new(game, settings, address)?
        })
    }

    pub fn settings_for(&self, store: &Store) -> Settings {
        let mut settings = self.settings.clone();
        store.personalise(&mut settings, &[Scope::Handling, Scope::Look], &self.address.parameters);
        settings
    }

    pub fn next_seed(&self, world: &mut World) -> u64 {
        match self.seed {
            Seed::Fresh => world.fresh_seed(),
            Seed::Daily => world.date.into(),
            Seed::Fixed(seed) => seed,
        }
    }

    /// Replays `record`, which must be a game that this address could have started.
    pub fn restore(&self, record: &str) -> Result<Session, Text> {
        let (_, session) = Game::open_record(&[self.game], record)?;
        let (own, other) = (&self.settings, session.settings());
        let same = own.mode == other.mode && own.changed(&[Scope::Rules]) == other.changed(&[Scope::Rules]);
        if same { Ok(session) } else { Err(Text::key("record.altered")) }
    }
}
