//! What several screens show.

pub mod arena;
pub mod art;
pub mod charges;
pub mod chart;
pub mod danger;
pub mod deck;
pub mod monster_sheet;
pub mod name_box;
pub mod page;
pub mod parts;
pub mod poster;
pub mod relics;
pub mod robots;
pub mod shelf;
pub mod ship;
pub mod venues;
pub mod weapon_card;
