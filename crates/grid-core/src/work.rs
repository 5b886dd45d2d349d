//! Slow work, and the wait for its answer.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use crate::Store;

/// Tells slow work that its answer is no longer wanted. The default is never set.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Whether to give up. Whatever the work returns after that is dropped.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Tells the work, and every clone, to give up.
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Work that waits for the host to give it a thread and the store.
pub(crate) type Job = Box<dyn FnOnce(&Store) + Send>;

/// An answer to come. Dropping this cancels the work, so a late answer has nowhere to go.
pub(crate) struct Pending<T> {
    answer: mpsc::Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Pending<T> {
    pub(crate) fn new(work: impl FnOnce(&Store, &Cancel) -> T + Send + 'static) -> (Self, Job) {
        let ((sender, answer), cancel) = (mpsc::channel(), Cancel::default());
        let told = cancel.clone();
        let job = move |store: &Store| {
            if !told.is_set() {
                _ = sender.send(work(store, &told));
            }
        };
        (Self { answer, cancel }, Box::new(job))
    }

    /// Ends the wait if the answer has come.
    pub(crate) fn take(wait: &mut Option<Self>) -> Option<T> {
        let answer = wait.as_ref()?.answer.try_recv().ok()?;
        *wait = None;
        Some(answer)
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.cancel.set();
    }
}
