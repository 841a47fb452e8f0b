//! What an address says about the games played at it.

use crate::library::course_of;
use crate::library::{Best, Store};
use crate::world::World;
use arcade_core::address::clean_name;
use arcade_core::address::{Address, Seed};
use arcade_core::link;
use arcade_core::text::{Text, text};
use arcade_core::{Date, Pace, Playback, Record, Scope, Session, Settings};
use game_api::{Game, Ghost};

#[derive(Clone)]
pub struct Setup {
    pub game: &'static Game,
    /// Its parameters outrank the player's remembered settings. A remote seat rewrites its fragment.
    pub address: Address,
    /// The settings are as the address gives them, without the player's own.
    pub settings: Settings,
    pub seed: Seed,
    pub challenge: Option<Challenge>,
}

pub const MOST_GHOSTS: usize = 20;

/// These are the runs to race, at their start. The first is the one to beat.
#[derive(Clone)]
pub struct Challenge {
    pub ghosts: Vec<Ghost>,
}

impl Challenge {
    /// Further runs follow in the fragment as `ghost=RECORD`, and each run may be followed by its `name`.
    fn new(game: &'static Game, sent: &Session, fragment: &str) -> Result<Self, Text> {
        let ghost = |run: &Session| {
            let playback = Playback::new(&game.spec, run.record())?;
            Ok::<_, Text>(Ghost { name: String::new(), result: Best::of(run).result(run), playback })
        };
        let mut ghosts = vec![ghost(sent)?];
        for (name, value) in link::parse_query(fragment) {
            match (name.as_str(), ghosts.len()) {
                ("name", count) => ghosts[count - 1].name = clean_name(&value),
                ("ghost", MOST_GHOSTS) => return Err(text!("challenge.too_many").arg(MOST_GHOSTS)),
                ("ghost", _) => match Game::open_record(&[game], &value)?.1 {
                    run if course_of(&run) == course_of(sent) => ghosts.push(ghost(&run)?),
                    _ => return Err(text!("challenge.other_course")),
                },
                _ => {}
            }
        }
        Ok(Self { ghosts })
    }

    fn record(&self) -> &Record {
        self.ghosts[0].playback.record()
    }

    pub fn result(&self) -> Option<u32> {
        self.ghosts[0].result
    }
}

impl Setup {
    pub fn new(game: &'static Game, settings: Settings, address: &Address) -> Result<Self, Text> {
        Ok(Self { game, address: address.clone(), settings, seed: address.seed()?, challenge: None })
    }

    /// Gives the sender's rules and seed, with the player's own handling and look.
    pub fn challenge(game: &'static Game, sent: &Session, address: &Address) -> Result<Self, Text> {
        let settings = Settings::parse(&game.spec, &sent.settings().parameters(&[Scope::Rules]))?;
        let challenge = Some(Challenge::new(game, sent, &address.fragment)?);
        Ok(Self { seed: Seed::Fixed(sent.seed()), challenge, ..Self::new(game, settings, address)? })
    }

    /// Gives the address under which the library keeps a game of this seed.
    pub fn library_address(&self, seed: u64) -> String {
        let seed = match (self.seed, &self.challenge) {
            (_, Some(challenge)) => Some(format!("challenge-{:016x}", challenge.record().digest)),
            (Seed::Fresh, _) => None,
            (Seed::Daily, _) => Some(format!("daily-{seed}")),
            // The address of a past day's daily game gives its date.
            (Seed::Fixed(date), _) if Date::of_seed(date).is_some() => Some(format!("daily-{date}")),
            (Seed::Fixed(seed), _) => Some(seed.to_string()),
        };
        self.address.canonical(&self.settings, seed)
    }

    /// Gives the library's address for an online game, whose host may have chosen other rules than those in the link.
    pub fn agreed_address(&self, session: &Session) -> String {
        let mut settings = self.settings.clone();
        for (setting, value) in session.settings().iter().filter(|(setting, _)| setting.scope == Scope::Rules) {
            let _ = settings.set(setting.name, value);
        }
        self.address.canonical(&settings, None)
    }

    pub fn settings_for(&self, store: &Store) -> Settings {
        let mut settings = self.settings.clone();
        store.personalise(&mut settings, &[Scope::Handling, Scope::Look], &self.address.parameters);
        settings
    }

    /// A challenge is raced under the rules that it was made with.
    pub fn rules_version(&self) -> u32 {
        self.challenge.as_ref().map_or(self.game.spec.latest_version(), |challenge| challenge.record().rules_version)
    }

    /// Returns whether the address opens a study in place of a game.
    pub fn is_study(&self) -> bool {
        let has_review = |session: Session| session.rules().review().is_some();
        self.settings.mode.pace == Pace::Patient && Session::new(self.settings.clone(), 0).is_ok_and(has_review)
    }

    pub fn deal(&self, world: &mut World) -> Result<Session, Text> {
        let seed = match self.seed {
            Seed::Fresh => world.fresh_seed(),
            Seed::Daily => world.date().into(),
            Seed::Fixed(seed) => seed,
        };
        Ok(Session::under(self.rules_version(), self.settings_for(&world.store), seed)?)
    }

    /// Replays `record`, which must be a game that this address could have started.
    pub fn restore(&self, record: &str) -> Result<Session, Text> {
        let (_, session) = Game::open_record(&[self.game], record)?;
        let same = self.settings.parameters(&[Scope::Rules])
            == session.settings().clone().mended()?.parameters(&[Scope::Rules]);
        if same { Ok(session) } else { Err(text!("record.altered")) }
    }
}
