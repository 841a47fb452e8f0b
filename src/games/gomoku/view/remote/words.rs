//! What an online game says and offers: its status, plates, tools and the sheet with its link.

use super::live::Connection;
use super::{Channel, Remote};
use crate::games::gomoku::board::Stone;
use crate::games::gomoku::online::{Deed, Letter, Offer, Seat};
use crate::games::gomoku::settings::Play;
use crate::games::gomoku::view::{link_to, plates::Plate};
use crate::stage::{Control, Sheet};
use crate::text::Text;

fn button(name: &str, icon: &str) -> Control {
    Control::button(name, Text::path(&["online", name])).icon(icon)
}

impl Remote {
    /// Whether a seat is there, in a live game.
    fn presence(&self, seat: Seat) -> Option<&'static str> {
        let Channel::Live(live) = &self.channel else { return None };
        Some(match live.connection {
            _ if seat == Seat::Guest && self.is_waiting() => "invited",
            Connection::Made if live.peer.is_present(seat) => "connected",
            Connection::Made => "away",
            _ => "unknown",
        })
    }

    pub fn plate(&self, stone: Stone) -> Plate {
        let Some(log) = self.log() else { return (stone.text(), None) };
        let seat = if log.colour(Seat::Host) == stone { Seat::Host } else { Seat::Guest };
        let name = match self.seat() {
            Some(own) => Text::key(if own == seat { "gomoku.you" } else { "online.friend" }),
            None => stone.text(),
        };
        (name, self.presence(seat).map(|presence| Text::path(&["online.presence", presence])))
    }

    /// `plain` is how the game stands, as a shared board would put it.
    pub fn status(&self, plain: Text) -> Text {
        let log = match (&self.channel, self.log()) {
            (Channel::Failed(reason), _) => return reason.clone(),
            (Channel::Live(live), _) if live.connection == Connection::Lost => return Text::key("online.unreachable"),
            (Channel::Live(live), _) if live.connection == Connection::Trying => return Text::key("online.connecting"),
            (Channel::Live(_), None) => return Text::key("online.knocking"),
            (_, None) => return Text::key("online.connecting"),
            _ if self.is_waiting() => return Text::key("online.inviting"),
            (_, Some(log)) => log,
        };
        let Some(seat) = self.seat() else {
            return Text::key("gomoku.pair").with(Text::key("online.watching")).with(plain);
        };
        let is_own_turn = log.game().to_move() == log.colour(seat);
        let turn = match (log.offer(), log.just_declined()) {
            (Some((asker, offer)), _) if asker != seat => return Text::path(&["online.offered", offer.name()]),
            (Some((_, offer)), _) => Text::path(&["online.asked", offer.name()]),
            _ if log.game().ending().is_some() && self.presence(seat.other()) != Some("away") => return plain,
            _ if log.game().ending().is_some() => plain,
            (_, declined) => {
                let turn = Text::key(if is_own_turn { "gomoku.your_move" } else { "online.their_move" });
                match declined.filter(|&(asker, _)| asker == seat) {
                    Some(_) => Text::key("gomoku.pair").with(Text::key("online.declined")).with(turn),
                    None => turn,
                }
            }
        };
        let remark = match self.presence(seat.other()) {
            Some(presence) => Text::path(&["online.friend_is", presence]),
            None => Text::key("online.by_post"),
        };
        Text::key("gomoku.pair").with(turn).with(remark)
    }

    pub fn tools(&self, review: Control) -> Vec<Control> {
        let asking = |offer: Offer, icon| button(offer.name(), icon).enabled(self.allows(Deed::Ask(offer)));
        let resign =
            Control::button("resign", Text::key("gomoku.resign")).icon("flag").enabled(self.allows(Deed::Resign));
        let mut tools = match self.log() {
            _ if matches!(self.channel, Channel::Failed(_)) => {
                let retry = Control::button("retry", Text::key("gomoku.retry")).icon("restart").primary();
                return vec![retry, button("new_game", "play")];
            }
            Some(log) if log.game().ending().is_some() => vec![asking(Offer::Rematch, "restart").primary(), review],
            _ if self.allows(Deed::Decline) => {
                vec![button("agree", "check").primary(), button("decline", "close"), resign]
            }
            _ => vec![asking(Offer::TakeBack, "undo"), asking(Offer::Draw, "equal"), resign],
        };
        tools.push(button("link", "send").enabled(self.link().is_some()));
        tools
    }

    /// The terms are in the query only so that the right board shows before the log arrives.
    fn link(&self) -> Option<String> {
        let fragment = match &self.channel {
            Channel::Live(live) => live.invitation.fragment(),
            Channel::Post(own) => Letter { to: own.to.other(), log: own.log.clone() }.fragment(),
            _ => return None,
        };
        Some(link_to(Play::Online, &self.log()?.game().after(0)) + "#" + &fragment)
    }

    pub fn sheet(&self) -> Option<Sheet> {
        let link = self.link().filter(|_| self.shows_link)?;
        let (title, about) = match &self.channel {
            Channel::Post(_) => ("online.post.title", "online.post.about"),
            _ if self.is_waiting() => ("online.invite.title", "online.invite.about"),
            _ => ("online.watch.title", "online.watch.about"),
        };
        let mut controls =
            vec![Control::paragraph(Text::key(about)), Control::link("invite", Text::key("online.link"), &link)];
        if let Channel::Live(live) = &self.channel {
            controls.extend(
                (live.connection == Connection::Lost).then(|| Control::paragraph(Text::key("online.unreachable"))),
            );
            controls.push(Control::qr_code(Text::key("online.qr"), &link));
        } else {
            controls.push(Control::entry("import", Text::key("online.post.reply"), Text::key("gomoku.record.open")));
            controls.extend(self.notice.clone().map(Control::paragraph));
        }
        if let (Some(log), Some(Seat::Host), true) = (self.log(), self.seat(), self.is_waiting()) {
            let (game, side) = (log.game(), log.colour(Seat::Host).text());
            let rule = Text::path(&["gomoku.setting.rule", game.rule().name()]);
            let terms = Text::key("online.terms").with(rule).arg(game.board().size()).with(side);
            controls.push(Control::button("show:settings", terms).icon("settings"));
        }
        controls.push(button("new_game", "restart"));
        Some(Sheet { title: Text::key(title), controls })
    }
}
