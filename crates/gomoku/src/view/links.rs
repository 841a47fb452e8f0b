//! The links that lead from one of Gomoku's modes to another.

use super::state;
use crate::board::Stone;
use crate::notation::{self, Kifu};
use crate::position::{Ending, Position, names};
use crate::review::{Review, kifu};
use crate::rules::Gomoku;
use crate::settings::Play;
use arcade_core::link;
use arcade_core::text::{Text, text};
use arcade_core::{Goal, Scope};
use game_api::{Command, Parameters, Request, Requests, Scene};

/// In the fragment of a review, this names the fragment of the online game that it came from.
const ONLINE: &str = "online";
/// Beside that, this names the query of that game's terms.
const TERMS: &str = "terms";
/// In the fragment of a review, this names the colour that the reader had in the game.
const OWN: &str = "own";

/// Gives what opens `game` in this mode.
pub fn parameters(play: Play, game: &Position) -> Parameters {
    [vec![("mode".into(), play.mode().name.into())], game.parameters()].concat()
}

/// Gives the same without the stones.
fn empty_board(play: Play, game: &Position) -> Parameters {
    let mut parameters = parameters(play, game);
    parameters.retain(|(name, _)| ["mode", "size", "rule"].contains(&name.as_str()));
    parameters
}

/// The computer's level goes from a game to its review, and from there to Play on.
fn level(scene: &Scene) -> Parameters {
    scene.settings.changed(&[Scope::Rules, Scope::Look]).into_iter().filter(|(name, _)| name == "level").collect()
}

/// Gives the position as a puzzle. What a study has from there on becomes its solution and its comments.
pub fn puzzle(state: &Gomoku) -> Result<String, Text> {
    let Some(review) = state.review.as_ref().filter(|review| review.study().has_notes_from(review.cursor)) else {
        return Ok(with_study(parameters(Play::Puzzle, &state.position)));
    };
    Ok(with_study(lesson(&kifu(review).excerpt(review.cursor)?)))
}

/// Gives what opens the puzzle that follows a study's lines.
fn lesson(kifu: &Kifu) -> Parameters {
    [empty_board(Play::Puzzle, &kifu.start), vec![("sgf".into(), kifu.sgf().trim_end().into())]].concat()
}

/// Gives the same puzzle, which any first move that is no mistake solves too.
pub fn sound_move(kifu: &Kifu) -> Parameters {
    [lesson(kifu), vec![("accept".into(), "sound".into())]].concat()
}

/// Gives what opens a puzzle as it stands on screen: the rest of it, for as long as the solver is on course and to
/// move.
pub fn puzzle_as_shown(scene: &Scene) -> Result<Parameters, Text> {
    let (state, game) = (state(scene), &state(scene).position);
    let is_posed = scene.session.rules().goal() == Some(Goal::Open) && state.player() == Some(game.to_move());
    match state.study() {
        Some(_) if *game == state.opening => Ok(scene.settings.parameters(&[Scope::Rules])),
        Some((study, node)) if is_posed && node.main_depth() == game.moves().len() => {
            Ok(lesson(&Kifu { start: game.after(0), study: study.clone() }.excerpt(node)?))
        }
        None if is_posed => Ok(parameters(Play::Puzzle, game)),
        _ => {
            let mut shown = Kifu::of(game)?;
            let end = shown.study.main_path(game.moves().len());
            *shown.study.notes_mut(end) = state.notes().cloned().unwrap_or_default();
            Ok(shown.parameters()?)
        }
    }
}

/// The player takes `side`, against the computer.
pub fn play_on(game: &Position, side: Stone, scene: &Scene) -> String {
    let side = vec![("side".into(), side.name().into())];
    link::to_game("gomoku", &[parameters(Play::Computer, game), side, level(scene)].concat())
}

/// Gives the same game, set up with only its first `moves` moves.
pub fn earlier(moves: usize, scene: &Scene) -> String {
    let mut parameters = scene.settings.parameters(&[Scope::Rules, Scope::Look]);
    for (_, value) in parameters.iter_mut().filter(|(name, _)| name == "moves") {
        *value = names(&state(scene).position.moves()[..moves], "");
    }
    link::to_game("gomoku", &parameters)
}

