//! A leaderboard with no server: every record in a text is replayed, and ranked within its course.

mod posters;
pub mod thread;

use arcade_core::address::clean_name;
use arcade_core::attachment::Wanted;
use arcade_core::{Playback, Record, Session, Settings};
use shell::Arcade;
use shell::library::{Best, course_of};
use thread::{Claim, ClaimError};

pub const MOST_CLAIMS: usize = 10_000;
/// A text may not make a reader's browser ask for more files than this.
const MOST_FILES: u32 = 20;

pub struct Run {
    pub name: String,
    pub line: u32,
    /// Its place among the claims of the text.
    claim: usize,
    pub record: Record,
    pub score: u32,
    /// What it counts as in its mode's ranking. A run without one, such as a race that was not finished, comes last.
    pub result: Option<u32>,
}

pub struct Course {
    pub link: String,
    pub settings: Settings,
    pub seed: u64,
    pub best: Best,
    /// The best first, and among equals the one that was posted first.
    pub runs: Vec<Run>,
}

impl Course {
    /// Ranks start at 1, and equal results share one.
    pub fn rank(&self, run: &Run) -> usize {
        1 + self.runs.partition_point(|other| self.is_ahead(other.result, run.result))
    }

    fn is_ahead(&self, one: Option<u32>, other: Option<u32>) -> bool {
        one.is_some_and(|one| other.is_none() || self.best.beats(one, other))
    }
}

pub struct Refusal {
    pub name: String,
    pub line: u32,
    pub reason: ClaimError,
}

pub struct Leaderboard {
    pub text: String,
    /// Those with most runs first, once all are ranked.
    pub courses: Vec<Course>,
    pub refused: Vec<Refusal>,
    pub claimed: usize,
    /// How many times the reader has asked for more rows, and whether for the code that embeds it.
    pub pages: usize,
    pub shows_code: bool,
    /// Whether the owner is correcting names.
    pub is_naming: bool,
    /// The link of a new contest, once the owner has chosen its mode.
    pub contest: Option<String>,
    /// The claim to be checked next is the last.
    waiting: Vec<Claim>,
    /// The replay of the next claim, where its replay has begun.
    playback: Option<Playback>,
    files: u32,
}

impl Leaderboard {
    pub const PARAMETER: &str = "leaderboard";

    pub fn new(text: String) -> Self {
        let mut waiting = thread::claims(&text);
        waiting.truncate(MOST_CLAIMS + 1);
        if let Some(claim) = waiting.get_mut(MOST_CLAIMS) {
            claim.record = Err(ClaimError::TooMany { limit: MOST_CLAIMS });
        }
        waiting.reverse();
        let (courses, refused, claimed) = (Vec::new(), Vec::new(), waiting.len());
        Self {
            text,
            courses,
            refused,
            claimed,
            pages: 1,
            shows_code: false,
            is_naming: false,
            contest: None,
            waiting,
            playback: None,
            files: 0,
        }
    }

    pub fn checked(&self) -> usize {
        self.claimed - self.waiting.len()
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Replays about `steps` ticks and actions, or until it needs a file attached.
    pub fn work(&mut self, arcade: Arcade, mut steps: u32) -> Option<Wanted> {
        /// What opening and closing a record is reckoned to cost.
        const STEPS_A_CLAIM: u32 = 300;
        while let Some(claim) = self.waiting.last().filter(|_| steps > 0) {
            let opened = claim.record.clone().and_then(|record| Ok((&arcade.game_of(&record)?.spec, record)));
            let wanted = opened.as_ref().ok().and_then(|(spec, record)| spec.wanted_file(&record.settings));
            if wanted.is_some() && self.files < MOST_FILES {
                self.files += 1;
                return wanted;
            }
            let mut playback = self
                .playback
                .take()
                .map_or_else(|| opened.and_then(|(spec, record)| Ok(Playback::new(spec, record)?)), Ok);
            while steps > 0 && playback.as_mut().is_ok_and(Playback::stride) {
                steps -= 1;
            }
            if steps == 0 {
                self.playback = playback.ok();
                break;
            }
            steps = steps.saturating_sub(STEPS_A_CLAIM);
            let Claim { name, line, .. } = self.waiting.pop()?;
            if let Err(reason) = playback.and_then(|playback| self.enter(&playback.verify()?, &name, line)) {
                self.refused.push(Refusal { name, line, reason });
            }
        }
        if self.is_done() {
            self.courses.sort_by_key(|course| usize::MAX - course.runs.len());
        }
        None
    }

    fn enter(&mut self, session: &Session, name: &str, line: u32) -> Result<(), ClaimError> {
        if session.is_taken_over() {
            return Err(ClaimError::TakenOver);
        }
        let (link, record, best) = (course_of(session), session.record(), Best::of(session));
        let (result, claim) = (best.result(session), self.checked() - 1);
        let at = self.courses.iter().position(|course| course.link == link).unwrap_or_else(|| {
            let (settings, seed) = (session.settings().clone(), session.seed());
            self.courses.push(Course { link, settings, seed, best, runs: Vec::new() });
            self.courses.len() - 1
        });
        let course = &mut self.courses[at];
        if let Some(first) = course.runs.iter().find(|run| run.record.digest == record.digest && run.record == record) {
            return Err(ClaimError::Repeated { line: first.line });
        }
        let place = course.runs.partition_point(|other| !course.is_ahead(result, other.result));
        course
            .runs
            .insert(place, Run { name: name.into(), line, claim, record, score: session.rules().score(), result });
        Ok(())
    }

    /// Corrects a name in the table and in its text, so that the correction outlasts a reload.
    pub fn rename(&mut self, course: usize, run: usize, name: &str) {
        let Some(run) = self.courses.get_mut(course).and_then(|course| course.runs.get_mut(run)) else { return };
        run.name = clean_name(name);
        self.text = thread::with_name(&self.text, run.claim, &run.name);
    }
}
