//! Where each input goes.

use super::app::{App, Dialog};
use super::input::Input;
use super::keymap::Key;
use super::report;
use super::screen::Screen;
use crate::sim::Pace;
use crate::stage::{Phase, PointerPhase};
use crate::text::Text;
use jzon::object;

const GAMEPAD_A: u8 = 0;
const GAMEPAD_START: u8 = 9;
/// Keys that scroll a page. A game on screen keeps them from doing so, whether or not it uses them.
const SCROLL_KEYS: [&str; 5] = ["Space", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

impl App {
    /// Fails only for a message that cannot be carried out.
    pub(super) fn route(&mut self, input: Input) -> Result<(), Text> {
        let world = &mut self.world;
        match (input, &mut self.screen) {
            (Input::Open { link, record }, _) => self.open(link, record),
            (Input::Display(display), _) => self.set_display(display),
            (Input::Command { name, value }, _) => self.command(name, value),
            (Input::Message { command }, _) => return self.message(command),
            (Input::Blur, screen) => screen.pause(world),
            (Input::Visible(visible), _) => world.visible = visible,
            (Input::Key { code, down: false, .. }, Screen::Play(play)) => play.release(code, world),
            (Input::Key { code, label, down: true, repeat }, _) => {
                let used = self.key(code, label, repeat);
                self.world.emit("used", used);
            }
            (Input::Gamepad { index, down }, _) => {
                let used = self.gamepad(index, down);
                self.world.emit("used", used);
            }
            (Input::Pad { button, id, phase }, Screen::Play(play)) => {
                let button = play.keymap.buttons().find(|own| own.name == button);
                button.into_iter().for_each(|button| play.touch_pad(button, id, phase, world));
            }
            (Input::Pointer(pointer), Screen::Play(play)) => play.point(pointer, world),
            (Input::Pointer(pointer), Screen::Replay(_)) if pointer.phase == PointerPhase::Up => {
                self.screen.toggle_pause(world);
            }
            (Input::Reply { service, reply }, Screen::Play(play)) => {
                play.ask(world, &mut |view, scene, out| view.reply(service, reply.clone(), scene, out));
            }
            _ => {}
        }
        Ok(())
    }

    fn message(&mut self, command: &str) -> Result<(), Text> {
        match command {
            "state" => {}
            "pause" => self.screen.pause(&mut self.world),
            "start" | "resume" | "restart" if self.screen.session().is_none() => {
                return Err(Text::key("error.no_game"));
            }
            "start" | "resume" | "restart" => self.command(command, ""),
            _ => return Err(Text::key("boot.command").with(Text::quote(command))),
        }
        Ok(())
    }

    pub(super) fn answer(&mut self, result: Result<(), Text>) {
        let answer = match result {
            Ok(()) => object! { state: report::state(&self.screen) },
            Err(reason) => object! { error: reason },
        };
        self.world.emit("answer", answer);
    }

    fn has_sheet(&self) -> bool {
        self.dialog.is_some()
            || matches!(&self.screen, Screen::Play(play) if play.view.borrow().sheet(&play.scene(&self.world)).is_some())
    }

    /// Whether the key was used, and so must not do what the browser would.
    fn key(&mut self, code: &str, label: &str, repeat: bool) -> bool {
        if let (Some(Dialog::Keys(waiting @ Some(_))), Screen::Play(play)) = (&mut self.dialog, &mut self.screen) {
            if let Some(name) = waiting.take_if(|_| !repeat).filter(|_| !matches!(code, "Tab" | "Escape" | "")) {
                play.keymap.bind(&name, Key::new((code, label)), &mut self.world.store);
            }
            return code != "Tab";
        }
        if self.has_sheet() {
            if code == "Escape" && !repeat {
                self.command("close", "");
            }
            return code == "Escape";
        }
        let world = &mut self.world;
        if let Screen::Play(play) = &mut self.screen
            && let Some(button) = play.keymap.button(code)
        {
            if repeat {
                play.repeat(button, world)
            } else {
                play.press(code, button, world)
            }
            return true;
        }
        // These two go by the letter, wherever the layout has it; on a layout without it, by its usual place.
        let is_letter =
            |letter: &str| label.eq_ignore_ascii_case(letter) || (!label.is_ascii() && code.ends_with(letter));
        match (&mut self.screen, code) {
            (Screen::Menu | Screen::Error(_), _) => return false,
            (Screen::Replay(replay), "ArrowLeft" | "ArrowRight") => replay.skip(code == "ArrowRight"),
            _ if repeat => return SCROLL_KEYS.contains(&code),
            (screen, _) if code == "Escape" || is_letter("P") => screen.toggle_pause(world),
            (Screen::Play(play), _) if is_letter("R") && play.pace() == Pace::Live => play.restart(world),
            (Screen::Play(play), "Enter" | "Space") if !play.takes_input() => play.proceed(world),
            (Screen::Replay(replay), "Enter" | "Space") if replay.phase() == Phase::Playing => replay.pause(),
            (Screen::Replay(replay), "Enter" | "Space") => replay.play(world),
            _ => return SCROLL_KEYS.contains(&code),
        }
        true
    }

    /// Whether the button was used. The host moves the focus with those that were not.
    fn gamepad(&mut self, index: u8, down: bool) -> bool {
        let (source, has_sheet) = (format!("gamepad {index}"), self.has_sheet());
        let Screen::Play(play) = &mut self.screen else { return false };
        let button = play.keymap.buttons().find(|button| button.gamepad.contains(&index));
        match (index, button) {
            _ if !down => play.release(&source, &mut self.world),
            _ if has_sheet => return false,
            (GAMEPAD_START, _) if play.phase() == Phase::Playing => play.pause(&mut self.world),
            (GAMEPAD_START, _) => play.proceed(&mut self.world),
            (_, Some(button)) if play.takes_input() => play.press(&source, button, &mut self.world),
            (GAMEPAD_A, _) => play.proceed(&mut self.world),
            _ => return play.takes_input(),
        }
        true
    }
}
