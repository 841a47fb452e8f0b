//! A standard gamepad. It plays the game where it can, and otherwise works the page's buttons.

use super::boundary::{Effect, Focus, Gamepad, Navigation};
use super::screen::Screen;
use super::tab::Tab;
use arcade_core::{Button, Seat};
use game_api::{Command, Phase};

const A: u8 = 0;
const B: u8 = 1;
const START: u8 = 9;
const UP: u8 = 12;
const DOWN: u8 = 13;
const LEFT: u8 = 14;
const RIGHT: u8 = 15;
const STICK_THRESHOLD: f32 = 0.55;

/// The stick as a direction of the D-pad: its stronger one alone, so that a sloppy push sideways is never also up or down.
fn stick(&Gamepad { x, y, .. }: &Gamepad) -> Option<u8> {
    let (lean, less, more) = if x.abs() > y.abs() { (x, LEFT, RIGHT) } else { (y, UP, DOWN) };
    (lean.abs() >= STICK_THRESHOLD).then_some(if lean < 0.0 { less } else { more })
}

fn source((place, index): (u8, u8)) -> String {
    format!("gamepad {place} {index}")
}

/// Where two play at once, a single gamepad is the second player's, which leaves the keyboard to the first.
fn seat(state: &Gamepad) -> Seat {
    if state.place == 0 && state.connected > 1 { Seat::First } else { Seat::Second }
}

impl Tab {
    pub fn gamepad(&mut self, state: &Gamepad) {
        let leaning = stick(state).filter(|direction| !state.pressed.contains(direction));
        let pressed = Vec::from_iter(state.pressed.iter().chain(&leaning).map(|index| (state.place, *index)));
        let before = self.gamepad.clone();
        self.gamepad.retain(|(place, _)| *place != state.place);
        self.gamepad.extend(&pressed);
        if let Screen::Play(play) = &mut self.screen {
            for &held in before.iter().filter(|held| !self.gamepad.contains(held)) {
                play.release(&source(held), &mut self.world);
            }
        }
        for (_, index) in pressed.into_iter().filter(|held| !before.contains(held)) {
            let is_for_button = index == A && state.focus == Focus::Button;
            if self.world.visible && (is_for_button || !self.play_with(state, index)) {
                self.navigate(index);
            }
        }
    }

    /// Whether the game had a use for the button.
    fn play_with(&mut self, state: &Gamepad, index: u8) -> bool {
        let has_sheet = self.has_sheet();
        let Screen::Play(play) = &mut self.screen else { return false };
        let is_own = |button: &&Button| button.seat().is_none_or(|own| own == seat(state));
        let button = play.keymap.buttons().filter(is_own).find(|button| button.gamepad.contains(&index));
        match (index, button) {
            _ if has_sheet => return false,
            (START, _) if play.phase() == Phase::Playing => play.pause(&mut self.world),
            (START, _) => play.proceed(&mut self.world),
            (_, Some(button)) if play.takes_input() => {
                play.press(&source((state.place, index)), button, &mut self.world)
            }
            (A, _) => play.proceed(&mut self.world),
            _ => return play.takes_input(),
        }
        true
    }

    fn navigate(&mut self, index: u8) {
        match index {
            A => self.world.emit(Effect::Navigate(Navigation::Press)),
            B => self.command(Command::Close, ""),
            UP | LEFT => self.world.emit(Effect::Navigate(Navigation::Previous)),
            DOWN | RIGHT => self.world.emit(Effect::Navigate(Navigation::Next)),
            _ => {}
        }
    }
}
