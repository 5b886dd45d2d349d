//! A form: a list whose first rows are options that can be changed, followed by rows of buttons.

use super::area::Area;
use super::list::{List, ListEvent, ListRow, NoteType};
use super::text_field::{TextField, ends_typing};
use crate::input::{Input, Key};
use crate::options::{OptionSpec, OptionType, OptionValues};
use crate::screen::Screen;
use crate::text::{Lang, pad, printable, width};

pub(super) struct Form {
    pub(super) options: Vec<OptionSpec>,
    pub(super) list: List,
    /// If false, a text option can only be stepped through its suggestions.
    pub(super) allows_typing: bool,
    /// The text that is being typed into the selected row.
    draft: Option<TextField>,
    /// Why the values were refused. It is shown in place of the selected option's help.
    pub(super) error: Option<String>,
}

/// Something that the player did in a form, for its page to act on.
pub(super) enum FormEvent {
    Changed(OptionSpec, String),
    /// The button with this index was pressed.
    Pressed(usize),
}

impl Form {
    pub(super) fn new(options: Vec<OptionSpec>) -> Self {
        Self { options, list: List::default(), allows_typing: true, draft: None, error: None }
    }

    pub(super) fn is_typing(&self) -> bool {
        self.draft.is_some()
    }

    fn selected_option(&self) -> Option<OptionSpec> {
        self.options.get(self.list.selected).copied()
    }

    fn can_type_into(&self, option: &OptionSpec) -> bool {
        self.allows_typing && matches!(option.option_type, OptionType::Text { .. })
    }

    /// Handles input while the player is typing. Returns the new value once the typing ends.
    pub(super) fn handle_typing(&mut self, input: Input) -> Option<FormEvent> {
        let draft = self.draft.as_mut()?;
        if input == Input::Key(Key::Esc) {
            self.draft = None;
        } else if ends_typing(input) {
            // A terminal puts quotes around the path of a file that is dropped on it.
            let text = draft.text().trim().trim_matches(['"', '\'']).to_owned();
            self.draft = None;
            return Some(FormEvent::Changed(self.selected_option()?, text));
        } else {
            draft.handle(input);
        }
        None
    }

    /// Handles input while the player is not typing.
    pub(super) fn handle(
        &mut self,
        input: Input,
        values: &OptionValues,
        button_count: usize,
    ) -> Option<FormEvent> {
        let event = self.list.handle(input, self.options.len() + button_count);
        let Some(option) = self.selected_option() else {
            if event != Some(ListEvent::Activate) {
                return None;
            }
            return Some(FormEvent::Pressed(self.list.selected - self.options.len()));
        };

        let value = option.value(values);
        if self.can_type_into(&option) {
            match (event, input) {
                (Some(ListEvent::Activate), _) => {
                    self.draft = Some(TextField::new(value));
                    return None;
                }
                (_, Input::Key(Key::BACKSPACE | Key::Char('0'..='9')) | Input::Pasted(_)) => {
                    self.draft = Some(TextField::new(value));
                    return self.handle_typing(input);
                }
                _ => {}
            }
        }

        let listed = option.listed_values();
        let index = match (event?, listed.iter().position(|&other| other == value)) {
            (ListEvent::OtherKey(_), _) => return None,
            (_, None) => 0,
            (ListEvent::Left, Some(current)) => (current + listed.len() - 1) % listed.len(),
            (ListEvent::Right | ListEvent::Activate, Some(current)) => (current + 1) % listed.len(),
        };
        let new_value = listed.get(index)?;
        Some(FormEvent::Changed(option, new_value.to_string()))
    }

    pub(super) fn draw(
        &self,
        mut area: Area,
        values: &OptionValues,
        buttons: &[ListRow],
        lang: Lang,
        screen: &mut Screen,
    ) {
        area.key_hints(self.key_hints(lang), screen);
        if let Some(error) = &self.error {
            area.alert(error, screen);
        } else {
            let help = self.selected_option().map_or("", |option| lang.of(option.help));
            area.row_help(help, 0, screen);
        }

        let make_row = |index: usize| {
            if index < self.options.len() {
                return self.option_row(index, values, lang);
            }
            let button_index = index - self.options.len();
            let mut row = buttons[button_index].clone();
            row.starts_group |= button_index == 0;
            row
        };
        self.list.draw(area, self.options.len() + buttons.len(), &make_row, screen);
    }

    fn key_hints(&self, lang: Lang) -> &'static str {
        if self.is_typing() {
            return lang.pick("Enter 확인   Esc 취소", "Enter done   Esc cancel");
        }
        match self.selected_option() {
            Some(option) if self.can_type_into(&option) => lang.pick(
                "방향키 고르기, 바꾸기   Enter 직접 입력",
                "Arrows choose and change   Enter type",
            ),
            Some(_) => lang.pick("방향키 고르기, 바꾸기", "Arrows choose and change"),
            None => lang.pick("방향키 고르기   Enter 선택", "Arrows choose   Enter go"),
        }
    }

    fn option_row(&self, index: usize, values: &OptionValues, lang: Lang) -> ListRow {
        let option = &self.options[index];
        let label = lang.of(option.label);
        if index == self.list.selected
            && let Some(draft) = &self.draft
        {
            return ListRow {
                note_type: NoteType::Editing(draft.clone()),
                ..ListRow::new(label, "")
            };
        }
        let shown = printable(option.label_of(option.value(values), lang));
        let listed = option.listed_values();
        // Every value is padded to the same width, so that the arrow stays under the pointer.
        match listed.iter().map(|value| width(option.label_of(value, lang))).max() {
            Some(widest) => {
                ListRow { note_type: NoteType::Value, ..ListRow::new(label, pad(&shown, widest)) }
            }
            None => ListRow::new(label, format!("   {shown}")),
        }
    }
}
