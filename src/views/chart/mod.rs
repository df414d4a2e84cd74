//! Battleship's two grids and all that stands round them, for the game itself and for the Voyage.

mod battle;
mod boards;
mod calls;
pub mod dock;
pub mod firing;
pub mod grid;
mod learning;
mod names;
pub mod placing;
mod rival;
pub mod versus;
mod waters;

pub use battle::{Chart, Trim};
pub use learning::LearningCache;
pub use names::{Names, Persona};
pub use rival::Rival;
pub use waters::{Notes, square_in_question};
