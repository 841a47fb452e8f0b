//! Blocks on screen.

mod command;
mod course;
mod drills;
mod editor;
mod effects;
mod flourishes;
mod gestures;
mod hint;
mod keys;
mod panel;
mod perfect_rate;
mod review;
mod scheme;
mod shared;
mod solution;
pub mod sounds;
mod splits;
mod tap;
mod tips;
mod tries;
mod words;

use super::advice::Answer;
use super::handling::Key;
use super::paint::layout::Layout;
use super::paint::{self, Painter, well};
use super::perfect::Finding;
use super::solver::Unsolved;
use super::versus::{Match, MatchEvent, RoundPhase};
use super::{Blocks, Event, Move, Variant};
use arcade_core::{Button, Rules, Seat, Session};
use command::Command;
use drills::DrillView;
use editor::{Drawing, Editor, draft};
use effects::Effects;
use game_api::study::{StudyCommand, step_to};
use game_api::*;
use gestures::Gestures;
use hint::Hint;
use keys::Keys;
use perfect_rate::PerfectRate;
use picture::Picture;
use review::Review;
use scheme::Scheme;
pub use shared::SharedView;
use solution::Solution;
use splits::Splits;
use tap::{Order, Tap};
use tips::Tips;

/// The ghost plays on while this game sleeps.
const GHOST_REFRESH_MS: f64 = 200.0;

#[derive(Default)]
pub struct BlocksView {
    keys: Keys,
    gestures: Gestures,
    tap: Tap,
    tips: Tips,
    effects: Effects,
    rival_effects: Effects,
    splits: Splits,
    hint: Option<Hint>,
    review: Option<Review>,
    editor: Option<Editor>,
    /// Once it has been asked for, this is the solution on show, or why there is none.
    solution: Option<Result<Solution, Unsolved>>,
    perfect_rate: Option<PerfectRate>,
    drill: Option<DrillView>,
    lists_lessons: bool,
    has_opened: bool,
}

impl BlocksView {
    /// Returns whether a solution or a review has taken the game's place.
    fn is_showing(&self) -> bool {
        matches!(self.solution, Some(Ok(_))) || self.review.is_some()
    }

    /// Tells what a finger on the board does to the game.
    fn on_board(&self, scene: &Scene) -> Scheme {
        if self.editor.is_some() || self.is_showing() { Scheme::Buttons } else { Scheme::on_board(scene) }
    }

    fn ask_for_hint(&mut self, scene: &Scene, out: &mut Requests) {
        let game = Blocks::of(scene.session);
        if let Some(drill) = &mut self.drill {
            drill.show_way(scene, out);
        } else if game.piece().is_some() && self.editor.is_none() && !self.is_showing() {
            self.hint = Some(Hint::new(game));
            Mistakes::note(false, scene, out);
        }
    }

