//! The frame of a page, and the one list.

use crate::keys::Input;
use crate::stage::Context;
use crate::{Dir, Key, Screen, Size, Style, clip, pad, width, wrap};

pub(super) const QUIET: Style = Style::PLAIN.dim();
pub(super) const STRONG: Style = Style::PLAIN.bold();

/// More than this is hard to read, however large the window.
const LARGEST: Size = Size::new(78, 32);

/// The rows that Page Up and Page Down go.
const LEAP: usize = 10;

/// The part of the window that is still free to draw on.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: usize,
    pub(super) top: usize,
    pub(super) width: usize,
    pub(super) bottom: usize,
}

impl Area {
    /// Draws a page's title and its way back.
    pub(super) fn titled(title: &str, cx: &Context, screen: &mut Screen) -> Self {
        let Size { width: columns, height: rows } = cx.window;
        let (wide, high) = (columns.saturating_sub(2).min(LARGEST.width), rows.min(LARGEST.height));
        let (left, top) = ((columns - wide) / 2, (rows - high) / 2);
        let back = cx.lang.pick("Esc 뒤로", "Esc back");
        screen.gotoxy(left, top).paint(title, STRONG);
        screen.gotoxy((left + wide).saturating_sub(width(back)), top).button(back, QUIET, Key::Esc);
        Self { left, top: top + 2, width: wide, bottom: top + high }
    }

    pub(super) fn rows(self) -> usize {
        self.bottom.saturating_sub(self.top)
    }

    /// Takes the top row, and puts the pen there.
    pub(super) fn line<'a>(&mut self, screen: &'a mut Screen) -> &'a mut Screen {
        self.top += 1;
        screen.gotoxy(self.left, self.top - 1)
    }

    pub(super) fn paragraph(&mut self, text: &str, style: Style, screen: &mut Screen) {
        for line in wrap(text, self.width) {
            self.line(screen).paint(&line, style);
        }
    }

    /// Takes the bottom rows for `text`, and a free one above them.
    pub(super) fn foot(&mut self, text: &str, style: Style, screen: &mut Screen) {
        let lines = wrap(text, self.width);
        self.bottom = self.bottom.saturating_sub(lines.len());
        for (y, line) in (self.bottom..).zip(lines) {
            screen.gotoxy(self.left, y).paint(&line, style);
        }
        self.bottom = self.bottom.saturating_sub(1);
    }
}

/// `items` side by side, in as few lines of `columns` as they need.
pub(super) fn flow(items: Vec<(String, String)>, columns: usize) -> Vec<Vec<(String, String)>> {
    let (mut lines, mut used): (Vec<Vec<_>>, _) = (Vec::new(), 0);
    for item in items {
        let wide = width(&item.0) + 1 + width(&item.1);
        match lines.last_mut().filter(|_| used + wide <= columns) {
            Some(line) => line.push(item),
            None => (used, _) = (0, lines.push(vec![item])),
        }
        used += wide + 3;
    }
    lines
}

#[derive(Clone, Default)]
pub(super) struct Row {
    /// The key that picks it.
    pub(super) key: String,
    pub(super) label: String,
    pub(super) note: String,
    /// Whether the note is a value that Left and Right change.
    pub(super) has_steps: bool,
    /// Whether the cursor rests after the note.
    pub(super) is_typed: bool,
    pub(super) starts_group: bool,
}

impl Row {
    pub(super) fn new(label: impl Into<String>, note: impl Into<String>) -> Self {
        Self { label: label.into(), note: note.into(), ..Self::default() }
    }

    pub(super) fn apart(self, starts_group: bool) -> Self {
        Self { starts_group, ..self }
    }
}

/// Which row is selected. The rows are made afresh for each frame, and only those in view.
#[derive(Default)]
pub(super) struct List {
    pub(super) selected: usize,
}

