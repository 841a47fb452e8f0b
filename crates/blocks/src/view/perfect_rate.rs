//! The sheet that tells how often a board can be cleared perfectly, and leads to its solutions.

use super::Command;
use super::editor::{Drawing, typed};
use crate::board::Board;
use crate::dealer::parse_queue;
use crate::perfect::{
    Depth, Finding, Inquiry, MOST_LINES, MOST_SHOWN, Pattern, Problem, Rate, Terms, depths, percentage,
};
use crate::piece::Kind;
use crate::setup::NO_HOLD;
use crate::spec::{study_link, study_parameters};
use crate::{Blocks, Move};
use arcade_core::Rules;
use arcade_core::text::{Text, key, text};
use game_api::{Control, GameCommand, Icon, Sheet, Widget};

const USUAL_LINES: u8 = 4;
/// More queues than this can take many seconds, so the sheet then opens on those that the previews leave.
const QUICK_QUEUES: u64 = 100_000;
const BAG: usize = Kind::ALL.len();

enum State {
    Refused(Text),
    Searching { percent: u8 },
    Found(Rate),
}

pub struct PerfectRate {
    board: Board,
    terms: Terms,
    /// These are the queues that can come, for one who has not looked at the previews and for one who has.
    offered: [String; 2],
    pattern: String,
    /// This changes when the pattern does other than by typing, so that its field is made anew.
    has_switched: bool,
    state: State,
}

/// Spells `count` pieces: those that are `known`, the rest of their bag in any order, and then new bags.
fn spell(known: &[Kind], rest: &[Kind], mut count: usize) -> String {
    let mut parts = Vec::new();
    let mut take = |most: usize| {
        let taken = most.min(count);
        count -= taken;
        taken
    };
    parts.push(Kind::letters(&known[..take(known.len())]));
    let mut bag = Vec::from_iter(Kind::ALL.into_iter().filter(|kind| rest.is_empty() || rest.contains(kind)));
    while let drawn @ 1.. = take(bag.len()) {
        let (letters, ending) =
            (Kind::letters(&bag), if drawn == bag.len() { "!".into() } else { format!("p{drawn}") });
        parts.push(match bag.len() {
            1 => letters,
            BAG => ["*", &ending].concat(),
            _ => ["[", &letters, "]", &ending].concat(),
        });
        bag = Kind::ALL.into();
    }
    parts.join(",").trim_start_matches(',').into()
}

impl PerfectRate {
    pub fn of_game(game: &Blocks) -> Self {
        // A hold has moved the falling piece out of its place in the bag.
        let mut game = game.clone();
        let _ = game.act(Move::Return.action(), &mut Vec::new());
        let (now, stated) = (game.situation(), game.queued());
        let held = now.hold.as_slice();
        let given = [held, &now.queue[..1], stated].concat();
        let seen = [held, &now.queue, stated.get(now.queue.len() - 1..).unwrap_or_default()].concat();
        // The falling piece's bag ends where a whole number of bags is left to the end of the last preview's.
        let coming = [&now.queue[..], &now.bag].concat();
        let rest = &coming[..(coming.len() - 1) % BAG + 1];
        let unseen: (&[Kind], &[Kind]) = if stated.is_empty() { (held, rest) } else { (&given, &[]) };
        Self::new(now.board, game.setup.has_hold, [unseen, (&seen, &now.bag)])
    }

    pub fn of_drawing(drawing: &Drawing) -> Self {
        let (held, queue) = (parse_queue(&drawing.hold).unwrap_or_default(), parse_queue(drawing.queue()));
        let seen = [&held[..], &queue.unwrap_or_default()].concat();
        let given = if drawing.is_queue_dealt() { &held } else { &seen };
        Self::new(drawing.page().placed(), drawing.hold != NO_HOLD, [(given, &[]), (&seen, &[])])
    }

