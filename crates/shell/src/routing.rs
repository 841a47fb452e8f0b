//! Where each input goes.

use super::boundary::{Effect, Focus, Input, MAX_IMPORT_BYTES};
use super::play::Arrival;
use super::screen::Screen;
use super::tab::Errand;
use super::tab::Tab;
use arcade_core::text::{Text, text};
use game_api::{Device, PointerPhase, RemoteInput, Service};
use picture::Display;

pub fn too_large() -> Text {
    text!("error.file_too_large").arg(MAX_IMPORT_BYTES / 1_000_000)
}

fn device_of(input: &Input) -> Option<Device> {
    match input {
        Input::Key(key) if key.down && key.focus != Focus::Field => Some(Device::Keys),
        Input::Gamepad(pad) if !pad.pressed.is_empty() => Some(Device::Gamepad),
        Input::Pointer(pointer) if pointer.touch => Some(Device::Touch),
        _ => None,
    }
}

impl Tab {
    /// Tries once more to open a game that waits for a file.
    fn open_awaited(&mut self) {
        if let Some((carried, is_revisit)) = self.world.awaiting.clone() {
            let game_behind = self.game_behind.take();
            self.open(&self.address.link(), Arrival { carried, is_revisit });
            self.game_behind = game_behind;
        }
    }

    /// Fails only for a message that cannot be carried out.
    pub fn route(&mut self, input: Input) -> Result<(), Text> {
        self.note_for_loop(&input);
        self.world.device = device_of(&input).unwrap_or(self.world.device);
        let is_elsewhere = matches!(&input, Input::Open { link, .. } if self.is_elsewhere(link));
        let (is_looping, world) = (self.is_looping(), &mut self.world);
        match (input, &mut self.screen) {
            (Input::Open { link, revisit, .. }, _) if is_elsewhere => {
                self.send_for_arcade(Errand::Go { link, is_new: false, is_revisit: revisit });
            }
            (Input::Open { link, revisit, carried }, _) => self.open(&link, Arrival { carried, is_revisit: revisit }),
            (Input::Display { width, height, ratio, colours, reduced_motion }, _) => {
                world.display = Display { width, height, ratio, palette: colours.palette(), reduced_motion };
            }
            (Input::Command { command, value }, _) => self.command(command, &value),
            (Input::File(file), _) => {
                world.receive(&file);
                self.open_awaited();
            }
            (Input::NoBroker, _) => self.lacks_broker = true,
            (Input::Frame, Screen::Home(_)) => self.home.iter_mut().for_each(|home| home.work(world)),
            (Input::ArcadeReady, _) => self.hand_over(),
            (Input::Archive(reply), _) => {
                let was_reading = world.store.is_reading();
                world.store.hear(reply);
                if was_reading && !world.store.is_reading() {
                    self.open_awaited();
                }
            }
            (Input::Oversized, _) => world.notify(too_large()),
            (Input::Message(command), _) => return self.message(&command),
            (Input::Blur, Screen::Replay(_)) if is_looping => {}
            (Input::Blur, screen) => screen.pause(world),
            (Input::Visible(visible), screen) => {
                world.visible = visible;
                if let Screen::Play(play) = screen {
                    play.renew_daily(world);
                }
            }
            (Input::ContextLost, screen) => {
                screen.pause(world);
                world.emit(Effect::Relaunch(screen.carried()));
            }
            (Input::Key(event), _) => self.key(&event),
            (Input::Gamepad(state), _) => self.gamepad(&state),
            (Input::Pad { button, id, phase }, Screen::Play(play)) => {
                let button = play.keymap.buttons().find(|known| known.name == button);
                button.into_iter().for_each(|button| play.touch_pad(button, id, phase, world));
            }
            (Input::Pointer(pointer), Screen::Play(play)) => play.point(pointer, world),
            (Input::Pointer(pointer), Screen::Replay(_)) if pointer.phase == PointerPhase::Up => {
                self.screen.toggle_pause(world);
            }
            (Input::EngineAnswer(answer), Screen::Play(play)) => play.hear_engine(&answer, world),
            (Input::Online(reply), Screen::Play(play)) => drop(play.tell_remote(RemoteInput::Reply(&reply), world)),
            (Input::ServiceFailed { service, cause }, Screen::Play(play)) => {
                let reason = text!("error.service").arg(cause);
                match service {
                    Service::Engine => play.engine_failed(reason, world),
                    Service::Online => drop(play.tell_remote(RemoteInput::Failure(reason), world)),
                }
            }
            _ => {}
        }
        Ok(())
    }
}
