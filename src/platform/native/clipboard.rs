//! The system's clipboard. miniquad's does nothing on macOS, and nowhere says whether it worked.

use super::HAS_WINDOW;
use arboard::Clipboard;
use std::cell::RefCell;
use std::sync::atomic::Ordering;

thread_local! {
    /// It is kept open, because on X11 the program that copied has to serve each paste.
    static CLIPBOARD: RefCell<Option<Clipboard>> = const { RefCell::new(None) };
}

/// Returns whether the text is now on the clipboard. Here, that is always known at once.
pub fn copy(text: &str) -> Option<bool> {
    if !HAS_WINDOW.load(Ordering::Relaxed) {
        return Some(false);
    }
    CLIPBOARD.with_borrow_mut(|clipboard| {
        if clipboard.is_none() {
            *clipboard = Clipboard::new().ok();
        }
        let Some(clipboard) = clipboard else { return Some(false) };
        Some(clipboard.set_text(text).is_ok())
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn nothing_is_copied_without_a_window() {
        assert_eq!(super::copy("sink-or-swarm --game dodge"), Some(false));
    }
}
