//! The shared state that every page can read.

use std::rc::Rc;
use std::time::SystemTime;

use crate::grid::Size;
use crate::input::{ActionId, Control, Key, Keymap};
use crate::model::{AnyJournal, Attempt, Lesson, RulesInfo};
use crate::options::{OptionValues, common_settings};
use crate::records::RecordCache;
use crate::screen::{Look, Scheme, Screen};
use crate::text::Lang;

/// [`GameSpec::next_params`](crate::GameSpec::next_params), with its result encoded.
pub(crate) type NextOptions = fn(&dyn AnyJournal) -> Option<OptionValues>;

/// [`GameSpec::draw_sample`](crate::GameSpec::draw_sample), with the options encoded.
pub(crate) type DrawSample = fn(&OptionValues, Lang, &mut Screen);

/// [`GameSpec::draw_lesson_sample`](crate::GameSpec::draw_lesson_sample).
pub(crate) type DrawLessonSample = fn(&Lesson, Lang, &mut Screen);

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
    /// True if the system's locale is one whose terminals may draw a half block two columns wide.
    pub(crate) is_east_asian_locale: bool,
    /// The options that the player last chose. The menu's forms start from them.
    pub(crate) chosen_options: Rc<OptionValues>,
    pub(crate) draw_sample: Option<DrawSample>,
    pub(crate) draw_lesson_sample: Option<DrawLessonSample>,
}

impl Context {
    /// Returns true if the player has asked for words in place of pictures.
    pub(crate) fn is_accessible(&self) -> bool {
        common_settings::ACCESSIBLE.is_on(&self.settings)
    }

    /// Names `key` for the screen, or for the ear.
    pub(crate) fn key_name(&self, key: Key) -> String {
        if self.is_accessible() { key.spoken_name(self.lang) } else { key.name(self.lang) }
    }

    pub(crate) fn scheme(&self) -> Scheme {
        if self.has_few_colours {
            return Scheme::Terminal;
        }
        match common_settings::COLOURS.value(&self.settings) {
            "grey" => Scheme::Grey,
            "colour-blind" => Scheme::ColourBlind,
            "terminal" => Scheme::Terminal,
            _ => Scheme::Usual,
        }
    }

    pub(crate) fn look(&self, has_colour: bool) -> Look {
        let has_half_blocks = match common_settings::HALF_BLOCKS.value(&self.settings) {
            "on" => true,
            "off" => false,
            _ => !self.is_east_asian_locale && self.lang != Lang::Ko,
        };
        Look { has_colour, has_half_blocks, scheme: self.scheme() }
    }

    /// Names the first key that triggers `action` on a page with these `controls`, or gives `-` if
    /// no key does.
    pub(crate) fn key_for(&self, action: ActionId, controls: &[Control]) -> String {
        if let Some(control) = controls.iter().find(|control| control.action == action)
            && let Some(key) = self.keymap.keys_for(control, controls).first()
        {
            return self.key_name(*key);
        }
        "-".to_owned()
    }
}
