//! These tests check the engine's play, always on node budgets so that results do not depend on the machine.

use crate::json::Json;
use gomoku::advice::{Answer, Budget, Evaluation, Goal, Request, TOP_LEVEL};
use gomoku::board::{Board, Rule, SIZES, Stone};
use gomoku::point::Point;
use gomoku::renju;
use gomoku_engine::Engine;
use gomoku_engine::position::Position;
use gomoku_engine::solver::Solver;
use std::collections::BTreeSet;

const TOP: Goal = Goal::Play(TOP_LEVEL);

fn engine() -> Engine {
    Engine::new(|| 0.0)
}

fn points(names: &str) -> Vec<Point> {
    Point::parse_run(names).unwrap()
}

/// The request doubles as the game: each move is checked by the plain rules.
struct Game {
    request: Request,
    winner: Option<Stone>,
}

impl Game {
    fn new(rule: Rule, size: u8, moves: &str) -> Self {
        let board = Board::new(size).unwrap();
        let request = Request {
            rule,
            board,
            to_move: Stone::Black,
            seed: 0,
            budget: Budget::nodes(1),
            goal: TOP,
            among: Vec::new(),
        };
        let mut game = Self { request, winner: None };
        points(moves).into_iter().for_each(|point| game.play(point));
        game
    }

    fn set_up(rule: Rule, black: &str, white: &str, to_move: Stone) -> Self {
        let mut game = Self::new(rule, 15, "");
        for (names, stone) in [(black, Stone::Black), (white, Stone::White)] {
            assert!(points(names).into_iter().all(|point| game.request.board.place(point, stone)));
        }
        game.request.to_move = to_move;
        game
    }

    fn allows(&self, point: Point) -> bool {
        let Request { rule, board, to_move, .. } = &self.request;
        let restricted = *rule == Rule::Renju && *to_move == Stone::Black;
        board.is_free(point) && !(restricted && renju::forbidden(board, point).is_some())
    }

    fn play(&mut self, point: Point) {
        assert!(self.winner.is_none() && self.allows(point), "{point} in {}", self.request);
        let Request { rule, board, to_move, .. } = &mut self.request;
        board.place(point, *to_move);
        self.winner = board.winning_line(point, *rule).map(|_| *to_move);
        *to_move = to_move.other();
    }

    fn ask(&self, engine: &mut Engine, goal: Goal, nodes: u32, seed: u32) -> Answer {
        let answer = engine.answer(&Request { goal, budget: Budget::nodes(nodes), seed, ..self.request.clone() });
        assert_eq!(answer.point, answer.line.first().copied());
        answer
    }

    /// Plays to the end, the first goal moving first, and returns the moves. The engines take turns too.
    fn finish(&mut self, engines: &mut [Engine], players: [(Goal, u32); 2], seed: u32) -> Vec<Point> {
        let mut moves = Vec::new();
        while self.winner.is_none() {
            let (goal, nodes) = players[moves.len() % 2];
            let engine = &mut engines[moves.len() % engines.len()];
            let Some(point) = self.ask(engine, goal, nodes, seed).point else {
                assert!(!self.request.board.points().any(|point| self.allows(point)), "{}", self.request);
                break;
            };
            self.play(point);
            moves.push(point);
        }
        moves
    }
}

#[test]
fn messages_round_trip_and_bad_ones_are_refused() {
    for text in [
        "renju 15 white 7 1000 0 3 h8i9 h9 -",
        "freestyle 20 black 0 0 5 110 - - a1b2",
        "standard 9 black 0 0 5 13 - - -",
    ] {
        assert_eq!(Request::parse(text).unwrap().to_string(), text);
    }
    for text in [
        "i9 chance 540 12 80000 i9g7j10 95",
        "a1 win 1 0 0 a1 0 five a1",
        "t20 loss 4 3 9 t20 1",
        "- chance 500 0 0 - 0",
    ] {
        assert_eq!(Answer::parse(text).unwrap().to_string(), text);
    }
    for rest in [
        "8 black 0 1 0 5 - -",
        "9 black 0 0 0 5 - -",
        "9 black 0 1 0 6 - -",
        "9 black 0 1 0 5 a1 a1",
        "9 black 0 1 0 5 j1 -",
    ] {
        assert_eq!(Request::parse(&format!("renju {rest}")), None, "{rest}");
    }
    assert_eq!(Answer::parse(""), None);
    assert_eq!(Answer::parse("h8 chance 1001 0 0 h8"), None);
}

