//! The moves of the line on the board, as buttons, with the other lines at each fork.

use super::{MAX_BRANCHES, line_length};
use crate::review::Review;
use crate::view::Command;
use arcade_core::study::Path;
use arcade_core::text::Text;
use game_api::{Arrangement, Control, Icon};

/// How many moves of another line its button names.
const BRANCH_MOVES: usize = 3;

/// The first `count` moves from `node` on, as in `12. h8! i9`, with a sign if there is a comment on them.
fn button(node: Path, count: usize, value: &str, review: &Review) -> Control {
    let study = &review.kifu().study;
    let (mut label, mut has_comment) = (format!("{}.", node.depth()), false);
    for node in study.line_from(node).take(count) {
        let (notes, point) = (study.notes(node), study.step(node).map(ToString::to_string).unwrap_or_default());
        label = [label.as_str(), " ", &point, notes.annotation.map_or("", |own| own.glyph())].concat();
        has_comment |= !notes.comment.is_empty();
    }
    let button = Control::button(Command::Go.sent(), Text::plain(label)).value(value);
    if has_comment { button.icon(Icon::Comment) } else { button }
}

/// A fork breaks the list, and its other lines stand under the move that they replace.
pub fn controls(review: &Review) -> Vec<Control> {
    let (study, cursor) = (&review.kifu().study, review.cursor());
    let end = study.line_from(cursor).take(1 + line_length(review) - cursor.depth()).last().unwrap_or(cursor);
    let (mut controls, mut run, mut parent) = (Vec::new(), Vec::new(), Path::ROOT);
    for (node, _) in study.trail(end) {
        run.push(button(node, 1, &node.depth().to_string(), review).current(node == cursor));
        let mut others = Vec::new();
        for (index, &other) in study.children(parent).iter().enumerate().take(MAX_BRANCHES) {
            if other != node {
                others.push(button(other, BRANCH_MOVES, &format!("{} {index}", parent.depth()), review));
            }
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
