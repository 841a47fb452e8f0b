//! My games: the library as a list, and the way back into the latest game.

use crate::LibraryCommand;
use crate::game_list::{GameList, Row, title, when};
use arcade_core::text::{Text, key, text};
use game_api::{Arrangement, Control, Icon, Widget};
use shell::World;
use shell::library::settings_at;

/// The latest game that was left unfinished, and not given up for another at its address.
pub fn continue_latest(world: &World) -> Option<Control> {
    world.store.latest_unfinished().find_map(|entry| {
        let settings = settings_at(world.arcade, &entry.address)?;
        let is_current = entry.is_online || world.store.latest_id(&entry.address).as_ref() == Some(&entry.id);
        let resume = Control::tool(LibraryCommand::Continue.sent(&entry.id), key!("library.continue"), Icon::Play);
        is_current.then(|| resume.about(title(&entry, &settings)).primary())
    })
}

fn item(row: &Row, world: &World) -> Control {
    let about = [row.result(), row.mark(), when(&row.entry, world)].into_iter().flatten().fold(row.state(), Text::and);
    let badge = row.is_best.then(|| text!("library.best"));
    let words = Control::paragraph(title(&row.entry, &row.settings)).about(about).badge(badge);
    let button = |action: LibraryCommand, key, icon| Control::tool(action.sent(&row.entry.id), key, icon);
    let buttons = if row.deleted.is_some() {
        vec![button(LibraryCommand::Restore, key!("library.restore"), Icon::Undo).identity("removal")]
    } else {
        // A finished game opens at its end, where its own tools are, such as a review or a rematch.
        let (open, icon) = if row.entry.is_finished {
            (key!("library.open"), Icon::Flag)
        } else {
            (key!("library.continue"), Icon::Right)
        };
        vec![
            button(LibraryCommand::Continue, open, icon),
            button(LibraryCommand::Watch, key!("shell.watch"), Icon::Play),
            button(LibraryCommand::Share, key!("shell.share"), Icon::Share),
            button(LibraryCommand::Delete, key!("library.delete"), Icon::Trash).identity("removal"),
        ]
    };
    Control::group(Arrangement::Item, vec![words, Control::row(buttons)])
}

fn search(list: &GameList) -> Control {
    let count = match list.counts() {
        (all, matching) if matching < all => text!("progress.count").arg(matching).arg(all),
        (all, _) => Text::plain(all),
    };
    let widget = Widget::Search { terms: list.terms.clone() };
    Control::field(widget, LibraryCommand::Search.sent(""), text!("library.search")).value(&list.query).about(count)
}

pub fn controls(list: &GameList, world: &World) -> Vec<Control> {
    let mut controls = Vec::from_iter(list.is_long().then(|| search(list)));
    let remark = match list.counts() {
        _ if world.store.is_unreadable() => Some(key!("library.unreadable")),
        (0, _) => Some(key!("library.empty")),
        (_, 0) => Some(key!("library.no_match")),
        _ => None,
    };
    controls.extend(remark.map(|key| Control::paragraph(Text::key(key))));
    controls.extend(list.shown().map(|row| item(row, world)));
    if list.has_more() {
        let more = Control::field(Widget::More, LibraryCommand::More.sent(""), text!("library.more"));
        controls.push(more.value(&list.shown().count().to_string()));
    }
    controls.extend(world.page.forgets.map(|forgetting| Control::paragraph(forgetting.warning())));
    controls
}