#[test]
fn from_level_two_a_five_is_taken_and_a_four_blocked() {
    let mut engine = engine();
    let fours = [("a1b1c1d1", "e1"), ("o15n14l12k11", "m13"), ("h4h5h7h8", "h6"), ("a15b14c13e11", "d12")];
    for (rule, (four, gap)) in Rule::ALL.into_iter().flat_map(|rule| fours.map(|four| (rule, four))) {
        for (level, seed) in (2..=TOP_LEVEL).flat_map(|level| (0..8).map(move |seed| (level, seed))) {
            // The other side has a four of its own, or a tempting open three.
            let games = [
                Game::set_up(rule, four, "o1o2o3o4", Stone::Black),
                Game::set_up(rule, "o1o2o3o4", four, Stone::White),
                Game::set_up(rule, four, "k3l3m3", Stone::White),
                Game::set_up(rule, "k3l3m3", four, Stone::Black),
            ];
            for game in games {
                let answer = game.ask(&mut engine, Goal::Play(level), 1_000_000, seed);
                assert_eq!(answer.point, Point::parse(gap), "level {level}: {}", game.request);
                assert!(answer.nodes < 2000, "a forced move took {} nodes", answer.nodes);
            }
        }
    }
}

#[test]
fn an_overline_is_a_win_only_where_the_rule_says() {
    let mut engine = engine();
    for rule in Rule::ALL {
        for game in [
            Game::set_up(rule, "c8d8e8g8h8", "b8i8", Stone::Black),
            Game::set_up(rule, "b8i8", "c8d8e8g8h8", Stone::White),
        ] {
            let wins = game.ask(&mut engine, TOP, 1000, 0).evaluation == Evaluation::Win(1);
            assert_eq!(wins, rule.overline_wins(game.request.to_move), "{}", game.request);
        }
    }
}

#[test]
fn a_forbidden_point_is_never_played_and_is_used_against_black() {
    let mut engine = engine();
    // h8 is a double three for Black, and the only block of White's diagonal.
    let black = "f8g8h6h7c3";
    let cornered = Game::set_up(Rule::Renju, black, "d4e5f6g7", Stone::Black);
    for (level, seed) in (1..=TOP_LEVEL).flat_map(|level| (0..8).map(move |seed| (level, seed))) {
        assert!(cornered.allows(cornered.ask(&mut engine, Goal::Play(level), 1000, seed).point.unwrap()));
    }
    assert_eq!(cornered.ask(&mut engine, Goal::Analyse, 1000, 0).evaluation, Evaluation::Loss(2));
    let trap = Game::set_up(Rule::Renju, black, "d4e5f6", Stone::White).ask(&mut engine, TOP, 10_000, 0);
    assert_eq!((trap.point, trap.evaluation), (Point::parse("g7"), Evaluation::Win(3)));
}

#[test]
fn a_short_search_sees_a_run_of_fours_that_ends_in_a_foul() {
    // The last four, on m15, builds nothing. Black may not block it on n15.
    let moves = "j7i10h13m11m12l14j11k9l10i11i12k10j12k11k12l12j10j14k13j9h11h12g10j13i8h9i9f9k7g11f10m13l7";
    let answer = Game::new(Rule::Renju, 15, moves).ask(&mut engine(), TOP, 20_000, 0);
    assert_eq!((answer.point, answer.evaluation), (Point::parse("k15"), Evaluation::Win(13)));
    // Three nodes reach no further than the forced block before it, whatever the weights.
    let late = Game::new(Rule::Renju, 15, &format!("{moves}k15i13o11n12l11n11l15l13o15"));
    assert_eq!(late.ask(&mut engine(), Goal::Analyse, 3, 0).evaluation, Evaluation::Loss(4));
}

#[test]
fn a_search_that_ends_after_refuting_its_choice_does_not_give_up() {
    // Only l3 holds, and the policy prefers another move.
    let (game, mut engine) = (Game::new(Rule::Freestyle, 15, "m3o3o5k5j5j7j4j3h6i5i7g5i6h4k4"), engine());
    for nodes in 1..100 {
        engine.reset_table(1 << 16);
        let answer = game.ask(&mut engine, TOP, nodes, 0);
        assert!(matches!(answer.evaluation, Evaluation::Chance(_)), "{nodes} nodes: {answer}");
    }
}

#[test]
fn games_are_legal_to_the_end_under_every_rule_on_every_size() {
    let mut engines = [engine()];
    for (rule, size) in Rule::ALL.into_iter().flat_map(|rule| SIZES.map(move |size| (rule, size))) {
        let levels = [size % TOP_LEVEL + 1, size / 2 % TOP_LEVEL + 1];
        // `finish` checks each move against the rules, and that the engine gives up only when none is left.
        Game::new(rule, size, "").finish(&mut engines, levels.map(|level| (Goal::Play(level), 500)), size.into());
    }
}

