//! A list of rows, one of which is selected.

use super::area::{Area, BOLD, DIM};
use super::text_field::TextField;
use crate::grid::Dir;
use crate::input::{Input, Key, RowClick};
use crate::screen::{DescribedField, Description, Screen, Style};
use crate::text::{Lang, clip, pad, width};
use crate::tr;

/// The number of rows that Page Up and Page Down move by.
const PAGE_STEP: usize = 10;

/// The columns that the `> ` before the selected row takes.
pub(super) const MARKER_WIDTH: usize = 2;

/// The arrows after values line up, but a value wider than this does not push the others out.
const MAX_ALIGNED_VALUE_WIDTH: usize = 32;

/// The columns that the arrows on both sides of a value take.
const ARROWS_WIDTH: usize = " <  > ".len();

/// The most rows that are read out at once to a player who cannot see.
const DESCRIBED_ROWS: usize = 30;

/// A group that starts among this many rows parts the controls of a list from its entries.
const TOP_ROWS: usize = 3;

const SWATCH: &str = "   ";

/// One row of a list: a key, a label and a note, each in its own column.
#[derive(Clone, Default)]
pub(super) struct ListRow {
    /// The name of the key that activates the row, if there is one.
    pub(super) key: String,
    pub(super) label: String,
    pub(super) note: String,
    pub(super) note_type: NoteType,
    /// The style of a patch of colour in place of the key.
    pub(super) swatch: Option<Style>,
    /// True if an empty row should come before this one when there is room.
    pub(super) starts_group: bool,
}

#[derive(Clone, Default)]
pub(super) enum NoteType {
    #[default]
    Text,
    /// A value with arrows beside it that change it.
    Value,
    /// Text that the player is typing, in place of the note.
    Editing(TextField),
}

impl ListRow {
    pub(super) fn new(label: impl Into<String>, note: impl Into<String>) -> Self {
        Self { label: label.into(), note: note.into(), ..Self::default() }
    }

    /// Words the row, as in `Bell: on` or `Records, key r`.
    fn in_words(&self, lang: Lang) -> String {
        let mut words = self.label.trim_end_matches(':');
        // The brackets that make a row look like a button are not worth hearing.
        if let Some(inside) = words.strip_prefix("[ ").and_then(|rest| rest.strip_suffix(" ]")) {
            words = inside;
        }
        let mut words = words.to_owned();
        if !matches!(self.note.trim(), "" | "-") {
            words += &format!(": {}", self.note.trim());
        }
        let key = &self.key;
        if !key.is_empty() {
            words += &tr!(lang, "  {key} 키", "  key {key}");
        }
        words
    }

    /// Gives the row its digit, if `index` is that of one of the first nine rows.
    pub(super) fn numbered(mut self, index: usize) -> Self {
        if index < 9 {
            self.key = (index + 1).to_string();
        }
        self
    }
}

/// Returns the index of the [`ListRow::numbered`] row that `key` activates.
pub(super) fn index_of_digit(key: Key) -> Option<usize> {
    let Key::Char(ch) = key else { return None };
    let number = ch.to_digit(10)? as usize;
    number.checked_sub(1)
}

/// Input that a list leaves for its page to act on. It concerns the selected row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ListEvent {
    /// Enter, Space or a click.
    Activate,
    Left,
    Right,
    OtherKey(Key),
}

/// The state of a list. The rows themselves are made for each frame, and only those in view.
#[derive(Default)]
pub(super) struct List {
    pub(super) selected: usize,
}

/// The widths of the columns of the rows in view.
struct Columns {
    key: usize,
    label: usize,
    /// The room between the arrows of a value, unless that value is wider.
    value: usize,
}

