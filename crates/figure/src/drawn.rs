//! Every step of a figure is drawn ahead, when a site is built, so that the article needs no wasm to show it.

use super::Figure;
use super::boundary::{DrawnSteps, Runs, Strand};
use super::weave::{Thread, Weave};
use arcade_core::text::Text;
use picture::{Display, Palette, Part, PartWriter, Picture, titled};
use serde_json::{Value, json};

/// More steps than this weigh more than the wasm that would draw them.
const MOST_STEPS: usize = 500;
/// Edges fall on half pixels, which most screens show sharply.
const RATIO: f32 = 2.0;

/// Gives the SVG of the step on show. With it come all the steps, unless they are ticks, too many, or not the same
/// every day.
pub fn draw_ahead(figure: &mut Figure, words: &dyn Fn(&Text) -> String) -> (String, Option<DrawnSteps>) {
    let ((width, height), shown) = (figure.diagram.size(), figure.place());
    let display = Display { width, height, ratio: RATIO, palette: Palette::of_article(), reduced_motion: true };
    let mut places =
        if figure.diagram.is_timed() || figure.is_daily { Vec::new() } else { figure.places(MOST_STEPS + 1) };
    let is_whole = places.len() <= MOST_STEPS && places.contains(&shown);
    if !is_whole {
        places = vec![shown];
    }
    let (mut parts, mut texts, mut picture) = (Weave::new(), Weave::new(), Picture::default());
    let (mut poster_version, mut title) = (0, String::new());
    let mut steps = Vec::new();
    for (version, &place) in (0..).zip(&places) {
        figure.go(place);
        picture.clear();
        figure.diagram.paint(&display, &mut picture);
        parts.push(Part::all_of(&picture, &display));
        let (comment, description) = (figure.diagram.comment(), words(&figure.diagram.description()));
        let (state, comment) = (figure.state(), Value::from(comment));
        let unless_in_state = Some(&comment).filter(|&comment| *comment != state["detail"]["comment"]);
        steps.push((json!([unless_in_state, description, state]).to_string(), comment.to_string()));
        if place == shown {
            (poster_version, title) = (version, description);
        }
    }
    figure.go(shown);
    steps.iter().for_each(|(text, comment)| texts.push(tokens(text, comment)));

    let mut writer = PartWriter::new(&picture, &display, words);
    let (mut poster, mut later) = (String::new(), Vec::new());
    for thread in parts.threads() {
        match writer.element(&thread.item) {
            element if thread.is_in(poster_version) => poster += &element,
            element => later.push(element),
        }
    }
    let poster = titled(&writer.finish(&poster, &mut later), &title);
    let mut later = later.iter().map(|element| unquoted(element));
    let part = |thread: &Thread<Part>| match thread.is_in(poster_version) {
        true => Strand::Poster(1),
        false => Strand::Text(later.next().unwrap_or_default() + "\n"),
    };
    let steps = is_whole.then(|| DrawnSteps {
        shown: poster_version,
        parts: runs(&parts, part),
        texts: runs(&texts, |thread| Strand::Text(thread.item.into())),
    });
    (poster, steps)
}

/// Cuts a text before each space and mark of punctuation. A comment stays whole, since the page has it elsewhere
/// too and gzip then finds it.
fn tokens<'a>(text: &'a str, comment: &'a str) -> Vec<&'a str> {
    let mut tokens = Vec::new();
    for stretch in text.split(comment) {
        let mut start = 0;
        // A full stop within a word may be a cell of a board.
        let is_cut = |(at, mark): &(usize, &str)| *mark != "." || stretch[*at..].starts_with(". ");
        for (at, _) in stretch.match_indices([' ', ',', ':', '.', ']', '"', '，', '：', '。']).filter(is_cut) {
            tokens.push(&stretch[std::mem::replace(&mut start, at)..at]);
        }
        tokens.extend([&stretch[start..], comment]);
    }
    tokens.pop();
    tokens
}

/// Turns `<text x="1">a &lt; b</text>` into `text x=1>a < b`, which is shorter in an attribute and is read as data.
fn unquoted(element: &str) -> String {
    let (tag, content) = element[1..].split_once('>').unwrap_or_default();
    let tag = tag.trim_end_matches('/').replace('"', "");
    match content.strip_suffix("</text>") {
        Some(words) => format!("{tag}>{}", words.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")),
        None => tag,
    }
}

/// Joins the neighbours that last equally long.
fn runs<T: Clone + PartialEq>(weave: &Weave<T>, mut strand: impl FnMut(&Thread<T>) -> Strand) -> Runs {
    let (mut runs, mut before) = (Runs::default(), (0, None));
    for thread in weave.threads() {
        let is_same_run = (thread.from, thread.until) == before;
        match (runs.strands.last_mut().filter(|_| is_same_run), strand(thread)) {
            (Some(Strand::Poster(count)), Strand::Poster(more)) => *count += more,
            (Some(Strand::Text(text)), Strand::Text(more)) => *text += &more,
            (_, strand) => {
                runs.starts.push(thread.from as i32 - before.0 as i32);
                runs.lengths.push(thread.until.map_or(0, |until| until - thread.from));
                runs.strands.push(strand);
            }
        }
        before = (thread.from, thread.until);
    }
    runs
}
