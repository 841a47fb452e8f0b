//! These tests cover sprite sheets: what is accepted, what is refused, and that no accepted one deals certain death.

use crate::table::{refusal, session, settings};
use crate::{GAME, cases, survivor};
use arcade_core::Random;
use game_api::Game;
use image::{Rgba, RgbaImage};
use png::{BitDepth, ColorType};
use proptest::prelude::*;
use runner::Runner;
use runner::audit::Findings;
use runner::skin::{CELLS, STOCK_SHEET, Skin};
use runner::sprites::{CELL, SIDE};

fn template() -> RgbaImage {
    image::load_from_memory(STOCK_SHEET).unwrap().to_rgba8()
}

fn write(side: u32, kind: ColorType, depth: BitDepth, palette: &[Rgba<u8>], data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    if !palette.is_empty() {
        encoder.set_palette(palette.iter().flat_map(|colour| [colour[0], colour[1], colour[2]]).collect::<Vec<_>>());
        encoder.set_trns(palette.iter().map(|colour| colour[3]).collect::<Vec<_>>());
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

fn png(sheet: &RgbaImage) -> Vec<u8> {
    write(sheet.width(), ColorType::Rgba, BitDepth::Eight, &[], sheet)
}

fn attach(name: &str, bytes: &[u8]) -> Result<(), String> {
    GAME.spec.file(name).unwrap().attach(Ok(bytes)).map_err(|reason| reason.to_string())
}

/// Gives the digest of the masks that a game with this file collides by.
fn masks(bytes: &[u8]) -> u64 {
    attach("own", bytes).unwrap();
    session(&GAME, "skin=own", 0).state::<Runner>().skin.masks.digest()
}

fn scaled(sheet: &RgbaImage, scale: u32) -> RgbaImage {
    RgbaImage::from_fn(SIDE * scale, SIDE * scale, |x, y| *sheet.get_pixel(x / scale, y / scale))
}

/// Each pixel of each box is solid with a chance that is the box's own, from nearly none to all.
fn generated(random: &mut Random) -> RgbaImage {
    let mut sheet = RgbaImage::new(SIDE, SIDE);
    for (_, sprite) in CELLS {
        let [left, top, w, h] = [sprite.x, sprite.y, sprite.w, sprite.h].map(u32::from);
        let percent = [1, 10, 50, 100, 100][random.below(5) as usize];
        let sure = random.below(w * h);
        for at in (0..w * h).filter(|at| *at == sure || random.below(100) < percent) {
            sheet.put_pixel(left + at % w, top + at / w, Rgba([200, 40, 90, 255]));
        }
    }
    sheet
}

#[test]
fn the_stock_sheet_as_a_skin_is_drawn_and_collides_as_it_does_without_one() {
    assert_eq!(masks(STOCK_SHEET), Skin::stock().masks.digest());
    assert!(session(&GAME, "skin=own", 0).state::<Runner>().skin.atlas() == Skin::stock().atlas());
}

#[test]
fn a_sheet_gives_the_same_masks_however_an_editor_saved_it() {
    let sheet = template();
    let mut palette: Vec<Rgba<u8>> = Vec::new();
    let mut index = |pixel: &Rgba<u8>| {
        palette.extend((!palette.contains(pixel)).then_some(*pixel));
        palette.iter().position(|colour| colour == pixel).unwrap() as u8
    };
    let indices: Vec<u8> = sheet.pixels().map(&mut index).collect();
    let deep: Vec<u8> = sheet.iter().flat_map(|channel| [*channel, 0x55]).collect();
    let grey: Vec<u8> = sheet.pixels().flat_map(|pixel| [pixel[1], pixel[3]]).collect();
    // This sheet has a haze all round, and edges that are nearly as faint as a solid pixel may be.
    let mut soft = sheet.clone();
    soft.pixels_mut().for_each(|pixel| pixel[3] = if pixel[3] > 0 { 130 } else { 120 });
    let smooth = image::imageops::resize(&sheet, 2 * SIDE, 2 * SIDE, image::imageops::FilterType::Triangle);
    let saved = [
        write(SIDE, ColorType::Indexed, BitDepth::Eight, &palette, &indices),
        write(SIDE, ColorType::Rgba, BitDepth::Sixteen, &[], &deep),
        write(SIDE, ColorType::GrayscaleAlpha, BitDepth::Eight, &[], &grey),
        png(&soft),
        png(&scaled(&sheet, 2)),
        png(&scaled(&sheet, 3)),
        png(&smooth),
    ];
    assert_eq!(saved.map(|bytes| masks(&bytes)), [Skin::stock().masks.digest(); 7]);
}

#[test]
fn a_bad_sheet_is_refused_with_the_cell_and_the_reason() {
    let changed = |change: &dyn Fn(u32, u32, &mut Rgba<u8>)| {
        let mut sheet = template();
        sheet.enumerate_pixels_mut().for_each(|(x, y, pixel)| change(x, y, pixel));
        sheet
    };
    let tall = changed(&|x, y, pixel| pixel[3] |= if (x, y) == (70, 66) { 255 } else { 0 });
    let emptied = changed(&|x, y, pixel| pixel[3] &= if (x / CELL, y / CELL) == (0, 1) { 0 } else { 255 });
    for (bytes, expected) in [
        (png(&tall), "“saguaro” (row 3, column 3) has a solid pixel at 70, 66, outside its box of 14 × 25"),
        (png(&scaled(&tall, 2)), "at 140, 132, outside its box of 28 × 50"),
        (png(&emptied), "“jump” (row 2, column 1) has no solid pixel"),
        (png(&changed(&|_, _, pixel| pixel[3] = 255)), "No pixel is transparent"),
        (png(&RgbaImage::new(100, 100)), "It is 100 × 100 pixels. A sheet is 128 × 128"),
        (png(&RgbaImage::new(1152, 1152)), "up to 1024 × 1024"),
        (png(&template())[..900].into(), "damaged or cut short"),
        (b"GIF89a".into(), "not a PNG"),
        (vec![0; 1_000_001], "the limit is 1 MB"),
    ] {
        let reason = attach("bad", &bytes).unwrap_err();
        assert!(reason.starts_with("skins/bad.png cannot be used.") && reason.contains(expected), "{reason}");
        assert_eq!(refusal(&GAME, "skin=bad"), reason);
    }
}

#[test]
fn a_name_is_never_an_address() {
    for name in ["../cat", "https://example.org/cat.png", "a/b", "cat.jpg", "a b", &"c".repeat(41)] {
        assert!(refusal(&GAME, &format!("skin={name}")).contains("the name of a file in the site’s skins folder"));
    }
    attach("Cat", &png(&template())).unwrap();
    assert_eq!(settings(&GAME, "skin=Cat.PNG").text("skin"), settings(&GAME, "skin=Cat").text("skin"));
    assert!(refusal(&GAME, "skin=cat").contains("skins/cat.png, which is missing"));
}

/// Audits a course that is as fast and as crowded as the settings allow.
fn assert_passable(sheet: &[u8], variant: &str, least_speed: u32, seed: u64) {
    assert_ne!(masks(sheet), Skin::stock().masks.digest());
    let query = format!("skin=own&{variant}&min_speed={least_speed}&max_speed=20&acceleration=0.02&min_gap=100");
    let mut found = Findings::default();
    found.audit(&settings(&GAME, &query), seed, 6).unwrap_or_else(|cause| panic!("{query}: {cause}"));
    assert!(found.least_window >= Some(6), "{query}");
}

#[test]
fn the_shipped_skins_deal_no_certain_death() {
    for (name, variant) in [("cat", "mode=endless"), ("robot", "slow=1")] {
        assert_passable(&std::fs::read(format!("../../assets/skins/{name}.png")).unwrap(), variant, 9, 40);
    }
}

proptest! {
    #![proptest_config(cases(40))]
    #[test]
    fn no_accepted_sheet_deals_certain_death(
        seed in 0..1_000_000_u64,
        variant in prop::sample::select(&["mode=classic", "mode=endless", "slow=1"][..]),
        least_speed in 5..=20_u32,
    ) {
        assert_passable(&png(&generated(&mut Random::new(seed, 0))), variant, least_speed, seed);
    }
}

proptest! {
    #![proptest_config(cases(300))]
    #[test]
    fn a_damaged_png_is_refused_or_read_whole(at in 0..STOCK_SHEET.len(), bit in 0..8) {
        let mut bytes = STOCK_SHEET.to_vec();
        bytes[at] ^= 1_u8 << bit;
        prop_assert!(Skin::read(&bytes).ok().is_none_or(|skin| skin.sheet == Skin::stock().sheet));
    }
}

#[test]
fn the_sheet_is_what_collides() {
    let ticks_until_crash = |query: &str| {
        let mut run = session(&GAME, query, 7);
        while run.step() {}
        run.tick()
    };
    // Of the running poses only the tip of the tail is left.
    let mut sheet = template();
    sheet.enumerate_pixels_mut().filter(|(x, y, _)| *y < CELL && x % CELL > 3).for_each(|(.., pixel)| pixel[3] = 0);
    attach("tail", &png(&sheet)).unwrap();
    assert!(ticks_until_crash("skin=tail") > ticks_until_crash("") + 3);
}

#[test]
fn a_record_names_its_skin_and_says_when_its_masks_are_missing() {
    let digest = masks(&png(&template())) as u32;
    let record = survivor("skin=own", 300).record();
    assert!(record.settings.contains(&("skin".into(), format!("own.{digest:08x}"))));
    let text = record.encode();
    // Another thread has attached nothing.
    let reasons = std::thread::spawn(move || {
        let open = || Game::open_record(&[&GAME], &text).map(drop).map_err(|reason| reason.to_string());
        let missing = open();
        attach("own", &std::fs::read("../../assets/skins/cat.png").unwrap()).unwrap();
        let changed = open();
        attach("own", &png(&scaled(&template(), 2))).unwrap();
        [missing, changed, open()]
    });
    let [missing, changed, whole] = reasons.join().unwrap();
    assert_eq!(missing.unwrap_err(), "This game needs skins/own.png, which is missing here.");
    assert!(changed.unwrap_err().starts_with("This game was played with other outlines"));
    assert_eq!(whole, Ok(()));
}