impl List {
    /// Moves the selection among `count` rows, or returns an event for the page to act on.
    pub(super) fn handle(&mut self, input: Input, count: usize) -> Option<ListEvent> {
        let last = count.saturating_sub(1);
        let current = self.selected.min(last);
        let input = match input.dir() {
            Some(dir) => Input::Key(Key::Arrow(dir)),
            None => input,
        };
        let target = match input {
            Input::Key(Key::Arrow(Dir::Up) | Key::Char('k')) => {
                current.checked_sub(1).unwrap_or(last)
            }
            Input::Key(Key::Arrow(Dir::Down) | Key::Char('j') | Key::TAB) => {
                (current + 1) % (last + 1)
            }
            Input::Wheel(Dir::Up) => current.saturating_sub(1),
            Input::Wheel(Dir::Down) => current + 1,
            Input::Key(Key::PageUp) => current.saturating_sub(PAGE_STEP),
            Input::Key(Key::PageDown) => current + PAGE_STEP,
            Input::Key(Key::Home) => 0,
            Input::Key(Key::End) => last,
            Input::Row(index, _) => index,
            _ => current,
        };
        self.selected = target.min(last);

        match input {
            Input::Key(Key::Enter | Key::Char(' ')) | Input::Row(_, RowClick::Activate) => {
                Some(ListEvent::Activate)
            }
            Input::Key(Key::Arrow(Dir::Left)) | Input::Row(_, RowClick::PreviousValue) => {
                Some(ListEvent::Left)
            }
            Input::Key(Key::Arrow(Dir::Right)) | Input::Row(_, RowClick::NextValue) => {
                Some(ListEvent::Right)
            }
            Input::Key(key) => Some(ListEvent::OtherKey(key)),
            _ => None,
        }
    }

    /// Draws the screenful of the `count` rows that holds the selection. `make_row` takes an index.
    pub(super) fn draw(
        &self,
        mut area: Area,
        count: usize,
        make_row: &dyn Fn(usize) -> ListRow,
        screen: &mut Screen,
    ) {
        if let Some(description) = screen.description() {
            self.describe(count, make_row, area, description);
            return;
        }
        let scrolls = count > area.height();
        // A list that scrolls gives one row to the buttons for that, and one to a gap under its top rows.
        let has_top_rows =
            scrolls && (1..TOP_ROWS.min(count)).any(|index| make_row(index).starts_group);
        let reserved = usize::from(scrolls) + usize::from(has_top_rows);
        let rows_per_screen = area.height().saturating_sub(reserved).max(1);
        let selected = self.selected.min(count.saturating_sub(1));
        let first = selected / rows_per_screen * rows_per_screen;
        let end = count.min(first + rows_per_screen);
        let rows: Vec<ListRow> = (first..end).map(make_row).collect();

        let columns = Columns::measure(&rows, area);
        let group_count = rows.iter().filter(|row| row.starts_group).count();
        // If there is no room for every gap, the first ones are left out.
        let mut gaps_to_skip = (count + group_count).saturating_sub(area.height());
        if has_top_rows {
            gaps_to_skip = group_count.saturating_sub(1);
        }
        let is_double_spaced = area.is_roomy && 2 * count + group_count <= area.height();
        for (offset, row) in rows.iter().enumerate() {
            if is_double_spaced {
                area.top += 1;
            }
            if row.starts_group && gaps_to_skip > 0 {
                gaps_to_skip -= 1;
            } else if row.starts_group && offset > 0 {
                area.top += 1;
            }
            let index = first + offset;
            draw_row(row, index, index == selected, &columns, area, screen);
            area.top += 1;
        }

        if scrolls {
            let select = |index: usize| Input::Row(index.min(count - 1), RowClick::SelectOnly);
            screen.gotoxy(area.left + MARKER_WIDTH, area.bottom.saturating_sub(1).max(area.top));
            screen.clickable("[^]", DIM, select(first.saturating_sub(rows_per_screen)));
            let screen_number = first / rows_per_screen + 1;
            let screens = count.div_ceil(rows_per_screen);
            let place = tr!(
                area.lang,
                " {screens}쪽 중 {screen_number}쪽 ",
                " page {screen_number} of {screens} "
            );
            screen.paint(&place, DIM);
            screen.clickable("[v]", DIM, select(first + rows_per_screen));
        }
    }

