//! Keeps what the model read in recent windows, so that an edit costs only the windows that it changes.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use crate::model::{Reading, Window};

/// Enough for the longest text, at about 40 KB each.
const CAPACITY: usize = 2048;

/// A window, with its reading once some thread has made it.
pub struct Entry {
    pub window: Arc<Window>,
    pub reading: OnceLock<Reading>,
}

#[derive(Default)]
pub struct Cache {
    /// Each entry, with the tick at which it was last asked for.
    entries: FxHashMap<Arc<Window>, (Arc<Entry>, u64)>,
    tick: u64,
}

impl Cache {
    pub fn entry(&mut self, window: Window) -> Arc<Entry> {
        self.tick += 1;
        let window = Arc::new(window);
        let fresh = || (Arc::new(Entry { window: Arc::clone(&window), reading: OnceLock::new() }), 0);
        let (entry, used) = self.entries.entry(Arc::clone(&window)).or_insert_with(fresh);
        *used = self.tick;
        Arc::clone(entry)
    }

    /// Forgets old windows once there are too many. Those that a plan still holds stay.
    pub fn trim(&mut self) {
        if self.entries.len() > CAPACITY {
            let recent = self.tick - CAPACITY as u64 / 8;
            self.entries.retain(|_, (entry, used)| *used > recent || Arc::strong_count(entry) > 1);
        }
    }
}
