//! Plays the whole game with no window: real events go in, and the page's mirror comes out.

mod admiral;
mod battleship;
mod dodge;
mod forge;
mod layout;
mod links;
mod monster;
mod saving;
mod visitor;
