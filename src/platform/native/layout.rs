//! Which key is where. The game names a letter's key by its place on a US keyboard, as Windows and
//! macOS do. X11 names it by what it types, so there the layout is asked for and undone.

use crate::platform::Event;

struct KeyRow {
    places: &'static str,
    /// The X11 code of its first key. The others follow on.
    first_code: u8,
}

const ROWS: [KeyRow; 3] = [
    KeyRow { places: "QWERTYUIOP", first_code: 24 },
    KeyRow { places: "ASDFGHJKL", first_code: 38 },
    KeyRow { places: "ZXCVBNM", first_code: 52 },
];
const ONE_KEY: u8 = 10;
const SPACE_BAR: u8 = 65;

/// A letter's place whose key types ASCII.
struct Keycap {
    place: char,
    /// What it types, as a capital.
    legend: char,
}

pub struct KeyboardLayout {
    keycaps: Vec<Keycap>,
    /// The digits take Shift, so their keys are known only by what they type.
    pub shifts_digits: bool,
}

impl KeyboardLayout {
    pub fn current() -> KeyboardLayout {
        let mut typed = typed_by_code().unwrap_or_default();
        // A server that numbers its keys in some other way is taken for a US one.
        if typed.get(usize::from(SPACE_BAR)) != Some(&b' ') {
            typed.clear();
        }
        let typed_by = |code: u8| typed.get(usize::from(code)).copied();

        let mut keycaps = Vec::new();
        for row in ROWS {
            for (place, code) in row.places.bytes().zip(row.first_code..) {
                let legend = typed_by(code).unwrap_or(place).to_ascii_uppercase();
                if legend.is_ascii_graphic() {
                    keycaps.push(Keycap { place: place.into(), legend: legend.into() });
                }
            }
        }
        let shifts_digits = typed_by(ONE_KEY).is_some_and(|character| !character.is_ascii_digit());
        KeyboardLayout { keycaps, shifts_digits }
    }

    pub fn place_of(&self, legend: char) -> Option<char> {
        let keycap = self.keycaps.iter().find(|keycap| keycap.legend == legend)?;
        Some(keycap.place)
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.keycaps.iter().map(|keycap| Event::Legend(keycap.place, keycap.legend))
    }
}

/// The Latin-1 character that each key code types without Shift, or else 0.
#[cfg(target_os = "linux")]
fn typed_by_code() -> Option<Vec<u8>> {
    use x11rb::{connection::Connection, protocol::xproto::ConnectionExt};
    let (server, _) = x11rb::connect(None).ok()?;
    let first = server.setup().min_keycode;
    let count = SPACE_BAR.checked_sub(first)? + 1;
    let request = server.get_keyboard_mapping(first, count).ok()?;
    let mapping = request.reply().ok()?;
    let symbols_per_key = usize::from(mapping.keysyms_per_keycode.max(1));
    let mut typed = vec![0; first.into()];
    for symbols in mapping.keysyms.chunks(symbols_per_key) {
        let unshifted = symbols[0];
        typed.push(u8::try_from(unshifted).unwrap_or(0));
    }
    Some(typed)
}

#[cfg(not(target_os = "linux"))]
fn typed_by_code() -> Option<Vec<u8>> {
    None
}