    /// Describes the rows around the selection.
    fn describe(
        &self,
        count: usize,
        make_row: &dyn Fn(usize) -> ListRow,
        area: Area,
        description: &mut Description,
    ) {
        let list = description.list.get_or_insert_default();
        list.count = count;
        list.selected = self.selected.min(count.saturating_sub(1));
        list.first = list.selected - list.selected % DESCRIBED_ROWS;
        for index in list.first..count.min(list.first + DESCRIBED_ROWS) {
            let row = make_row(index);
            list.rows.push(row.in_words(area.lang));
            if let NoteType::Editing(field) = &row.note_type {
                let (before_cursor, after_cursor) = field.visible_parts(area.width);
                let label = row.label.clone();
                description.field = Some(DescribedField { label, before_cursor, after_cursor });
            }
        }
    }
}

impl Columns {
    fn measure(rows: &[ListRow], area: Area) -> Self {
        let key_width = |row: &ListRow| row.swatch.map_or(width(&row.key), |_| SWATCH.len());
        let widest_key = rows.iter().map(key_width).max().unwrap_or(0);
        let widest_label = rows.iter().map(|row| width(&row.label)).max().unwrap_or(0);
        let values = rows.iter().filter(|row| matches!(row.note_type, NoteType::Value));
        let widest_value = values.map(|row| width(&row.note)).max().unwrap_or(0);
        let widest_note = rows.iter().map(|row| width(&row.note)).max().unwrap_or(0);
        let key = if widest_key == 0 { 0 } else { widest_key + 2 };
        // Labels may take half of the width, and more if the notes do not need it.
        let spare = area.width.saturating_sub(MARKER_WIDTH + key + widest_note + ARROWS_WIDTH);
        Self {
            value: widest_value.min(MAX_ALIGNED_VALUE_WIDTH),
            key,
            label: (widest_label + 3).min(spare.max(area.width / 2)),
        }
    }
}

/// Draws `row` at the top of `area`.
fn draw_row(
    row: &ListRow,
    index: usize,
    is_selected: bool,
    columns: &Columns,
    area: Area,
    screen: &mut Screen,
) {
    let style_of = |style: Style| if is_selected { Style::PLAIN.reverse() } else { style };
    let plain = style_of(Style::PLAIN);
    screen.gotoxy(area.left, area.top);
    screen.clickable(&" ".repeat(area.width), plain, Input::Row(index, RowClick::Activate));
    screen.gotoxy(area.left, area.top).paint(if is_selected { "> " } else { "  " }, plain);
    match row.swatch {
        Some(style) => {
            screen.paint(SWATCH, style).paint(&pad("", columns.key - SWATCH.len()), plain)
        }
        None => screen.paint(&pad(&row.key, columns.key), style_of(BOLD)),
    };

    let after_key = area.width.saturating_sub(MARKER_WIDTH + columns.key);
    let has_note = !row.note.is_empty() || matches!(row.note_type, NoteType::Editing(_));
    let label_room = if has_note { columns.label.saturating_sub(1) } else { after_key };
    screen.paint(&pad(&clip(&row.label, label_room), columns.label), plain);

    let note_room = after_key.saturating_sub(columns.label);
    match &row.note_type {
        NoteType::Text => {
            screen.paint(&clip(&row.note, note_room), plain);
        }
        NoteType::Value => {
            screen.clickable(" < ", style_of(DIM), Input::Row(index, RowClick::PreviousValue));
            // A value is padded to keep its arrows still, and that padding may be lost unmarked.
            let wanted = columns.value.max(width(&row.note));
            let room = note_room.saturating_sub(ARROWS_WIDTH).min(wanted);
            screen.paint(&pad(&clip(row.note.trim_end(), room), room), plain);
            screen.clickable(" > ", style_of(DIM), Input::Row(index, RowClick::NextValue));
        }
        NoteType::Editing(field) => {
            screen.paint("   ", plain);
            field.draw(note_room.saturating_sub(3), screen);
        }
    }
}
