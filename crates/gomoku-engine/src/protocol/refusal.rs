//! A refusal is what follows `ERROR` in a reply.

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("an INFO line was too long")]
    LongInfo,
    #[error("an INFO limit was not a whole number")]
    BadLimit,
    #[error("the line is too long")]
    LongLine,
    #[error("there is no stone on that point")]
    NoStone,
    #[error("START must come first")]
    NotStarted,
    #[error("SWAP2BOARD takes 0, 3 or 5 stones")]
    Swap2Stones,
    #[error("there is no legal move")]
    NoMove,
    #[error("the board must be square, with a size from 9 to 20")]
    BadSize,
    #[error("a stone is listed as x,y,1 or x,y,2")]
    BadStone,
    #[error("that point is taken")]
    Taken,
    #[error("a point is x,y, from 0 and on the board")]
    BadPoint,
    #[error("the rule must be 0 (freestyle), 1 (exactly five) or 4 (Renju)")]
    BadRule,
}