    /// Each outlook is the pieces that are known, and the rest of their bag.
    fn new(mut board: Board, has_hold: bool, outlooks: [(&[Kind], &[Kind]); 2]) -> Self {
        board.clear_rows();
        let depth = depths(&board, USUAL_LINES).last().or(depths(&board, u8::MAX).next());
        let Depth { lines, pieces } = depth.unwrap_or(Depth { lines: USUAL_LINES, pieces: 1 });
        let offered = outlooks.map(|(known, rest)| spell(known, rest, pieces + usize::from(has_hold)));
        let is_quick = Pattern::parse(&offered[0]).is_ok_and(|pattern| pattern.count() <= QUICK_QUEUES);
        let (terms, pattern) = (Terms { has_hold, ..Terms::within(lines) }, offered[usize::from(!is_quick)].clone());
        let mut rate = Self {
            board,
            terms,
            offered,
            pattern: String::new(),
            has_switched: false,
            state: State::Searching { percent: 0 },
        };
        rate.start(&pattern);
        rate
    }

    fn refusal(&self) -> Result<(), Text> {
        let problem = Problem { board: self.board.clone(), pattern: Pattern::parse(&self.pattern)?, terms: self.terms };
        problem.check()?;
        problem.obstacle().map_or(Ok(()), |obstacle| Err(obstacle.into()))
    }

    fn start(&mut self, pattern: &str) {
        self.pattern = pattern.into();
        self.state = self.refusal().map_or_else(State::Refused, |()| State::Searching { percent: 0 });
    }

    pub fn command(&mut self, command: Command, value: &str) {
        match command {
            Command::Pattern if value != self.pattern => self.start(value),
            Command::Previews => {
                self.has_switched ^= true;
                self.start(&self.offered[usize::from(self.pattern != self.offered[1])].clone());
            }
            _ => {}
        }
    }

    pub fn question(&self) -> Option<String> {
        let inquiry = || Inquiry::Rate { board: self.board.clone(), terms: self.terms, pattern: self.pattern.clone() };
        matches!(self.state, State::Searching { .. }).then(|| inquiry().to_string())
    }

    pub fn hear(&mut self, answer: &str) -> Option<()> {
        self.state = match Finding::parse(answer)? {
            Finding::Progress { percent } => State::Searching { percent },
            Finding::Rate(rate) => State::Found(rate),
            _ => return None,
        };
        Some(())
    }

    fn fields(&self) -> Vec<Control> {
        let field = typed(Command::Pattern, key!("blocks.perfect.pattern"), &self.pattern);
        let mut fields = vec![
            field.identity(if self.has_switched { "switched" } else { "pattern" }),
            Control::paragraph(Text::plain("")).about(text!("blocks.perfect.pattern.about")),
        ];
        let previews = Control::field(Widget::Switch, Command::Previews.sent(), text!("blocks.perfect.previews"));
        fields.extend((self.offered[0] != self.offered[1]).then(|| previews.pressed(self.pattern == self.offered[1])));
        fields
    }

    pub fn sheet(&self) -> Sheet {
        // No pattern helps a board that is too high, or has an odd number of cells.
        let mut controls = depths(&self.board, MOST_LINES).next().map(|_| self.fields()).unwrap_or_default();
        match &self.state {
            State::Refused(reason) => controls.push(Control::paragraph(reason.clone())),
            State::Searching { percent } => controls.extend([
                Control::paragraph(text!("blocks.perfect.searching").arg(percent)),
                Control::tool(game_api::Command::Close, key!("blocks.perfect.stop"), Icon::Close),
            ]),
            State::Found(rate) => {
                let count = text!("blocks.perfect.count").arg(rate.solved).arg(rate.of).arg(self.terms.lines);
                controls.extend([
                    Control::heading(Text::plain(percentage(rate.solved, rate.of))),
                    Control::paragraph(count),
                ]);
                controls.extend(solutions(rate));
            }
        }
        Sheet { title: text!("blocks.perfect.title"), controls }
    }
}

fn solutions(rate: &Rate) -> Option<Control> {
    let label = match rate.solutions {
        0 => return (rate.solved > 0).then(|| Control::paragraph(text!("blocks.perfect.countless"))),
        1 => text!("blocks.perfect.show_one"),
        count if count > MOST_SHOWN as u64 => text!("blocks.perfect.show_best").arg(MOST_SHOWN).arg(count),
        count => text!("blocks.perfect.show").arg(count),
    };
    let link = study_link(study_parameters(&rate.study));
    Some(Control::button(game_api::Command::Open { link }, label).icon(Icon::Figure).primary())
}
