//! What pressing a control asks for.
//!
//! Each screen has an enum of its own actions. The `Ui` carries them without knowing their types,
//! and hands each back to whoever asks for that type.

use crate::platform::ControlId;
use std::any::{Any, TypeId};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Action {
    /// Equal actions have one id, so it also tells a control from frame to frame.
    pub(super) id: ControlId,
    value: Rc<dyn Any>,
}

impl Action {
    pub fn new(value: impl Any + Hash) -> Action {
        Action { id: id_of(&value), value: Rc::new(value) }
    }

    /// The action, if it is of this type.
    pub fn get<T: Any + Copy>(&self) -> Option<T> {
        self.value.downcast_ref().copied()
    }
}

pub(super) fn id_of<T: Any + Hash>(value: &T) -> ControlId {
    let mut hasher = DefaultHasher::new();
    TypeId::of::<T>().hash(&mut hasher);
    value.hash(&mut hasher);
    hasher.finish() as ControlId
}
