//! Plays the whole game with no window: real events go in, and the page's mirror comes out.

mod access;
mod admiral;
mod battleship;
#[allow(dead_code)] // the benchmark uses the rest
#[path = "../bots/mod.rs"]
mod bots;
mod charges;
mod chests;
mod collecting;
mod colour;
mod daily;
mod disk;
mod dodge;
mod earlier_rules;
mod ending;
mod film;
mod focus;
mod forge;
mod friends;
mod fuzz;
mod harbour;
mod layout;
mod links;
mod loading;
mod monster;
mod pairs;
mod photo;
mod pressing;
mod sailing;
mod saving;
mod scrolling;
mod sharing;
mod tour;
mod transfer;
mod truth;
mod upgrading;
mod visitor;
mod voyage;
