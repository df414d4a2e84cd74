//! Numbers in sentences.

use std::fmt::Display;

/// `1 shot`, `2 shots`.
pub fn count(number: impl Display, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}
