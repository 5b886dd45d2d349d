//! The one queue in which input waits.

use std::collections::VecDeque;

use super::Input;

/// The most entries of each sort that may wait. This bounds the memory that a flood of keys takes.
const CAPACITY: usize = 1 << 16;

/// Input that has not been acted on yet, oldest first.
///
/// An entry is *new* until it is looked at, which is at once unless a thread is still working. It
/// is *held* if the page that it was meant for asked it to wait, as couple does while it shows a
/// mismatch. Held entries stay with their page even if the help or the menu opens over it.
///
/// A page is identified by its depth in the stack of pages. Only the top page gets input, so the
/// queue is always in this order: the held entries by rising depth, and then the new ones.
#[derive(Default)]
pub(crate) struct InputQueue {
    entries: VecDeque<Entry>,
}

struct Entry {
    input: Input,
    /// The depth of the page that holds it, or `None` if it is new.
    held_by: Option<usize>,
}

impl InputQueue {
    /// Returns true if no more new input should be pushed.
    pub(crate) fn is_full(&self) -> bool {
        self.entries.len() - self.held_count() >= CAPACITY
    }

    pub(crate) fn push(&mut self, input: Input) {
        self.entries.push_back(Entry { input, held_by: None });
    }

    /// Takes the oldest new input.
    pub(crate) fn pop(&mut self) -> Option<Input> {
        let entry = self.entries.remove(self.held_count())?;
        Some(entry.input)
    }

    /// Iterates over the new input, oldest first.
    pub(crate) fn new_input(&self) -> impl Iterator<Item = Input> {
        self.entries.range(self.held_count()..).map(|entry| entry.input)
    }

    /// Drops the oldest `count` of the new input.
    pub(crate) fn skip(&mut self, count: usize) {
        let first = self.held_count();
        self.entries.drain(first..first + count);
    }

    /// Keeps `input` for the top page, which is at `depth`.
    pub(crate) fn hold(&mut self, input: Input, depth: usize) {
        let held_count = self.held_count();
        if held_count < CAPACITY {
            self.entries.insert(held_count, Entry { input, held_by: Some(depth) });
        }
    }

    /// Returns the oldest input that the page at `depth` holds, and leaves it in the queue.
    pub(crate) fn peek_held(&self, depth: usize) -> Option<Input> {
        let entry = self.entries.get(self.count_held_below(depth))?;
        if entry.held_by == Some(depth) { Some(entry.input) } else { None }
    }

    /// Removes the input that [`InputQueue::peek_held`] has just returned.
    pub(crate) fn remove_held(&mut self, depth: usize) {
        self.entries.remove(self.count_held_below(depth));
    }

    /// Drops what the pages at `depth` and above hold.
    pub(crate) fn drop_held_from(&mut self, depth: usize) {
        self.entries.drain(self.count_held_below(depth)..self.held_count());
    }

    fn held_count(&self) -> usize {
        self.entries.partition_point(|entry| entry.held_by.is_some())
    }

    fn count_held_below(&self, depth: usize) -> usize {
        self.entries.partition_point(|entry| entry.held_by.is_some_and(|holder| holder < depth))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Key;

    fn key(ch: char) -> Input {
        Input::Key(Key::Char(ch))
    }

    #[test]
    fn held_input_stays_with_its_page_while_new_input_passes() {
        let mut queue = InputQueue::default();
        queue.push(key('n'));
        queue.hold(key('a'), 0);
        queue.hold(key('b'), 0);
        queue.hold(key('c'), 2);

        assert_eq!(queue.peek_held(1), None);
        assert_eq!(queue.peek_held(2), Some(key('c')));
        queue.drop_held_from(1);
        assert_eq!(queue.peek_held(2), None);
        assert_eq!(queue.pop(), Some(key('n')));
        assert_eq!(queue.pop(), None);
        assert_eq!(queue.peek_held(0), Some(key('a')));
        queue.remove_held(0);
        assert_eq!(queue.peek_held(0), Some(key('b')));
    }
}
