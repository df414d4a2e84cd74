//! The baseline for the page's speed: macroquad alone, drawing as many atlas sprites as the
//! benchmark asks for. It needs only gl.js.

use macroquad::prelude::*;
use std::sync::atomic::{AtomicU32, Ordering};

static SPRITES: AtomicU32 = AtomicU32::new(2030);
const WINDOW_WIDTH: u32 = 1280;
const WINDOW_HEIGHT: u32 = 720;
const ATLAS_SIDE: u16 = 2048;
const SIDE_IN_THE_ATLAS: f32 = 192.0;
const SIDE_ON_SCREEN: f32 = 66.0;
/// Each sprite is this far from the last, wrapping round, which scatters them over the window.
const STEP_ACROSS: u32 = 37;
const STEP_DOWN: u32 = 91;

// The benchmark calls this by its name, which no other symbol has.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn set_sprites(count: u32) {
    SPRITES.store(count, Ordering::Relaxed);
}

#[macroquad::main("Bare")]
async fn main() {
    // The first frame is as cheap as can be, for the time to it is a baseline too.
    clear_background(DARKBLUE);
    draw_rectangle(0.0, 0.0, 10.0, 10.0, WHITE);
    next_frame().await;

    let atlas = Texture2D::from_image(&Image::gen_image_color(ATLAS_SIDE, ATLAS_SIDE, ORANGE));
    loop {
        clear_background(DARKBLUE);
        for sprite in 0..SPRITES.load(Ordering::Relaxed) {
            let x = sprite * STEP_ACROSS % WINDOW_WIDTH;
            let y = sprite * STEP_DOWN % WINDOW_HEIGHT;
            let look = DrawTextureParams {
                dest_size: Some(Vec2::splat(SIDE_ON_SCREEN)),
                source: Some(Rect::new(0.0, 0.0, SIDE_IN_THE_ATLAS, SIDE_IN_THE_ATLAS)),
                ..DrawTextureParams::default()
            };
            draw_texture_ex(&atlas, x as f32, y as f32, WHITE, look);
        }
        next_frame().await;
    }
}
