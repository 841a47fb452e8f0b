//! A study that is read and edited under a game's rules. It keeps the study as it was opened beside the edited one.

use super::edits::{self, Reader, Writer};
use super::{Annotation, Notes, Path, Pen, Study, StudyError, Viewer};
use crate::text::Text;
use std::ops::Deref;
use std::rc::Rc;

/// A record has room for edits of this size beside the largest file.
pub const MAX_EDIT_BYTES: usize = 350_000;
/// A game that is being entered is worth keeping from this step on.
const STEPS_WORTH_KEEPING: u32 = 3;

/// A playable is a position of a game, as far as a review needs to know it.
pub trait Playable: Clone {
    type Step: Copy + PartialEq;
    type Refusal: Into<Text>;

    /// Stored studies make these codes permanent.
    fn code(step: Self::Step) -> u32;
    fn step(code: u32) -> Option<Self::Step>;

    /// Plays a step that the reader has chosen.
    fn play(&mut self, step: Self::Step) -> Result<(), Self::Refusal>;

    /// Plays the step that leads to `node`. A file may hold steps that no reader could choose, such as a foul.
    fn advance(&mut self, study: &Study<Self::Step>, node: Path) -> Result<(), StudyError> {
        self.play(*study.step(node).ok_or(StudyError::Missing)?).map_err(refused)
    }

    /// Gives the result in a study's words, once the steps have ended the game.
    fn result_code(&self) -> Option<String>;

    /// Ends a game that its steps have not ended, as the study's result says.
    fn conclude(&mut self, _result: &str) {}

    /// Returns whether a mark can stand in this column and row.
    fn has_point(&self, point: (u8, u8)) -> bool;
}

fn refused(reason: impl Into<Text>) -> StudyError {
    StudyError::Refused(reason.into())
}

/// A change moves the cursor or edits the study at it. None of them is an action, so none enters a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Go(Path),
    /// The cursor goes back to a [`Study::route`] that it had in another page.
    Return(Vec<u32>),
    /// The cursor goes to the end of one of [`Review::variations`], which count from 1.
    Enter(u32),
    Comment(String),
    Annotate(Option<Annotation>),
    Mark(Pen, (u8, u8)),
    /// The step at the cursor goes, with all that follows it.
    Prune,
    Promote,
    /// The study that was opened takes these [`AnyReview::edits`].
    Restore(Vec<u8>),
}

/// This is what the code that knows no game may ask of a review.
pub trait AnyReview {
    /// Counts the edits since the study was first opened, in this page or any other.
    fn revision(&self) -> u32;

    /// Gives all that differs from the study that was opened.
    fn edits(&self) -> Vec<u8>;

    /// Gives the cursor's route.
    fn route(&self) -> Vec<u32>;
}

/// A method that fails changes nothing.
#[derive(Clone)]
pub struct Review<P: Playable> {
    source: Rc<Study<P::Step>>,
    viewer: Viewer<P::Step>,
    /// The main line has a position for each depth, until its steps have ended the game.
    main: Rc<Vec<P>>,
    /// These are the nodes from where the cursor's line leaves the main line to the cursor, with their positions.
    aside: Vec<(Path, Rc<P>)>,
    game: P,
    revision: u32,
    /// The reader has to add this many more steps before the study holds work of theirs. Any other edit is enough.
    steps_until_work: u32,
    is_being_entered: bool,
}

impl<P: Playable> Deref for Review<P> {
    type Target = Viewer<P::Step>;

    fn deref(&self) -> &Self::Target {
        &self.viewer
    }
}

/// Plays `nodes` on from the last of `positions`. A file may go on with passes after the end, which add no position.
fn extended<P: Playable>(
    mut positions: Vec<P>,
    study: &Study<P::Step>,
    nodes: impl Iterator<Item = Path>,
) -> Result<Vec<P>, StudyError> {
    for node in nodes {
        let mut position = positions[positions.len() - 1].clone();
        let is_over = position.result_code().is_some();
        position.advance(study, node)?;
        positions.extend((!is_over).then_some(position));
    }
    Ok(positions)
}