#[test]
fn the_last_free_point_is_played_and_a_full_board_has_no_move() {
    let mut game = Game::new(Rule::Freestyle, 9, "");
    for point in game.request.board.points().skip(1) {
        let stone = if (point.column / 2 + point.row) % 2 == 0 { Stone::Black } else { Stone::White };
        game.request.board.place(point, stone);
    }
    assert_eq!(game.finish(&mut [engine()], [(Goal::Analyse, 1000); 2], 0), points("a1"));
    assert_eq!(game.winner, None);
}

#[test]
fn forced_wins_are_found_and_carried_through() {
    let mut engines = [engine()];
    for line in include_str!("../../../../tests/data/forced-wins.jsonl").lines() {
        let moves: String = crate::json::parse(line)["moves"].members().map(Json::text).collect();
        let mut game = Game::new(Rule::Freestyle, 15, &moves);
        let attacker = game.request.to_move;
        let Evaluation::Win(plies) = game.ask(&mut engines[0], TOP, 400_000, 0).evaluation else {
            panic!("no win in {moves}")
        };
        let played = game.finish(&mut engines, [(TOP, 10_000), (Goal::Analyse, 1000)], 0);
        assert_eq!(game.winner, Some(attacker), "{moves}");
        assert!(played.len() <= usize::from(plies), "{moves}: promised {plies} plies, took {}", played.len());
    }
}

#[test]
fn no_level_plays_the_same_game_every_time() {
    let mut engine = engine();
    for level in 1..=TOP_LEVEL {
        // The opponent is the same each time, so only the level's own variety can part the games.
        let line = |seed| {
            let mut game = Game::new(Rule::Freestyle, 15, "h8");
            engine.reset_table(1 << 16);
            let goals = [Goal::Play(level), Goal::Analyse].into_iter().cycle().take(6);
            goals
                .map(|goal| game.ask(&mut engine, goal, 2000, seed).point.inspect(|&point| game.play(point)))
                .collect::<Vec<_>>()
        };
        let lines: BTreeSet<_> = (0..12).map(line).collect();
        assert!(lines.len() >= 8, "level {level} played {} lines", lines.len());
    }
}

#[test]
fn a_hint_does_not_make_a_level_stronger() {
    let game = Game::new(Rule::Freestyle, 15, "h8i9j9h10g11");
    for level in [3, 4] {
        let mut hinted = engine();
        game.ask(&mut hinted, Goal::Analyse, 20_000, 0);
        let [after_hint, fresh] = [hinted, engine()].map(|mut engine| game.ask(&mut engine, Goal::Play(level), 0, 1));
        assert_eq!(after_hint.to_string(), fresh.to_string());
    }
}

#[test]
#[ignore = "release suite"]
fn release_each_level_beats_the_one_below() {
    // Each level remembers its own searches, as it does against a player.
    let mut engines = [engine(), engine()];
    for level in 2..=TOP_LEVEL {
        let won = |&seed: &u32| {
            // One stone near a corner gives neither side much, and the seed does the rest.
            let mut game = Game::new(Rule::Freestyle, 15, ["b2", "g2", "c2"][seed as usize / 2 % 3]);
            let mut players = [level, level - 1].map(|level| (Goal::Play(level), 15_000));
            players.rotate_left(seed as usize % 2);
            game.finish(&mut engines, players, seed);
            game.winner == Some([Stone::White, Stone::Black][seed as usize % 2])
        };
        let wins = (0..24).filter(won).count();
        assert!(wins >= 16, "level {level} won {wins} of 24");
    }
}

#[test]
fn every_puzzle_is_proved_at_its_length_and_the_engine_defends_it_to_the_end() {
    let mut engines = [engine()];
    let mut order = Vec::new();
    for line in include_str!("../../../../assets/gomoku/data/puzzles.txt").lines().take(75) {
        let [grade, plies, moves] = line.split(' ').collect::<Vec<_>>().try_into().unwrap();
        let (grade, plies): (u8, i32) = (grade.parse().unwrap(), plies.parse().unwrap());
        let mut game = Game::new(Rule::Freestyle, 15, moves);
        assert_eq!(game.request.to_move, Stone::Black);
        let mut solver = Solver::new(Position::new(Rule::Freestyle, &game.request.board, Stone::Black), 400_000);
        assert_eq!(solver.shortest_win(plies), Ok(Some(plies)), "{line}");
        let played = game.finish(&mut engines, [(Goal::Analyse, 50_000); 2], 0);
        assert_eq!((game.winner, played.len() as i32), (Some(Stone::Black), plies), "{line}");
        order.push((grade, plies));
    }
    assert!(order.len() >= 75 && order.is_sorted());
    assert_eq!(BTreeSet::from_iter(order.iter().map(|(grade, _)| *grade)), BTreeSet::from_iter(1..=5));
}
