//! The page's wasm: one macroquad loop. The host resumes it only when the shell has a new picture, so a still
//! screen costs nothing. Input and ticks do not wait for it; they come through `platform::bridge`.

use macroquad::miniquad::conf::{Platform, WebGLVersion};
use macroquad::window::next_frame;
use pocket_arcade::platform::bridge;
use pocket_arcade::platform::renderer::{QUADS_PER_CALL, Renderer};

fn configuration() -> macroquad::conf::Conf {
    let platform = Platform { webgl_version: WebGLVersion::WebGL2, ..Platform::default() };
    macroquad::conf::Conf {
        // The window's icon is left out, since a page has no use for one.
        miniquad_conf: macroquad::miniquad::conf::Conf { platform, icon: None, ..Default::default() },
        // macroquad wants one spare of each.
        draw_call_vertex_capacity: 4 * QUADS_PER_CALL + 1,
        draw_call_index_capacity: 6 * QUADS_PER_CALL + 1,
        ..Default::default()
    }
}

#[macroquad::main(configuration)]
async fn main() {
    bridge::report_panics();
    let mut renderer = Renderer::load();
    loop {
        bridge::with_frame(|shapes, display| renderer.draw(shapes, display));
        next_frame().await;
    }
}