impl List {
    /// Moves the selection among `count` rows, or returns a key for the page to act on. Space and
    /// a click are Enter.
    pub(super) fn handle(&mut self, input: Input, count: usize) -> Option<Key> {
        let (last, mut pressed) = (count.saturating_sub(1), None);
        let at = self.selected.min(last);
        self.selected = match input {
            Input::Key(Key::Arrow(Dir::Up) | Key::Char('k')) => at.checked_sub(1).unwrap_or(last),
            Input::Key(Key::Arrow(Dir::Down) | Key::Char('j') | Key::TAB) => (at + 1) % (last + 1),
            Input::Wheel(Dir::Up) => at.saturating_sub(1),
            Input::Wheel(Dir::Down) => at + 1,
            Input::Key(Key::PageUp) => at.saturating_sub(LEAP),
            Input::Key(Key::PageDown) => at + LEAP,
            Input::Key(Key::Home) => 0,
            Input::Key(Key::End) => last,
            Input::Key(key) | Input::Row(_, key) => {
                pressed = Some(if key == Key::Char(' ') { Key::Enter } else { key });
                if let Input::Row(row, _) = input { row } else { at }
            }
            _ => at,
        }
        .min(last);
        pressed
    }

    pub(super) fn draw(
        &self,
        mut area: Area,
        count: usize,
        row: impl Fn(usize) -> Row,
        screen: &mut Screen,
    ) {
        let scrolls = count > area.rows();
        let shown = area.rows().saturating_sub(scrolls.into()).max(1);
        let selected = self.selected.min(count.saturating_sub(1));
        let first = selected / shown * shown;
        let rows: Vec<Row> = (first..count.min(first + shown)).map(row).collect();
        let has_gaps =
            !scrolls && count + rows.iter().filter(|row| row.starts_group).count() <= area.rows();
        let keys = rows
            .iter()
            .map(|row| width(&row.key))
            .max()
            .filter(|&most| most > 0)
            .map_or(0, |most| most + 2);
        let labels =
            rows.iter().map(|row| width(&row.label) + 3).max().unwrap_or(0).min(area.width / 2);
        for (place, row) in (first..).zip(&rows) {
            area.top += usize::from(has_gaps && row.starts_group && place > first);
            let is_selected = place == selected;
            let style = |style: Style| if is_selected { Style::PLAIN.reverse() } else { style };
            let (plain, pick) = (style(Style::PLAIN), Input::Row(place, Key::Enter));
            area.line(screen).clickable(&" ".repeat(area.width), plain, pick);
            screen
                .gotoxy(area.left, area.top - 1)
                .paint(if is_selected { "> " } else { "  " }, plain);
            let room = if row.note.is_empty() && !row.is_typed {
                area.width.saturating_sub(keys + 2)
            } else {
                labels.saturating_sub(1)
            };
            screen
                .paint(&pad(&row.key, keys), style(STRONG))
                .paint(&pad(&clip(&row.label, room), labels), plain);
            let room = area.width.saturating_sub(2 + keys + labels);
            if row.is_typed {
                let skipped =
                    row.note.char_indices().find(|&(at, _)| width(&row.note[at..]) < room);
                screen
                    .paint(&pad("", 3), plain)
                    .print(skipped.map_or("", |(at, _)| &row.note[at..]))
                    .rest_cursor();
                screen.print(" ");
            } else if row.has_steps {
                let step = |dir| Input::Row(place, Key::Arrow(dir));
                screen.clickable(" < ", style(QUIET), step(Dir::Left));
                screen.paint(&clip(&row.note, room.saturating_sub(6)), plain);
                screen.clickable(" > ", style(QUIET), step(Dir::Right));
            } else {
                screen.paint(&clip(&row.note, room), plain);
            }
        }
        if scrolls {
            let turn = |to: usize| Input::Row(to.min(count - 1), Key::OTHER);
            screen.gotoxy(area.left + 2, area.bottom.saturating_sub(1).max(area.top));
            screen.clickable("[^]", QUIET, turn(first.saturating_sub(shown)));
            screen.paint(&format!(" {}-{} / {count} ", first + 1, first + rows.len()), QUIET);
            screen.clickable("[v]", QUIET, turn(first + shown));
        }
    }
}
