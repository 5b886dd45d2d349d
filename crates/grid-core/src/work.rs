//! Slow work that runs on another thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};

use crate::storage::Store;

/// A flag that tells slow work that its result is no longer wanted. It starts unset.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Returns true if the work should stop. Whatever it returns after that is dropped.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Sets the flag, for this value and for all of its clones.
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Work that has yet to be given a thread.
pub(crate) type Job = Box<dyn FnOnce(&Store) + Send>;

/// A handle to the result of a [`Job`]. Dropping the handle cancels the job, so a result that
/// comes too late is never seen.
pub(crate) struct Task<T> {
    result: mpsc::Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Task<T> {
    /// Wraps `work` in a job, and returns that job with the handle to its result.
    pub(crate) fn new(work: impl FnOnce(&Store, &Cancel) -> T + Send + 'static) -> (Self, Job) {
        let (sender, receiver) = mpsc::channel();
        let cancel = Cancel::default();
        let task = Self { result: receiver, cancel: cancel.clone() };
        let job = move |store: &Store| {
            if !cancel.is_set() {
                // Sending fails only if the handle was dropped, and then nobody wants the result.
                _ = sender.send(work(store, &cancel));
            }
        };
        (task, Box::new(job))
    }

    /// If the task in `slot` has finished, empties the slot and returns the result.
    pub(crate) fn take_result(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.set();
    }
}

/// A few words on how far slow work has come, which the screen shows while the player waits.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Mutex<String>>);

impl Progress {
    /// Replaces the words, for this value and for all of its clones.
    pub fn set(&self, text: String) {
        if let Ok(mut current) = self.0.lock() {
            *current = text;
        }
    }

    pub(crate) fn get(&self) -> String {
        self.0.lock().map(|text| text.clone()).unwrap_or_default()
    }
}
