//! The editor's two dialogs: the page on show, and the finished work.

use super::{Command, Drawing};
use crate::fumen::Page;
use crate::piece::Kind;
use crate::setup::NO_HOLD;
use crate::task::Task;
use arcade_core::text::{Key, Text, key, text};
use game_api::study::{StudyCommand, move_list};
use game_api::{Control, GameCommand, Icon, Sheet, Widget};

/// A longer list of pages would slow every keystroke of the comment above it.
const MOST_LISTED: u32 = 400;
const GOALS: [&str; 8] = ["lines:1", "lines:2", "lines:3", "lines:4", "tspin:1", "tspin:2", "tspin:3", "perfect"];

/// Gives a field whose every keystroke goes into the drawing, and so into its draft.
pub fn typed(command: impl GameCommand + Copy, key: Key, value: &str) -> Control {
    Control::field(Widget::Text, command.sent(), Text::key(key)).value(value).typing(command.sent())
}

/// `can_lift` is whether the cells at the cursor make a piece.
pub fn page(drawing: &Drawing, can_lift: bool) -> Sheet {
    let (step, has_piece) = (drawing.step(), drawing.page().piece.is_some());
    let piece = Control::field(Widget::Switch, Command::Piece.sent(), text!("blocks.editor.piece"));
    let piece = if has_piece || can_lift {
        piece.pressed(has_piece)
    } else {
        Control::paragraph(text!("blocks.editor.no_piece"))
    };
    let mut controls = vec![
        typed(StudyCommand::Comment, key!("study.comment"), drawing.comment()),
        piece,
        Control::row(vec![
            Command::AddPage.tool(key!("blocks.editor.add"), Icon::Right).enabled(drawing.has_room()),
            Command::DeletePage.tool(key!("blocks.editor.delete"), Icon::Close).enabled(step.last > 1),
            Command::Clear.tool(key!("blocks.editor.clear"), Icon::Trash),
        ]),
    ];
    let name = |page: &Page| page.piece.map(|piece| piece.kind.letter().into()).unwrap_or_default();
    if (2..=MOST_LISTED).contains(&step.last) {
        controls.extend(move_list(&drawing.pages, step.last, name, |_| false));
    }
    Sheet { title: text!("blocks.page").arg(step.at).arg(step.last), controls }
}

pub fn done(drawing: &Drawing) -> Sheet {
    let fault = drawing.fault();
    let play = Command::Play.tool(key!("blocks.editor.play"), Icon::Play).primary().enabled(fault.is_none());
    let mut controls = vec![
        typed(Command::Queue, key!("blocks.editor.queue"), drawing.queue()),
        Control::choice(Command::Hold.sent(), text!("blocks.setting.hold"), hold_options(), &drawing.hold),
        Control::choice(Command::Goal.sent(), text!("blocks.setting.goal"), goal_options(drawing), &drawing.goal),
    ];
    match fault {
        Some(fault) => controls.push(Control::paragraph(fault)),
        None => controls.extend([
            Command::Perfect.tool(key!("blocks.perfect.title"), Icon::Star),
            Control::output(Widget::Link, "position", text!("blocks.editor.link"), &drawing.link()),
            Control::output(
                Widget::Output,
                "fumen",
                text!("blocks.setting.fumen"),
                &drawing.fumen().unwrap_or_default(),
            ),
        ]),
    }
    controls.push(play);
    Sheet { title: text!("blocks.editor.title"), controls }
}

pub fn hold_options() -> Vec<(String, Text)> {
    let mut options = vec![(String::new(), text!("blocks.editor.hold_empty"))];
    options.extend(Kind::ALL.map(|kind| (kind.letter().into(), Text::plain(kind.letter()))));
    options.push((NO_HOLD.into(), text!("blocks.editor.hold_off")));
    options
}

/// Gives the usual goals, and whatever other one the address had.
pub fn goal_options(drawing: &Drawing) -> Vec<(String, Text)> {
    let unusual = Some(drawing.goal.as_str()).filter(|goal| !GOALS.contains(goal));
    let tasks =
        GOALS.into_iter().chain(unusual).filter_map(|goal| Some((goal.into(), Task::parse(goal, None).ok()??.words())));
    let mut options = vec![(String::new(), text!("blocks.editor.hold_empty"))];
    options.extend(tasks);
    options.push(("match".into(), text!("blocks.editor.match")));
    options
}
