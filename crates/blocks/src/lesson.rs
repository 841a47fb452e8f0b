//! The course. Each line of `assets/blocks/lessons.txt` is a lesson: its chapter, its name, its goal and a fumen whose pages
//! solve it. A record holds only the name, so a released lesson's goal and first page never change.

const COURSE: &str = include_str!("../../../assets/blocks/lessons.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub chapter: &'static str,
    pub name: &'static str,
    pub goal: &'static str,
    pub fumen: &'static str,
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        COURSE.lines().filter_map(|line| {
            let mut words = line.split_whitespace();
            Some(Self { chapter: words.next()?, name: words.next()?, goal: words.next()?, fumen: words.next()? })
        })
    }

    /// No name means the first.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|lesson| name.is_empty() || lesson.name == name)
    }
}
