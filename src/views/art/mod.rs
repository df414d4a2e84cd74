//! Pictures that several screens show, put together from sprites.

pub mod anvil;
pub mod confetti;
pub mod crew;
mod emblems;
pub mod glimpse;
pub mod pedestal;
pub mod portrait;
pub mod ribbon;
pub mod rival;
pub mod room;
pub mod seascape;
pub mod sunburst;
pub mod treasure;
pub mod weapon;
