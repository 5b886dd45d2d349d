//! Describes the board and its caption in words, for a player who cannot see them.

use grid_core::{Console, DescribedBoard, DescribedCell, Description, Grid, Pos, Table};

use super::annotations::{Caption, Marks};
use super::steering;
use crate::options::INVERT;
use crate::rules::{BLANK, Board};
use crate::text::{self, spoken};

/// The columns of a number of up to two digits, and of the space after it.
const CELL_WIDTH: usize = 3;

pub(super) fn describe<C: Console<Rules = Board>>(
    marks: &Marks,
    caption: Caption,
    table: &Table<C>,
    description: &mut Description,
) {
    let lang = table.lang();
    let board = table.state();
    let cell_at = |cell: Pos| {
        let tile = board.tiles()[cell];
        // A voice passes over a full stop, but would say "star" after every move.
        let symbol = if tile == BLANK { ".".to_owned() } else { tile.to_string() };
        DescribedCell { symbol, words: spoken::tile(lang, tile) }
    };
    if marks.step.is_some()
        && let Some(next_move) = marks.next_move
    {
        description.next_step =
            text::tips::next_key(lang, &steering::describe_key(next_move.key_dir, table));
    }
    description.board = Some(DescribedBoard {
        cells: Grid::from_fn(board.size(), cell_at),
        cell_width: CELL_WIDTH,
        selected: board.blank(),
        detail: String::new(),
    });

    description.title = spoken::board_size(lang, board.size());
    description.notes.push(caption.headline);
    if let Some(step) = marks.step.filter(|step| step.tile != BLANK) {
        description.notes.push(spoken::whereabouts(lang, board, step.tile));
    }
    description.notes.extend(caption.details);
    description.prompt = caption.hints.text();
    if !table.is_replay() {
        description
            .keys
            .push(spoken::how_keys_move(lang, INVERT.is_on(table.settings())).to_owned());
    }
    description.state.push(spoken::tiles_at_home(lang, board));
    let move_count = table.journal().line().len();
    description.state.push(match table.journal().start().target {
        Some(target) => text::game::fewest_moves_status(lang, move_count, target),
        None => text::game::untimed_status(lang, move_count),
    });
}
