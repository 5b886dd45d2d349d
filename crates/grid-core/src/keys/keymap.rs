//! The keys that the player has rebound.

use std::collections::BTreeMap;

use super::{Control, Key};

/// The keys of each control that no longer has its usual ones, by its name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keymap(pub(crate) BTreeMap<&'static str, Vec<Key>>);

impl Keymap {
    /// The one of `controls` that `key` names. A rebound key goes before a usual one.
    pub(crate) fn find<'a>(&self, key: Key, controls: &'a [Control]) -> Option<&'a Control> {
        let rebound =
            |control: &&Control| self.0.get(control.name).is_some_and(|keys| keys.contains(&key));
        let usual =
            |control: &&Control| control.keys.contains(&key) && !self.0.contains_key(control.name);
        controls.iter().find(rebound).or_else(|| controls.iter().find(usual))
    }

    /// The keys that name `control` where `controls` are at work. The first is the one shown.
    pub(crate) fn keys(&self, control: &Control, controls: &[Control]) -> Vec<Key> {
        let keys = self.0.get(control.name).map_or(control.keys, Vec::as_slice).iter().copied();
        keys.filter(|&key| self.find(key, controls).is_some_and(|it| it.name == control.name))
            .collect()
    }

    /// Puts `key` in the place of `control`'s first, on each of the `pages` where it works. A
    /// control that this leaves with no key gets the one that has come free.
    pub(crate) fn bind(&mut self, control: &Control, key: Key, pages: &[Vec<Control>]) {
        let mut keys = self.0.get(control.name).map_or(control.keys, Vec::as_slice).to_vec();
        let freed = keys.first().copied().filter(|&first| first != Key::Esc);
        keys.retain(|&old| old != key && Some(old) != freed);
        keys.insert(0, key);
        for page in pages.iter().filter(|page| page.iter().any(|it| it.name == control.name)) {
            let Some(other) = self.find(key, page).filter(|it| it.name != control.name) else {
                continue;
            };
            let mut rest = self.keys(other, page);
            rest.retain(|&old| old != key);
            if rest.is_empty() {
                rest.extend(freed);
            }
            self.0.insert(other.name, rest);
        }
        self.0.insert(control.name, keys);
    }
}
