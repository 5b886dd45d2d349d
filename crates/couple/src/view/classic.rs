//! The screen of the original game, which must stay the same cell for cell.

use grid_core::{Pos, Screen, Size, Style};

use super::scene::{CardState, Scene};
use super::{panel, players};

/// The cells that belong to one card.
const CARD: Size = Size::new(5, 3);
/// The cell at which the first card's label starts. The cursor rests one column further.
const FIRST_LABEL: Pos = Pos::new(1, 2);
/// The place of the congratulation.
const ENDING: Pos = Pos::new(26, 22);
/// The panel starts in this column unless the board is too wide for that.
const PANEL_COLUMN: usize = 30;

pub(super) fn min_room(board: Size) -> Size {
    Size::new(panel_column(board) + panel::SIZE.width, panel::SIZE.height)
}

fn panel_column(board: Size) -> usize {
    const GAP: usize = 2;
    PANEL_COLUMN.max(board.width * CARD.width + GAP)
}

fn label_cell(card: Pos) -> Pos {
    Pos::new(FIRST_LABEL.x + card.x * CARD.width, FIRST_LABEL.y + card.y * CARD.height)
}

/// Finds the card that a click on `cell` is meant for. The rows above and below its label count.
pub(super) fn card_at(cell: Pos, board: Size) -> Option<Pos> {
    let first_row = FIRST_LABEL.y - 1;
    let card = Pos::new(cell.x / CARD.width, cell.y.checked_sub(first_row)? / CARD.height);
    board.contains(card).then_some(card)
}

pub(super) fn draw(scene: &Scene, screen: &mut Screen) {
    let size = scene.board.cards.size();
    for card in size.positions() {
        draw_card(scene, card, screen);
    }
    panel::draw(scene, Pos::new(panel_column(size), 0), screen);
    if let Some(ending) = &scene.notes.ending {
        let last_row = scene.room.height - 1;
        screen.gotoxy(ENDING.x, ENDING.y.min(last_row)).print(ending);
    }
    let selected = label_cell(scene.selected.unwrap_or_default());
    screen.gotoxy(selected.x + 1, selected.y).rest_cursor();
}

fn draw_card(scene: &Scene, card: Pos, screen: &mut Screen) {
    let face = scene.board.face(card);
    let is_face_up = scene.board.setup.is_face_up;
    let (mut label, mut style) = match scene.marks.states[card] {
        CardState::Hidden => (" ?".to_owned(), Style::PLAIN),
        CardState::Matched => (format!("[{face}]"), Style::PLAIN),
        CardState::Shown if !is_face_up => (format!("[{face}]"), Style::PLAIN),
        // Where every card shows, those that were picked must stand out.
        CardState::Up | CardState::Mismatched if is_face_up => {
            (format!("({face})"), Style::PLAIN.bold())
        }
        _ => (format!(" {face}"), Style::PLAIN),
    };
    if scene.board.setup.is_duel()
        && screen.has_colour()
        && let Some(side) = scene.board.owner(card)
    {
        style = players::side_style(side, screen);
    }
    if scene.marks.tipped.contains(&card) {
        label.push(' ');
        style = style.reverse();
    }
    let cell = label_cell(card);
    screen.gotoxy(cell.x, cell.y).paint(&label, style);
}
