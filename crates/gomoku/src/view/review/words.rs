//! What a review says and offers.

use super::ReviewView;
use crate::advice::Evaluation;
use crate::analysis::for_side;
use crate::board::Stone;
use crate::point::Point;
use crate::position::names;
use crate::review::Review;
use crate::view::{Command, links};
use arcade_core::text::{Text, key, text};
use game_api::study::{self, Annotator, delete_button, move_list, review_steppers};
use game_api::{Control, GameCommand, Icon, Scene};

fn place(review: &Review) -> Text {
    let position = review.position();
    let (place, annotation) = (study::place(review), review.notes().annotation);
    let judged =
        annotation.zip(position.moves().last()).map(|(annotation, point)| format!("{point}{}", annotation.glyph()));
    let place = judged.into_iter().map(Text::plain).fold(place, Text::and);
    // A pass leaves no mark on the board.
    let has_passed = position.moves().last() == Some(&Point::PASS);
    if has_passed { place.and(text!("gomoku.review.pass").with(position.to_move().other().text())) } else { place }
}

fn play_on(review: &Review) -> Control {
    Command::PlayOn.tool(key!("gomoku.review.play_on"), Icon::Play).enabled(!review.position().is_decided())
}

impl ReviewView {
    fn verdict(&self, review: &Review) -> Option<Text> {
        let side = review.position().to_move();
        let wins = |side: Stone, plies: u16| text!("gomoku.review.wins").with(side.text()).arg(plies.div_ceil(2));
        let deep = self.deep().filter(|deep| deep.position == *review.position()).and_then(|deep| deep.best());
        Some(match deep.or(self.answer(review))?.evaluation {
            Evaluation::Win(plies) => wins(side, plies),
            Evaluation::Loss(plies) => wins(side.other(), plies),
            Evaluation::Chance(chance) => {
                let known = review.main_step().and_then(|moves| self.analysis.chances(review.game())[moves]);
                let black = known.filter(|_| deep.is_none()).unwrap_or(for_side(chance, side));
                let leader = if black >= 500 { Stone::Black } else { Stone::White };
                text!("gomoku.review.chance").with(leader.text()).arg((for_side(black, leader) + 5) / 10)
            }
        })
    }

    /// Names the move with this index as a mistake. It is called the loss only where that is proved.
    fn blame(&self, index: usize, played: Text, review: &Review) -> Text {
        let game = review.game();
        let has_lost = self.analysis.losing_move(game) == Some(index) && self.analysis.allowed_a_win(index, game);
        let key = if has_lost { key!("gomoku.review.lost") } else { key!("gomoku.review.went_wrong") };
        Text::key(key).with(game.mover(index).text()).arg(index + 1).with(played)
    }

    pub fn status(&self, review: &Review, has_engine: bool) -> Text {
        let (game, position) = (review.game(), review.position());
        let standing = |verdict: Option<Text>| place(review).and(verdict.unwrap_or(Text::plain("…")));
        match (self.analysis.losing_move(game).zip(review.main_step()), position.result(), self.next_mistake(review)) {
            _ if game.moves().is_empty() && game.began_empty() => text!("gomoku.review.empty"),
            (_, None, _) if self.deep().is_some() => standing(self.verdict(review)),
            // The better move is named where it can be played: before the mistake.
            (.., Some(mistake)) => self.with_better(self.blame(mistake.index, mistake.played.into(), review), mistake),
            (Some((index, _)), Some(result), _) => {
                let is_proved = self.analysis.allowed_a_win(index, game);
                let key = if is_proved { key!("gomoku.review.decided") } else { key!("gomoku.review.turned") };
                Text::key(key).with(result).arg(index + 1)
            }
            (Some((index, moves)), None, _) if moves == index + 1 => {
                let blame = self.blame(index, self.played(index, review), review);
                self.cost(index)
                    .into_iter()
                    .fold(blame, |blame, cost| text!("gomoku.figure.then").with(blame).with(cost))
            }
            (_, None, _) if !has_engine => place(review),
            (_, Some(result), _) => standing(Some(result)),
            _ => self.reason_shown(review).into_iter().fold(standing(self.verdict(review)), |standing, reason| {
                standing.and(text!("gomoku.reason.move").with(reason.point).with(reason.text()))
            }),
        }
    }

    pub fn tools(&self, review: &Review, scene: &Scene) -> Vec<Control> {
        let line = Command::Line.tool(key!("gomoku.review.line"), Icon::Hint).pressed(self.deep().is_some());
        let way_back = links::online_game(review.game(), scene)
            .map(|link| Control::tool(game_api::Command::Open { link }, key!("gomoku.review.return"), Icon::Undo));
        if review.game().moves().is_empty() {
            let choose = Control::tool(
                game_api::Command::Show(game_api::DialogKind::Import),
                key!("gomoku.record.import"),
                Icon::File,
            )
            .primary();
            return vec![way_back.unwrap_or(choose), Annotator::start_button()];
        }
        let mut tools = Vec::from(review_steppers(review));
        tools.extend(scene.settings.is_on("engine").then_some(line));
        // A small iframe has room for one of these, and the sheet has Delete and Play on as well.
        tools.push(match self.deep() {
            Some(deep) => Command::Win.tool(key!("gomoku.deep.win"), Icon::Search).pressed(deep.is_proof()),
            None if review.is_being_entered() && way_back.is_none() => {
                delete_button(key!("gomoku.review.delete"), review)
            }
            None => way_back.unwrap_or_else(|| play_on(review)),
        });
        tools
    }

    /// Gives what the graph, the board and the study hold here, in words.
    pub fn controls(&self, review: &Review) -> Vec<Control> {
        let mut controls = Vec::from_iter(study::slider(review).map(|slider| slider.about(place(review))));
        controls.extend(move_list(review, review.step().last, Point::to_string, |node| review.is_readers(node)));
        if let Some(index) = self.analysis.losing_move(review.game()) {
            let blame = self.blame(index, review.game().moves()[index].into(), review);
            let button = Control::button(Command::TurningPoint.sent(), blame);
            controls.push(button.icon(Icon::Flag).value(&index.to_string()));
        }
        if let (Some(answer), Some(verdict)) = (self.answer(review), self.verdict(review)) {
            let line = text!("gomoku.review.best").arg(names(&answer.line, " ")).with(verdict);
            controls.push(Control::paragraph(line));
        }
        if self.answer(review).is_some() {
            let searches =
                [(Command::Fours, key!("gomoku.deep.by_fours")), (Command::Threats, key!("gomoku.deep.by_threats"))];
            controls.push(Control::row(searches.map(|(command, key)| command.tool(key, Icon::Search)).into()));
        }
        controls.extend(self.mistakes(review));
        controls.push(Control::row(vec![Annotator::start_button(), play_on(review)]));
        controls.extend((review.cursor.depth() > 0).then(|| delete_button(key!("study.prune"), review)));
        controls
    }
}
