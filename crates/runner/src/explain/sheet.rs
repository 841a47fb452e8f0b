//! The explorables link no decoder of PNG. The build decodes the stock sheet, and only a program that has the game's
//! figures too can attach a skin.

use crate::skin::{SKINS, Skin};
use crate::spec::{SPEC, settings};
use arcade_core::attachment::Attachment;
use arcade_core::text::{Text, text};
use arcade_core::{Settings, Spec};
use image::RgbaImage;
use std::rc::Rc;

/// This holds the width in four bytes, and then the pixels.
const DECODED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/sheet.rgba"));

static ATTACHED_SKINS: Attachment = Attachment { read: |_| Err(text!("figure.nothing")), ..SKINS };

pub static SETTINGS_ONLY: Spec = Spec {
    settings: &settings(&ATTACHED_SKINS),
    modes: SPEC.modes.split_at(2).0,
    buttons: &[],
    rules: &[],
    data: &[],
    ..SPEC
};

thread_local! {
    static STOCK: Rc<Skin> = {
        let (width, pixels) = DECODED.split_first_chunk().expect("a width");
        let sheet = RgbaImage::from_raw(u32::from_le_bytes(*width), u32::from_le_bytes(*width), pixels.into());
        Rc::new(sheet.and_then(|sheet| Skin::of_sheet(&sheet).ok()).expect("a valid stock sheet"))
    };
}

pub fn skin_of(settings: &Settings) -> Result<Rc<Skin>, Text> {
    Ok(ATTACHED_SKINS.contents(settings.text("skin"))?.unwrap_or_else(|| STOCK.with(Rc::clone)))
}
