//! Quads that have been worked out once, and are kept to be drawn again.

use super::view::View;
use macroquad::math::Vec2;
use macroquad::models::Vertex;

/// So many still layers are kept. The oldest makes way.
const MOST_KEPT: usize = 2;

/// All that a still layer's picture follows from, beside the window.
#[derive(Clone, Copy, PartialEq)]
pub struct LayerKey {
    pub layer: &'static str,
    pub subject: &'static str,
    /// Two of its points on the screen, which fix its place, its size and its turn.
    pub anchors: [Vec2; 2],
}

struct StillLayer {
    key: LayerKey,
    view: View,
    vertices: Vec<Vertex>,
}

#[derive(Default)]
pub(super) struct StillLayers(Vec<StillLayer>);

pub(super) fn copy_moved(from: &[Vertex], to: &mut Vec<Vertex>, pixels: Vec2) {
    let shift = pixels.extend(0.0);
    to.extend(from.iter().map(|corner| Vertex { position: corner.position + shift, ..*corner }));
}

impl StillLayers {
    pub fn get(&self, key: LayerKey, view: View) -> Option<&[Vertex]> {
        let layer = self.0.iter().find(|layer| layer.key == key && layer.view == view)?;
        Some(&layer.vertices)
    }

    pub fn keep(&mut self, key: LayerKey, view: View, vertices: Vec<Vertex>) {
        if self.0.len() == MOST_KEPT {
            self.0.remove(0);
        }
        self.0.push(StillLayer { key, view, vertices });
    }
}