impl<P: Playable> Review<P> {
    /// Opens at the end of the main line. Only that line is checked, and a faulty variation is refused when entered.
    pub fn new(start: P, study: Study<P::Step>) -> Result<Self, StudyError> {
        let (is_being_entered, viewer) = (study.children(Path::ROOT).is_empty(), Viewer::new(study, 0));
        let mut review = Self {
            source: viewer.study.clone(),
            main: Rc::new(vec![start.clone()]),
            aside: Vec::new(),
            game: start,
            revision: 0,
            steps_until_work: if is_being_entered { STEPS_WORTH_KEEPING } else { 1 },
            is_being_entered,
            viewer,
        };
        review.adopt(review.source.clone(), usize::MAX)?;
        Ok(review)
    }

    /// Takes `study` in place of its own, with the cursor after this many steps of the main line.
    fn adopt(&mut self, study: Rc<Study<P::Step>>, steps: usize) -> Result<(), StudyError> {
        let main = extended(vec![self.start().clone()], &study, study.line_from(Path::ROOT).skip(1))?;
        self.viewer = Viewer { cursor: study.main_path(steps.min(main.len() - 1)), study };
        (self.main, self.aside) = (Rc::new(main), Vec::new());
        self.conclude();
        Ok(())
    }

    fn conclude(&mut self) {
        self.game = self.main[self.length()].clone();
        if let Some(result) = self.viewer.study.facts.result.as_ref().filter(|_| self.game.result_code().is_none()) {
            self.game.conclude(result);
        }
    }

    pub fn start(&self) -> &P {
        &self.main[0]
    }

    /// Gives the end of the main line, with its result.
    pub fn game(&self) -> &P {
        &self.game
    }

    /// Counts the steps of the main line.
    pub fn length(&self) -> usize {
        self.main.len() - 1
    }

    /// Gives the position at the cursor. The game's last one has the game's result, by whichever way it is reached.
    pub fn position(&self) -> &P {
        let is_last = self.cursor.depth() == self.length() && self.main_step().is_some();
        if is_last { &self.game } else { self.reached() }
    }

    /// Gives the position as the steps alone leave it.
    fn reached(&self) -> &P {
        self.aside.last().map_or(&self.main[self.cursor.main_depth()], |(_, position)| position)
    }

    /// Counts the steps to the cursor that are the same as the main line's.
    pub fn shared_steps(&self) -> usize {
        let (study, forked_at) = (self.study(), self.cursor.main_depth());
        let pairs = self.aside.iter().zip(study.main_line().skip(forked_at));
        forked_at + pairs.take_while(|((node, _), step)| study.step(*node) == Some(step)).count()
    }

    /// Gives the cursor's depth, if all the steps to it are the same as the main line's.
    pub fn main_step(&self) -> Option<usize> {
        Some(self.cursor.depth()).filter(|&depth| depth == self.shared_steps())
    }

    /// Gives the cursor's place in the line that it is on.
    pub fn step(&self) -> crate::Step {
        let step = self.viewer.step(0);
        crate::Step { last: if self.cursor.is_on_main_line() { self.length() as u32 } else { step.last }, ..step }
    }

    /// Gives the nodes that follow the cursor, the main continuation first.
    pub fn branches(&self) -> &[Path] {
        if self.reached().result_code().is_some() { &[] } else { self.study().children(self.cursor) }
    }

    /// Forward goes along the cursor's line, and from the end of a variation back to the game.
    pub fn next(&self) -> Option<Path> {
        let rejoined = || (!self.cursor.is_on_main_line()).then(|| self.study().main_path(self.shared_steps()));
        self.branches().first().copied().or_else(rejoined)
    }

