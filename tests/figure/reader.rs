//! A service with the English words, and short ways to ask it things.

use arcade_core::text::Text;
use arcade_core::{Session, Settings};
use figure::boundary::{FigureFacts, FigureReply, Moment};
use figure::{Answer, FigureService};
use pocket_arcade::ILLUSTRATORS;

pub const STUDY: &str =
    "?game=gomoku&mode=review#sgf=(;B[hh]C[One.];W[ig];B[gg]C[The longest comment of them all.];W[ii])";
/// Three pages.
pub const FUMEN: &str = "v115@vhCRQJUmBKpB";

pub struct Reader(FigureService);

impl Reader {
    pub fn new() -> Self {
        Self(FigureService::new(ILLUSTRATORS, Text::to_string))
    }

    pub fn at(link: &str) -> Self {
        let mut reader = Self::new();
        reader.open(link).unwrap().expect("a figure");
        reader
    }

    pub fn ask(&mut self, request: impl FnOnce(&mut FigureService) -> Answer) -> Result<FigureReply, String> {
        request(&mut self.0).map_err(|reason| reason.to_string())
    }

    pub fn open(&mut self, link: &str) -> Result<Option<(FigureFacts, Moment)>, String> {
        let reply = self.ask(|service| service.open(link, 0))?;
        Ok(if let FigureReply::Opened { figure, moment } = reply { Some((figure, moment)) } else { None })
    }

    pub fn seek(&mut self, to: &str) -> Result<Moment, String> {
        self.ask(|service| service.seek(to)).map(moment)
    }

    pub fn step(&mut self, by: &str) -> Result<Moment, String> {
        self.ask(|service| service.step(by)).map(moment)
    }

    pub fn svg(&mut self, width: &str) -> Result<(String, u32, u32), String> {
        let reply = self.ask(|service| service.picture(width, false))?;
        let FigureReply::Svg { text, width, height } = reply else { panic!("no picture") };
        Ok((text, width, height))
    }
}

fn moment(reply: FigureReply) -> Moment {
    let FigureReply::Moment(moment) = reply else { panic!("no moment") };
    moment
}

/// The record of a run with no jump.
pub fn short_run() -> Session {
    let mut session = Session::new(Settings::defaults(&runner::SPEC, &runner::SPEC.modes[0]), 1).unwrap();
    while session.step() {}
    session
}
