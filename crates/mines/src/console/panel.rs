//! Draws what stands under the field.

use grid_core::{Outcome, Rules, Screen, Table};

use super::Sweeper;
use crate::text;

pub(super) fn draw(sweeper: &Sweeper, table: &Table<Sweeper>, screen: &mut Screen) {
    if table.state().outcome() == Outcome::Won {
        let (top, (title, message)) =
            (sweeper.layout(table).bottom_row() + 1, text::victory(table.lang()));
        screen.gotoxy(2, top).print(title).gotoxy(2, top + 1).print(message);
    }
}
