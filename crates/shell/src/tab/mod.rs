//! One tab or iframe: its address, what that leads to, and the dialog over it.

mod hand_over;
mod home;

pub use hand_over::Errand;
pub use home::Home;
pub(crate) use home::is_for_home;

use crate::boundary::{Carried, Effect, Use};
use crate::dialog::Dialog;
use crate::library::STORED;
use crate::play::{Arrival, Opening, Play};
use crate::screen::Screen;
use crate::world::World;
use arcade_core::Record;
use arcade_core::address::Address;
use arcade_core::presentation::{ControlSet, Looping, Presentation};
use arcade_core::study::Change;
use arcade_core::text::{Text, text};
use game_api::Command;
use game_api::Request;

pub struct Tab {
    pub world: World,
    pub address: Address,
    pub presentation: Presentation,
    pub looping: Looping,
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// The buttons that are down, each after the place of its gamepad.
    pub gamepad: Vec<(u8, u8)>,
    /// Grows each time that an address is opened.
    pub visit: u32,
    /// Commands that wait for the library to be read, or for the screen that is opening.
    pub deferred: Vec<Use>,
    /// It is taken out while it works on the tab.
    pub(crate) home: Option<Box<dyn Home>>,
    /// Whether this is the whole arcade, which has a home and every game.
    is_whole: bool,
    /// What waits for the whole arcade, in a page with one game.
    pub(crate) errand: Option<Errand>,
    /// What the site has said. It reaches the `World` only as something opens, so that nothing on screen shifts.
    pub(crate) lacks_broker: bool,
    /// Whether the embedding page has asked for play, which then needs the keyboard.
    pub wants_keys: bool,
    /// Whether the screen has yet to get what it needs from the library.
    is_arriving: bool,
    /// The address of the game that the player left to watch or review, where the embedding page's `start` leads.
    pub game_behind: Option<String>,
}

impl Tab {
    pub fn new(world: World, home: Option<Box<dyn Home>>) -> Self {
        Self {
            is_whole: home.is_some(),
            home,
            errand: None,
            lacks_broker: false,
            world,
            address: Address::default(),
            presentation: Presentation::default(),
            looping: Looping::default(),
            screen: Screen::Loading,
            dialog: None,
            gamepad: Vec::new(),
            visit: 0,
            deferred: Vec::new(),
            wants_keys: false,
            is_arriving: false,
            game_behind: None,
        }
    }

    /// Shows what `link` leads to. The game that was on screen is saved first.
    pub fn open(&mut self, link: &str, arrival: Arrival) {
        if let Screen::Play(play) = &mut self.screen {
            play.close(&mut self.world);
        }
        self.world.hang_up();
        self.world.lacks_broker = self.lacks_broker;
        // Someone who opens an address anew deserves another try at a file that did not come.
        if self.world.awaiting.take().is_none() {
            arcade_core::attachment::forget_failed_downloads();
        }
        (self.game_behind, self.errand) = (None, None);
        let Some(address) = self.expand(link, &arrival).transpose() else {
            self.world.awaiting = Some((arrival.carried, arrival.is_revisit));
            (self.address, self.screen) = (Address::parse(link).unwrap_or_default(), Screen::Loading);
            return;
        };
        self.address = address.clone().unwrap_or_default();
        let is_carried = arrival.carried.is_some();
        (self.presentation, self.looping) = (Presentation::default(), Looping::default());
        let screen = address.and_then(|address| {
            (self.presentation, self.looping.is_on) = (Presentation::of(&address)?, true);
            // The full set leads to the menu and its tools, which a pinned page cannot fetch.
            if self.world.page.is_pinned && self.presentation.controls == ControlSet::Full {
                self.presentation.controls = ControlSet::Minimal;
            }
            let (at, mut screen) = (address.at()?, Screen::open(&address, arrival, &mut self.world)?);
            if let Some(at) = at.filter(|_| !is_carried) {
                screen.seek(at, &mut self.world);
            }
            Ok(screen)
        });
        (self.screen, self.dialog, self.visit) = (screen.unwrap_or_else(Screen::Error), None, self.visit + 1);
        self.is_arriving = true;
        self.world.store.retry();
    }

    /// Gives the whole address that `link` stands for, or `None` while the library is being read for that.
    fn expand(&mut self, link: &str, arrival: &Arrival) -> Result<Option<Address>, Text> {
        let (mut address, store) = (Address::parse(link)?, &mut self.world.store);
        if let Some(id) = address.record(STORED) {
            if !store.fetch_long_fragment(id) {
                return Ok(None);
            }
            let carried = || arrival.carried.as_ref().map(|game| ["resume=", &game.record].concat());
            address.fragment = store.long_fragment(id).map(String::from).or_else(carried).ok_or(text!("study.gone"))?;
        }
        // A study has no moves to replay, so its record opens as the study.
        if let Some(text) =
            address.record("r").filter(|text| Record::decode(text).is_ok_and(|sent| sent.study().is_some()))
        {
            address.fragment = ["resume=", text].concat();
        }
        Ok(Some(address.completed(self.world.arcade.specs())?))
    }

