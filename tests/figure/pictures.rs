use crate::reader::{Reader, STUDY, short_run};
use pocket_arcade::figure::Film;
use pocket_arcade::figure::boundary::FigureReply;
use pocket_arcade::picture::{Animation, Colour, Palette};

fn film(link: &str, from: u32, to: u32) -> Film {
    let Ok(FigureReply::Film(film)) = Reader::at(link).ask(|press| press.film(from, to)) else { panic!("no film") };
    film
}

#[test]
fn captions_and_comments_stay_text_in_svg() {
    let link = "?game=gomoku&mode=review#caption=<script>a%26b</script>&sgf=(;B[hh]LB[ii:<i>]C[</text><img src=x>])";
    let (svg, ..) = Reader::at(link).svg("900").unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let words: Vec<&str> =
        document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect();
    assert!(["<script>a&b</script>", "</text><img src=x>", "<i>"].iter().all(|own| words.contains(own)), "{words:?}");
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
    let steps = |film: Film| Vec::from_iter(film.shots.iter().map(|shot| shot.step));
    assert_eq!(steps(film(STUDY, 0, u32::MAX)), [0, 1, 2, 3, 4]);
    assert_eq!(steps(film(STUDY, 1, 3)), [1, 2, 3]);
    let shots = film(&format!("#r={}", short_run().record().encode()), 60, 180).shots;
    let (last, moving) = shots.split_last().unwrap();
    assert_eq!((moving.iter().map(|shot| shot.centiseconds).sum::<u16>(), last.step), (200, 180));
}

#[test]
fn a_gif_plays_back_the_frames_that_it_was_given() {
    const SIDE: usize = 40;
    let frame = |edge: usize| -> Vec<u8> {
        (0..SIDE * SIDE).flat_map(|at| if at % SIDE < edge { [200, 30, 30, 255] } else { [20, 20, 90, 255] }).collect()
    };
    let frames = [5, 20, 20, 10].map(frame);
    let mut animation = Animation::new(SIDE as u16, SIDE as u16, &frames.concat()).unwrap();
    frames.iter().for_each(|own| animation.push(own, 7).unwrap());
    let bytes = animation.finish().unwrap();

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut decoder, mut screen) = (options.read_info(&bytes[..]).unwrap(), vec![0; SIDE * SIDE * 4]);
    for given in &frames {
        let decoded = decoder.read_next_frame().unwrap().unwrap();
        let opaque = screen.chunks_mut(4).zip(decoded.buffer.chunks(4)).filter(|(_, new)| new[3] > 0);
        opaque.for_each(|(shown, new)| shown.copy_from_slice(new));
        assert!(decoded.delay == 7 && screen.iter().zip(given).all(|(shown, given)| shown.abs_diff(*given) <= 4));
    }
    assert!(decoder.read_next_frame().unwrap().is_none());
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
