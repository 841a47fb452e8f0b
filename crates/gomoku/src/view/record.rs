//! The sheet with the game in words: its facts, a typed move, the stones, and the files that hold it.

use super::{Command, may_move, state, threats};
use crate::action::Move;
use crate::board::Stone;
use crate::notation::Format;
use crate::opening::names as named;
use crate::point::Point;
use crate::position::names;
use crate::review::kifu;
use crate::rules::Gomoku;
use crate::settings::Play;
use arcade_core::text::{Text, key, text};
use game_api::{Control, GameCommand, Icon, Request, Scene, Widget};

/// Gives the rule, and what the file under review says about its game.
pub fn facts(state: &Gomoku) -> Control {
    let mut rows = Vec::new();
    if let Some(review) = &state.review {
        let facts = &review.study().facts;
        let stated = |fact: &Option<String>| fact.as_ref().filter(|fact| !fact.trim().is_empty()).map(Text::plain);
        let event = facts.others.iter().find(|property| property.name == "EV");
        let known = [
            (Stone::Black.text(), stated(&facts.players[0])),
            (Stone::White.text(), stated(&facts.players[1])),
            (text!("gomoku.record.event"), stated(&event.and_then(|property| property.values.first()).cloned())),
            (text!("gomoku.record.date"), stated(&facts.date)),
            (text!("gomoku.record.result"), review.game().result().or_else(|| stated(&facts.result))),
        ];
        rows.extend(known.into_iter().filter_map(|(name, value)| Some((name, value?))));
    }
    rows.push((text!("gomoku.setting.rule"), text!("gomoku.setting.rule.{}", state.position.rule().name())));
    let name = named::name(state.review.as_ref().map_or(&state.position, |review| review.game()));
    rows.extend(name.map(|name| (text!("gomoku.record.opening"), name)));
    if let Some(clocks) = state.clocks() {
        let left = |stone: Stone| (stone.text(), Text::time(clocks.left(state.holder(stone)), 0));
        rows.extend([Stone::Black, Stone::White].map(left));
    }
    Control::new(Widget::Table { rows }, Text::plain(""))
}

pub fn controls(scene: &Scene) -> Vec<Control> {
    let Gomoku { play, position: game, review, .. } = state(scene);
    let is_open = if review.is_some() { !game.is_decided() } else { game.ending().is_none() };
    let mut controls = Vec::new();
    if is_open {
        let entry = Widget::Entry { submit: text!("gomoku.record.place") };
        controls.push(Control::field(entry, Command::Move.sent(), text!("gomoku.record.type")));
    }
    if state(scene).procedure().is_some() && may_move(scene) && scene.session.allows(Move::Pass.action()) {
        controls.push(Command::Pass.tool(key!("gomoku.pass"), Icon::Right));
    }
    let stones = |stone: Stone| (stone.text(), game.board().stones(stone).collect());
    let lists = [
        (text!("gomoku.record.moves"), if review.is_some() { Vec::new() } else { game.moves().to_vec() }),
        stones(Stone::Black),
        stones(Stone::White),
        (text!("gomoku.record.forbidden"), game.forbidden()),
        (text!("gomoku.record.line"), game.winning_line().to_vec()),
    ];
    for (name, points) in lists.into_iter().filter(|(_, points)| !points.is_empty()) {
        controls.push(Control::paragraph(text!("gomoku.record.list").with(name).arg(names(&points, " "))));
    }
    controls.extend(threats::described(scene).into_iter().map(Control::paragraph));
    let is_live = *play == Play::Online && is_open;
    match review {
        Some(review) if review.main_step().is_none() => {
            controls.push(Command::Review.tool(key!("gomoku.record.review_line"), Icon::First));
        }
        None if !is_live && !game.moves().is_empty() => {
            controls.push(Command::Review.tool(key!("gomoku.record.review"), Icon::First));
        }
        _ => {}
    }
    if *play != Play::Puzzle && !is_live && is_open && game.board().stones(Stone::Black).count() > 1 {
        controls.push(Command::Pose.tool(key!("gomoku.record.puzzle"), Icon::Hint));
    }
    let export = |format: Format| {
        Control::button(Command::Export.sent(), text!("gomoku.format.{}", format.name()))
            .icon(Icon::Drop)
            .value(format.name())
    };
    controls.extend([Control::heading(text!("gomoku.record.export")), Control::row(Format::ALL.map(export).into())]);
    if *play != Play::Online {
        controls.push(Control::tool(
            game_api::Command::Show(game_api::DialogKind::Import),
            key!("gomoku.record.import"),
            Icon::File,
        ));
    }
    controls
}

pub fn typed_point(text: &str) -> Result<Point, Text> {
    let name: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
    Point::parse(&name).ok_or_else(|| text!("gomoku.fault.typed").with(Text::quote(text)))
}

/// A review saves its study, wherever the cursor is.
pub fn export(format: &str, state: &Gomoku) -> Result<Request, Text> {
    let format = Format::parse(format).unwrap_or(Format::Sgf);
    let text =
        state.review.as_ref().map_or_else(|| format.write(&state.position), |review| kifu(review).write(format))?;
    Ok(Request::Download { name: ["gomoku.", format.extension()].concat(), text })
}
