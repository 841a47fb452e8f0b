//! What an address leads to.

use super::boundary::Carried;
use super::play::{Arrival, Opening, Play, Setup};
use super::replay::Replay;
use super::world::World;
use arcade_core::address::Address;
use arcade_core::text::Text;
use arcade_core::{Record, Session, Settings, Step, Timeline};
use game_api::{Game, Phase};
use picture::Picture;

pub enum Screen {
    /// The menu or another page of the `Home`, with its phase in the public state.
    Home(&'static str),
    Play(Box<Play>),
    Replay(Box<Replay>),
    /// The game waits for the library to be read. No input reaches the shell meanwhile, and nothing new is shown.
    Opening(Box<Opening>),
    /// Nothing has been opened yet, or the game needs a file that the host is fetching.
    Loading,
    Error(Text),
}

impl Screen {
    pub fn open(address: &Address, arrival: Arrival, world: &mut World) -> Result<Self, Text> {
        address.check_page(&world.page.languages)?;
        let record = address.record("r").or(address.record("challenge")).map(Record::decode).transpose()?;
        let game = match (&record, address.get("game")) {
            (Some(record), _) => world.arcade.game_of(record)?,
            (None, Some(name)) => Game::find(world.arcade.games, name)?,
            (None, None) => return Ok(Self::Home("menu")),
        };
        let spec = &game.spec;
        if address.wanted_file([spec].into_iter()).is_some_and(|file| !world.fetch(&file)) {
            world.awaiting = Some((arrival.carried, arrival.is_revisit));
            return Ok(Self::Loading);
        }
        // A match between two friends can be watched, but not raced.
        let is_remote = |record: &Record| spec.modes.iter().any(|mode| mode.is_remote() && mode.name == record.mode());
        let mut setup = match record {
            Some(record) if address.record("r").is_some() || is_remote(&record) => {
                let mut replay = Replay::open(game, record, &address.parameters, world)?;
                if let Some((_, shown)) =
                    arrival.carried.and_then(|carried| Game::open_record(&[game], &carried.record).ok())
                {
                    replay.seek(Timeline::steps(&shown));
                }
                return Ok(Self::Replay(Box::new(replay)));
            }
            Some(record) => Setup::challenge(game, &Session::replay(&game.spec, record)?, address)?,
            None => Setup::new(game, address.settings_of(&game.spec)?, address)?,
        };
        let moved = address.record("resume").map(|record| setup.restore(record)).transpose()?;
        if moved.is_some() {
            setup.address.fragment =
                Vec::from_iter(address.fragment.split('&').filter(|part| !part.starts_with("resume="))).join("&");
        }
        Ok(Self::Opening(Box::new(Opening { setup, arrival, moved })))
    }

    /// What brings this screen back as it stands.
    pub fn carried(&self) -> Option<Carried> {
        match self {
            Self::Play(play) => Some(play.carried()),
            _ => self.session().map(|session| Carried { id: None, record: session.record().encode() }),
        }
    }

    /// Whether leaving now would leave an unfinished game in My games.
    pub fn would_keep_game(&self) -> bool {
        let is_kept = |play: &Play| play.id().is_some() || play.session.rules().is_worth_keeping();
        matches!(self, Self::Play(play) if play.is_midway() && is_kept(play))
    }

    /// Whether it goes over a game, in the viewer or as a study, and plays none.
    pub fn is_looking_back(&self) -> bool {
        match self {
            Self::Play(play) => play.is_study(),
            Self::Replay(_) => true,
            _ => false,
        }
    }

    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Play(play) => Some(&play.session),
            Self::Replay(replay) => Some(replay.session()),
            _ => None,
        }
    }

    /// The game to share: in the viewer all of it, wherever the playhead is.
    pub fn whole_session(&self) -> Option<&Session> {
        if let Self::Replay(replay) = self { Some(replay.whole()) } else { self.session() }
    }

    pub fn settings(&self) -> Option<&Settings> {
        match self {
            Self::Play(play) => Some(&play.settings),
            Self::Replay(replay) => Some(&replay.settings),
            _ => None,
        }
    }

    pub fn step(&self, world: &World) -> Option<Step> {
        match self {
            Self::Play(play) => play.view.borrow().step(&play.scene(world)),
            Self::Replay(replay) => Some(replay.step()),
            _ => None,
        }
    }

    /// Goes to the step nearest to `to`. False where there are no steps.
    pub fn seek(&mut self, to: i64, world: &mut World) -> bool {
        let Some(to) = self.step(world).map(|step| step.nearest(to)) else { return false };
        match self {
            Self::Play(play) => {
                play.wake(world);
                play.ask(world, &mut |view, scene, out| view.seek(to, scene, out));
            }
            Self::Replay(replay) => replay.seek_step(to),
            _ => {}
        }
        true
    }

    pub fn phase(&self) -> Option<Phase> {
        match self {
            Self::Play(play) => Some(play.phase()),
            Self::Replay(replay) => Some(replay.phase()),
            _ => None,
        }
    }

    pub fn phase_name(&self) -> &'static str {
        match (self, self.phase()) {
            (_, Some(Phase::Ready)) => "ready",
            (_, Some(Phase::Playing)) => "playing",
            (_, Some(Phase::Paused)) => "paused",
            (_, Some(Phase::Over)) => "over",
            (Self::Home(phase), _) => phase,
            (Self::Loading, _) => "loading",
            _ => "error",
        }
    }

    pub fn start(&mut self, world: &mut World) {
        match self {
            Self::Play(play) => play.start(world),
            Self::Replay(replay) => replay.play(world),
            _ => {}
        }
    }

    pub fn restart(&mut self, world: &mut World) {
        match self {
            Self::Play(play) => play.restart(world),
            Self::Replay(replay) => {
                replay.seek(0);
                replay.play(world);
            }
            _ => {}
        }
    }

    pub fn pause(&mut self, world: &mut World) {
        match self {
            Self::Play(play) => play.pause(world),
            Self::Replay(replay) => replay.pause(),
            _ => {}
        }
    }

    pub fn resume(&mut self, world: &mut World) {
        if self.phase() == Some(Phase::Paused) {
            self.start(world);
        }
    }

    pub fn toggle_pause(&mut self, world: &mut World) {
        if self.phase() == Some(Phase::Playing) { self.pause(world) } else { self.resume(world) }
    }

    pub fn catch_up(&mut self, world: &mut World) {
        match self {
            Self::Play(play) => play.catch_up(world),
            Self::Replay(replay) => replay.catch_up(world),
            _ => {}
        }
    }

    pub fn wake_in(&self, world: &World) -> Option<f64> {
        match self {
            Self::Play(play) => play.wake_in(world),
            Self::Replay(replay) => replay.wake_in(world),
            _ => None,
        }
    }

    pub fn paint(&self, world: &World, picture: &mut Picture) {
        match self {
            Self::Play(play) => play.view.borrow().paint(&play.scene(world), picture),
            Self::Replay(replay) => replay.view.paint(&replay.scene(world), picture),
            _ => {}
        }
    }
}
