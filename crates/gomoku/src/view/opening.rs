//! An opening rule on screen: what is asked at each step, the choices, and where a stone may go.

use super::{Command, may_move, state};
use crate::action::Move;
use crate::board::Stone;
use crate::opening::{Decision, OFFERS, OpeningRule, OpeningStep, Procedure};
use crate::paint::Painter;
use crate::point::Point;
use crate::rules::Gomoku;
use arcade_core::Seat;
use arcade_core::text::{Text, key, text};
use game_api::{Control, GameCommand, Icon, Scene};

/// Colours change hands, so a player is named by their seat.
pub fn player(seat: Seat, scene: &Scene) -> Text {
    match scene.seating.own() {
        Some(viewer) if viewer == seat => text!("seat.you"),
        Some(_) if scene.settings.mode.is_remote() => text!("online.friend"),
        Some(_) => text!("seat.computer"),
        None => text!("gomoku.player").arg(seat as u8 + 1),
    }
}

fn step(procedure: &Procedure, state: &Gomoku) -> Text {
    let (game, key) = (&state.position, |name| text!("gomoku.step.{}", name));
    let (number, stone) = (game.moves().len() + 1, game.to_move().text());
    match (procedure.step(), procedure.square(game)) {
        (OpeningStep::Offering, _) => key("offer").arg(OFFERS - procedure.offers().len()),
        (OpeningStep::Picking, _) => key("pick"),
        (OpeningStep::Choosing, _) if procedure.rule == OpeningRule::Swap1 => key("choose_or_move"),
        _ if procedure.rule == OpeningRule::Swap1 => key("place_one"),
        (OpeningStep::Choosing, _) if procedure.may_extend(game) && procedure.rule == OpeningRule::Swap2 => {
            key("choose_or_add")
        }
        (OpeningStep::Choosing, _) if procedure.may_extend(game) => key("choose_or_offer"),
        (OpeningStep::Choosing, Some(side)) => key("choose_or_place").with(stone).arg(side),
        (OpeningStep::Choosing, None) => key("choose"),
        (_, Some(1)) => key("centre"),
        (_, Some(side)) => key("place_within").arg(number).with(stone).arg(side),
        _ if number <= 3 => key("place_three").with(stone),
        _ => key("place_two").with(stone),
    }
}

/// Tells whose step it is, and what it asks for.
pub fn instruction(scene: &Scene) -> Option<Text> {
    let (state, procedure) = (state(scene), state(scene).open_procedure()?);
    Some(text!("gomoku.step.of").with(player(state.seat_to_act(), scene)).with(step(procedure, state)))
}

pub fn decided(seat: Seat, decision: Decision, scene: &Scene) -> Text {
    let rule = state(scene).procedure().map(|procedure| procedure.rule);
    match decision {
        Decision::Take(stone) => text!("gomoku.step.took").with(player(seat, scene)).with(stone.text()),
        _ if rule == Some(OpeningRule::Swap2) => text!("gomoku.step.adds").with(player(seat, scene)),
        Decision::Extend => text!("gomoku.step.offers").with(player(seat, scene)),
    }
}

pub fn choices(scene: &Scene) -> Vec<Control> {
    let state = state(scene);
    let Some(procedure) =
        state.open_procedure().filter(|procedure| procedure.step() == OpeningStep::Choosing && may_move(scene))
    else {
        return Vec::new();
    };
    let mut choices = vec![
        Command::TakeBlack.tool(key!("gomoku.step.take_black"), Icon::Black),
        Command::TakeWhite.tool(key!("gomoku.step.take_white"), Icon::White),
    ];
    let key =
        if procedure.rule == OpeningRule::Swap2 { key!("gomoku.step.add_two") } else { key!("gomoku.step.offer_ten") };
    choices.extend(procedure.may_extend(&state.position).then(|| Command::Extend.tool(key, Icon::Plus)));
    choices
}

/// Gives the move that one of the [`choices`] stands for.
pub fn move_of(command: Command) -> Option<Move> {
    Some(Move::Decide(match command {
        Command::TakeBlack => Decision::Take(Stone::Black),
        Command::TakeWhite => Decision::Take(Stone::White),
        Command::Extend => Decision::Extend,
        _ => return None,
    }))
}

/// Where a stone could mean either of two choices, a press on the board makes neither.
pub fn awaits_button(state: &Gomoku) -> bool {
    state.open_procedure().is_some_and(|procedure| procedure.may_extend(&state.position))
}

/// Lights the central square that the next stone must lie in, and crosses out the twins of the offers.
pub fn paint_limits(state: &Gomoku, painter: &mut Painter) {
    let Some(procedure) = state.open_procedure() else { return };
    let game = &state.position;
    if let Some(side) = procedure.square(game).filter(|_| !awaits_button(state)) {
        let middle = game.board().size() / 2;
        let square = painter.layout.spot(Point::new(middle, middle), f32::from(side));
        painter.picture.rectangle(square, painter.accent().faded(0.14));
        painter.picture.rectangle(square, painter.accent()).outline(2.0);
    }
    let is_twin = |&point: &Point| !procedure.offers().contains(&point) && procedure.check(point, game).is_err();
    for point in game.board().points().filter(|_| procedure.step() == OpeningStep::Offering).filter(is_twin) {
        painter.cross(point);
    }
}
