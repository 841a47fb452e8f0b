//! What the controls of My games and Saved data do.

use crate::LibraryCommand;
use crate::{Home, Tool};
use arcade_core::Record;
use arcade_core::address::Address;
use arcade_core::text::{Text, text};
use shell::Screen;
use shell::Tab;
use shell::World;
use shell::boundary::{Carried, Effect};
use shell::library::{Account, StoredGame, backup};

impl Home {
    pub fn library_command(
        &mut self,
        action: LibraryCommand,
        id: &str,
        value: &str,
        tab: &mut Tab,
    ) -> Result<(), Text> {
        let store = &mut tab.world.store;
        let game = store.game(id).ok_or_else(|| text!("library.gone"));
        match (action, &mut self.tool) {
            (LibraryCommand::Continue, _) => go_on(game?, tab)?,
            (LibraryCommand::Watch, _) => tab.watch(&Record::decode(&game?.record)?),
            (LibraryCommand::Share, _) => tab.share(&Record::decode(&game?.record)?),
            (LibraryCommand::Delete, Some(Tool::Games(list))) => list.delete(game?, store),
            (LibraryCommand::Restore, Some(Tool::Games(list))) => list.restore(id, store),
            (LibraryCommand::More, Some(Tool::Games(list))) => list.show_more(),
            (LibraryCommand::Search, Some(Tool::Games(list))) => list.search(value),
            _ => {}
        }
        Ok(())
    }

    pub fn export(&self, world: &mut World) {
        let has_secrets = matches!(self.tool, Some(Tool::Data { has_secrets: true }));
        let files = backup::export(&world.store, has_secrets, backup::GAME_BYTES_A_FILE);
        let count = files.len();
        for (number, text) in (1..).zip(files) {
            let part = if count > 1 { format!("-{number}-of-{count}") } else { String::new() };
            world.emit(Effect::Download { name: format!("pocket-arcade-data{part}.json"), text });
        }
        if world.store.is_unreadable() {
            world.notify(text!("library.unreadable"));
        }
    }

    pub fn import_data(&mut self, text: &str, tab: &mut Tab) -> Result<(), Text> {
        let Tab { screen, world, dialog, .. } = tab;
        screen.pause(world);
        self.importing = Some(backup::import(world.arcade, &mut world.store, text)?);
        world.store.retry();
        world.emit(Effect::Restyle);
        *dialog = None;
        if let Screen::Play(play) = screen { play.reopen(world) } else { Ok(()) }
    }

    /// Says what an import has added, once that is stored or has failed to be.
    pub fn report_import(&mut self, world: &mut World) {
        let store = &world.store;
        let Some(account) = self.importing.take_if(|_| !store.is_writing()) else { return };
        let outcome = match account {
            _ if store.is_failing() => text!("data.not_kept"),
            Account { games: 0, bests: 0, others: 0, unread: 0 } => text!("data.nothing_new"),
            Account { games, bests, others, .. } => text!("data.imported").arg(games).arg(bests).arg(others),
        };
        let unread = (account.unread > 0).then(|| text!("data.unread").arg(account.unread));
        world.notify(unread.into_iter().fold(outcome, Text::and));
    }
}

fn go_on(game: StoredGame, tab: &mut Tab) -> Result<(), Text> {
    // An online game that was exported without its invitation can only be watched.
    if game.entry.is_online && game.fragment.is_empty() {
        tab.watch(&Record::decode(&game.record)?);
    } else {
        let link = Address::of_stored(&game.entry.address, &game.fragment, tab.world.date())?.link();
        tab.go_with(&link, true, Some(Carried { id: Some(game.entry.id), record: game.record }));
    }
    Ok(())
}