    /// Returns whether the reader added this step to someone's study as a variation. The game's last step is not theirs
    /// where a variation from its end repeats it.
    pub fn is_readers(&self, path: Path) -> bool {
        let study = self.study();
        let fork = study.parent(path).filter(|parent| parent.is_on_main_line());
        let is_games = fork.is_some_and(|fork| study.step(study.children(fork)[0]) == study.step(path));
        path.node as usize >= self.source.nodes.len() && !is_games && !self.source.children(Path::ROOT).is_empty()
    }

    /// Gives the depth after which the steps to the cursor are the reader's, if any are.
    pub fn readers_from(&self) -> Option<usize> {
        self.aside.iter().find(|(node, _)| self.is_readers(*node)).map(|(node, _)| node.depth() - 1)
    }

    /// A study that has only been read holds no work, and nor does a game whose entry has hardly begun.
    pub fn has_readers_work(&self) -> bool {
        self.steps_until_work == 0
    }

    /// A study is being entered if it opened with no steps, or its main line has been cut since.
    pub fn is_being_entered(&self) -> bool {
        self.is_being_entered
    }

    /// Follows the branch that starts with `step`, or adds one. If it `may_grow`, a main line with no result does.
    pub fn play(&mut self, step: P::Step, may_grow: bool) -> Result<(), StudyError> {
        let (from, mut position) = (self.cursor, self.reached().clone());
        position.play(step).map_err(refused)?;
        let study = self.viewer.study_mut();
        let size = study.nodes.len();
        let node = if may_grow { study.explore(from, step) } else { study.vary(from, step) }?;
        if study.nodes.len() > size {
            (self.revision, self.steps_until_work) = (self.revision + 1, self.steps_until_work.saturating_sub(1));
        }
        if node.main_depth() >= self.main.len() {
            study.facts.result = position.result_code().or(study.facts.result.take());
            Rc::make_mut(&mut self.main).push(position);
            self.conclude();
        } else if !node.is_on_main_line() {
            // A variation from the game's end starts by repeating the last step.
            let twin = study.parent(node).filter(|&parent| parent != from);
            self.aside.extend(twin.map(|twin| (twin, Rc::new(self.main[from.main_depth()].clone()))));
            self.aside.push((node, Rc::new(position)));
        }
        self.viewer.cursor = node;
        Ok(())
    }

    /// The reader may have stepped by hand into a node that its file gets wrong, so a cursor that `is_returning` may too.
    fn go(&mut self, to: Path, is_returning: bool) -> Result<(), StudyError> {
        let (study, forked_at) = (self.study(), to.main_depth());
        let mut position = self.main.get(forked_at).ok_or(StudyError::Missing)?;
        let (mut aside, mut known) = (Vec::<(Path, Rc<P>)>::new(), self.aside.iter());
        for (node, &step) in study.trail(to).into_iter().skip(forked_at) {
            let next = match known.next().filter(|(path, _)| *path == node) {
                Some((_, position)) => position.clone(),
                None => {
                    let mut next = position.clone();
                    next.advance(study, node).or_else(|fault| match is_returning {
                        true => next.play(step).map_err(refused),
                        false => Err(fault),
                    })?;
                    Rc::new(next)
                }
            };
            aside.push((node, next));
            position = &aside[aside.len() - 1].1;
        }
        (self.aside, self.viewer.cursor) = (aside, to);
        Ok(())
    }

    pub fn edit_notes(&mut self, edit: impl FnOnce(&mut Notes)) {
        edit(self.viewer.notes_mut());
        self.count_edit();
    }

    fn count_edit(&mut self) {
        (self.revision, self.steps_until_work) = (self.revision + 1, 0);
    }

    fn comment(&mut self, comment: String) -> Result<(), StudyError> {
        let before = std::mem::replace(&mut self.viewer.notes_mut().comment, comment);
        if self.notes().comment.len() > before.len() && self.edits().len() > MAX_EDIT_BYTES {
            self.viewer.notes_mut().comment = before;
            return Err(StudyError::TooManyEdits { bytes: MAX_EDIT_BYTES });
        }
        if self.notes().comment != before {
            self.count_edit();
        }
        Ok(())
    }

