//! A service with the English words, and short ways to ask it things.

use arcade_core::text::Text;
use arcade_core::{Session, Settings};
use figure::boundary::{FigureFacts, FigureReply, Moment, Place};
use figure::{Answer, FigureService};
use pocket_arcade::ILLUSTRATORS;

pub const STUDY: &str =
    "?game=gomoku&mode=review#sgf=(;B[hh]C[One.];W[ig];B[gg]C[The longest comment of them all.];W[ii])";
/// Two variations leave the main line, and a third leaves the first. A fourth breaks the rules at once.
pub const TREE: &str = "?game=gomoku&mode=review#sgf=(;B[hh](;W[ig](;B[gg];W[ii])(;B[jf];W[hh])(;B[hh]))\
    (;W[hg]BM[1]C[Too close.](;B[ih];W[gh])(;B[cc]C[Far <away> %26 alone.])))";
/// This fumen has three pages.
pub const FUMEN: &str = "v115@vhCRQJUmBKpB";

pub struct Reader(FigureService);

impl Reader {
    pub fn new() -> Self {
        Self(FigureService::new(Text::to_string))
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
        let reply = self.ask(|service| service.open(ILLUSTRATORS, link, 1_800_000_000_000))?;
        Ok(if let FigureReply::Opened { figure, moment } = reply { Some((figure, moment)) } else { None })
    }

    pub fn go(&mut self, variation: u32, at: u32) -> Moment {
        let Ok(FigureReply::Moment(moment)) = self.ask(|service| service.go(Place { variation, at })) else {
            panic!("no moment")
        };
        moment
    }

    pub fn svg(&mut self, width: &str) -> Result<(String, u32, u32), String> {
        let reply = self.ask(|service| service.picture(width, false))?;
        let FigureReply::Svg { text, width, height } = reply else { panic!("no picture") };
        Ok((text, width, height))
    }
}

/// The record of a run with no jump.
pub fn short_run() -> Session {
    let mut session = Session::new(Settings::defaults(&runner::SPEC, &runner::SPEC.modes[0]), 1).unwrap();
    while session.step() {}
    session
}
