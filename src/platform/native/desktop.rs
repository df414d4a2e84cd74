//! What the window needs from the desktop, and miniquad does not see to.

use crate::platform::{Event, Mirror, Node, Phase, Role, Typing};
use macroquad::math::Vec2;
use macroquad::miniquad::{conf::Icon, window};

/// The most of the screen's width and height that the window opens on.
const SHARE_OF_SCREEN: f32 = 0.9;

pub fn window_icon() -> Option<Icon> {
    Some(Icon {
        small: *include_bytes!(concat!(env!("OUT_DIR"), "/icon-16.rgba")),
        medium: *include_bytes!(concat!(env!("OUT_DIR"), "/icon-32.rgba")),
        big: *include_bytes!(concat!(env!("OUT_DIR"), "/icon-64.rgba")),
    })
}

pub struct Desktop {
    has_input_method: bool,
}

impl Desktop {
    pub fn open() -> Desktop {
        // Except on macOS, miniquad takes the size that it is asked for as device pixels.
        let scale = window::dpi_scale();
        if let Some(screen) = system::screen_size()
            && scale > 1.0
        {
            let size = scaled_to_fit(window::screen_size().into(), scale, screen);
            window::set_window_size(size.x as u32, size.y as u32);
            // An X11 window manager keeps it on the screen itself.
            if cfg!(windows) {
                let corner = (screen - size) / 2.0;
                window::set_window_position(corner.x as u32, corner.y as u32);
            }
        }
        Desktop { has_input_method: true }
    }

    /// An input method takes letters for itself, so it is on only while a text box has the focus.
    pub fn suit_the_keyboard_to(&mut self, mirror: &Mirror) {
        let is_typing = has_focused_text_box(&mirror.nodes, mirror);
        if self.has_input_method != is_typing {
            self.has_input_method = is_typing;
            window::set_ime_enabled(is_typing);
        }
    }
}

fn scaled_to_fit(size: Vec2, scale: f32, screen: Vec2) -> Vec2 {
    let largest_scale = (screen * SHARE_OF_SCREEN / size).min_element();
    (size * scale.min(largest_scale)).round()
}

fn has_focused_text_box(nodes: &[Node], mirror: &Mirror) -> bool {
    nodes.iter().any(|node| match &node.role {
        // A square such as B7, or a number, needs no input method.
        Role::Textbox(look) => node.id == mirror.focus && look.typing == Typing::Words,
        _ => has_focused_text_box(&node.children, mirror),
    })
}

/// Keeps hold of the mouse while its button is down, so that a release outside the window arrives.
pub fn follow_the_mouse(events: &[Event]) {
    for event in events {
        match event {
            Event::Pointer(mouse) if mouse.phase == Phase::Down => system::capture_mouse(true),
            Event::Pointer(mouse) if mouse.phase == Phase::Up => system::capture_mouse(false),
            Event::Blur => system::capture_mouse(false),
            _ => {}
        }
    }
}

#[cfg(windows)]
mod system {
    use macroquad::math::{Vec2, vec2};
    use windows_sys::Win32::UI::Input::KeyboardAndMouse as input;
    use windows_sys::Win32::UI::WindowsAndMessaging as metrics;

    /// Less the task bar.
    pub fn screen_size() -> Option<Vec2> {
        // SAFETY: it takes and returns plain numbers.
        let metric = |which| unsafe { metrics::GetSystemMetrics(which) } as f32;
        let size = vec2(metric(metrics::SM_CXFULLSCREEN), metric(metrics::SM_CYFULLSCREEN));
        if size.min_element() > 0.0 { Some(size) } else { None }
    }

    pub fn capture_mouse(is_held: bool) {
        // SAFETY: the only handle comes straight from Windows, and a null one is allowed.
        unsafe {
            if is_held {
                input::SetCapture(input::GetActiveWindow());
            } else {
                input::ReleaseCapture();
            }
        }
    }
}

#[cfg(not(windows))]
mod system {
    use macroquad::math::Vec2;

    #[cfg(target_os = "linux")]
    pub fn screen_size() -> Option<Vec2> {
        use x11rb::connection::Connection;
        let (server, number) = x11rb::connect(None).ok()?;
        let screen = server.setup().roots.get(number)?;
        Some(Vec2::new(screen.width_in_pixels.into(), screen.height_in_pixels.into()))
    }

    /// macOS scales the window itself.
    #[cfg(not(target_os = "linux"))]
    pub fn screen_size() -> Option<Vec2> {
        None
    }

    /// X11 and macOS do this themselves.
    pub fn capture_mouse(_is_held: bool) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::math::vec2;

    #[test]
    fn the_window_grows_with_the_scale_but_stays_on_the_screen() {
        let size = vec2(1280.0, 720.0);
        assert_eq!(scaled_to_fit(size, 2.0, vec2(3840.0, 2160.0)), vec2(2560.0, 1440.0));
        assert_eq!(scaled_to_fit(size, 2.0, vec2(2560.0, 1600.0)), vec2(2304.0, 1296.0));
    }

    #[test]
    fn only_a_text_box_with_the_focus_wants_an_input_method() {
        let role = Role::Textbox(Default::default());
        let text_box = Node { role, id: Some(1), ..Node::default() };
        let button = Node { role: Role::Button, id: Some(2), ..Node::default() };
        let dialog =
            Node { role: Role::Dialog, children: vec![text_box, button], ..Node::default() };
        for (focus, is_typing) in [(Some(1), true), (Some(2), false), (None, false)] {
            let mirror = Mirror { nodes: vec![dialog.clone()], focus, ..Mirror::default() };
            assert_eq!(has_focused_text_box(&mirror.nodes, &mirror), is_typing, "{focus:?}");
        }
    }
}
