//! The keys that the player has rebound.

use std::collections::BTreeMap;

use super::{ActionId, Control, Key};

/// The keys of each action that the player has rebound. Other actions keep their default keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keymap {
    pub(crate) rebound: BTreeMap<ActionId, Vec<Key>>,
}

impl Keymap {
    /// Finds the action that `key` is bound to on a page with these `controls`. If two share the
    /// key, a rebound one wins over a default one, and otherwise the first in the list wins.
    pub(crate) fn action_for(&self, key: Key, controls: &[Control]) -> Option<ActionId> {
        let mut by_default = None;
        for control in controls {
            match self.rebound.get(&control.action) {
                Some(keys) if keys.contains(&key) => return Some(control.action),
                None if by_default.is_none() && control.default_keys.contains(&key) => {
                    by_default = Some(control.action);
                }
                _ => {}
            }
        }
        by_default
    }

    /// Lists the keys that trigger `control` on a page with these `controls`. A key that another
    /// control wins is left out.
    pub(crate) fn keys_for(&self, control: &Control, controls: &[Control]) -> Vec<Key> {
        let mut keys = self.bound_keys(control).to_vec();
        keys.retain(|&key| self.action_for(key, controls) == Some(control.action));
        keys
    }

    fn bound_keys(&self, control: &Control) -> &[Key] {
        match self.rebound.get(&control.action) {
            Some(keys) => keys,
            None => control.default_keys,
        }
    }

    /// Replaces the first key of `control` with `key`. `pages` holds the controls of every page.
    ///
    /// Any other action that has `key` on a page with `control` loses it. If that leaves the other
    /// action with no key, it gets the one that was replaced.
    pub(crate) fn rebind(&mut self, control: &Control, key: Key, pages: &[Vec<Control>]) {
        let mut keys = self.bound_keys(control).to_vec();
        // Esc always closes a page, so it is never handed to another action.
        let replaced = keys.first().copied().filter(|&first| first != Key::Esc);
        keys.retain(|&old| old != key && Some(old) != replaced);
        keys.insert(0, key);

        for page in pages {
            if !page.iter().any(|other| other.action == control.action) {
                continue;
            }
            let owner = self.action_for(key, page);
            let Some(other) = page.iter().find(|other| Some(other.action) == owner) else {
                continue;
            };
            if other.action == control.action {
                continue;
            }
            let mut remaining = self.keys_for(other, page);
            remaining.retain(|&old| old != key);
            if remaining.is_empty()
                && let Some(replaced) = replaced
            {
                remaining.push(replaced);
            }
            self.rebound.insert(other.action, remaining);
        }
        self.rebound.insert(control.action, keys);
    }
}
