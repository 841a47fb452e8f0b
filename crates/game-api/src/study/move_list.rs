//! The steps of the cursor's line as buttons, with the other lines at each fork.

use super::StudyCommand;
use crate::{Arrangement, Control, GameCommand, Icon};
use arcade_core::study::{Annotation, Path, Viewer};
use arcade_core::text::{Text, text};

/// This is every point of the largest board, and a pass. A file with more lines at one fork repeats itself.
pub const MAX_BRANCHES: usize = 401;
/// The button of another line names this many of its steps.
const BRANCH_STEPS: usize = 3;

/// Lists the line up to the step `last`. A fork breaks the list, and its other lines stand under the step that they
/// replace. The first step of a reader's own line says so.
pub fn move_list<Step: Clone>(
    viewer: &Viewer<Step>,
    last: u32,
    name: impl Fn(&Step) -> String,
    is_readers: impl Fn(Path) -> bool,
) -> Vec<Control> {
    let (study, end) = (viewer.study(), viewer.along(last as usize));
    // A label reads as `12. h8! i9`, and has a sign if there is a comment on those steps.
    let button = |first: Path, count: usize, value: &str| {
        let (mut label, mut has_comment, mut starts_readers_line) = (format!("{}.", first.depth()), false, false);
        for node in study.line_from(first).take(count) {
            let (notes, step) = (study.notes(node), study.step(node).map(&name).unwrap_or_default());
            label = [label.as_str(), " ", &step, notes.annotation.map_or("", Annotation::glyph)].concat();
            has_comment |= !notes.comment.is_empty();
            starts_readers_line |= is_readers(node) && !study.parent(node).is_some_and(&is_readers);
        }
        let button = Control::button(StudyCommand::Go.sent(), Text::plain(label.trim_end())).value(value);
        let button = button.badge(starts_readers_line.then(|| text!("study.readers")));
        if has_comment { button.icon(Icon::Comment) } else { button }
    };
    let (mut controls, mut run, mut parent) = (Vec::new(), Vec::new(), Path::ROOT);
    for (node, _) in study.trail(end) {
        run.push(button(node, 1, &node.depth().to_string()).current(node == viewer.cursor));
        let mut others = Vec::new();
        for (index, &other) in study.children(parent).iter().enumerate().take(MAX_BRANCHES) {
            others.extend((other != node).then(|| button(other, BRANCH_STEPS, &format!("{} {index}", parent.depth()))));
        }
        if !others.is_empty() || node == end {
            controls.push(Control::group(Arrangement::Moves, std::mem::take(&mut run)));
        }
        if !others.is_empty() {
            controls.push(Control::group(Arrangement::Branches, others));
        }
        parent = node;
    }
    controls
}