    fn prune(&mut self) -> Result<(), StudyError> {
        let cursor = self.cursor;
        let parent = self.study().parent(cursor).ok_or(StudyError::Missing)?;
        if cursor.is_on_main_line() {
            self.cut_main_line(parent)?;
        }
        self.viewer.study_mut().prune(cursor);
        self.viewer.cursor = parent;
        self.aside.pop();
        self.count_edit();
        Ok(())
    }

    /// The first other line from `parent` becomes the game, which loses its result.
    fn cut_main_line(&mut self, parent: Path) -> Result<(), StudyError> {
        let study = self.study();
        let mut others = study.children(parent)[1..].iter().copied();
        // A line that goes on from the game's end repeats its last step, so it follows that step too.
        let twin = others.clone().find(|&other| study.step(other) == self.shown());
        let heir = others.find(|&other| Some(other) != twin);
        let kept = self.main[..=parent.depth()].to_vec();
        self.main = Rc::new(extended(kept, study, heir.into_iter().flat_map(|heir| study.line_from(heir)))?);
        let result = self.main[self.length()].result_code();
        let study = self.viewer.study_mut();
        twin.into_iter().for_each(|twin| _ = study.prune(twin));
        (study.facts.result, self.is_being_entered) = (result, true);
        self.conclude();
        Ok(())
    }

    fn promote(&mut self) -> Result<(), StudyError> {
        let mut study = self.study().clone();
        let depth = study.promote(self.cursor).depth();
        self.adopt(Rc::new(study), depth)?;
        self.count_edit();
        Ok(())
    }

    fn restore(&mut self, bytes: &[u8]) -> Result<(), StudyError> {
        let mut reader = Reader(bytes);
        let mut read = || {
            let counts = (reader.number().filter(|&revision| revision < u32::MAX / 2)?, reader.number()?);
            Some((counts, reader.number()? == 1, edits::read(&self.source, P::step, &mut reader)?))
        };
        let (counts, is_being_entered, study) = read().ok_or(StudyError::Damaged)?;
        self.adopt(Rc::new(study), usize::MAX)?;
        ((self.revision, self.steps_until_work), self.is_being_entered) = (counts, is_being_entered);
        Ok(())
    }

    /// A `Change::Go` has to hold a path of this study.
    pub fn apply(&mut self, change: Change) -> Result<(), StudyError> {
        match change {
            Change::Go(path) => self.go(path, false)?,
            Change::Return(route) => self.go(self.study().at_route(&route).ok_or(StudyError::Missing)?, true)?,
            Change::Enter(number) => {
                let variation = number.checked_sub(1).and_then(|index| self.variations().get(index as usize).copied());
                self.go(variation.ok_or(StudyError::NoVariation { number })?.end, false)?;
            }
            Change::Comment(comment) => self.comment(comment)?,
            Change::Annotate(annotation) => self.edit_notes(|notes| notes.annotation = annotation),
            Change::Mark(_, point) if !self.start().has_point(point) => return Err(StudyError::Missing),
            Change::Mark(pen, point) => self.edit_notes(|notes| notes.toggle_mark(pen, point)),
            Change::Prune => self.prune()?,
            Change::Promote => self.promote()?,
            Change::Restore(bytes) if bytes.is_empty() => {}
            Change::Restore(bytes) => self.restore(&bytes)?,
        }
        Ok(())
    }
}

impl<P: Playable> AnyReview for Review<P> {
    fn revision(&self) -> u32 {
        self.revision
    }

    fn edits(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        if self.revision > 0 {
            writer.numbers([self.revision, self.steps_until_work, self.is_being_entered.into()]);
            edits::write(&self.source, self.study(), P::code, &mut writer);
        }
        writer.0
    }

    fn route(&self) -> Vec<u32> {
        self.study().route(self.cursor)
    }
}
