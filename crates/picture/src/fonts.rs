//! This is the typesetter of programs that have no browser. resvg sets each line from the markup that an SVG has for
//! it.

use super::svg::svg_of_line;
use super::{Colour, Line, Typesetter};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, FaceInfo, ID, Source};
use resvg::usvg::{FallbackSelectionFn, FontResolver, Options, Tree};
use std::sync::{Arc, LazyLock, Mutex};

/// Letters are in DejaVu Sans Bold, so that they look the same on every machine. It has no Chinese, Japanese or Korean,
/// and a font that has is too large to carry, so what it lacks comes from the system.
pub struct Fonts {
    options: Options<'static>,
}

impl Default for Fonts {
    fn default() -> Self {
        let mut options = Options::default();
        let dejavu = load_dejavu(options.fontdb_mut());
        let select_font = Box::new(move |_: &_, _: &mut _| dejavu);
        options.font_resolver = FontResolver { select_font, select_fallback: fallback() };
        Self { options }
    }
}

fn load_dejavu(database: &mut Database) -> Option<ID> {
    database.load_font_source(Source::Binary(Arc::new(dejavu::sans::bold()))).first().copied()
}

/// resvg opens a font's file again for every letter, so a font of the system is read into memory when it first serves.
fn fallback() -> FallbackSelectionFn<'static> {
    let system = LazyLock::new(|| Mutex::new(SystemFonts::new()));
    Box::new(move |letter, tried, database| {
        let mut system = system.lock().ok()?;
        // Each line begins with a database of its own, which holds DejaVu alone.
        for face in system.in_memory.iter().skip(database.len() - 1) {
            Arc::make_mut(database).push_face_info(face.clone());
        }
        let known = FontResolver::default_fallback_selector()(letter, tried, database);
        known.or_else(|| Some(Arc::make_mut(database).push_face_info(system.read_font_with(letter)?)))
    })
}

struct SystemFonts {
    database: Arc<Database>,
    /// `passed_over` holds DejaVu, which a search tries to match, and the fonts that have been read.
    passed_over: Vec<ID>,
    in_memory: Vec<FaceInfo>,
}

impl SystemFonts {
    fn new() -> Self {
        let mut database = Database::new();
        let passed_over = Vec::from_iter(load_dejavu(&mut database));
        database.load_system_fonts();
        Self { database: Arc::new(database), passed_over, in_memory: Vec::new() }
    }

    fn read_font_with(&mut self, letter: char) -> Option<FaceInfo> {
        let id = FontResolver::default_fallback_selector()(letter, &self.passed_over, &mut self.database)?;
        let source = self.database.with_face_data(id, |bytes, _| Source::Binary(Arc::new(bytes.to_vec())))?;
        let face = FaceInfo { source, ..self.database.face(id)?.clone() };
        self.passed_over.push(id);
        self.in_memory.push(face.clone());
        Some(face)
    }
}

impl Typesetter for Fonts {
    fn typeset(&mut self, line: &Line, colour: Colour, width: u32, height: u32) -> Vec<u8> {
        // resvg gives up on a second font if the first joins letters, as in "fi". This character keeps them apart.
        let words = if line.words.is_ascii() { line.words.clone() } else { line.words.replace('f', "f\u{200c}") };
        let tree = Tree::from_str(&svg_of_line(&Line { words, ..line.clone() }, colour, width, height), &self.options);
        let (Ok(tree), Some(mut pixmap)) = (tree, Pixmap::new(width, height)) else { return Vec::new() };
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect()
    }
}
