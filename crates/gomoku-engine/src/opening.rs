//! Under an opening rule the opponent may take the better side, and so the best move is the most even one.

use super::position::Position;
use arcade_core::Random;
use gomoku::advice::{Answer, Budget, Evaluation, Goal, Request};
use gomoku::point::Point;

/// This many moves get a first glance, which also varies the opening.
const GLANCED: usize = 80;
/// This many moves are left for each round of searches. The rounds share the budget equally.
const ROUNDS: [usize; 3] = [16, 5, 2];
/// A stone that is placed at random lies this near to another, and this far from the edge.
const SPREAD: u8 = 3;
const MARGIN: u8 = 2;

/// Gives the points that the request allows, in an order that its seed decides.
fn shuffled(request: &Request) -> Vec<Point> {
    let is_allowed = |point: &Point| request.among.is_empty() || request.among.contains(point);
    let position = Position::of(request);
    let mut points: Vec<Point> = position.allowed(position.free()).iter().map(Point::from).filter(is_allowed).collect();
    Random::new(request.seed.into(), position.hash()).shuffle(&mut points);
    points
}

pub fn scatter(request: &Request) -> Answer {
    let (board, points) = (&request.board, shuffled(request));
    let stones: Vec<Point> = board.points().filter(|&point| !board.is_free(point)).collect();
    let is_natural = |point: &&Point| {
        let is_near = |stone: &Point| stone.column.abs_diff(point.column).max(stone.row.abs_diff(point.row)) <= SPREAD;
        let is_inside = [point.column, point.row].iter().all(|index| (MARGIN..board.size() - MARGIN).contains(index));
        is_inside && (stones.is_empty() || stones.iter().any(is_near))
    };
    Answer::of_line(points.iter().find(is_natural).or(points.first()).copied().into_iter().collect())
}

/// Finds the move whose chance, for the side that makes it, is nearest to `aim` thousandths.
pub fn aim_at(aim: u16, request: &Request, mut search: impl FnMut(&Request) -> Answer) -> Answer {
    let mut moves: Vec<(Point, u16)> = shuffled(request).into_iter().take(GLANCED).map(|point| (point, 0)).collect();
    let share = |count: usize| {
        let part = |whole: u32| if whole == 0 { 0 } else { (whole / (count * (ROUNDS.len() + 1)) as u32).max(1) };
        (count, Budget { milliseconds: part(request.budget.milliseconds), nodes: part(request.budget.nodes) })
    };
    let mut nodes = 0_u32;
    for (count, budget) in [(GLANCED, Budget::nodes(1))].into_iter().chain(ROUNDS.map(share)) {
        moves.truncate(count);
        for (point, chance) in &mut moves {
            let to_move = request.to_move.other();
            let mut after = Request { to_move, budget, goal: Goal::Analyse, ..request.clone() };
            after.board.place(*point, request.to_move);
            let answer = search(&after);
            (*chance, nodes) = (1000 - answer.evaluation.chance(), nodes.saturating_add(answer.nodes));
        }
        moves.sort_by_key(|(_, chance)| chance.abs_diff(aim));
    }
    let evaluation = Evaluation::Chance(moves.first().map_or(500, |(_, chance)| *chance));
    Answer { evaluation, nodes, ..Answer::of_line(moves.iter().take(1).map(|(point, _)| *point).collect()) }
}
