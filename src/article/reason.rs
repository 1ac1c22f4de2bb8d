//! Why a phrase takes its article.

use crate::document::{Document, Slot};

pub fn explain(_document: &Document, _slot: &mut Slot) {}
