//! Who gets a key: the browser, the element with the focus, a dialog, or the game.

use super::boundary::{Effect, Focus, KeyEvent};
use super::dialog::Dialog;
use super::keymap::{PAUSE, RESTART};
use super::play::Play;
use super::screen::Screen;
use super::tab::Tab;
use game_api::{Command, KeyCap, Phase};

/// Keys that scroll a page. A game in sight keeps them from doing so, whether or not it uses them.
const SCROLL_KEYS: [&str; 5] = ["Space", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

impl Tab {
    pub fn key(&mut self, event: &KeyEvent) {
        let code = if event.code == "NumpadEnter" { "Enter" } else { &event.code };
        if let Screen::Play(play) = &mut self.screen {
            // macOS reports no release of other keys while Meta is down.
            if code.starts_with("Meta") {
                play.release_buttons(&mut self.world);
            } else if !event.down {
                play.release(code, &mut self.world);
            }
        }
        // The keys of an iframe that is out of sight are the article's.
        if event.down && self.world.visible && (self.bind(code, event) || self.press(code, event)) {
            self.world.emit(Effect::KeyUsed);
        }
    }

    /// Gives the key to a button that is waiting for one. Tab and Escape end the wait, and Tab goes on its way.
    fn bind(&mut self, code: &str, event: &KeyEvent) -> bool {
        let (Some(Dialog::Keys(waiting @ Some(_))), Screen::Play(play)) = (&mut self.dialog, &mut self.screen) else {
            return false;
        };
        let is_bindable = !matches!(code, "Tab" | "Escape" | "") && !event.meta;
        if let Some(name) = waiting.take_if(|_| !event.repeat).filter(|_| is_bindable) {
            play.keymap.bind(
                &name,
                KeyCap { code: code.into(), label: event.label.trim().into() },
                &mut self.world.store,
            );
        }
        code != "Tab" && !event.meta
    }

    /// A modifier that is bound to a button is that button, and makes no shortcut.
    fn is_shortcut(&self, event: &KeyEvent) -> bool {
        let is_bound = |modifier: &str| matches!(&self.screen, Screen::Play(play) if play.keymap.binds(modifier));
        event.meta || (event.control && !is_bound("Control")) || (event.alt && !is_bound("Alt"))
    }

    /// Whether the key was used.
    fn press(&mut self, code: &str, event: &KeyEvent) -> bool {
        let belongs_to_element = match event.focus {
            _ if code == "Escape" => false,
            Focus::Stage => false,
            Focus::Button => matches!(code, "Enter" | "Space"),
            Focus::Slider => {
                !matches!(self.screen, Screen::Replay(_)) || !matches!(code, "Space" | "ArrowLeft" | "ArrowRight")
            }
            Focus::Field => true,
        };
        if belongs_to_element || self.is_shortcut(event) {
            return false;
        }
        if self.has_sheet() {
            if code == "Escape" && !event.repeat {
                self.command(Command::Close, "");
            }
            return code == "Escape";
        }
        let (world, is_confirm) = (&mut self.world, matches!(code, "Enter" | "Space"));
        match &mut self.screen {
            Screen::Play(play) => match play.keymap.button(code, &event.label) {
                Some(button) if button.name == PAUSE.name || button.name == RESTART.name => match button.name {
                    _ if event.repeat => {}
                    name if name == PAUSE.name => self.screen.toggle_pause(world),
                    // Someone who is among the buttons is not playing, and means no restart.
                    _ if event.focus == Focus::Stage => play.keeping_charge(Play::restart, world),
                    _ => return false,
                },
                Some(button) if button.seat().is_some() && is_confirm && !event.repeat && !play.takes_input() => {
                    play.proceed(world);
                }
                Some(button) if event.repeat => play.repeat(button, world),
                Some(button) => play.press(code, button, world),
                None if code == "Escape" && !event.repeat => self.screen.toggle_pause(world),
                None if is_confirm && !event.repeat && !play.takes_input() => play.proceed(world),
                None => return SCROLL_KEYS.contains(&code),
            },
            Screen::Replay(replay) => match code {
                "ArrowLeft" | "ArrowRight" => replay.skip(code == "ArrowRight"),
                _ if event.repeat => return SCROLL_KEYS.contains(&code),
                _ if is_confirm && replay.phase() != Phase::Playing => replay.play(world),
                _ if is_confirm || code == "Escape" || event.label == "P" => self.screen.toggle_pause(world),
                _ => return SCROLL_KEYS.contains(&code),
            },
            _ => return false,
        }
        true
    }
}
