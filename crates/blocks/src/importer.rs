//! Opens a fumen that is pasted, picked or dropped.

use crate::{fumen, study_link, study_parameters};
use arcade_core::text::Text;
use game_api::{Destination, Importer, Request};

pub const IMPORTER: Importer = Importer {
    recognises: |_| false,
    destination: |text| Some(link_to(text)?.map(|link| Destination { link, holds_file: true })),
    open: |text, _, out| Some(link_to(text)?.map(|link| out.push(Request::open(link)))),
    collections: None,
};

fn link_to(text: &str) -> Option<Result<String, Text>> {
    Some(fumen::find(text)?.map(|code| study_link(study_parameters(&code))).map_err(Text::from))
}
