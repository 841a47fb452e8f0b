//! A game with someone elsewhere, live or by correspondence. The log decides, and the session mirrors it.

mod live;
mod shelf;
mod words;

use super::{link_to, sounds, state};
use crate::games::gomoku::board::Stone;
use crate::games::gomoku::online::{Deed, Invitation, Letter, Log, Offer, Seat};
use crate::games::gomoku::position::Ending;
use crate::games::gomoku::rules::Move;
use crate::games::gomoku::settings::{self, Play};
use crate::sim::Session;
use crate::stage::{Request, Requests, Scene};
use crate::text::Text;
use live::Live;
pub use live::SERVICE;

#[derive(Default)]
enum Channel {
    #[default]
    Unopened,
    /// Waiting for the service, to join this game or to make a new one.
    Opening(Option<Invitation>),
    Live(Box<Live>),
    /// The game as a letter to oneself.
    Post(Box<Letter>),
    Failed(Text),
}

#[derive(Default)]
pub struct Remote {
    channel: Channel,
    /// The invitation came from storage rather than from the address.
    is_resuming: bool,
    /// Why a game that was to be live is played by correspondence.
    notice: Option<Text>,
    /// The log as it was last shown.
    shown: String,
    pub shows_link: bool,
}

fn letter_key(letter: &Letter) -> String {
    shelf::key(letter.log.guest(), if letter.to == Seat::Host { "host" } else { "guest" })
}

/// The log of a new game under the settings on screen.
fn fresh_log(guest: &str, scene: &Scene) -> Option<Log> {
    let (size, side) = (scene.settings.number("size") as u8, settings::stone_of(scene.settings, "side").ok()?);
    Log::new(size, settings::rule_of(scene.settings), side, guest)
}

/// The log's game as a session, which is what messages, replays and the board show.
fn mirror(log: &Log, own: Option<Stone>, scene: &Scene) -> Result<Session, Text> {
    let (game, mut settings) = (log.game(), scene.session.settings().clone());
    settings.set("size", &game.board().size().to_string())?;
    settings.set("rule", game.rule().name())?;
    settings.set("side", own.unwrap_or(Stone::Black).name())?;
    let mut session = Session::new(settings, scene.session.seed())?;
    let end = match game.ending() {
        Some(Ending::Resigned(stone)) => Some(Move::Resign(*stone)),
        Some(Ending::Agreed) => Some(Move::Draw),
        _ => None,
    };
    for step in game.moves().iter().map(|&point| Move::Place(point)).chain(end) {
        session.act(step.action())?;
    }
    Ok(session)
}

impl Remote {
    fn log(&self) -> Option<&Log> {
        match &self.channel {
            Channel::Live(live) => live.peer.log(),
            Channel::Post(letter) => Some(&letter.log),
            _ => None,
        }
    }

    fn seat(&self) -> Option<Seat> {
        match &self.channel {
            Channel::Live(live) => live.peer.seat(),
            Channel::Post(letter) => Some(letter.to),
            _ => None,
        }
    }

    pub fn colour(&self) -> Option<Stone> {
        Some(self.log()?.colour(self.seat()?))
    }

    pub fn is_waiting(&self) -> bool {
        self.log().is_none_or(|log| log.guest().is_empty())
    }

    pub fn allows(&self, deed: Deed) -> bool {
        self.log().zip(self.seat()).is_some_and(|(log, seat)| log.allows(seat, deed))
    }

    pub fn start(&mut self, scene: &Scene, out: &mut Requests) {
        if !matches!(self.channel, Channel::Unopened) {
            return;
        }
        let kept = scene.storage.get(&shelf::hosting_key(scene)).filter(|_| scene.fragment.is_empty());
        self.is_resuming = kept.is_some();
        let fragment = kept.as_deref().unwrap_or(scene.fragment);
        let opened = match Letter::parse(fragment) {
            Some(letter) => letter.map(|letter| self.read(letter, scene, out)),
            None => Invitation::parse(fragment).transpose().map(|invitation| self.open(invitation, scene, out)),
        };
        if let Err(reason) = opened {
            self.fail(reason, out);
        }
        self.settle(scene, out);
    }

