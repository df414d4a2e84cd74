//! Plays the whole game with no window: real events go in, and the page's mirror comes out.

mod access;
mod admiral;
mod battleship;
mod dodge;
mod focus;
mod forge;
mod fuzz;
mod layout;
mod links;
mod monster;
mod saving;
mod transfer;
mod visitor;
mod voyage;
