//! A game's lessons as the player meets them: the list, the marks on the solved ones, and the way on.

use super::{Arrangement, Command, Control, Icon, Ladder, Request, Rung, Sheet, Storage};
use arcade_core::text::{Text, text};

pub struct ListedLesson {
    pub name: &'static str,
    pub title: Text,
    pub chapter: Text,
}

/// The game's language files have `course.count`, `course.done` and `course.next`.
pub struct Course<'a> {
    pub game: &'static str,
    /// The list is made only for what shows it, since a game asks about its own lesson at every frame.
    pub lessons: fn() -> Vec<ListedLesson>,
    pub storage: &'a dyn Storage,
}

impl Course<'_> {
    /// The value holds names, parted by spaces.
    fn key(&self) -> String {
        [self.game, ":solved"].concat()
    }

    fn marks(&self) -> String {
        self.storage.get(&self.key()).unwrap_or_default()
    }

    pub fn is_solved(&self, name: &str) -> bool {
        self.marks().split(' ').any(|solved| solved == name)
    }

    pub fn mark(&self, name: &str) -> Option<Request> {
        let store = || Request::Store { key: self.key(), value: Some([name, " ", &self.marks()].concat()) };
        (!self.is_solved(name)).then(store)
    }

    fn link(&self, name: &str) -> String {
        ["?game=", self.game, "&mode=lessons&lesson=", name].concat()
    }

    fn opener(&self, name: &str, label: Text) -> Control {
        Control::button(Command::Open { link: self.link(name) }, label)
    }

    fn word(&self, key: &str) -> Text {
        text!("{}.course.{}", self.game, key)
    }

    pub fn ladder(&self) -> Ladder {
        let mut rungs = Vec::new();
        for ListedLesson { name, title, .. } in (self.lessons)() {
            rungs.push(Rung { label: title, link: self.link(name), is_done: self.is_solved(name) });
        }
        Ladder { mode: "lessons", rungs }
    }

    /// Gives the button to the first unsolved lesson from `here` on, going round to the start if need be.
    pub fn next(&self, here: &str) -> Option<Control> {
        let lessons = (self.lessons)();
        let mut onwards = lessons.iter().skip_while(|lesson| lesson.name != here).chain(&lessons);
        let next = onwards.find(|lesson| !self.is_solved(lesson.name))?;
        Some(self.opener(next.name, self.word("next")).icon(Icon::Right).primary())
    }

    pub fn sheet(&self, here: &str) -> Sheet {
        let lessons = (self.lessons)();
        let solved = lessons.iter().filter(|lesson| self.is_solved(lesson.name)).count();
        let mut controls = vec![Control::paragraph(self.word("count").arg(solved).arg(lessons.len()))];
        controls.extend(self.next(here));
        for chapter in lessons.chunk_by(|one, other| one.chapter == other.chapter) {
            let mut entries = Vec::new();
            for ListedLesson { name, title, .. } in chapter {
                let label = if self.is_solved(name) { self.word("done").with(title.clone()) } else { title.clone() };
                entries.push(self.opener(name, label).current(*name == here));
            }
            controls.push(Control::heading(chapter[0].chapter.clone()));
            controls.push(Control::group(Arrangement::Grid, entries));
        }
        Sheet { title: text!("{}.mode.lessons", self.game), controls }
    }
}
