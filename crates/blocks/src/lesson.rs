//! The course. Each line of `assets/blocks/data/lessons.txt` is a lesson: its chapter, its name, its goal and a fumen whose pages
//! solve it. A record holds only the name, so a released lesson's goal and first page never change.

use arcade_core::{DataFile, Settings, data_file};

pub static COURSE: DataFile = data_file!("blocks", "lessons", |given| {
    Settings::given(given, "mode").is_some_and(|mode| mode.eq_ignore_ascii_case("lessons"))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub chapter: &'static str,
    pub name: &'static str,
    pub goal: &'static str,
    pub fumen: &'static str,
}

impl Lesson {
    /// Gives none until the file has come.
    pub fn all() -> impl Iterator<Item = Self> {
        COURSE.text().unwrap_or_default().lines().filter_map(|line| {
            let mut words = line.split_whitespace();
            Some(Self { chapter: words.next()?, name: words.next()?, goal: words.next()?, fumen: words.next()? })
        })
    }

    /// No name means the first.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|lesson| name.is_empty() || lesson.name == name)
    }
}
