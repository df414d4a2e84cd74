//! What every screen is handed: the save, messages, the one stack of dialogs, invitations, and the
//! way to other screens.

mod context;
pub mod dialogs;
mod emoji;
mod invitation;
mod link;
mod messages;
mod parcel;
mod place;
pub mod share;
mod words;

pub use context::{Context, Device};
pub use emoji::Emoji;
pub use invitation::{Invitation, Invitations};
pub use link::{Link, Reading};
pub use messages::DismissWarning;
pub use parcel::{DailyResult, Parcel};
pub use place::{GameKind, Place};
pub use words::{count, with_commas};
