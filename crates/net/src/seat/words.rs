//! This module decides what an online game says and offers: its status, its tools and the sheet with its link.

use super::live::Connection;
use super::{Channel, PeerSeat};
use crate::{Offer, Protocol, Role, SeatAction};
use arcade_core::Kind;
use arcade_core::text::{Text, key, text};
use game_api::{BrokerRefusal, Command, Control, DialogKind, Icon, Presence, Remote, SeatCommand, Sheet, Widget};

pub fn button(command: SeatCommand, icon: Icon) -> Control {
    let command = Command::Seat(command);
    let label = text!("online.{}", &command.element_name());
    Control::button(command, label).icon(icon)
}

pub fn resign_button() -> Control {
    button(SeatCommand::Resign, Icon::Flag).asking(key!("online.resign.question"))
}

/// The host has opened their own invitation in a second tab.
fn is_own_invitation(seat: &PeerSeat) -> bool {
    seat.is_waiting() && seat.live().is_some_and(|live| live.role_elsewhere() == Some(Role::Host))
}

/// The host has freed the seat that this tab had.
fn was_unseated(seat: &PeerSeat) -> bool {
    let is_watching = seat.live().is_some_and(|live| live.role_elsewhere().is_none() && live.peer.role().is_none());
    is_watching && seat.log().is_some() && seat.is_waiting()
}

fn outage(connection: Connection) -> Option<Text> {
    let Connection::Lost(refusal) = connection else { return None };
    Some(Text::key(match refusal {
        None => key!("online.unreachable"),
        Some(BrokerRefusal::Login) => key!("online.refused.login"),
        Some(BrokerRefusal::Topic) => key!("online.refused.topic"),
        Some(BrokerRefusal::Client) => key!("online.refused.client"),
    }))
}

/// Gives what keeps the game from being played here, if anything does.
pub fn obstacle(seat: &PeerSeat) -> Option<Text> {
    Some(Text::key(match (&seat.channel, seat.log()) {
        (Channel::Failed(reason), _) => return Some(reason.clone()),
        (Channel::Past(_), _) => return None,
        (Channel::Opening(_), _) if seat.is_offline => key!("online.unreachable"),
        (Channel::Live(live), _) if live.role_elsewhere().is_some() => key!("online.elsewhere"),
        (Channel::Live(live), _) if matches!(live.connection, Connection::Lost(_)) => return outage(live.connection),
        (Channel::Live(live), _) if live.connection == Connection::Trying => key!("online.connecting"),
        (Channel::Live(_), None) => key!("online.knocking"),
        (_, None) => key!("online.connecting"),
        _ if was_unseated(seat) => key!("online.unseated"),
        _ if seat.is_waiting() => key!("online.inviting"),
        _ => return None,
    }))
}

/// Gives the tools of a page that has lost its game or its seat.
pub fn ways_out(seat: &PeerSeat) -> Option<Vec<Control>> {
    let new_game = button(SeatCommand::NewGame, Icon::Play);
    if seat.is_past() {
        return Some(vec![Control::tool(Command::Seat(SeatCommand::Retry), key!("online.latest"), Icon::Right)]);
    }
    if matches!(seat.channel, Channel::Failed(_)) || was_unseated(seat) {
        return Some(vec![button(SeatCommand::Retry, Icon::Restart).primary(), new_game]);
    }
    seat.live()?.role_elsewhere().map(|_| vec![new_game, link_button(seat)])
}

pub fn link_button(seat: &PeerSeat) -> Control {
    button(SeatCommand::Link, Icon::Send).enabled(seat.log().is_some())
}

pub fn status(seat: &PeerSeat, plain: Text) -> Text {
    let log = match (obstacle(seat), seat.log()) {
        (None, Some(log)) => log,
        (obstacle, _) => return obstacle.unwrap_or(plain),
    };
    let Some(role) = seat.role() else { return text!("online.watching").and(plain) };
    let friend = seat.presence_of(role.other());
    // At the end `plain` is the result, which an offer must not hide.
    let result = log.game().is_over().then_some(plain);
    let after_result = |words: Text| result.iter().fold(words, |words, result| result.clone().and(words));
    let turn = match (log.offer(), &result) {
        (Some((asker, offer)), _) if asker != role => return after_result(text!("online.offered.{}", offer.name())),
        (Some((_, offer)), _) => after_result(text!("online.asked.{}", offer.name())),
        (None, Some(result)) => result.clone(),
        (None, None) => {
            let turn = Text::key(if log.is_turn_of(role) { key!("seat.your_move") } else { key!("online.their_move") });
            let was_declined = log.just_declined().is_some_and(|(asker, _)| asker == role);
            if was_declined { text!("online.declined").and(turn) } else { turn }
        }
    };
    // Only a move or an offer that goes by link has to be sent, and only an absence is news after the end.
    if result.is_some() && friend != Some(Presence::Away) && (friend.is_some() || log.offer().is_none()) {
        return turn;
    }
    turn.and(friend.map_or(text!("online.by_link"), |friend| text!("online.friend_is.{}", friend.name())))
}

