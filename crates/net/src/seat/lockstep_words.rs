//! This module decides what a match in real time says and offers, where that differs from a game of turns.

use super::words::{self, button};
use super::{Channel, LockstepSeat};
use crate::{Offer, SeatAction};
use arcade_core::link;
use arcade_core::text::{Text, key, text};
use game_api::{Command, Control, Icon, Presence, Remote, SeatCommand, Sheet, Widget};

pub fn status(seat: &LockstepSeat, plain: Text) -> Text {
    let lobby = &seat.lobby;
    if seat.is_over() || lobby.is_past() {
        let offer = lobby.log().and_then(|log| log.offer()).zip(lobby.role());
        let is_away = lobby.role().and_then(|role| lobby.presence_of(role.other())) == Some(Presence::Away);
        return match offer {
            Some(((asker, _), role)) if asker != role => plain.and(text!("online.offered.rematch")),
            _ if is_away => plain.and(text!("online.friend_is.away")),
            Some(_) => plain.and(text!("online.asked.rematch")),
            None => plain,
        };
    }
    words::obstacle(lobby).unwrap_or_else(|| match (&seat.current, lobby.own_seat()) {
        (_, None) if seat.is_waiting() => text!("online.watching").and(text!("online.held.players")),
        (_, None) => text!("online.watching"),
        (Some(current), Some(own_seat)) if current.is_held() => match current.forfeit_in() {
            _ if current.is_ready(own_seat.other()) => text!("online.held.catching_up"),
            Some(ms) => text!("online.held.away").arg(ms.div_ceil(1000)),
            None => text!("online.held"),
        },
        _ => plain,
    })
}

fn resign(seat: &LockstepSeat) -> Option<Control> {
    let is_playing = seat.current.is_some() && !seat.is_over() && seat.lobby.role().is_some();
    is_playing.then(words::resign_button)
}

fn race(seat: &LockstepSeat) -> Control {
    let link = link::to_game(seat.game.protocol.spec.name, &[("mode".into(), seat.game.race.into())]);
    Control::tool(Command::Open { link }, key!("online.race"), Icon::Flag).primary()
}

/// There are no tools while the match runs: the room is the boards', and a thumb that slips off a pad must not resign.
pub fn tools(seat: &LockstepSeat) -> Vec<Control> {
    let lobby = &seat.lobby;
    let mut tools = match words::ways_out(lobby) {
        _ if matches!(lobby.channel, Channel::Failed(_)) => {
            return vec![race(seat), button(SeatCommand::Retry, Icon::Restart)];
        }
        Some(tools) => return tools,
        None if seat.is_over() && lobby.role().is_some() => {
            let may_ask = lobby.allows(SeatAction::Ask(Offer::Rematch));
            vec![button(SeatCommand::Rematch, Icon::Restart).enabled(may_ask).primary()]
        }
        None if seat.is_waiting() => Vec::from_iter(resign(seat)),
        None => return Vec::new(),
    };
    tools.push(words::link_button(lobby));
    tools
}

pub fn sheet(seat: &LockstepSeat) -> Option<Sheet> {
    if let Channel::Failed(reason) = &seat.lobby.channel {
        let entry = Widget::Entry { submit: text!("data.open") };
        let controls = vec![
            Control::paragraph(reason.clone()),
            Control::paragraph(text!("online.race.about")),
            race(seat),
            Control::field(entry, Command::Import, text!("online.race.paste")),
        ];
        return seat.lobby.shows_sheet.then(|| Sheet { title: text!("online.race.title"), controls });
    }
    let mut sheet = words::sheet(&seat.lobby, seat.may_free_seat())?;
    sheet.controls.splice(..0, resign(seat));
    Some(sheet)
}
