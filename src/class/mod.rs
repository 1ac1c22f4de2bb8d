//! What kind of thing each mention refers to.

pub(crate) mod neural;