    fn paint_play<'a>(&self, scene: &Scene<'a>, painter: &mut Painter<'a>) {
        painter.ghost &= self.tap.chosen().is_none();
        paint::paint(painter, self.effects.motion(scene));
        if let Some(Hint::Given(placement)) = &self.hint {
            well::mark(painter, placement.piece, painter.glow);
        }
        self.drill.iter().for_each(|drill| drill.paint(painter));
        self.tap.paint(scene, painter);
        self.effects.paint(scene, painter);
        let Some(game) = Match::of(scene.session) else { return };
        let players = painter.layout;
        paint::versus::paint(painter, game, self.rival_effects.motion(scene));
        if game.is_shared {
            return;
        }
        self.rival_effects.paint(scene, painter);
        self.rival_effects.paint_attack(scene, painter, players.meter());
        let rival = std::mem::replace(&mut painter.layout, players);
        self.effects.paint_attack(scene, painter, rival.meter());
    }

    fn carry_out(&mut self, Order { moves, places, has_slid }: Order, scene: &Scene, out: &mut Requests) {
        // In Classic every piece locks by itself.
        let is_classic = Blocks::of(scene.session).is_classic();
        if self.effects.has_just_locked(scene) && !is_classic {
            return;
        }
        if places {
            self.tap.has_sent = true;
            self.tips.learn(if has_slid { "slide" } else { "place" }, scene, out);
            out.push(Request::Tapped);
            out.extend(is_classic.then_some(Request::Sound(sounds::STEP)));
        }
        out.extend(moves.into_iter().map(|chosen| Request::Act(chosen.action())));
    }

    /// Follows the rival's board, and the rounds.
    fn observe_match(&mut self, game: &Match, scene: &Scene, out: &mut Requests) {
        // Of two halves, one tells of the rounds.
        let speaks = Blocks::seat_shown(scene) == game.own_seat();
        for event in scene.session.events::<Match>() {
            match event {
                MatchEvent::Board(seat, _) if game.is_shared || *seat == game.own_seat() => {}
                MatchEvent::Board(_, event) => self.rival_effects.follow_rival(event, scene, out),
                MatchEvent::Reached(RoundPhase::Playing) => out.extend(speaks.then_some(Request::Sound(sounds::GO))),
                MatchEvent::Reached(_) => {
                    (self.effects, self.rival_effects, self.tap) = Default::default();
                    out.extend(paint::versus::stage_words(game).filter(|_| speaks).map(Request::Announce));
                }
            }
        }
    }

    fn study(&mut self, command: StudyCommand, value: &str, scene: &Scene, out: &mut Requests) {
        if let Some(to) = self.step(scene).and_then(|step| step_to(command, value, step)) {
            self.seek(to, scene, out);
        }
        if let Some(editor) = &mut self.editor {
            editor.study(command, value, out);
            draft::keep(Some(&editor.drawing), scene, out);
        }
    }

    fn edit(&mut self, command: Command, value: &str, scene: &Scene, out: &mut Requests) {
        match (command, &mut self.editor) {
            (Command::Edit, None) => {
                (self.editor, self.solution) = (Some(Editor::new(Drawing::of(scene.session))), None);
            }
            (Command::Cancel, _) => self.editor = None,
            (Command::Play, Some(editor)) if editor.drawing.fault().is_none() => {
                // The address may have an earlier attempt, which it would go on with.
                out.extend([Request::open(editor.drawing.link()), Request::Command(game_api::Command::Restart)]);
                self.editor = None;
            }
            (command, Some(editor)) => editor.command(command, value),
            _ => {}
        }
        draft::keep(self.editor.as_ref().map(|editor| &editor.drawing), scene, out);
    }
}

/// Gives what the last action or tick brought about on the board of `seat`.
fn events_of(seat: Seat, session: &Session) -> Vec<&Event> {
    if Match::of(session).is_none() {
        return session.events::<Blocks>().iter().collect();
    }
    let events = session.events::<Match>().iter().filter_map(|event| match event {
        MatchEvent::Board(board_seat, event) if *board_seat == seat => Some(event),
        _ => None,
    });
    events.collect()
}

/// A record has to say which page play began from, but not which pages were read before that.
fn turn_to(page: u16, session: &Session, out: &mut Requests) {
    let is_turn = |(_, action)| matches!(Move::of(action), Some(Move::Page(_)));
    let has_only_read = session.log().actions() > 0 && session.log().iter().all(is_turn);
    let fresh = || Session::under(session.rules_version(), session.settings().clone(), session.seed()).ok();
    out.extend(has_only_read.then(fresh).flatten().map(|fresh| Request::Follow(Box::new(fresh))));
    // A new game is on its first page already.
    out.push(if has_only_read && page == 0 {
        Request::Sound(sounds::STEP)
    } else {
        Request::Act(Move::Page(page).action())
    });
}

fn repeating_key(button: &Button) -> Option<Key> {
    if let Move::Press(key) = Move::of(button.press?)? { Some(key) } else { None }
}

/// Takes the piece through the rows that are not shown, so that the first press of Down is seen to move it.
fn lower_into_sight(scene: &Scene, out: &mut Requests) {
    let rows = Blocks::of(scene.session).piece().map_or(0, |piece| Layout::new(scene).lowering(piece));
    out.extend((0..rows).map(|_| Request::Act(Move::Press(Key::Down).action())));
}

fn make(chosen: Move, effects: &Effects, scene: &Scene, out: &mut Requests) {
    let chosen = match chosen {
        Move::Drop if effects.has_just_locked(scene) => None,
        Move::Undo => Blocks::of(scene.session).step_back(),
        _ => Some(chosen),
    };
    out.extend(chosen.map(|chosen| Request::Act(chosen.action())));
}

