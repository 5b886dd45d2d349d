//! The keys that the player has rebound.

use std::collections::BTreeMap;

use super::{ActionId, Control, Key};

/// The keys of each action that the player has rebound. Other actions keep their default keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keymap {
    pub(crate) rebound: BTreeMap<ActionId, Vec<Key>>,
    /// The actions of the game's own page. Any other action belongs to a page such as the replay.
    pub(crate) game_actions: Vec<ActionId>,
}

impl Keymap {
    /// Finds the action that `key` is bound to on a page with these `controls`. If two share the
    /// key, a page's own key wins, then a rebound one, and then the first in the list.
    pub(crate) fn action_for(&self, key: Key, controls: &[Control]) -> Option<ActionId> {
        let bound = self.rebound_or_default_action(key, controls)?;
        if !self.rebound.contains_key(&bound) || !self.game_actions.contains(&bound) {
            return Some(bound);
        }
        // A key that was chosen for playing must not take a key from the replay or a review.
        for control in controls {
            let is_pages_own = !self.game_actions.contains(&control.action);
            if is_pages_own && self.bound_keys(control).contains(&key) {
                return Some(control.action);
            }
        }
        Some(bound)
    }

    fn rebound_or_default_action(&self, key: Key, controls: &[Control]) -> Option<ActionId> {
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
    /// action with no key but Esc, it gets the one that was replaced.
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
            if remaining.iter().all(|&old| old == Key::Esc)
                && let Some(replaced) = replaced
            {
                remaining.insert(0, replaced);
            }
            self.rebound.insert(other.action, remaining);
        }
        self.rebound.insert(control.action, keys);
    }

    /// Drops the bindings that cannot work. Esc always closes a page, so only quitting may name it.
    /// The menu gets its default key back if it has none, since only the menu can rebind keys.
    /// Returns true if Esc was taken from an action.
    pub(crate) fn drop_unusable_bindings(&mut self) -> bool {
        let mut has_dropped_esc = false;
        for (&action, keys) in &mut self.rebound {
            if action != ActionId::QUIT {
                has_dropped_esc |= keys.contains(&Key::Esc);
                keys.retain(|&key| key != Key::Esc);
            }
        }
        if self.rebound.get(&ActionId::MENU).is_some_and(Vec::is_empty) {
            self.rebound.remove(&ActionId::MENU);
        }
        has_dropped_esc
    }
}

#[test]
fn trading_a_key_back_and_forth_leaves_each_action_with_one() {
    let pages = [Control::global(true).to_vec()];
    let mut keymap = Keymap::default();
    keymap.rebind(&Control::MENU, Key::Char('q'), &pages);
    assert_eq!(keymap.action_for(Key::Char('m'), &pages[0]), Some(ActionId::QUIT));
    keymap.rebind(&Control::QUIT, Key::Char('q'), &pages);
    assert_eq!(keymap.action_for(Key::Char('m'), &pages[0]), Some(ActionId::MENU));
    assert_eq!(keymap.action_for(Key::Char('q'), &pages[0]), Some(ActionId::QUIT));
}
