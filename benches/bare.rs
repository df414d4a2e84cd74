//! The baseline for the page's speed: macroquad alone, drawing as many atlas sprites as the
//! benchmark's swarm has robots and bullets. It needs only gl.js.

use macroquad::prelude::*;

#[macroquad::main("Bare")]
async fn main() {
    // The first frame is as cheap as can be, for the time to it is a baseline too.
    clear_background(DARKBLUE);
    draw_rectangle(0.0, 0.0, 10.0, 10.0, WHITE);
    next_frame().await;
    let atlas = Texture2D::from_image(&Image::gen_image_color(2048, 2048, ORANGE));
    loop {
        clear_background(DARKBLUE);
        for sprite in 0..2030 {
            let (x, y) = ((sprite * 37 % 1280) as f32, (sprite * 91 % 720) as f32);
            let (dest_size, source) =
                (Some(vec2(66.0, 66.0)), Some(Rect::new(0.0, 0.0, 192.0, 192.0)));
            draw_texture_ex(
                &atlas,
                x,
                y,
                WHITE,
                DrawTextureParams { dest_size, source, ..Default::default() },
            );
        }
        next_frame().await;
    }
}
