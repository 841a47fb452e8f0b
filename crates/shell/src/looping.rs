//! `loop=1`: a replay or a study goes round and round, until the reader or the embedding page takes a hand.

use super::boundary::{Input, PageCommand};
use super::screen::Screen;
use super::tab::Tab;
use arcade_core::presentation::STEP_MS;
use game_api::{Command, Phase, PointerPhase};

/// The end stands this long before the next round.
const END_MS: f64 = 2000.0;

impl Tab {
    /// Sees every input before it is carried out. Playing a replay again starts its loop again.
    pub fn note_for_loop(&mut self, input: &Input) {
        let is_replay = matches!(self.screen, Screen::Replay(_));
        match input {
            Input::Message(PageCommand::State | PageCommand::Link | PageCommand::Focus) => {}
            Input::Message(PageCommand::Play) => {
                self.looping.is_on = matches!(&self.screen, Screen::Replay(replay) if !replay.is_midway());
            }
            Input::Message(PageCommand::Start | PageCommand::Resume | PageCommand::Restart)
            | Input::Command { command: Command::Start | Command::Restart, .. } => self.looping.is_on = is_replay,
            Input::Pointer(pointer) if pointer.phase != PointerPhase::Down => {}
            Input::Key(key) if !key.down || key.code == "Tab" => {}
            Input::Message(_) | Input::Command { .. } | Input::Pointer(_) | Input::Key(_) | Input::Pad { .. } => {
                self.looping.is_on = false;
            }
            _ => {}
        }
    }

    pub fn is_looping(&self) -> bool {
        self.presentation.loops && self.looping.is_on && self.world.visible && !self.world.display.reduced_motion
    }

    /// Moves on if that is due, and gives the milliseconds until it is due again.
    pub fn go_round(&mut self) -> Option<f64> {
        let (step, now) = (self.screen.step(&self.world).filter(|_| self.is_looping()), self.world.now);
        let (step, next_at) = (step?, self.looping.next_at.take());
        let next_at = next_at.unwrap_or(now + if step.at == step.last { END_MS } else { STEP_MS });
        match &mut self.screen {
            Screen::Replay(replay) if replay.phase() == Phase::Playing => return None,
            Screen::Replay(replay) if replay.phase() == Phase::Paused || now >= next_at => {
                replay.is_rerun |= replay.phase() == Phase::Over;
                replay.play(&self.world);
            }
            screen if now >= next_at => {
                screen.seek(if step.at == step.last { 0 } else { i64::from(step.at) + 1 }, &mut self.world);
            }
            _ => self.looping.next_at = Some(next_at),
        }
        Some((next_at - now).max(0.0))
    }
}
