//! The page behind the preview that has every skipped line and every pair of a file.

use grid_core::{GamePage, PageAction, PageContent, PageRequest, PageRow, RowInput, Style};

use crate::deck::{Deck, Pair, SkippedLine};
use crate::text;

pub(super) struct WholeListPage {
    skipped: Vec<SkippedLine>,
    pairs: Vec<Pair>,
}

impl WholeListPage {
    pub(super) fn new(deck: &Deck) -> Self {
        Self { skipped: deck.skipped.clone(), pairs: deck.pairs.clone() }
    }
}

impl GamePage for WholeListPage {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        let lang = request.lang;
        let mut rows = Vec::new();
        for skipped in &self.skipped {
            let mut row = PageRow::new(&skipped.text, text::decks::line_and_reason(lang, skipped));
            row.help = text::decks::skipped_line(lang, skipped);
            rows.push(row);
        }
        for (index, pair) in self.pairs.iter().enumerate() {
            let mut row =
                PageRow::new(format!("{} [{}]", index + 1, pair[0]), format!("[{}]", pair[1]));
            row.help = text::pair(pair);
            row.starts_group = index == 0;
            rows.push(row);
        }
        PageContent {
            title: lang.of(text::preview::WHOLE_LIST).to_owned(),
            lines: vec![(lang.of(text::preview::HOW_TO_MEND).to_owned(), Style::PLAIN.dim())],
            rows,
            ..PageContent::default()
        }
    }

    fn respond(&mut self, _row: usize, _input: RowInput, _request: &PageRequest) -> PageAction {
        PageAction::Stay
    }
}
