//! The shell's one entry: an input goes in, and effects come out.

use super::arcade::Arcade;
use super::boundary::{Answer, Effect, Input, Message, Page, PageCommand, PlacedLabel};
use super::library::Store;
use super::report::{self, Reported};
use super::screen::Screen;
use super::tab::{Home, Tab};
use super::ui;
use super::world::World;
use arcade_core::text::Text;
use game_api::{Phase, Storage, Tip};
use picture::{Display, Picture};
use std::collections::VecDeque;
use std::rc::Rc;

pub struct App {
    tab: Tab,
    reported: Reported,
    shown: Shown,
    scratch: Picture,
    /// Inputs that came while the library was being read, the oldest first.
    held: VecDeque<Message>,
    /// What the embedding page is owed, once its command has been carried out.
    owed: Option<Owed>,
}

enum Owed {
    State,
    Link,
    Refusal(Text),
}

/// What the page shows now, so that only changes are sent.
#[derive(Default)]
struct Shown {
    ui: String,
    /// What a screen reader was told of `ui`.
    spoken: Vec<Text>,
    /// The visit, count-in, state of storage and tip that `ui` was made for, while a game with a clock is running.
    running: Option<(u32, Option<u32>, bool, Option<Tip>)>,
    picture: Picture,
    display: Option<Display>,
}

impl App {
    /// Only the whole arcade has a home.
    pub fn new(arcade: Arcade, home: Option<Box<dyn Home>>, storage: Box<dyn Storage>, page: Page) -> Self {
        let tab = Tab::new(World::new(arcade, Store::new(storage), page), home);
        let (reported, shown, scratch) = Default::default();
        Self { tab, reported, shown, scratch, held: VecDeque::new(), owed: None }
    }

    /// What to draw after `Effect::Draw`.
    pub fn frame(&self) -> (&Picture, &Display) {
        (&self.shown.picture, &self.tab.world.display)
    }

    /// Gives the effects to carry out, in order. Inputs wait their turn while the library is being read.
    pub fn handle(&mut self, message: Message) -> Vec<Effect> {
        match message.input {
            Input::Archive(_) => self.take(message),
            _ => self.held.push_back(message),
        }
        while !self.tab.world.store.is_reading()
            && let Some(message) = self.held.pop_front()
        {
            // A frame goes on with the work of the input before it.
            if !matches!(message.input, Input::Frame) {
                self.tab.world.store.expire();
            }
            self.take(message);
        }
        let world = &mut self.tab.world;
        for effect in &mut world.effects {
            if let Effect::Address { link, .. } | Effect::NewTab(link) = effect {
                world.store.shorten(link);
            }
        }
        // The archive's requests go first, since the host carries out nothing after an effect that ends this wasm.
        world.store.take_requests().into_iter().map(Effect::Archive).chain(world.effects.drain(..)).collect()
    }

    fn take(&mut self, Message { now, time, input }: Message) {
        let tab = &mut self.tab;
        tab.world.now = tab.world.now.max(now);
        tab.world.time = time as u64;
        let is_frame = matches!(input, Input::Frame);
        let is_saving = matches!(input, Input::Archive(_))
            && !tab.world.store.is_reading()
            && tab.home.as_ref().is_none_or(|home| home.note().is_none());
        let is_play = is_frame || is_saving || matches!(input, Input::Pad { .. } | Input::Pointer(_) | Input::Key(_));
        if !is_play {
            tab.world.store.read_afresh();
        }
        let had_dialog = tab.dialog.is_some();
        if let Input::Message(command) = &input {
            self.owed = Some(if *command == PageCommand::Link { Owed::Link } else { Owed::State });
        }
        // Resizing a canvas blanks it, even to the size that it had.
        self.shown.display.take_if(|_| matches!(input, Input::Display { .. }));

        tab.screen.catch_up(&mut tab.world);
        if let Err(reason) = tab.route(input) {
            self.owed = Some(Owed::Refusal(reason));
        }
        let next_round = is_frame.then(|| tab.go_round()).flatten();
        tab.settle();
        if tab.world.store.is_reading() {
            return;
        }
        if let Some(mut home) = tab.home.take() {
            home.settle(tab);
            tab.home = Some(home);
        }
        self.reported.update(tab);
        if let Some(owed) = self.owed.take() {
            let answer = match owed {
                Owed::Refusal(reason) => Answer::Error(reason),
                Owed::Link => Answer::Link(tab.figure_link()),
                Owed::State => Answer::State(report::state(&tab.screen, &tab.world)),
            };
            tab.world.emit(Effect::Answer(answer));
        }
        self.show_ui(is_play && !had_dialog);
        if is_frame && self.tab.world.visible {
            self.show_picture();
        }
        let Tab { screen, world, home, .. } = &mut self.tab;
        let next_work =
            home.as_ref().filter(|_| matches!(screen, Screen::Home(_))).and_then(|home| home.wake_in(world));
        let wake_in = if is_frame {
            screen.wake_in(world).into_iter().chain(next_round).chain(next_work).reduce(f64::min)
        } else {
            Some(0.0)
        };
        world.emit(Effect::Wake(wake_in.filter(|_| world.visible).map(|ms| ms.ceil() as u32)));
    }

    /// A running game sends sixty frames a second that change no word or button, so those skip the work.
    fn show_ui(&mut self, only_played: bool) {
        let tab = &mut self.tab;
        let running = match &tab.screen {
            Screen::Play(play) if play.is_live() && play.phase() == Phase::Playing && tab.dialog.is_none() => {
                Some((tab.visit, play.beats_left(), tab.world.store.is_failing(), play.tip(&tab.world)))
            }
            _ => None,
        };
        if only_played && running.is_some() && running == self.shown.running {
            return;
        }
        self.shown.running = running;
        let Some(ui) = ui::describe(tab) else { return };
        let text = serde_json::to_string(&ui).unwrap_or_default();
        if text != self.shown.ui {
            let spoken = ui::spoken(&ui);
            tab.world.emit(Effect::Ui(Box::new(ui)));
            for text in spoken.iter().filter(|text| !self.shown.spoken.contains(text)) {
                tab.world.emit(Effect::Announce(text.clone()));
            }
            (self.shown.ui, self.shown.spoken) = (text, spoken);
        }
    }

    fn show_picture(&mut self) {
        let Tab { screen, world, .. } = &mut self.tab;
        self.scratch.clear();
        screen.paint(world, &mut self.scratch);
        std::mem::swap(&mut self.scratch, &mut self.shown.picture);
        let (before, picture, display) = (&self.scratch, &self.shown.picture, Some(world.display));
        let is_new = picture.shapes != before.shapes
            || picture.atlas.as_ref().map(Rc::as_ptr) != before.atlas.as_ref().map(Rc::as_ptr)
            || display != self.shown.display;
        if screen.session().is_some() && is_new {
            self.shown.display = display;
            world.emit(Effect::Draw);
        }
        if picture.labels != before.labels {
            world.emit(Effect::Labels(picture.labels.iter().map(PlacedLabel::of).collect()));
        }
    }
}
