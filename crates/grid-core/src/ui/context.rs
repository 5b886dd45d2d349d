//! The shared state that every page can read.

use std::rc::Rc;
use std::time::SystemTime;

use crate::grid::Size;
use crate::input::{ActionId, Control, Keymap};
use crate::model::{AnyJournal, Attempt, RulesInfo};
use crate::options::OptionValues;
use crate::records::RecordCache;
use crate::text::Lang;

/// [`GameSpec::next_params`](crate::GameSpec::next_params), with its result encoded.
pub(crate) type NextOptions = fn(&dyn AnyJournal) -> Option<OptionValues>;

/// The shared state that every page can read. Only the app changes it. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Context {
    pub(crate) rules: RulesInfo,
    pub(crate) lang: Lang,
    pub(crate) window: Size,
    pub(crate) date: SystemTime,
    /// The settings in force, from all their layers.
    pub(crate) settings: Rc<OptionValues>,
    pub(crate) keymap: Rc<Keymap>,
    pub(crate) records: Rc<RecordCache>,
    /// The exercises answered in lessons, oldest first.
    pub(crate) attempts: Rc<Vec<Attempt>>,
    /// The seed for the next random game that is started from the menu.
    pub(crate) next_seed: u64,
    pub(crate) next_options: NextOptions,
    pub(crate) has_menu: bool,
    /// True if the terminal supports only 16 colours.
    pub(crate) has_few_colours: bool,
}

impl Context {
    /// Names the first key that triggers `action` on a page with these `controls`, or gives `-` if
    /// no key does.
    pub(crate) fn key_for(&self, action: ActionId, controls: &[Control]) -> String {
        if let Some(control) = controls.iter().find(|control| control.action == action)
            && let Some(key) = self.keymap.keys_for(control, controls).first()
        {
            return key.name(self.lang);
        }
        "-".to_owned()
    }
}