    /// Finishes opening the screen, unless that has to wait for the library.
    fn arrive(&mut self) {
        let has_arrived = match (&mut self.screen, &mut self.home) {
            (Screen::Opening(opening), _) => opening.fetch(&mut self.world),
            (Screen::Home(phase), Some(home)) => {
                home.open(&self.address, &mut self.world).map(|opened| *phase = opened).is_some()
            }
            _ => true,
        };
        self.is_arriving = !has_arrived;
        self.screen = match std::mem::replace(&mut self.screen, Screen::Loading) {
            Screen::Opening(opening) if has_arrived => self.play(*opening).unwrap_or_else(Screen::Error),
            screen => screen,
        };
        self.game_behind.take_if(|_| has_arrived && !self.screen.is_looking_back());
    }

    fn play(&mut self, opening: Opening) -> Result<Screen, Text> {
        let (is_revisit, is_carried) = (opening.arrival.is_revisit, opening.arrival.carried.is_some());
        let mut screen = Screen::Play(Box::new(Play::open(opening, &mut self.world)?));
        // Someone who comes back finds the step that they left.
        let is_left_midway = matches!(&screen, Screen::Play(play) if play.is_midway());
        let has_own_step = is_carried || (is_revisit && is_left_midway);
        if let (Screen::Play(play), number @ 1.., false) = (&mut screen, self.address.variation()?, has_own_step) {
            play.ask(&mut self.world, &mut |_, _, out| out.push(Request::Revise(Change::Enter(number))));
        }
        if let Some(at) = self.address.at()?.filter(|_| !has_own_step) {
            screen.seek(at, &mut self.world);
        }
        Ok(screen)
    }

    /// Runs `command` once the screen that is opening has opened.
    pub fn then(&mut self, command: Command) {
        self.deferred.push(Use { command, value: String::new() });
    }

    /// Follows a link from within the arcade, as a new entry of the history.
    pub fn go(&mut self, link: &str) {
        let played = self.game_played();
        self.go_with(link, true, None);
        self.game_behind = played;
    }

    pub fn go_with(&mut self, link: &str, is_new: bool, carried: Option<Carried>) {
        match Address::parse(link) {
            Ok(mut address) => {
                address.inherit(&self.address);
                let link = address.link();
                if self.is_elsewhere(&link) {
                    return self.send_for_arcade(Errand::Go { link, is_new, is_revisit: false });
                }
                self.world.emit(Effect::Address { link: link.clone(), is_new });
                self.open(&link, Arrival { carried, is_revisit: false });
            }
            Err(reason) => self.world.notify(reason.into()),
        }
    }

    pub fn rewrite_address(&mut self) {
        self.world.emit(Effect::Address { link: self.address.link(), is_new: false });
    }

    /// Does what follows from any input. It stops where the library has to be read, and is called again after that.
    pub fn settle(&mut self) {
        loop {
            if self.is_arriving && !self.world.store.is_reading() {
                self.arrive();
            }
            if self.world.store.is_reading() {
                return;
            }
            if !self.world.visible {
                self.screen.pause(&mut self.world);
            }
            if let Screen::Play(play) = &mut self.screen {
                play.settle(&mut self.world);
            }
            // One at a time, since each may open another screen.
            if !self.deferred.is_empty() {
                let Use { command, value } = self.deferred.remove(0);
                self.try_command(command, &value).unwrap_or_else(|reason| self.world.notify(reason));
            } else if !self.world.commands.is_empty() {
                let command = self.world.commands.remove(0);
                self.command(command, "");
            } else {
                break;
            }
        }
        self.take_keys();
        if let Screen::Play(play) = &self.screen
            && play.setup.address.fragment != self.address.fragment
        {
            self.address.fragment.clone_from(&play.setup.address.fragment);
            self.rewrite_address();
        }
    }

    /// Gives a lasting warning or remark, which stands beside any screen.
    pub(crate) fn note(&self) -> Option<Text> {
        match self.world.store.is_failing() {
            true => Some(text!("save.failing")),
            false => self.offers_edits().then(|| text!("study.has_edits")).or_else(|| self.home.as_ref()?.note()),
        }
    }

    /// Returns whether the original of a study is on screen, with a way to the reader's edited copy.
    pub(crate) fn offers_edits(&self) -> bool {
        let has_copy = matches!(&self.screen, Screen::Play(play) if play.edited_copy.is_some());
        has_copy && self.presentation.controls != ControlSet::None
    }

    pub fn has_sheet(&self) -> bool {
        self.dialog.is_some() || matches!(&self.screen, Screen::Play(play) if play.sheet(&self.world).is_some())
    }
}
