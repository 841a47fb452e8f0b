//! The renderer draws a picture with macroquad: every shape is one quad of one mesh, and one shader gives it its form.
//! macroquad's own circles have twenty sides; these are exact at any size.

use image::RgbaImage;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use picture::{Area, Display, Form, Picture, Shape};
use std::rc::Rc;

pub const QUADS_PER_CALL: usize = 1024;

/// `shapes.frag` finds these codes in place of a corner radius.
const ELLIPSE: f32 = -1.0;
const SPRITE: f32 = -2.0;
const SILHOUETTE: f32 = -3.0;

pub struct Renderer {
    material: Material,
    mesh: Mesh,
    atlas_size: Vec2,
    /// Each atlas that has been drawn keeps its texture. A page has one for each game and each skin.
    textures: Vec<(Rc<RgbaImage>, Texture2D)>,
}

impl Renderer {
    pub fn load() -> Self {
        let over =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let pipeline_params = PipelineParams { color_blend: Some(over), ..Default::default() };
        let shader = ShaderSource::Glsl { vertex: include_str!("shapes.vert"), fragment: include_str!("shapes.frag") };
        let Ok(material) = load_material(shader, MaterialParams { pipeline_params, ..Default::default() }) else {
            panic!("the shader did not compile");
        };
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Self { material, mesh, atlas_size: Vec2::ONE, textures: Vec::new() }
    }

    fn texture(&mut self, atlas: &Rc<RgbaImage>) -> Texture2D {
        if let Some((_, texture)) = self.textures.iter().find(|(known, _)| Rc::ptr_eq(known, atlas)) {
            return texture.clone();
        }
        let texture = Texture2D::from_rgba8(atlas.width() as u16, atlas.height() as u16, atlas);
        self.textures.push((atlas.clone(), texture.clone()));
        texture
    }

    pub fn draw(&mut self, picture: &Picture, display: &Display) {
        if let Some(atlas) = &picture.atlas {
            self.mesh.texture = Some(self.texture(atlas));
            self.atlas_size = vec2(atlas.width() as f32, atlas.height() as f32);
        }
        clear_background(display.palette.paper.0.into());
        gl_use_material(&self.material);
        for batch in picture.shapes.chunks(QUADS_PER_CALL) {
            self.mesh.vertices.clear();
            self.mesh.indices.clear();
            batch.iter().for_each(|shape| self.add(shape, display.ratio));
            draw_mesh(&self.mesh);
        }
    }

    /// The canvas counts device pixels, so everything is scaled by `ratio` here.
    fn add(&mut self, shape: &Shape, ratio: f32) {
        let Area { w, h, .. } = shape.area;
        let (centre_x, centre_y) = shape.area.centre();
        // The margin leaves room for the soft edge.
        let margin = 0.5 / ratio;
        let (mut left, mut right, mut top, mut bottom) =
            (-w / 2.0 - margin, w / 2.0 + margin, -h / 2.0 - margin, h / 2.0 + margin);
        if let Some(clip) = shape.clip {
            (left, right) = (left.max(clip.x - centre_x), right.min(clip.x + clip.w - centre_x));
            (top, bottom) = (top.max(clip.y - centre_y), bottom.min(clip.y + clip.h - centre_y));
        }
        if left >= right || top >= bottom || w <= 0.0 || h <= 0.0 {
            return;
        }
        let (cos, sin) = shape.turn;
        let first = self.mesh.vertices.len() as u16;
        for (x, y) in [(left, top), (right, top), (right, bottom), (left, bottom)] {
            let (uv, normal, z) = match shape.form {
                Form::Sprite(sprite) | Form::Silhouette(sprite) => {
                    let kind = if shape.form == Form::Sprite(sprite) { SPRITE } else { SILHOUETTE };
                    let (across, down) = (f32::from(sprite.w) / w, f32::from(sprite.h) / h);
                    let texel =
                        vec2(f32::from(sprite.x) + (x + w / 2.0) * across, f32::from(sprite.y) + (y + h / 2.0) * down);
                    (texel, vec4(ratio / across, ratio / down, kind, self.atlas_size.x), self.atlas_size.y)
                }
                form => {
                    let radius = if let Form::Rectangle { radius } = form { radius.max(0.0) * ratio } else { ELLIPSE };
                    let form = vec4(w * ratio / 2.0, h * ratio / 2.0, radius, shape.stroke * ratio);
                    (vec2(x * ratio, y * ratio), form, 0.0)
                }
            };
            let position = vec3((centre_x + x * cos - y * sin) * ratio, (centre_y + x * sin + y * cos) * ratio, z);
            self.mesh.vertices.push(Vertex { position, uv, color: shape.colour.0, normal });
        }
        self.mesh.indices.extend_from_slice(&[first, first + 1, first + 2, first, first + 2, first + 3]);
    }
}
