use crate::reader::{Reader, STUDY, short_run};
use arcade_core::text::Text;
use figure::{Figure, GifHost, GifPlan};
use picture::{Colour, Fonts, Line, Palette, Typesetter};
use pocket_arcade::ILLUSTRATORS;
use std::cell::Cell;
use std::io::{self, Write};
use std::ops::RangeInclusive;

fn write_gif(link: &str, steps: RangeInclusive<u32>, host: GifHost) -> Result<(), String> {
    Reader::at(link).ask(|service| service.gif("", false, steps, host)).map(drop)
}

/// How long each frame stands, in centiseconds.
fn delays(link: &str, steps: RangeInclusive<u32>) -> Vec<u16> {
    let (mut bytes, typesetter) = (Vec::new(), &mut Fonts::default());
    write_gif(link, steps, GifHost { words: &Text::to_string, typesetter, out: &mut bytes, progress: &|_| {} })
        .unwrap();
    gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(|frame| frame.unwrap().delay).collect()
}

#[test]
fn captions_and_comments_stay_text_in_svg() {
    let link = "?game=gomoku&mode=review#caption=<script>a%26b</script>&sgf=(;B[hh]LB[ii:<i>]C[</text><img src=x>])";
    let (svg, ..) = Reader::at(link).svg("900").unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let words: Vec<&str> =
        document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect();
    assert!(
        ["<script>a&b</script>", "</text><img src=x>", "<i>"].iter().all(|markup| words.contains(markup)),
        "{words:?}"
    );
    assert!(!document.descendants().any(|node| ["script", "img", "i"].contains(&node.tag_name().name())));
}

#[test]
fn a_picture_has_the_width_asked_for_and_grows_for_its_words() {
    let size = |link: &str, width| Reader::at(link).svg(width).map(|(_, width, height)| (width, height));
    let (bare, captioned) = (size(STUDY, "400").unwrap(), size(&format!("{STUDY}&caption=Hello"), "400").unwrap());
    assert!(bare.0 == 400 && captioned.0 == 400 && captioned.1 > bare.1, "{bare:?} {captioned:?}");
    assert!(size(STUDY, "99").unwrap_err().contains("“width” cannot be “99”"));
}

#[test]
fn a_film_shows_each_step_of_a_study_and_a_run_in_its_own_time() {
    let frames =
        |link: &str, from, to| GifPlan::new(&Figure::open(ILLUSTRATORS, link, 0).unwrap().unwrap(), from, to).frames;
    let steps = |from, to| Vec::from_iter(frames(STUDY, from, to).iter().map(|shot| shot.step));
    assert_eq!(steps(None, None), [0, 1, 2, 3, 4]);
    assert_eq!(steps(Some(1), Some(3)), [1, 2, 3]);
    assert_eq!(delays(STUDY, 1..=3), [90, 90, 200]);
    let frames = frames(&format!("#r={}", short_run().record().encode()), Some(60), Some(180));
    let (last, moving) = frames.split_last().unwrap();
    assert_eq!((moving.iter().map(|shot| shot.centiseconds).sum::<u16>(), last.step), (200, 180));
}

#[test]
fn each_frame_is_written_before_the_next_is_drawn_and_a_full_disk_ends_the_work() {
    /// A disk with room for the start of a GIF.
    struct Disk<'a>(&'a Cell<usize>);
    impl Write for Disk<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.set(self.0.get() + bytes.len());
            if self.0.get() > 30_000 { Err(io::Error::other("the disk is full")) } else { Ok(bytes.len()) }
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let (written, before, percent) = (Cell::new(0), Cell::new(0), Cell::new(0));
    let progress = &|done| {
        assert!(before.replace(written.get()) < written.get() || done == 0);
        percent.set(done);
    };
    let (typesetter, out) = (&mut Fonts::default(), &mut Disk(&written));
    let host = GifHost { words: &Text::to_string, typesetter, out, progress };
    let refusal = write_gif(&format!("#r={}", short_run().record().encode()), 0..=u32::MAX, host).unwrap_err();
    assert!(refusal.contains("the disk is full") && (1..90).contains(&percent.get()), "{refusal} at {percent:?}");
}

#[test]
fn words_that_stay_from_frame_to_frame_are_set_once() {
    struct Recorder(Vec<String>);
    impl Typesetter for Recorder {
        fn typeset(&mut self, line: &Line, _: Colour, width: u32, height: u32) -> Vec<u8> {
            self.0.push(line.words.clone());
            vec![0; (4 * width * height) as usize]
        }
    }
    let mut recorder = Recorder(Vec::new());
    let host = GifHost { words: &Text::to_string, typesetter: &mut recorder, out: &mut io::sink(), progress: &|_| {} };
    write_gif(&format!("{STUDY}&caption=黑棋活三"), 0..=4, host).unwrap();
    assert_eq!(recorder.0.iter().filter(|words| *words == "黑棋活三").count(), 1);
}

/// One frame of this size is 68 MB as RGBA.
#[test]
#[cfg(target_os = "linux")]
fn the_widest_gif_is_made_within_512_megabytes() {
    let script =
        r#"ulimit -v 524288 && exec "$0" render tests/data/chinese-comments.sgf --to gif --width 4000 --from 38"#;
    let output = std::process::Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_arcade")]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let decoder = gif::Decoder::new(&output.stdout[..]).unwrap();
    assert_eq!((decoder.width(), decoder.height() > 4000), (4000, true));
}

#[test]
fn pictures_have_the_colours_of_the_page() {
    let sheet = include_str!("../../web/styles/boot.css");
    for (theme, Palette { paper, panel, line, ink, muted, accent }) in
        [Palette::LIGHT, Palette::DARK].into_iter().enumerate()
    {
        let named =
            [("paper", paper), ("panel", panel), ("line", line), ("ink", ink), ("muted", muted), ("accent", accent)];
        for (name, colour) in named {
            let css = sheet.split(&format!("  --{name}: #")).nth(1 + theme).unwrap();
            assert_eq!(Colour::rgb(u32::from_str_radix(&css[..6], 16).unwrap()), colour, "{name}");
        }
    }
}
