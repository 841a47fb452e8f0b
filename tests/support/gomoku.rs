//! Gomoku in a `Tab`.

// Several test crates include this file, and each uses a part of it.
#![allow(dead_code)]

use crate::json::Json;
use crate::tab::Tab;
use arcade_core::link::parse_query;
use arcade_core::text::Text;
use arcade_core::{Session, Settings};
use game_api::GameCommand;
use gomoku::GAME;
use gomoku::point::Point;
use gomoku::view::Command;
use shell::boundary::{Effect, Input};

pub fn session(query: &str) -> Result<Session, Text> {
    Ok(Session::new(Settings::parse(&GAME.spec, &parse_query(query))?, 7)?)
}

pub fn point(name: &str) -> Point {
    Point::parse(name).unwrap()
}

impl Tab {
    /// Sends one of Gomoku's commands, as its control would.
    pub fn order(&mut self, command: impl GameCommand, value: &str) {
        self.send(Input::Command { command: command.sent(), value: value.into() });
    }

    /// Types each of the points.
    pub fn play(&mut self, points: &str) {
        points.split_whitespace().for_each(|point| self.order(Command::Move, point));
    }

    /// A field of the public state's `detail`. A list is parted by spaces.
    pub fn detail(&mut self, field: &str) -> String {
        let value = &self.state()["detail"][field];
        value.as_array().map_or(value.text(), |list| Vec::from_iter(list.iter().map(|item| item.text())).join(" "))
    }

    pub fn moves(&mut self) -> String {
        self.detail("moves")
    }

    /// What a screen reader has been told so far, in English.
    pub fn announcements(&self) -> Vec<String> {
        self.all(|effect| if let Effect::Announce(text) = effect { Some(text.to_string()) } else { None })
    }
}
