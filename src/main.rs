//! The page's wasm: one macroquad loop. The host resumes it only when the shell has a new picture, so a still
//! screen costs nothing. Input and ticks do not wait for it; they come through `page::bridge`.

mod page;

use macroquad::texture::FilterMode;
use macroquad::window::next_frame;
use page::bridge;
use page::renderer::{QUADS_PER_CALL, Renderer};
use pocket_arcade::GAMES;
use shell::Arcade;

/// Gives the games that are linked in. The whole arcade also has their extras, and the menu with its tools.
fn program() -> (Arcade, Option<Box<dyn shell::Home>>) {
    #[cfg(feature = "home")]
    return (Arcade { games: GAMES, extras: pocket_arcade::EXTRAS }, Some(home::new()));
    #[cfg(not(feature = "home"))]
    (Arcade { games: GAMES, extras: &[] }, None)
}

fn configuration() -> macroquad::conf::Conf {
    macroquad::conf::Conf {
        // The host makes the canvas, so none of this has an effect. It is spelt out because the default links an icon.
        miniquad_conf: macroquad::miniquad::conf::Conf {
            window_title: String::new(),
            window_width: 0,
            window_height: 0,
            high_dpi: false,
            fullscreen: false,
            sample_count: 1,
            window_resizable: true,
            icon: None,
            platform: Default::default(),
        },
        update_on: None,
        default_filter_mode: FilterMode::Linear,
        // macroquad wants one spare of each.
        draw_call_vertex_capacity: 4 * QUADS_PER_CALL + 1,
        draw_call_index_capacity: 6 * QUADS_PER_CALL + 1,
    }
}

#[macroquad::main(configuration)]
async fn main() {
    bridge::report_panics();
    let mut renderer = Renderer::load();
    loop {
        bridge::with_frame(|picture, display| renderer.draw(picture, display));
        next_frame().await;
    }
}
