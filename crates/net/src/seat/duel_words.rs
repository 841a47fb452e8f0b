//! What a match in real time says and offers, where that differs from a game of turns.

use super::words::{self, button};
use super::{Channel, DuelSeat};
use crate::{Offer, SeatAction};
use arcade_core::link;
use arcade_core::text::{Text, key, text};
use game_api::{Command, Control, Icon, Presence, Remote, SeatCommand, Sheet, Widget};

pub fn status(seat: &DuelSeat, plain: Text) -> Text {
    let lobby = &seat.lobby;
    if seat.is_over() || lobby.is_past() {
        let offer = lobby.log().and_then(|log| log.offer()).zip(lobby.role());
        let is_away = lobby.role().and_then(|role| lobby.presence_of(role.other())) == Some(Presence::Away);
        return match offer {
            Some(((asker, _), role)) if asker != role => text!("online.offered.rematch"),
            _ if is_away => plain.and(text!("online.friend_is.away")),
            Some(_) => text!("online.asked.rematch"),
            None => plain,
        };
    }
    words::obstacle(lobby).unwrap_or_else(|| match (&seat.duel, lobby.own_seat()) {
        (_, None) if seat.is_waiting() => text!("online.watching").and(text!("online.held.players")),
        (_, None) => text!("online.watching"),
        (Some(duel), Some(own)) if duel.is_held() => match duel.forfeit_in() {
            _ if duel.is_ready(own.other()) => text!("online.held.catching_up"),
            Some(ms) => text!("online.held.away").arg(ms.div_ceil(1000)),
            None => text!("online.held"),
        },
        _ => plain,
    })
}

fn resign(seat: &DuelSeat) -> Option<Control> {
    let is_playing = seat.duel.is_some() && !seat.is_over() && seat.lobby.role().is_some();
    is_playing.then(words::resign_button)
}

fn race(seat: &DuelSeat) -> Control {
    let link = link::to_game(seat.game.protocol.spec.name, &[("mode".into(), seat.game.race.into())]);
    Control::tool(Command::Open { link }, key!("online.race"), Icon::Flag).primary()
}

/// None while the match runs: the room is the boards', and a thumb that slips off a pad must not resign.
pub fn tools(seat: &DuelSeat) -> Vec<Control> {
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

pub fn sheet(seat: &DuelSeat) -> Option<Sheet> {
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
