//! Keys, fingers and gamepads on their way to the view, and what they do while no game is running.

use super::Play;
use crate::world::World;
use arcade_core::text::{Text, text};
use arcade_core::{Button, Slot};
use game_api::{Phase, Pointer, PointerPhase};

/// A touch on the canvas this soon after the start is the second half of a double tap on Start or Resume.
const DOUBLE_TAP_MS: f64 = 300.0;

/// This is what is down now. Two sources may hold one button, which is released with the last of them.
#[derive(Default)]
pub struct Held {
    buttons: Vec<(String, &'static Button)>,
    /// These are buttons that charge, and went down while the clock stood. The view hears of them when a count-in ends.
    charging: Vec<(String, &'static Button)>,
    was_counting_in: bool,
    pointers: Vec<Pointer>,
    /// This is a finger that came down while no game was running. It counts when it lifts, since it may be a swipe.
    tap: Option<i32>,
    /// This is when the start card or the pause card went away.
    pub started_at: Option<f64>,
}

impl Play {
    /// Returns whether input goes to the view, rather than starting or resuming the game.
    pub fn takes_input(&self) -> bool {
        let is_on = self.phase() == Phase::Playing || self.count_in.is_some();
        !self.is_live() || is_on || self.view.borrow().is_reviewing()
    }

    /// A game that waits for the player has its clocks wait too, until there is a move on the board.
    pub(super) fn awaits_first_move(&self) -> bool {
        !self.is_live() && (!self.session.has_begun() || self.session.rules().moves_shown() == Some(0))
    }

    /// The clock of an online match is not this page's to hurry.
    fn skip_count_in(&mut self) {
        if !self.is_lockstep() {
            self.count_in = None;
        }
    }

    /// Tells the view what was held through a count-in that has just ended.
    pub(super) fn charge_held(&mut self, world: &mut World) {
        let was_counting_in = std::mem::replace(&mut self.held.was_counting_in, self.count_in.is_some());
        if self.count_in.is_some() || self.phase() != Phase::Playing {
            return;
        }
        // A press that starts a game with no count-in does only that.
        for (source, button) in std::mem::take(&mut self.held.charging).into_iter().filter(|_| was_counting_in) {
            self.held.buttons.push((source, button));
            self.ask(world, &mut |view, _, out| view.charge(button, out));
        }
    }

    /// Lets `begin` put a new game in this one's place, and carries the buttons that charge into its count-in.
    pub fn keeping_charge(&mut self, begin: fn(&mut Self, &mut World), world: &mut World) {
        let down = self.held.buttons.iter().chain(&self.held.charging);
        let charging = down.filter(|(_, button)| self.view.borrow().charges(button)).cloned().collect();
        begin(self, world);
        if self.held.buttons.is_empty() {
            self.held.charging = charging;
        }
    }

    /// A game without a clock has no pause card, so whatever the player does next ends its pause.
    pub fn wake(&mut self, world: &mut World) {
        if !self.is_live() {
            self.resume(world);
        }
    }

    /// Starts, resumes or plays again at the player's press, once the lock-out is over.
    pub fn proceed(&mut self, world: &mut World) {
        if self.lock_out(world).is_none() {
            self.keeping_charge(Self::start, world);
        }
    }

    pub fn press(&mut self, source: &str, button: &'static Button, world: &mut World) {
        // A release can go missing, as when the system takes a key.
        self.release(source, world);
        let charges = (!self.takes_input() || self.count_in.is_some()) && self.view.borrow().charges(button);
        self.held.charging.extend(charges.then(|| (source.into(), button)));
        if !self.takes_input() {
            // Only the main button leaves the end card, so that a late move does not wipe the result away.
            if self.phase() != Phase::Over || button.slot == Some(Slot::RightWide) {
                self.proceed(world);
            }
            return;
        }
        if charges {
            return;
        }
        self.wake(world);
        self.skip_count_in();
        let already_down = self.is_down(button);
        self.held.buttons.push((source.into(), button));
        if !already_down || button.release.is_none() {
            self.ask(world, &mut |view, scene, out| view.button(button, true, scene, out));
        }
    }

    /// Takes one input as `arcade play` takes it: a button, which is held for a tick, or a move by its name.
    pub fn input(&mut self, word: &str, world: &mut World) -> Result<(), Text> {
        let word = word.trim().to_ascii_lowercase();
        let button = self.keymap.buttons().find(|button| button.name == word || button.role() == word);
        let named = self.session.rules().action_named(&word);
        if button.is_none() && named.is_none() {
            return Err(text!("script.unknown").arg(1).with(Text::quote(&word)));
        }
        if self.phase() != Phase::Over {
            self.start(world);
        }
        self.skip_count_in();
        match button {
            Some(button) if button.press.is_none() => {
                self.press("page", button, world);
                self.release("page", world);
            }
            Some(button) => {
                for action in [button.press, button.release] {
                    // A button that does nothing is no fault, as in real play.
                    let _ = action.map(|action| self.act_locally(action, world));
                    if !self.is_lockstep() {
                        self.tick(world);
                    }
                }
            }
            None => named.map_or(Ok(()), |action| self.act_locally(action, world))?,
        }
        Ok(())
    }

    /// Takes the system's key repeat, which only buttons that the rules never see make use of.
    pub fn repeat(&mut self, button: &'static Button, world: &mut World) {
        if button.press.is_none() && self.is_down(button) {
            self.ask(world, &mut |view, scene, out| view.button(button, true, scene, out));
        }
    }

    pub fn release(&mut self, source: &str, world: &mut World) {
        self.held.charging.retain(|(held, _)| held != source);
        let Some(index) = self.held.buttons.iter().position(|(held, _)| held == source) else { return };
        let (_, button) = self.held.buttons.remove(index);
        if !self.is_down(button) {
            self.ask(world, &mut |view, scene, out| view.button(button, false, scene, out));
        }
    }

    fn is_down(&self, button: &Button) -> bool {
        self.held.buttons.iter().any(|(_, held)| held.name == button.name)
    }

    pub fn touch_pad(&mut self, button: &'static Button, id: i32, phase: PointerPhase, world: &mut World) {
        let source = format!("pointer {id}");
        if self.is_tap(id, phase) || (phase == PointerPhase::Down && self.takes_input()) {
            self.press(&source, button, world);
        }
        if matches!(phase, PointerPhase::Up | PointerPhase::Cancel) {
            self.release(&source, world);
        }
    }

    pub fn point(&mut self, pointer: Pointer, world: &mut World) {
        if self.is_tap(pointer.id, pointer.phase) {
            return self.proceed(world);
        }
        let was_down = self.held.pointers.iter().any(|held| held.id == pointer.id);
        let is_early = self.held.started_at.is_some_and(|at| world.now - at < DOUBLE_TAP_MS);
        let is_double_tap = pointer.touch && is_early && self.is_live();
        let is_down = match pointer.phase {
            PointerPhase::Down => self.takes_input() && !is_double_tap,
            PointerPhase::Move => was_down,
            PointerPhase::Up | PointerPhase::Cancel => false,
        };
        self.held.pointers.retain(|held| held.id != pointer.id);
        if is_down {
            self.wake(world);
            self.skip_count_in();
            self.held.pointers.push(pointer);
        }
        let hovers = !pointer.touch && pointer.phase != PointerPhase::Up && self.takes_input();
        if was_down || is_down || hovers {
            self.ask(world, &mut |view, scene, out| view.pointer(pointer, scene, out));
        }
    }

    /// Returns whether this event completes a tap made while no game was running.
    fn is_tap(&mut self, id: i32, phase: PointerPhase) -> bool {
        match phase {
            PointerPhase::Down => self.held.tap = Some(id).filter(|_| !self.takes_input()),
            PointerPhase::Up => return self.held.tap.take_if(|tap| *tap == id).is_some() && !self.takes_input(),
            PointerPhase::Cancel => self.held.tap = None,
            PointerPhase::Move => {}
        }
        false
    }

    pub fn release_buttons(&mut self, world: &mut World) {
        self.held.charging.clear();
        while let Some((source, _)) = self.held.buttons.first() {
            self.release(&source.clone(), world);
        }
    }

    /// Ends all input that is under way.
    pub fn release_all(&mut self, world: &mut World) {
        if self.save.is_held_back(&self.session) {
            self.write(world);
        }
        self.release_buttons(world);
        while let Some(pointer) = self.held.pointers.first() {
            self.point(Pointer { phase: PointerPhase::Cancel, ..*pointer }, world);
        }
    }

    /// Lets go of what a save caught held down, which no finger holds any more.
    pub(super) fn release_saved(&mut self) {
        for action in self.keymap.buttons().filter_map(|button| button.release) {
            let _ = self.session.act(action);
        }
    }
}
