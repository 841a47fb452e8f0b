//! Keeps an open editor's drawing in storage, so that a reload or a restart at the same address finds it again.

use super::Drawing;
use arcade_core::link;
use arcade_core::{Digest, Scope};
use game_api::{Request, Requests, Scene};

fn key(scene: &Scene) -> String {
    let address = link::query(&scene.settings.parameters(&[Scope::Rules]));
    format!("blocks:draft:{:016x}", Digest::default().bytes(address.as_bytes()).finish())
}

pub fn read(scene: &Scene) -> Option<Drawing> {
    Drawing::of_draft(&scene.storage.get(&key(scene))?)
}

/// With no drawing, removes the draft.
pub fn keep(drawing: Option<&Drawing>, scene: &Scene, out: &mut Requests) {
    out.push(Request::Store { key: key(scene), value: drawing.map(Drawing::draft) });
}
