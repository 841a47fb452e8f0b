//! Answers the host's requests about one figure at a time.

use super::boundary::{FigureFacts, FigureReply, Moment, Place};
use super::drawn::draw_ahead;
use super::{CaptionedLayout, Explainers, Explored, Figure, Gesture, GifHost, GifPlan, Illustrators, link_of};
use arcade_core::address::Address;
use arcade_core::attachment::SiteFile;
use arcade_core::presentation::STEP_MS;
use arcade_core::text::{Text, text};
use arcade_core::{Settings, TICK_MS};
use picture::{Display, Palette, Picture, clear_svg};
use std::ops::RangeInclusive;

pub type Answer = Result<FigureReply, Text>;

impl From<Answer> for FigureReply {
    fn from(answer: Answer) -> Self {
        answer.unwrap_or_else(Self::Error)
    }
}

/// Gives the link that opens a link, a record or a file, with these URL parameters over its own.
pub fn read_link(illustrators: Illustrators, text: &str, parameters: &[(String, String)]) -> Answer {
    let Some(link) = link_of(illustrators, text, Settings::given(parameters, "game")) else {
        return Ok(FigureReply::Nothing);
    };
    let mut address = Address::parse(&link?)?;
    for (name, value) in parameters.iter().filter(|(name, _)| name != "game") {
        address.set_anywhere(name, value);
    }
    Ok(FigureReply::Link(address.link()))
}

/// An explorable's remarks are not known ahead. The host keeps the room of this many figures for them, in groups of five.
pub const REMARK_ROOM: usize = 100;

pub struct FigureService {
    /// Puts the labels of a picture into the reader's language.
    words: fn(&Text) -> String,
    /// These are the files that `Wants` asked for, before the link is opened again.
    pub files: Vec<SiteFile>,
    figure: Option<Figure>,
    /// The figure is this one's present trace.
    explored: Option<Explored>,
}

impl FigureService {
    pub const fn new(words: fn(&Text) -> String) -> Self {
        Self { words, files: Vec::new(), figure: None, explored: None }
    }

    /// Attaches the files that a link wants, or else gives the reply that asks for one.
    pub fn supply(&mut self, illustrators: Illustrators, link: &str) -> Result<Option<FigureReply>, Text> {
        let address = Address::parse(link)?;
        while let Some(wanted) = address.wanted_file(illustrators.iter().map(|illustrator| &illustrator.spec)) {
            let path = wanted.path();
            let Some(place) = self.files.iter().position(|file| file.path == path) else {
                return Ok(Some(FigureReply::Wants { reason: text!("attachment.missing").arg(&path), path }));
            };
            self.files.remove(place).attach(&wanted)?;
        }
        Ok(None)
    }

    /// Opens the figure of a link, which replaces the one before. `time` is in milliseconds since 1970.
    pub fn open(&mut self, illustrators: Illustrators, link: &str, time: u64) -> Answer {
        if let Some(request) = self.supply(illustrators, link)? {
            return Ok(request);
        }
        (self.figure, self.explored) = (None, None);
        let Some(figure) = Figure::open(illustrators, link, time)? else { return Ok(FigureReply::Nothing) };
        let figure = self.figure.insert(figure);
        let comment = figure.longest_comment();
        Ok(FigureReply::Opened { figure: facts(figure, comment), moment: moment(figure) })
    }

    /// Does as `open`, for a link with `explain`. Any file that it names has to be supplied first.
    pub fn explore(&mut self, explainers: Explainers, link: &str, time: u64) -> Answer {
        (self.figure, self.explored) = (None, None);
        self.explored = Explored::open(explainers, link, time, self.words)?;
        self.follow(&[])
    }

    pub fn input(&mut self, input: &str) -> Answer {
        self.follow(&[input.into()])
    }

    /// Gives `Nothing` for a gesture that changes nothing.
    pub fn gesture(&mut self, gesture: Gesture, across: f32, down: f32) -> Answer {
        let inputs = self.explored.as_mut().map(|explored| explored.inputs_of(gesture, across, down));
        inputs.filter(|inputs| !inputs.is_empty()).map_or(Ok(FigureReply::Nothing), |inputs| self.follow(&inputs))
    }

