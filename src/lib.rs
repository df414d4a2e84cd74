//! Sink or Swarm is a game, not a library: nothing here is a supported API. The modules are
//! public only so that the project's own tests and benchmark can reach them.
//!
//! Imports point one way: `app` -> `screens` -> `views` -> `shell` -> `ui`, `audio`, `save` ->
//! `platform`. Anything may read `rules`, and `rules` reads nothing else. `docs/design.md` has the map.

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod audio;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod save;
mod screens;
mod shell;
#[doc(hidden)]
pub mod ui;
mod views;

#[doc(hidden)]
pub use app::run;