    /// The notice has room for what a small frame's status line has not.
    fn fail(&mut self, reason: Text, out: &mut Requests) {
        out.push(Request::Notify(reason.clone()));
        self.channel = Channel::Failed(reason);
    }

    fn open(&mut self, invitation: Option<Invitation>, scene: &Scene, out: &mut Requests) {
        live::open(invitation.as_ref(), scene, out);
        self.channel = Channel::Opening(invitation);
    }

    fn hang_up(&mut self, out: &mut Requests) {
        *self = Self::default();
        out.push(Request::HangUp { service: SERVICE });
    }

    /// Checks a letter against the game so far. One that does not fit leaves that game as it was.
    fn read(&mut self, letter: Letter, scene: &Scene, out: &mut Requests) {
        let to = letter.to;
        let log = match scene.storage.get(&letter_key(&letter)).and_then(|text| Log::parse(&text)) {
            None => letter.log,
            Some(own) => letter.merge(&own).unwrap_or_else(|reason| {
                out.push(Request::Notify(reason));
                own
            }),
        };
        self.channel = Channel::Post(Box::new(Letter { to, log }));
        self.shows_link = false;
    }

    /// A pasted link: the friend's answer, or another game.
    pub fn import(&mut self, text: &str, scene: &Scene, out: &mut Requests) -> Result<(), Text> {
        let text: String = text.chars().filter(|c| !c.is_whitespace()).collect();
        let fragment = match (Letter::parse(&text).transpose()?, &self.channel) {
            (Some(letter), Channel::Post(own)) if letter.log.guest() == own.log.guest() => {
                if letter.to != own.to {
                    return Err(Text::key("online.fault.own_link"));
                }
                self.read(letter, scene, out);
                self.settle(scene, out);
                return Ok(());
            }
            (Some(letter), _) => letter.fragment(),
            (None, _) => Invitation::parse(&text).ok_or(Text::key("online.fault.no_link"))??.fragment(),
        };
        out.push(Request::Open(["?game=gomoku&mode=online#", &fragment].concat()));
        Ok(())
    }

    pub fn hear(&mut self, reply: Result<&str, Text>, scene: &Scene, out: &mut Requests) {
        let reply = reply.map(|text| text.split_once(' ').unwrap_or((text, "")));
        match (reply, &mut self.channel) {
            (Ok((event, rest)), Channel::Live(live)) => live.hear(event, rest),
            (Ok(("identity", identity)), Channel::Opening(invitation)) => {
                let live = fresh_log("", scene).and_then(|log| Live::new(identity, invitation.take(), &log, scene));
                match live.filter(|live| !self.is_resuming || live.peer.seat() == Some(Seat::Host)) {
                    Some(live) => self.channel = Channel::Live(Box::new(live)),
                    // Another tab is hosting that game.
                    None => {
                        self.hang_up(out);
                        self.open(None, scene, out);
                    }
                }
                self.shows_link = self.is_waiting() && self.seat().is_some();
            }
            (Ok(("unavailable", cause)), Channel::Opening(invitation)) => {
                if invitation.is_some() && !self.is_resuming {
                    self.fail(Text::path(&["online.cannot_join", cause]), out);
                } else {
                    self.begin_post(cause, scene, out);
                }
            }
            (Err(reason), _) => self.fail(reason, out),
            _ => {}
        }
        self.settle(scene, out);
    }

    fn begin_post(&mut self, cause: &str, scene: &Scene, out: &mut Requests) {
        // A link can fix the seed, so the time and a look at the shelf keep games apart too.
        let name =
            |count: u32| format!("{:08x}{:x}", scene.session.seed() as u32, count.wrapping_add(scene.now as u32));
        let name = (0..).map(name).find(|name| scene.storage.get(&shelf::key(name, "host")).is_none());
        let Some(log) = name.and_then(|name| fresh_log(&name, scene)) else { return };
        self.notice = Some(Text::path(&["online.by_post", cause]));
        self.shows_link = log.colour(Seat::Guest) == Stone::Black;
        out.extend(self.notice.clone().filter(|_| !self.shows_link).map(Request::Notify));
        self.channel = Channel::Post(Box::new(Letter { to: Seat::Host, log }));
    }

