//! The classic view, which is the original game's screen: rows of numbers, and then a prompt.

use grid_core::{ActionId, Console, Dir, Pos, Screen, Size, Style, Table, clip, width};

use super::annotations::{Caption, Marks};
use super::steering::key_name;
use crate::rules::{BLANK, Board};
use crate::text;
use crate::text::game::PromptKeys;

/// The columns from the start of one tile's number to the start of the next.
const CELL_WIDTH: usize = 8;
/// The columns that the widest number takes.
const NUMBER_WIDTH: usize = 2;
/// A click counts for a tile from this many columns before its number.
const CLICK_MARGIN: usize = 2;

/// The action that `grid-core` has for quitting.
const QUIT: ActionId = ActionId::new("quit");

fn tile_label(tile: u8) -> String {
    if tile == BLANK { "*".to_owned() } else { tile.to_string() }
}

/// Returns the line below the board, which lists the keys until it announces the win.
fn prompt<C: Console<Rules = Board>>(table: &Table<C>) -> String {
    if table.state().is_solved() {
        return text::game::win(table.lang()).to_owned();
    }
    let keys = PromptKeys {
        up: key_name(Dir::Up, table),
        down: key_name(Dir::Down, table),
        left: key_name(Dir::Left, table),
        right: key_name(Dir::Right, table),
        quit: table.key_for(QUIT),
    };
    text::game::prompt(table.lang(), &keys)
}

/// Returns the room for the board, the prompt with its cursor, and one row of the caption.
pub(super) fn needs<C: Console<Rules = Board>>(table: &Table<C>) -> Size {
    let size = table.state().size();
    let board_width = (size.width - 1) * CELL_WIDTH + NUMBER_WIDTH;
    let prompt_width = width(&prompt(table)) + 1;
    Size::new(board_width.max(prompt_width), size.height + 2)
}

/// Returns the number of rows that the window has for [`Caption::details`].
pub(crate) fn rows_for_details<C: Console<Rules = Board>>(table: &Table<C>) -> usize {
    // The prompt, the gap below it, the headline and the hints take a row each.
    let other_rows = table.state().size().height + 4;
    table.room().height.saturating_sub(other_rows)
}

/// Returns the cell of the board at `pointer`. It may be beyond the board's edge.
pub(super) fn cell_at(pointer: Pos) -> Pos {
    Pos::new((pointer.x + CLICK_MARGIN) / CELL_WIDTH, pointer.y)
}

pub(super) fn draw_board(board: &Board, marks: &Marks, screen: &mut Screen) {
    for (cell, &tile) in board.tiles().iter() {
        let style = tile_style(tile, cell, marks);
        screen.gotoxy(cell.x * CELL_WIDTH, cell.y).paint(&tile_label(tile), style);
    }
    for cell in &marks.way {
        screen.gotoxy(cell.x * CELL_WIDTH + NUMBER_WIDTH, cell.y).paint("...", Style::PLAIN.bold());
    }
    if let Some(step) = marks.step {
        let dot = if marks.way.contains(&step.to) { "." } else { "" };
        screen.gotoxy(step.to.x * CELL_WIDTH + NUMBER_WIDTH, step.to.y);
        screen.paint(&(text::steps::target_mark(step.tile) + dot), Style::PLAIN.bold());
    }
}

/// Reverse video marks the tile of a step. If no step is shown, it marks the next tile to slide.
fn tile_style(tile: u8, cell: Pos, marks: &Marks) -> Style {
    let mut style = Style::PLAIN;
    if marks.is_steps_tile(tile) {
        style = style.reverse();
    }
    if marks.is_next(cell) {
        style = if marks.step.is_none() { style.reverse() } else { style.underline().bold() };
    }
    style
}

/// Draws the prompt below the board, and leaves the cursor after it.
pub(super) fn draw_prompt<C: Console<Rules = Board>>(table: &Table<C>, screen: &mut Screen) {
    screen.gotoxy(0, table.state().size().height).print(&prompt(table)).rest_cursor();
}

/// Draws `caption` below the prompt, after a gap if there is room. Empty lines are left out.
pub(super) fn draw_caption(board_size: Size, caption: Caption, screen: &mut Screen) {
    let room = screen.size();
    let last_row = room.height.saturating_sub(1);
    let mut y = (board_size.height + 2).min(last_row);
    if !caption.headline.is_empty() {
        screen.gotoxy(0, y).paint(&clip(&caption.headline, room.width), Style::PLAIN.bold());
        y += 1;
    }
    for line in &caption.details {
        if !line.is_empty() {
            screen.gotoxy(0, y).print(&clip(line, room.width));
            y += 1;
        }
    }
    screen.gotoxy(0, y);
    caption.hints.within(room.width).draw(screen, Style::PLAIN.dim());
}

/// Returns the lines that the original game leaves on the terminal when it ends.
pub(crate) fn farewell_lines<C: Console<Rules = Board>>(table: &Table<C>) -> Vec<String> {
    let board = table.state();
    let mut lines = Vec::new();
    for row in board.tiles().rows() {
        let mut line = String::new();
        for &tile in row {
            line += &format!("{:CELL_WIDTH$}", tile_label(tile));
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.push(prompt(table));
    if board.is_solved() {
        lines.push(String::new());
    }
    lines.push(text::game::farewell(table.lang()).to_owned());
    lines
}
