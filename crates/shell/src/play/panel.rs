//! The words and buttons around a match: the view's own, with those of whoever holds the other seat.

use super::{Opponent, Play};
use crate::world::World;
use arcade_core::text::{Text, key, text};
use game_api::{Command, Control, Icon, Phase, RemoteInput, Sheet, Summary, Tip};

/// This many tools fit under the board in a small iframe.
const MOST_TOOLS: usize = 5;

impl Play {
    pub fn status(&self, world: &World) -> Option<Text> {
        let (scene, view, rules) = (self.scene(world), self.view.borrow(), self.session.rules());
        if self.engine.has_failed && scene.phase != Phase::Over {
            return Some(text!("seat.engine_failed"));
        }
        if self.is_trial() {
            return Some(text!("settings.trial.about"));
        }
        view.prompt(&scene).or_else(|| match &self.opponent {
            Opponent::Engine(_) if rules.to_move() == Some(rules.own_seat().other()) => {
                Some(Text::key(match scene.phase {
                    Phase::Ready => key!("seat.computer_opens"),
                    Phase::Paused => key!("seat.computer_waits"),
                    Phase::Playing | Phase::Over => key!("seat.thinking"),
                }))
            }
            Opponent::Peer(remote) => {
                let nothing = Text::plain("");
                Some(remote.borrow().status(view.status(&scene).unwrap_or(nothing.clone())))
                    .filter(|status| *status != nothing)
            }
            _ => view.status(&scene),
        })
    }

    pub fn has_touch_buttons(&self) -> bool {
        !self.is_watching() && self.keymap.buttons().any(|button| button.slot.is_some())
    }

    pub fn shows_pad(&self, world: &World) -> bool {
        let is_wanted = || self.is_trial() || self.view.borrow().wants_pad(&self.scene(world));
        self.has_touch_buttons() && (!world.page.is_touch || is_wanted())
    }

    pub fn tip(&self, world: &World) -> Option<Tip> {
        self.view.borrow().tip(&self.scene(world)).filter(|_| !self.is_trial() && !self.is_watching())
    }

    pub fn tools(&self, world: &World) -> Vec<Control> {
        let mut tools = self.opponent.remote().map_or(Vec::new(), |remote| remote.borrow().tools());
        tools.extend(self.view.borrow().tools(&self.scene(world)));
        let choices = self.view.borrow().choices(&self.scene(world));
        // A tool that is called for, such as the answer to an offer, comes first.
        if !choices.is_empty() && !tools.iter().any(|tool| tool.0.primary) {
            tools.splice(..(tools.len() + choices.len()).saturating_sub(MOST_TOOLS), choices);
        }
        // A game with a clock tries again when it goes on.
        if self.engine.has_failed && self.takes_input() {
            // Retry takes the first tool's place, since a small iframe has room for no more.
            tools.splice(
                ..tools.len().min(1),
                [Control::tool(Command::RetryEngine, key!("seat.retry"), Icon::Restart).primary()],
            );
        }
        tools
    }

    pub fn sheet(&self, world: &World) -> Option<Sheet> {
        let remote = self.opponent.remote().and_then(|remote| remote.borrow().sheet());
        remote.or_else(|| self.view.borrow().sheet(&self.scene(world)))
    }

    pub fn draft_link(&self, world: &World) -> Option<String> {
        self.view.borrow().draft_link(&self.scene(world))
    }

    pub fn close_sheet(&mut self, world: &mut World) {
        self.view.get_mut().close_sheet();
        let _ = self.tell_remote(RemoteInput::CloseSheet, world);
    }

    pub fn summary(&self, world: &World) -> Option<Summary> {
        let mut summary = self.view.borrow().summary(&self.scene(world))?;
        // The end card takes the status line's place, so it also tells of offers and absences.
        if let Some(remote) = self.opponent.remote() {
            summary.title = remote.borrow().status(summary.title);
        }
        Some(summary)
    }

    /// Tells why the settings of the rules cannot be changed here, if they cannot.
    pub fn fixed_rules(&self) -> Option<Text> {
        match self.opponent.remote() {
            _ if self.setup.challenge.is_some() => Some(text!("settings.fixed.challenge")),
            Some(remote) if !remote.borrow().may_change_terms() => Some(text!("settings.fixed.online")),
            _ => self.view.borrow().fixed_rules(&self.session),
        }
    }
}
