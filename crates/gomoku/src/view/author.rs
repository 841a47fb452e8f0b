//! Annotating the study under review: comments, marks, and the shape of its tree. Only a build with tools has this.

use super::{Command, links, review};
use crate::action::Move;
use crate::edit::{Edit, Pen};
use crate::point::Point;
use crate::review::Review;
use arcade_core::link;
use arcade_core::study::Annotation;
use arcade_core::text::{Key, Text, key, text};
use game_api::{Control, Icon, Request, Requests, Scene, Widget};

/// Each character is an action of the record. A file's own comments may be longer.
const LONGEST_COMMENT: usize = 5000;
/// In the order of [`Pen::ALL`].
const PEN_SIGNS: [&str; Pen::ALL.len()] = ["A", "1", "△", "□", "○", "×"];

#[derive(Default)]
pub struct Author {
    /// What a press on the board draws. Without one it places a stone.
    pen: Option<Pen>,
    /// The comment as it stands in its field, until it is saved. Each save types it into the record anew, so not
    /// every keystroke makes one.
    typed: Option<String>,
}

fn edit(edit: Edit) -> Request {
    Request::Act(Move::Edit(edit).action())
}

/// A choice among `signs` by index, after one for none of them.
fn choice(command: Command, key: Key, none: &str, signs: &[&str], chosen: Option<usize>) -> Control {
    let options = signs.iter().enumerate().map(|(index, sign)| (index.to_string(), Text::plain(sign)));
    let options = [(String::new(), Text::plain(none))].into_iter().chain(options).collect();
    Control::choice(command.sent(), Text::key(key), options, &chosen.map(|own| own.to_string()).unwrap_or_default())
}

fn chosen<T: Copy>(all: &[T], value: &str) -> Option<T> {
    all.get(value.parse::<usize>().ok()?).copied()
}

impl Author {
    /// What a press on `point` asks for, if that is a mark.
    pub fn mark(&self, point: Point) -> Option<Request> {
        Some(edit(Edit::Mark(self.pen?, point)))
    }

    pub fn has_pen(&self) -> bool {
        self.pen.is_some()
    }

    pub fn status(&self) -> Text {
        Text::key(if self.has_pen() { key!("gomoku.author.marking") } else { key!("gomoku.author.placing") })
    }

    /// They follow Back and Forward.
    pub fn tools(&self) -> Vec<Control> {
        vec![
            choice(Command::Pen, key!("gomoku.author.pen"), "●", &PEN_SIGNS, self.pen.map(|pen| pen as usize)),
            Command::Notes.tool(key!("gomoku.author.comment"), Icon::Comment),
            Command::Done.tool(key!("gomoku.author.done"), Icon::Check).primary(),
        ]
    }

    pub fn command(
        &mut self,
        command: Command,
        value: &str,
        review: &Review,
        scene: &Scene,
        out: &mut Requests,
    ) -> Result<(), Text> {
        match command {
            Command::Pen => self.pen = chosen(&Pen::ALL, value),
            Command::Judge => out.push(edit(Edit::Annotate(chosen(&Annotation::ALL, value)))),
            Command::Type => self.typed = Some(value.into()),
            Command::Comment => {
                self.typed = Some(value.into());
                self.save_comment(review, out)?;
            }
            Command::Promote => links::open_study(&review.kifu().promoted(review.cursor())?, scene, out)?,
            _ => {}
        }
        Ok(())
    }

    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    /// Saves what has been typed. A comment that is refused stays in its field, to be put right.
    pub fn save_comment(&mut self, review: &Review, out: &mut Requests) -> Result<(), Text> {
        if let Some(typed) = &self.typed {
            out.extend(retype(comment(review), typed)?);
        }
        self.typed = None;
        Ok(())
    }

    /// The sheet for the move on the board.
    pub fn controls(&self, review: &Review) -> Vec<Control> {
        let (cursor, submit) = (review.cursor(), text!("gomoku.author.save"));
        let entry = Control::field(Widget::Entry { submit }, Command::Comment.sent(), text!("gomoku.author.about"));
        let text = self.typed.as_deref().unwrap_or(comment(review));
        let mut controls = vec![entry.value(text).typing(Command::Type.sent())];
        controls.extend(retype(comment(review), text).err().map(Control::paragraph));
        if cursor.depth() > 0 {
            let current = review.kifu().study.notes(cursor).annotation.map(|annotation| annotation as usize);
            let glyphs = Annotation::ALL.map(Annotation::glyph);
            controls.push(choice(Command::Judge, key!("gomoku.author.judge"), "–", &glyphs, current));
        }
        controls.extend(
            (!cursor.is_on_main_line()).then(|| Command::Promote.tool(key!("gomoku.author.promote"), Icon::Star)),
        );
        controls.extend((cursor.depth() > 0).then(|| review::delete(key!("gomoku.author.prune"), review)));
        controls
    }
}

fn comment(review: &Review) -> &str {
    &review.kifu().study.notes(review.cursor()).comment
}

/// The edits that turn one comment into another.
fn retype(old: &str, new: &str) -> Result<Requests, Text> {
    let new = new.trim().replace(['\r', '\0'], "");
    let (clear, typed) = new.strip_prefix(old).map_or((Some(Edit::ClearComment), &*new), |added| (None, added));
    if typed.chars().count() > LONGEST_COMMENT {
        return Err(text!("gomoku.author.too_long").arg(LONGEST_COMMENT));
    }
    Ok(clear.into_iter().chain(typed.chars().map(Edit::Type)).map(edit).collect())
}

/// The library has no room for a large study, so its address keeps the author's work.
pub fn keep_in_address(review: &Review) -> Request {
    match links::study(review) {
        Ok(mut parameters) => {
            parameters.retain(|(name, _)| name == "sgf" || name == "at");
            Request::SetFragment(link::query(&parameters))
        }
        Err(reason) => Request::Notify(reason),
    }
}