/// Gives what opens the study with the line on the board as its main line, since a figure steps along no other.
pub fn study_as_shown(review: &Review) -> Result<Parameters, Text> {
    let kifu = if review.main_step().is_some() { kifu(review) } else { kifu(review).promoted(review.cursor) };
    study_at(&kifu, review.cursor.depth())
}

/// Gives what opens a whole study after this many moves of its main line.
pub fn study_at(kifu: &Kifu, at: usize) -> Result<Parameters, Text> {
    let mut parameters = kifu.parameters()?;
    parameters.extend((at < kifu.study.main_line().count()).then(|| ("at".into(), at.to_string())));
    Ok(parameters)
}

/// The study goes in the fragment, whose length no server limits.
pub fn with_study(parameters: Parameters) -> String {
    let (fragment, query): (Parameters, Parameters) = parameters.into_iter().partition(|(name, _)| name == "sgf");
    link::to_game("gomoku", &query) + if fragment.is_empty() { "" } else { "#" } + &link::query(&fragment)
}

/// Opens a file as it is, whatever the reader made of it before. One that is too large for a record opens as its moves alone.
pub fn open_study(kifu: &Kifu, scene: &Scene, out: &mut Requests) -> Result<(), Text> {
    let parameters = kifu.parameters().or_else(|_| {
        out.push(Request::Notify(text!("gomoku.review.too_large")));
        kifu.game().map(|game| parameters(Play::Review, &game))
    })?;
    let original = Request::Command(Command::ShowOriginal);
    out.extend([Request::open(with_study([parameters, level(scene)].concat())), original]);
    Ok(())
}

/// Gives the review of the moves on the board. Only SGF can say that they ended in a resignation or an agreed draw.
pub fn review(game: &Position, scene: &Scene) -> String {
    let (mut query, mut fragment) = (parameters(Play::Review, game), Parameters::new());
    if game.ending().is_some_and(Ending::is_declared) {
        (query, fragment) = (empty_board(Play::Review, game), vec![("sgf".into(), notation::bare_sgf(game))]);
    }
    query.extend(level(scene));
    let own = scene.seating.own().filter(|_| matches!(state(scene).play, Play::Computer | Play::Online));
    fragment.extend(own.map(|seat| (OWN.into(), state(scene).colour(seat).name().into())));
    if scene.settings.mode.is_remote() {
        fragment.extend([(ONLINE.into(), scene.fragment.into()), (TERMS.into(), link::query(&terms(scene)))]);
    }
    [&link::to_game("gomoku", &query), "#", &link::query(&fragment)].concat()
}

/// Gives the terms that were agreed on, which an invitation need not have stated. The side is the address's, since the
/// session's changes with each rematch.
fn terms(scene: &Scene) -> Parameters {
    let [agreed, addressed] =
        [scene.session.settings(), scene.settings].map(|settings| settings.changed(&[Scope::Rules]));
    let is_side = |(name, _): &(String, String)| name == "side";
    agreed.into_iter().filter(|term| !is_side(term)).chain(addressed.into_iter().filter(is_side)).collect()
}

/// This is asked for every frame, so a large study in the same fragment is left undecoded.
fn in_fragment(name: &str, scene: &Scene) -> Option<String> {
    let pair = scene.fragment.split('&').find(|pair| pair.split_once('=').is_some_and(|(key, _)| key == name))?;
    link::parse_query(pair).pop().map(|(_, value)| value)
}

/// Returns whether the reader played this colour in the game that is under review.
pub fn is_own(stone: Stone, scene: &Scene) -> bool {
    in_fragment(OWN, scene).is_some_and(|name| name == stone.name())
}

/// Gives the way back to the online game that is under review, since an iframe has no Back button.
pub fn online_game(game: &Position, scene: &Scene) -> Option<String> {
    let (fragment, mut query) = (in_fragment(ONLINE, scene)?, empty_board(Play::Online, game));
    let terms = link::parse_query(&in_fragment(TERMS, scene).unwrap_or_default());
    query.retain(|(name, _)| terms.iter().all(|(term, _)| term != name));
    Some([&link::to_game("gomoku", &[query, terms].concat()), "#", &fragment].concat())
}