    pub fn act(&mut self, deed: Deed, scene: &Scene, out: &mut Requests) -> Result<(), Text> {
        match &mut self.channel {
            Channel::Live(live) => live.peer.act(deed)?,
            Channel::Post(letter) => {
                // Another tab may have moved on since this one was opened.
                if let Some(kept) = scene.storage.get(&letter_key(letter)).and_then(|text| Log::parse(&text)) {
                    letter.log = kept;
                }
                let pushed = letter.log.push(letter.to, deed);
                // One link can carry an answer and the move that follows it.
                let moves_next = letter.log.game().ending().is_none()
                    && letter.log.offer().is_none()
                    && letter.log.game().to_move() == letter.log.colour(letter.to);
                self.shows_link = pushed.is_ok() && !moves_next;
                out.extend(pushed.err().map(Request::Notify));
            }
            _ => {}
        }
        self.settle(scene, out);
        Ok(())
    }

    pub fn command(&mut self, name: &str, scene: &Scene, out: &mut Requests) -> Option<Result<(), Text>> {
        let deed = match name {
            "resign" => Deed::Resign,
            "take_back" => Deed::Ask(Offer::TakeBack),
            "draw" => Deed::Ask(Offer::Draw),
            "rematch" => Deed::Ask(Offer::Rematch),
            "agree" => Deed::Agree(self.log()?.offer()?.1),
            "decline" => Deed::Decline,
            "retry" => {
                self.hang_up(out);
                return Some(Ok(()));
            }
            "link" => {
                self.shows_link = true;
                return Some(Ok(()));
            }
            "new_game" => {
                // A new entry of the history, so that Back returns to this game.
                let link = link_to(Play::Online, &state(scene).opening) + "&side=" + scene.settings.text("side");
                out.extend([Request::Store { key: shelf::hosting_key(scene), value: None }, Request::Open(link)]);
                return Some(Ok(()));
            }
            _ => return None,
        };
        Some(self.act(deed, scene, out))
    }

    /// Stores, shows and sends whatever has changed.
    fn settle(&mut self, scene: &Scene, out: &mut Requests) {
        let (fragment, saved) = match &self.channel {
            Channel::Live(live) => (live.invitation.fragment(), live.peer.saved()),
            Channel::Post(letter) => (letter.fragment(), letter.log.text().into()),
            _ => return,
        };
        if fragment != scene.fragment {
            out.push(Request::SetFragment(fragment.clone()));
        }
        if saved != self.shown {
            match &self.channel {
                Channel::Live(live) => live.keep(scene, out),
                Channel::Post(letter) => shelf::keep(letter_key(letter), Some(saved.clone()), scene, out),
                _ => {}
            }
            let before = std::mem::replace(&mut self.shown, saved);
            self.show(Log::parse(before.split(' ').next().unwrap_or_default()), fragment, scene, out);
        }
        if let Channel::Live(live) = &mut self.channel {
            live.speak(out);
        }
    }

    fn show(&mut self, before: Option<Log>, fragment: String, scene: &Scene, out: &mut Requests) {
        let Some(log) = self.log().filter(|&log| Some(log) != before.as_ref()) else { return };
        if *log.game() != state(scene).position || before.is_none() || log.game().moves().is_empty() {
            out.extend(mirror(log, self.colour(), scene).ok().map(|session| Request::Replace(Box::new(session))));
        }
        if self.seat() == Some(Seat::Host) {
            let value = log.game().ending().is_none().then_some(fragment);
            out.push(Request::Store { key: shelf::hosting_key(scene), value });
        }
        let has_joined = before.is_some_and(|before| before.guest() != log.guest());
        if has_joined || log.offer().is_some_and(|(asker, _)| Some(asker.other()) == self.seat()) {
            out.push(Request::Sound(sounds::CHIME));
        }
        self.shows_link &= !has_joined;
    }
}
