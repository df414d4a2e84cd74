//! Saves that have been set aside. Each stays until the player restores or deletes it.
//!
//! All that is known of one is in its name: `save.before-import-3-1798156800` was the third to be
//! set aside, at that second. The first release's names have no date.

use super::migrations::VERSION;
use crate::platform::Storage;
use crate::rules::calendar::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Unreadable,
    /// It is in this earlier version of the format, and has been migrated.
    Update {
        version: usize,
    },
    Import,
    Restore,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub(super) name: String,
    pub reason: Reason,
    pub at: Option<Moment>,
    number: u32,
}

impl Reason {
    fn in_name(name: &str) -> Option<Reason> {
        let mut reasons = vec![Reason::Unreadable, Reason::Import, Reason::Restore];
        // The latest first, because the prefix of version 1 also begins that of version 10.
        for version in (1..VERSION).rev() {
            reasons.push(Reason::Update { version });
        }
        reasons.into_iter().find(|reason| name.starts_with(&reason.prefix()))
    }

    fn prefix(self) -> String {
        match self {
            Reason::Unreadable => "save.unreadable".into(),
            Reason::Update { version } => format!("save.version-{version}"),
            Reason::Import => "save.before-import".into(),
            Reason::Restore => "save.before-restore".into(),
        }
    }
}

impl Kept {
    fn parse(name: String) -> Option<Kept> {
        if name == "save.earlier" {
            return Some(Kept { name, reason: Reason::Import, at: None, number: 0 });
        }
        let reason = Reason::in_name(&name)?;
        let after_prefix = &name[reason.prefix().len()..];
        let mut numbers = after_prefix.split('-').skip(1);
        let number = numbers.next().and_then(|digits| digits.parse().ok()).unwrap_or(1);
        let at = numbers.next().and_then(|digits| digits.parse().ok()).map(Moment);
        Some(Kept { name, reason, at, number })
    }

    fn is_later_than(&self, other: &Kept) -> bool {
        if self.number == other.number {
            self.name > other.name
        } else {
            self.number > other.number
        }
    }

    /// See [`list_of_pages`].
    pub(super) fn list_of_pages(&self) -> String {
        list_of_pages(&self.name)
    }

    /// Version 1 has none, and may take megabytes of reading to show that.
    pub(super) fn may_have_pages(&self) -> bool {
        self.at.is_some() && self.reason != Reason::Update { version: 1 }
    }
}

/// A head that is cut short may not name its pages any more. They are then listed under this name.
pub(super) fn list_of_pages(name_of_head: &str) -> String {
    name_of_head.replacen("save.", "save.pages-of-", 1)
}

/// The latest first.
pub(super) fn list(storage: &dyn Storage) -> Result<Vec<Kept>, String> {
    let mut list: Vec<Kept> = Vec::new();
    for name in storage.names()? {
        let Some(kept) = Kept::parse(name) else { continue };
        let place = list.partition_point(|other| other.is_later_than(&kept));
        list.insert(place, kept);
    }
    Ok(list)
}

/// The name for the next save to be set aside.
pub(super) fn next_name(
    reason: Reason,
    now: Moment,
    storage: &dyn Storage,
) -> Result<String, String> {
    let number = match list(storage)?.first() {
        Some(latest) => latest.number.saturating_add(1),
        None => 1,
    };
    Ok(format!("{}-{number}-{}", reason.prefix(), now.0))
}