pub fn tools(seat: &PeerSeat) -> Vec<Control> {
    let offering = |command, offer, icon| button(command, icon).enabled(seat.allows(SeatAction::Ask(offer)));
    let resign = resign_button().enabled(seat.allows(SeatAction::Resign));
    if let Some(tools) = ways_out(seat) {
        return tools;
    }
    let mut tools = match seat.log() {
        Some(log) if log.game().is_over() => {
            vec![offering(SeatCommand::Rematch, Offer::Rematch, Icon::Restart).primary()]
        }
        _ if seat.allows(SeatAction::Decline) => {
            let agree = button(SeatCommand::Agree, Icon::Check).primary();
            let ends_game = seat.allows(SeatAction::Agree(Offer::Draw));
            let agree = if ends_game { agree.asking(key!("online.agree.question")) } else { agree };
            vec![agree, button(SeatCommand::Decline, Icon::Close), resign]
        }
        _ => vec![
            button(SeatCommand::TakeBack, Icon::Undo).enabled(seat.take_back().is_some_and(|ask| seat.allows(ask))),
            offering(SeatCommand::Draw, Offer::Draw, Icon::Equal).asking(key!("online.draw.question")),
            resign,
        ],
    };
    tools.push(link_button(seat));
    tools
}

/// The terms are in the query only so that the right board shows before the log arrives.
fn link(seat: &PeerSeat) -> Option<String> {
    let fragment = match &seat.channel {
        Channel::Live(live) => live.invitation.fragment(),
        Channel::ByLink(game) => game.link_for(game.role.other()).fragment(),
        _ => return None,
    };
    Some([&seat.address(seat.log()?.game().settings(), false), "#", &fragment].concat())
}

/// Gives the terms on offer, in the words of the settings form.
fn terms(seat: &PeerSeat) -> Option<Text> {
    let settings = seat.log()?.game().settings();
    let Protocol { terms, later_terms, .. } = seat.protocol;
    let offered = settings.iter().filter(|(setting, value)| {
        terms.contains(&setting.name) || (later_terms.contains(&setting.name) && setting.default != *value)
    });
    let words = offered.map(|(setting, value)| match setting.kind {
        Kind::Choice(_) => text!("{}.setting.{}.{}", settings.spec.name, setting.name, value),
        _ => text!("shell.named").with(text!("{}.setting.{}", settings.spec.name, setting.name)).arg(value),
    });
    words.reduce(Text::and)
}

pub fn sheet(seat: &PeerSeat, may_free_seat: bool) -> Option<Sheet> {
    let link = seat.shows_sheet.then(|| link(seat))??;
    let (title, about) = match &seat.channel {
        Channel::ByLink(_) if !seat.site.is_on_web => {
            (key!("online.move_link.title"), key!("online.move_link.about_file"))
        }
        Channel::ByLink(_) => (key!("online.move_link.title"), key!("online.move_link.about")),
        _ if is_own_invitation(seat) => (key!("online.own.title"), key!("online.own.about")),
        _ if seat.is_waiting() => (key!("online.invite.title"), key!("online.invite.about")),
        _ => (key!("online.watch.title"), key!("online.watch.about")),
    };
    let mut controls = vec![Control::paragraph(Text::key(about))];
    controls.extend(is_own_invitation(seat).then(|| button(SeatCommand::TakeSeat, Icon::Check)));
    // A file's path means nothing on the friend's device, so the link goes without it, to be pasted.
    let widget = if seat.site.is_on_web { Widget::Link } else { Widget::Output };
    controls.push(Control::output(widget, "invite", text!("online.link"), &link));
    if let Some(live) = seat.live() {
        if may_free_seat && live.peer.may_free_seat() {
            controls.push(Control::paragraph(text!("online.free_seat.about")));
            controls.push(button(SeatCommand::FreeSeat, Icon::Undo).asking(key!("online.free_seat.question")));
        }
        controls.extend(outage(live.connection).map(Control::paragraph));
        controls.push(Control::new(Widget::QrCode, text!("online.qr")).value(&link));
    } else {
        let entry = Widget::Entry { submit: text!("data.open") };
        controls.push(Control::field(entry, Command::Import, text!("online.move_link.reply")));
        controls.extend(seat.notice.clone().map(Control::paragraph));
    }
    if let Some(terms) = terms(seat).filter(|_| seat.is_waiting() && seat.role() == Some(Role::Host)) {
        controls.push(Control::button(Command::Show(DialogKind::Settings), terms).icon(Icon::Settings));
    }
    controls.push(button(SeatCommand::NewGame, Icon::Restart));
    Some(Sheet { title: Text::key(title), controls })
}