impl Animation for BlocksView {
    fn paint(&self, scene: &Scene, picture: &mut Picture) {
        let painter = &mut Painter::new(scene, picture);
        match (self.editor.as_ref(), &self.solution) {
            (Some(editor), _) => editor.paint(painter),
            (_, Some(Ok(solution))) => solution.paint(painter),
            _ if self.review.as_ref().is_some_and(|review| review.paint(painter)) => {}
            _ => self.paint_play(scene, painter),
        }
    }

    fn repaint_in(&self, scene: &Scene) -> Option<f64> {
        let racing = scene.phase == Phase::Playing && scene.ghosts.iter().any(|ghost| !ghost.playback.is_at_end());
        let moving = [&self.effects, &self.rival_effects].map(|effects| effects.repaint_in(scene));
        let next_deal = self.drill.as_ref().and_then(|drill| drill.repaint_in(scene));
        let moving = moving.into_iter().chain([self.tap.repaint_in(scene)]);
        moving.flatten().chain(next_deal).chain(racing.then_some(GHOST_REFRESH_MS)).reduce(f64::min)
    }

    fn observe(&mut self, scene: &Scene, out: &mut Requests) {
        self.solution.take_if(|solution| solution.is_err());
        for event in events_of(Blocks::seat_shown(scene), scene.session) {
            let split =
                if let Event::Locked(lock) = event { self.splits.news(Blocks::of(scene.session), lock) } else { None };
            // The moves of one tap would all sound at once.
            if !(self.tap.has_sent && matches!(event, Event::Shifted | Event::Turned(_))) {
                self.effects.follow(event, split, scene, out);
            }
            self.tap.observe(event);
            self.tips.follow(event, scene, out);
            self.drill.iter_mut().for_each(|drill| drill.follow(event, scene, out));
            // A hint that has come holds until the piece is placed.
            let is_stale = |hint: &mut Hint| match event {
                Event::Shifted | Event::Turned(_) => false,
                Event::Held => !matches!(hint, Hint::Given(_)),
                _ => true,
            };
            self.hint.take_if(is_stale);
        }
        Mistakes::note_goal(scene, out);
        Match::of(scene.session).into_iter().for_each(|game| self.observe_match(game, scene, out));
        self.keys.report(scene, out);
    }

    fn replaced(&mut self, _before: &Session, _scene: &Scene, _out: &mut Requests) {
        (self.effects, self.rival_effects, self.review, self.hint) = Default::default();
    }
}

impl Controller for BlocksView {
    fn button(&mut self, button: &Button, down: bool, scene: &Scene, out: &mut Requests) {
        let is_showing = self.is_showing();
        match (button.name, button.press.and_then(Move::of), self.editor.as_mut()) {
            (_, Some(chosen), Some(editor)) if down => {
                editor.press(chosen, out);
                draft::keep(Some(&editor.drawing), scene, out);
            }
            (_, Some(Move::Press(key)), _) if !(down && is_showing) => {
                if down && key == Key::Down {
                    lower_into_sight(scene, out);
                }
                self.keys.set(key, down, out);
            }
            _ if !down => {}
            ("hint", ..) => self.ask_for_hint(scene, out),
            ("back" | "left", ..) => self.study(StudyCommand::Back, "", scene, out),
            ("forward" | "right", ..) => self.study(StudyCommand::Forward, "", scene, out),
            (_, Some(chosen), _) if !is_showing => make(chosen, &self.effects, scene, out),
            _ => {}
        }
    }

    fn is_reviewing(&self) -> bool {
        self.review.is_some()
    }

    fn starts_with_count(&self, session: &Session) -> bool {
        matches!(Blocks::of(session).variant, Variant::Sprint | Variant::Ultra | Variant::Dig | Variant::Versus)
    }

    fn charges(&self, button: &Button) -> bool {
        repeating_key(button).is_some()
    }

    fn charge(&mut self, button: &Button, out: &mut Requests) {
        repeating_key(button).into_iter().for_each(|key| self.keys.charge(key, out));
    }

    fn wants_pad(&self, scene: &Scene) -> bool {
        self.editor.is_some() || Scheme::in_hand(scene) == Scheme::Buttons
    }

