//! Annotating a review: its comments, its marks and the shape of its tree.

use super::{StudyCommand, destination, review_steppers};
use crate::{Control, GameCommand, Icon, Request, Sheet, Widget};
use arcade_core::study::{Annotation, Change, MAX_EDIT_BYTES, Path, Pen, Playable, Review, Viewer};
use arcade_core::text::{Key, Text, key, text};

/// These are in the order of [`Pen::ALL`].
const PEN_SIGNS: [&str; Pen::ALL.len()] = ["A", "1", "△", "□", "○", "×"];

/// An annotator turns a study's commands into changes, and remembers the tool in the reader's hand.
#[derive(Default)]
pub struct Annotator {
    is_on: bool,
    /// A press on the board draws with this pen. Without one it plays.
    pen: Option<Pen>,
    field: Option<Field>,
}

/// A field is the comment in the open sheet. Every keystroke goes into the study at once.
struct Field {
    node: Path,
    text: String,
    /// A text that the study has no room for keeps its sheet open.
    is_saved: bool,
    is_finished: bool,
}

/// A zero byte would make the study's file look binary.
fn tidied(typed: &str) -> String {
    typed.trim().replace(['\r', '\0'], "")
}

/// Offers `signs` by their indices, after one for none of them.
fn choice(command: StudyCommand, key: Key, none: &str, signs: &[&str], chosen: Option<usize>) -> Control {
    let options = signs.iter().enumerate().map(|(index, sign)| (index.to_string(), Text::plain(sign)));
    let options = [(String::new(), Text::plain(none))].into_iter().chain(options).collect();
    Control::choice(command.sent(), Text::key(key), options, &chosen.map_or(String::new(), |index| index.to_string()))
}

fn chosen<T: Copy>(all: &[T], value: &str) -> Option<T> {
    all.get(value.parse::<usize>().ok()?).copied()
}

/// The button asks first, and then deletes the step at the cursor with all that follows it.
pub fn delete_button<Step: Clone>(label: Key, viewer: &Viewer<Step>) -> Control {
    let is_last = viewer.study().children(viewer.cursor).is_empty();
    let question = if is_last { key!("study.delete_step") } else { key!("study.delete_line") };
    StudyCommand::Prune.tool(label, Icon::Trash).enabled(viewer.cursor != Path::ROOT).asking(question)
}

impl Annotator {
    pub fn start_button() -> Control {
        StudyCommand::Annotate.tool(key!("study.annotate"), Icon::Edit)
    }

    pub fn command<P: Playable>(&mut self, command: StudyCommand, value: &str, review: &Review<P>) -> Option<Request> {
        let field =
            |text: &str, is_saved, is_finished| Field { node: review.cursor, text: text.into(), is_saved, is_finished };
        let change = match command {
            StudyCommand::Annotate | StudyCommand::Done => {
                *self = Self { is_on: command == StudyCommand::Annotate, ..Self::default() };
                return None;
            }
            StudyCommand::Pen => {
                self.pen = chosen(&Pen::ALL, value);
                return None;
            }
            StudyCommand::Notes => {
                self.field = Some(field(&review.notes().comment, true, false));
                return None;
            }
            StudyCommand::Type | StudyCommand::Comment => {
                *self.field.as_mut()? = field(value, false, command == StudyCommand::Comment);
                Change::Comment(tidied(value))
            }
            StudyCommand::Judge => Change::Annotate(chosen(&Annotation::ALL, value)),
            StudyCommand::Promote => Change::Promote,
            StudyCommand::Prune => Change::Prune,
            _ => Change::Go(destination(command, value, review)?),
        };
        Some(Request::Revise(change))
    }

    /// Follows every change. The sheet closes once its comment is finished, or is no longer the cursor's.
    pub fn follow<Step: Clone>(&mut self, viewer: &Viewer<Step>) {
        self.field.take_if(|field| {
            field.is_saved = tidied(&field.text) == tidied(&viewer.notes().comment);
            field.node != viewer.cursor || (field.is_finished && field.is_saved)
        });
    }

    pub fn has_pen(&self) -> bool {
        self.pen.is_some()
    }

    /// Gives what a press in this column and row asks for, if that is a mark.
    pub fn mark(&self, point: (u8, u8)) -> Option<Request> {
        Some(Request::Revise(Change::Mark(self.pen?, point)))
    }

    /// The status and the tools are `None` unless the reader is annotating.
    pub fn status(&self) -> Option<Text> {
        self.is_on.then(|| Text::key(if self.has_pen() { key!("study.marking") } else { key!("study.playing") }))
    }

    pub fn tools<P: Playable>(&self, review: &Review<P>) -> Option<Vec<Control>> {
        let [back, forward] = self.is_on.then(|| review_steppers(review))?;
        let pens = choice(StudyCommand::Pen, key!("study.pen"), "●", &PEN_SIGNS, self.pen.map(|pen| pen as usize));
        let comment = StudyCommand::Notes.tool(key!("study.comment"), Icon::Comment);
        Some(vec![back, forward, pens, comment, StudyCommand::Done.tool(key!("study.done"), Icon::Check).primary()])
    }

    pub fn sheet<Step: Clone>(&self, viewer: &Viewer<Step>) -> Option<Sheet> {
        let (field, cursor, entry) =
            (self.field.as_ref()?, viewer.cursor, Widget::Entry { submit: text!("study.save") });
        let entry = Control::field(entry, StudyCommand::Comment.sent(), text!("study.about"));
        let mut controls = vec![entry.value(&field.text).typing(StudyCommand::Type.sent())];
        controls
            .extend((!field.is_saved).then(|| Control::paragraph(text!("study.too_many_edits").arg(MAX_EDIT_BYTES))));
        if cursor != Path::ROOT {
            let (glyphs, current) = (Annotation::ALL.map(Annotation::glyph), viewer.notes().annotation);
            let current = current.map(|annotation| annotation as usize);
            controls.push(choice(StudyCommand::Judge, key!("study.judge"), "–", &glyphs, current));
            let promote = StudyCommand::Promote.tool(key!("study.promote"), Icon::Star);
            controls.extend((!cursor.is_on_main_line()).then_some(promote));
            controls.push(delete_button(key!("study.prune"), viewer));
        }
        Some(Sheet { title: text!("study.comment"), controls })
    }

    pub fn close_sheet(&mut self) {
        self.field.take_if(|field| field.is_saved);
    }
}
