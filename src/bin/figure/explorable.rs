//! One game's explorables as a wasm program. It reads no record and no file, and so is small.

#![no_main]
#![allow(unsafe_code)]

mod bridge;
mod exploring;

#[unsafe(no_mangle)]
extern "C" fn explorable_open(time: f64) {
    bridge::answer(&|service, link| service.explore(pocket_arcade::EXPLAINERS, link, time as u64));
}