    fn pointer(&mut self, pointer: Pointer, scene: &Scene, out: &mut Requests) {
        if let Some(editor) = self.editor.as_mut() {
            editor.pointer(pointer, scene.display);
            if pointer.phase != PointerPhase::Move {
                draft::keep(Some(&editor.drawing), scene, out);
            }
        } else if self.on_board(scene) == Scheme::Tap {
            self.tap.follow(pointer, scene, out).into_iter().for_each(|order| self.carry_out(order, scene, out));
        } else if self.on_board(scene) == Scheme::Gestures && pointer.touch {
            let layout = Layout::new(scene);
            let mut moves = Vec::new();
            self.gestures.follow(pointer, scene, &layout, &mut |chosen| moves.push(chosen));
            if moves.contains(&Move::Press(Key::Down)) {
                lower_into_sight(scene, out);
            }
            moves.into_iter().for_each(|chosen| make(chosen, &self.effects, scene, out));
        }
    }

    fn command(&mut self, command: &Opaque, value: &str, scene: &Scene, out: &mut Requests) {
        match command.read() {
            Some(Command::Undo) if self.editor.is_none() => make(Move::Undo, &self.effects, scene, out),
            Some(Command::Solution) => self.solution = Some(Solution::of(Blocks::of(scene.session), None)),
            Some(Command::Perfect) => {
                let drawn = self.editor.as_ref().map(|editor| PerfectRate::of_drawing(&editor.drawing));
                self.perfect_rate = drawn.or_else(|| Some(PerfectRate::of_game(Blocks::of(scene.session))));
            }
            Some(command @ (Command::Pattern | Command::Previews)) => {
                self.perfect_rate.iter_mut().for_each(|rate| rate.command(command, value));
            }
            Some(Command::Hint) => self.ask_for_hint(scene, out),
            Some(Command::Review) => self.review = Review::new(scene.session).ok(),
            Some(Command::EndReview) => self.review = None,
            Some(Command::Lessons) => self.lists_lessons = true,
            Some(Command::Drills) => self.drill.iter_mut().for_each(|drill| drill.shows_list = true),
            Some(command) => self.edit(command, value, scene, out),
            None => command.read().into_iter().for_each(|command| self.study(command, value, scene, out)),
        }
    }

    fn seek(&mut self, to: u32, scene: &Scene, out: &mut Requests) {
        if let Some(editor) = self.editor.as_mut() {
            editor.drawing.turn_to(to as usize);
        } else if let Some(Ok(solution)) = &mut self.solution {
            solution.seek(to);
        } else if let Some(review) = self.review.as_mut() {
            review.seek(to);
        } else {
            turn_to(to as u16 - 1, scene.session, out);
        }
    }

    fn update(&mut self, scene: &Scene, out: &mut Requests) {
        if !std::mem::replace(&mut self.has_opened, true) {
            self.splits = Splits::of_best(scene);
            self.lists_lessons = course::opens_with_list(scene);
            self.editor = draft::read(scene).map(Editor::reopen);
            self.drill = DrillView::of(scene).filter(|_| !scene.replaying);
        }
        self.drill.iter_mut().for_each(|drill| drill.update(scene, out));
        // A scheme that is put aside will not hear its fingers lift.
        let scheme = self.on_board(scene);
        if scheme != Scheme::Gestures {
            self.gestures = Gestures::default();
        }
        if scheme != Scheme::Tap {
            self.tap = Tap::default();
        }
        self.tap.update(scene);
        self.tips.update(scene);
        course::mark_if_solved(scene, out);
        self.keys.report(scene, out);
    }
}

impl Advice for BlocksView {
    fn question(&mut self, _scene: &Scene) -> Option<String> {
        match (&self.perfect_rate, &self.solution, &self.review, &self.hint) {
            (Some(rate), ..) => rate.question(),
            (_, Some(Err(Unsolved::Open(question))), ..) => Some(question.clone()),
            (.., Some(review), _) => review.question(),
            (.., Some(Hint::Asked(question))) => Some(question.clone()),
            _ => None,
        }
    }

    fn answer(&mut self, answer: &str, scene: &Scene, out: &mut Requests) -> bool {
        let game = Blocks::of(scene.session);
        let heard = match (&mut self.perfect_rate, &mut self.solution, &mut self.review) {
            (Some(rate), ..) => rate.hear(answer),
            (_, Some(solution @ Err(Unsolved::Open(_))), _) => {
                Finding::parse(answer).map(|finding| *solution = Solution::of(game, Some(finding)))
            }
            (.., Some(review)) => {
                let answers: Option<Vec<Answer>> = answer.split('\n').map(Answer::parse).collect();
                answers.map(|answers| review.hear(&answers, scene, out))
            }
            _ => Hint::heard(answer, game).map(|hint| self.hint = Some(hint)),
        };
        heard.is_some()
    }
}
