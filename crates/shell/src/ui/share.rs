//! Share: the link, and for a game its picture, its clip and a line to post.

use super::names;
use crate::dialog::Shared;
use crate::library::{Best, LONGEST_LINK};
use crate::world::{TRIED, World};
use arcade_core::address::Address;
use arcade_core::text::{Text, key, text};
use arcade_core::{Pace, Scope, Session, record};
use game_api::{Command, Control, DialogKind, Icon, Preference, Widget};

/// A clip shows the end: this many ticks, or moves where there is no clock.
const CLIP_TICKS: u32 = 8 * 60;
const CLIP_MOVES: u32 = 12;
/// A message on Discord takes 2,000 characters. This leaves room for the words to post.
const LONGEST_IN_CHAT: usize = 1800;

pub fn fits_chat(link: &str, world: &World) -> bool {
    world.page.base.len() + link.len() <= LONGEST_IN_CHAT
}

/// Gives the link that deals the same game, with none of its moves.
fn course(session: &Session) -> String {
    let settings = session.settings();
    // A friend's match, or a run with a dropped file, cannot be dealt to anyone else.
    if settings.mode.is_remote() || needs_dropped_file(session) {
        return Address::of_game(settings.spec, Vec::new()).link();
    }
    let mut address = Address::of_game(settings.spec, settings.parameters(&[Scope::Rules]));
    if settings.mode.seeded {
        address.set("seed", &session.seed().to_string());
    }
    address.link()
}

/// The game, its mode and its result.
fn headline(session: &Session) -> Text {
    let (best, game) = (Best::of(session), names::game(session.settings().spec.name));
    let date = names::daily_date(session.seed()).filter(|_| session.settings().mode.seeded);
    let result = best.result(session).map(|result| best.show(result));
    [date, result].into_iter().flatten().fold(game.and(names::played(session)), Text::and)
}

fn pictures(link: &str, session: &Session) -> Control {
    let (mode, last) = (session.settings().mode, session.step_at_end().last);
    let from = last.saturating_sub(if mode.pace == Pace::Live { CLIP_TICKS } else { CLIP_MOVES });
    let file_name = [session.settings().spec.name, mode.name].join("-");
    Control::new(Widget::Pictures { file_name, course: course(session), from }, headline(session)).value(link)
}

fn can_be_raced(session: &Session) -> bool {
    session.settings().mode.can_be_raced() && !needs_dropped_file(session)
}

fn post(link: &str, session: &Session, is_dare: bool) -> Control {
    let words = Text::key(if is_dare { key!("share.dare") } else { key!("share.invite") }).with(headline(session));
    Control::output(Widget::Link, "share-text", text!("share.text"), link).about(words)
}

/// Whether the game was played with a file that the player dropped here, and that no link holds.
fn needs_dropped_file(session: &Session) -> bool {
    let settings = session.settings();
    settings.spec.file("").is_some_and(|file| settings.text(file.setting).split('.').next() == Some(TRIED))
}

pub fn controls(shared: &Shared, world: &World) -> Vec<Control> {
    let (link, session) = (&shared.link(&world.store), shared.session.as_ref());
    let (is_record, is_local) = (record::link_kind(link).is_some(), session.is_some_and(needs_dropped_file));
    let (is_long, raced) = (!fits_chat(link, world), session.filter(|session| can_be_raced(session)));
    let short = raced.map(course).filter(|course| is_long && fits_chat(course, world));
    let about = match () {
        _ if is_local => key!("share.dropped_file"),
        _ if !world.page.base.starts_with("http") => key!("share.from_file"),
        _ if link.len() > LONGEST_LINK => key!("study.long_link"),
        _ if is_record => key!("share.about"),
        _ => key!("share.draft"),
    };
    let mut controls = vec![Control::output(Widget::Link, "share-link", text!("share.link"), link)];
    controls.extend(is_long.then(|| Control::paragraph(text!("share.long"))));
    controls
        .extend(short.iter().map(|short| Control::output(Widget::Link, "share-short", text!("share.short"), short)));
    controls.extend(session.map(|session| pictures(&shared.link, session)));
    if shared.is_own && !is_local {
        let name = Control::field(Widget::Text, Command::Prefer(Preference::Name), text!("share.name"));
        controls.push(name.value(&world.store.preference(Preference::Name)));
    }
    let is_dare = short.is_some() || raced.is_some_and(|session| Best::of(session).result(session).is_some());
    let posted = short.as_ref().unwrap_or(link);
    controls.extend(session.filter(|_| !is_local).map(|session| post(posted, session, is_dare)));
    controls.insert(if is_local { 0 } else { controls.len() }, Control::paragraph(Text::key(about)));
    let file = is_record.then(|| Control::tool(Command::DownloadRecord, key!("share.file"), Icon::File));
    let embed = Control::tool(Command::Show(DialogKind::Embed), key!("embed.title"), Icon::Link);
    controls.push(Control::row(file.into_iter().chain([embed]).collect()));
    controls
}
