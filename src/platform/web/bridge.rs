//! Calls into the page. `web/bridge.js` has the other end of each.

use serde::de::DeserializeOwned;
use serde_json::Value;

unsafe extern "C" {
    /// Seconds since 1970.
    pub safe fn page_clock() -> f64;
    /// Runs a JSON request, `[name, arguments...]`, and returns the length of its answer.
    fn page_call(request: *const u8, length: usize) -> usize;
    /// Copies that answer.
    fn page_answer(buffer: *mut u8);
    fn page_add_font(file: *const u8, length: usize);
    fn page_random(buffer: *mut u8, length: usize);
    fn page_load_sound(samples: *const f32, count: usize, rate: u32) -> usize;
    fn page_save_picture(
        name: *const u8,
        name_length: usize,
        pixels: *const u8,
        length: usize,
        width: usize,
    );
}

/// Sends a request that is already JSON, and returns the answer's bytes.
pub fn send(request: &str) -> Vec<u8> {
    // SAFETY: the page reads only the request, and writes exactly as many bytes as it announced.
    unsafe {
        let mut answer = vec![0; page_call(request.as_ptr(), request.len())];
        page_answer(answer.as_mut_ptr());
        answer
    }
}

pub fn call<T: DeserializeOwned>(request: Value) -> T {
    serde_json::from_slice(&send(&request.to_string())).expect("the page answers in kind")
}

/// Gives the page's text boxes the game's font, which is then downloaded only once.
pub fn lend_font(file: &[u8]) {
    // SAFETY: the page copies the file before it returns.
    unsafe { page_add_font(file.as_ptr(), file.len()) }
}

pub fn load_sound(samples: &[f32], rate: u32) -> usize {
    // SAFETY: the page copies the samples before it returns.
    unsafe { page_load_sound(samples.as_ptr(), samples.len(), rate) }
}

pub fn save_picture(name: &str, pixels: &[u8], width: usize) {
    // SAFETY: the page copies the name and the pixels before it returns.
    unsafe { page_save_picture(name.as_ptr(), name.len(), pixels.as_ptr(), pixels.len(), width) }
}

/// getrandom's custom backend, chosen in `.cargo/config.toml`.
#[unsafe(no_mangle)]
unsafe extern "Rust" fn __getrandom_v03_custom(
    buffer: *mut u8,
    length: usize,
) -> Result<(), getrandom::Error> {
    // SAFETY: getrandom passes a buffer of that length.
    unsafe { page_random(buffer, length) };
    Ok(())
}
