//! Which key is where. The game names a letter's key by its place on a US keyboard, as Windows and
//! macOS do. X11 names it by what it types, so there the layout is asked for and undone.

use crate::platform::Event;

/// The letter keys' places, and the X11 code of the first in each row.
const ROWS: [(&str, u8); 3] = [("QWERTYUIOP", 24), ("ASDFGHJKL", 38), ("ZXCVBNM", 52)];
const ONE_KEY: u8 = 10;
const SPACE_BAR: u8 = 65;

pub struct Layout {
    /// The places whose keys type ASCII, each with that character as a capital.
    legends: Vec<(char, char)>,
    /// The digits take Shift, so their keys are known only by what they type.
    pub shifts_digits: bool,
}

impl Layout {
    pub fn current() -> Layout {
        // A server that numbers its keys in some other way is taken for a US one.
        let typed =
            typed_by_code().filter(|typed| typed.get(usize::from(SPACE_BAR)) == Some(&b' '));
        let at = |code: u8| typed.as_ref()?.get(usize::from(code)).copied();
        let places = ROWS.into_iter().flat_map(|(row, first)| row.chars().zip(first..));
        let legend = |(place, code): (char, u8)| {
            let typed = Some(at(code).unwrap_or(place as u8)).filter(u8::is_ascii_graphic)?;
            Some((place, typed.to_ascii_uppercase().into()))
        };
        Layout {
            legends: places.filter_map(legend).collect(),
            shifts_digits: at(ONE_KEY).is_some_and(|typed| !typed.is_ascii_digit()),
        }
    }

    pub fn place_of(&self, legend: char) -> Option<char> {
        self.legends.iter().find(|pair| pair.1 == legend).map(|pair| pair.0)
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.legends.iter().map(|&(place, legend)| Event::Legend(place, legend))
    }
}

/// The Latin-1 character that each key code types without Shift, or else 0.
#[cfg(target_os = "linux")]
fn typed_by_code() -> Option<Vec<u8>> {
    use x11rb::{connection::Connection, protocol::xproto::ConnectionExt};
    let (server, _) = x11rb::connect(None).ok()?;
    let first = server.setup().min_keycode;
    let map = server.get_keyboard_mapping(first, SPACE_BAR.checked_sub(first)? + 1).ok()?;
    let map = map.reply().ok()?;
    let unshifted = map.keysyms.iter().step_by(map.keysyms_per_keycode.max(1).into());
    let typed = unshifted.map(|&symbol| u8::try_from(symbol).unwrap_or(0));
    Some(std::iter::repeat_n(0, first.into()).chain(typed).collect())
}

#[cfg(not(target_os = "linux"))]
fn typed_by_code() -> Option<Vec<u8>> {
    None
}
