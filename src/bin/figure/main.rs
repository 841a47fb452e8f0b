//! Figures as a wasm program, for an iframe before Play and for Node. The Cargo features choose its games.

#![no_main]
#![allow(unsafe_code)]

mod bridge;
#[cfg(feature = "pictures")]
mod exploring;
#[cfg(feature = "pictures")]
mod pictures;

use arcade_core::link::parse_query;
use bridge::answer;
use figure::read_link;
use pocket_arcade::ILLUSTRATORS;

/// The text's first line is a query, with the parameters.
#[unsafe(no_mangle)]
extern "C" fn figure_read() {
    answer(&|_, text| {
        let (query, text) = text.split_once('\n').unwrap_or_default();
        read_link(ILLUSTRATORS, text, &parse_query(query))
    });
}

#[unsafe(no_mangle)]
extern "C" fn figure_open(time: f64) {
    answer(&|service, link| service.open(ILLUSTRATORS, link, time as u64));
}

#[cfg(feature = "pictures")]
#[unsafe(no_mangle)]
extern "C" fn explorable_open(time: f64) {
    answer(&|service, link| match service.supply(ILLUSTRATORS, link)? {
        Some(request) => Ok(request),
        None => service.explore(pocket_arcade::EXPLAINERS, link, time as u64),
    });
}