    fn follow(&mut self, inputs: &[String]) -> Answer {
        let Some(explored) = &mut self.explored else { return Ok(FigureReply::Nothing) };
        let (step, mut has_new_trace) = (self.figure.as_ref().map_or(0, |figure| figure.place().at), false);
        for input in inputs {
            has_new_trace = explored.input(input, step)?;
        }
        let figure = self.figure.insert(explored.figure()?);
        let facts =
            FigureFacts { step_length: 1000 * explored.step_ms(), ..facts(figure, "0000 ".repeat(REMARK_ROOM / 5)) };
        Ok(FigureReply::Explored {
            figure: facts,
            moment: moment(figure),
            exploration: explored.exploration(),
            has_new_trace,
        })
    }

    fn opened(&mut self) -> Result<&mut Figure, Text> {
        self.figure.as_mut().ok_or_else(|| text!("figure.nothing"))
    }

    pub fn go(&mut self, place: Place) -> Answer {
        let figure = self.opened()?;
        figure.go(place);
        Ok(FigureReply::Moment(moment(figure)))
    }

    /// Draws the figure for an article.
    pub fn draw_ahead(&mut self) -> Answer {
        let (words, figure) = (self.words, self.opened()?);
        let (poster, steps) = draw_ahead(figure, &words);
        Ok(FigureReply::Drawn { poster, steps })
    }

    /// The diagram alone, as large as fits this room.
    pub fn draw(&mut self, width: f32, height: f32, ratio: f32, palette: Palette) -> Answer {
        let (words, figure) = (self.words, self.opened()?);
        let (own_width, own_height) = figure.diagram.size();
        let scale = (width / own_width).min(height / own_height);
        let [width, height] = [own_width, own_height].map(|side| (side * scale).floor().max(1.0));
        let display = Display { width, height, ratio, palette, reduced_motion: true };
        let mut picture = Picture::default();
        figure.diagram.paint(&display, &mut picture);
        Ok(drawn(clear_svg(&picture, &display, &words), &display))
    }

    /// Draws the diagram with its words. An empty `width` is the diagram's own, and `is_dark` counts where the link names no
    /// theme.
    pub fn picture(&mut self, width: &str, is_dark: bool) -> Answer {
        let (words, figure) = (self.words, self.opened()?);
        let layout = CaptionedLayout::new(figure, &figure.diagram.comment(), width, figure.palette(is_dark)?)?;
        Ok(drawn(layout.svg(figure, &words), &layout.display))
    }

    /// Writes the steps that the figure has among `steps` as a GIF. Every frame has room for the longest comment.
    pub fn gif(&mut self, width: &str, is_dark: bool, steps: RangeInclusive<u32>, host: GifHost) -> Answer {
        let figure = self.opened()?;
        let longest = figure.longest_comment();
        let layout = CaptionedLayout::new(figure, &longest, width, figure.palette(is_dark)?)?;
        let plan = GifPlan::new(figure, Some((*steps.start()).into()), Some((*steps.end()).into()));
        plan.write(figure, &layout, host).map_err(|cause| text!("figure.no_gif").arg(cause))?;
        Ok(FigureReply::Nothing)
    }
}

fn drawn(text: String, display: &Display) -> FigureReply {
    FigureReply::Svg { text, width: display.width as u32, height: display.height as u32 }
}

fn facts(figure: &mut Figure, longest_comment: String) -> FigureFacts {
    let (step, Figure { game, presentation, diagram, .. }) = (figure.main_line(), figure);
    FigureFacts {
        game,
        caption: presentation.caption.clone(),
        longest_comment,
        width: diagram.size().0 as u32,
        height: diagram.size().1 as u32,
        controls: presentation.controls,
        loops: presentation.loops,
        step_length: (1000.0 * if diagram.is_timed() { TICK_MS } else { STEP_MS }) as u32,
        first: step.first,
        last: step.last,
        sidelines: diagram.sidelines(),
    }
}

fn moment(figure: &Figure) -> Moment {
    let (diagram, step) = (&figure.diagram, figure.diagram.step());
    let (at, last) = match diagram.is_timed() {
        true => (Text::time(step.at, 2), Text::time(step.last, 0)),
        false => (Text::plain(step.at), Text::plain(step.last)),
    };
    Moment {
        place: figure.place(),
        progress: text!("replay.progress").with(at).with(last),
        comment: diagram.comment(),
        description: diagram.description(),
        link: figure.link(),
        state: figure.state(),
    }
}
