//! The page on which a family sets up a game: its cards, its players and the computer.

use grid_core::{
    GamePage, Lang, PageAction, PageContent, PageRequest, PageRow, PageWidth, Params, RowInput,
    Scheme, Size, Style,
};

use super::{deck_list, step};
use crate::deck::{DeckId, pictures, tidy};
use crate::options::{DEFAULT_SIZE, GameParams};
use crate::rules::{Level, MAX_PLAYERS, Players, check_names};
use crate::text::{self, setup};
use crate::view::palette::side_colours;

const SIZES: [Size; 6] = [
    Size::new(3, 2),
    Size::new(4, 3),
    Size::new(4, 4),
    Size::new(5, 4),
    Size::new(6, 4),
    Size::new(6, 6),
];

const COMPUTERS: [Option<Level>; 4] =
    [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Perfect)];

const SWATCHES: [fn(Scheme) -> Style; MAX_PLAYERS] = [
    |scheme| side_colours(scheme, 0).bright,
    |scheme| side_colours(scheme, 1).bright,
    |scheme| side_colours(scheme, 2).bright,
    |scheme| side_colours(scheme, 3).bright,
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Deck,
    Size,
    People,
    Computer,
    Name(usize),
    Start,
}

/// Every row is always there, so that nothing moves under the pointer.
const ROWS: [Row; 9] = [
    Row::Deck,
    Row::Size,
    Row::People,
    Row::Computer,
    Row::Name(0),
    Row::Name(1),
    Row::Name(2),
    Row::Name(3),
    Row::Start,
];

#[derive(Default)]
pub(crate) struct SetupPage {
    /// The decks to choose from, where `None` is the numbers. It is empty until the page has opened.
    decks: Vec<Option<DeckId>>,
    params: GameParams,
    /// Every name that was typed, so that one comes back when its player does.
    names: [String; MAX_PLAYERS],
    /// The player whose name was just typed, if it is too long.
    refused: Option<usize>,
}

impl SetupPage {
    /// Begins with the cards and the players of the last game, or else with a few pictures for two.
    fn open(&mut self, request: &PageRequest) {
        self.decks = vec![None];
        self.decks.extend(deck_list::all_decks(request.store).into_iter().map(Some));
        let last = GameParams::decode(request.options).unwrap_or_default();
        self.params = last.with_default_cards();
        self.params.size = last.size;
        self.params.deck = last.deck;
        if self.params.deck.is_none() && self.params.size.is_none() {
            self.params.deck = Some(DeckId::named(pictures::NAME));
            self.params.size = Some(GameParams::SIZE_FOR_CHILDREN);
            if self.params.players == Players::ALONE {
                self.params.players = Players::People(2);
            }
        }
        for (slot, name) in self.names.iter_mut().zip(last.names) {
            *slot = name;
        }
    }

    fn computer(&self) -> Option<Level> {
        if let Players::Computer(level) = self.params.players { Some(level) } else { None }
    }

    fn size(&self) -> Size {
        self.params.size.unwrap_or(DEFAULT_SIZE)
    }

    /// Returns the options with the names of those who play.
    fn chosen(&self) -> GameParams {
        let players = self.params.players;
        let names =
            check_names(self.names[..players.people()].to_vec(), players).unwrap_or_default();
        GameParams { names, ..self.params.clone() }
    }

    fn describe(&self, row: Row, lang: Lang) -> PageRow {
        let choice = |label, value: String, help| PageRow {
            has_arrows: true,
            help: lang.of(help).to_owned(),
            ..PageRow::new(lang.of(label), value)
        };
        match row {
            Row::Deck => {
                let title = match &self.params.deck {
                    Some(id) => text::decks::title_with_part(lang, id),
                    None => lang.of(setup::NUMBERS).to_owned(),
                };
                choice(setup::DECK, title, setup::DECK_HELP)
            }
            Row::Size => choice(setup::SIZE, setup::size(lang, self.size()), setup::SIZE_HELP),
            Row::People => {
                let people = setup::people(lang, self.params.players.people());
                choice(setup::PEOPLE, people, setup::PEOPLE_HELP)
            }
            Row::Computer => choice(
                setup::COMPUTER,
                setup::computer(lang, self.computer()),
                setup::COMPUTER_HELP,
            ),
            Row::Name(side) => self.describe_player(side, lang),
            Row::Start => PageRow { starts_group: true, ..PageRow::new(lang.of(setup::START), "") },
        }
    }

    fn describe_player(&self, side: usize, lang: Lang) -> PageRow {
        let players = self.params.players;
        let mut row = PageRow::new(setup::name_label(lang, side), "-");
        row.starts_group = side == 0;
        if side < players.sides() {
            row.swatch = Some(SWATCHES[side]);
        }
        if players == Players::ALONE && side == 0 {
            row.note = lang.of(setup::PLAYS_ALONE).to_owned();
        } else if side < players.people() {
            let name = &self.names[side];
            let help = if self.refused.is_some() { setup::NAME_TOO_LONG } else { setup::NAME_HELP };
            row.note =
                if name.is_empty() { lang.of(setup::NO_NAME).to_owned() } else { name.clone() };
            row.text = Some(name.clone());
            row.help = lang.of(help).to_owned();
        } else if side < players.sides() {
            row.note = lang.of(setup::COMPUTER).to_owned();
        }
        row
    }

    fn set_name(&mut self, side: usize, typed: &str) {
        // A comma would split the name in two when the names are saved.
        let name = tidy(&typed.replace([',', '，'], " "));
        if check_names(vec![name.clone()], Players::People(2)).is_ok() {
            self.names[side] = name;
        } else {
            self.refused = Some(side);
        }
    }
}

impl GamePage for SetupPage {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        if self.decks.is_empty() {
            self.open(request);
        }
        PageContent {
            title: request.lang.of(setup::TITLE).to_owned(),
            rows: ROWS.into_iter().map(|row| self.describe(row, request.lang)).collect(),
            selected: ROWS.iter().position(|&row| Some(row) == self.refused.map(Row::Name)),
            accepts_text: self.refused.is_none(),
            width: PageWidth::Narrow,
            sample: Some(self.chosen().encode()),
            ..PageContent::default()
        }
    }

    fn respond(&mut self, row: usize, input: RowInput, _: &PageRequest) -> PageAction {
        let Some(&row) = ROWS.get(row) else { return PageAction::Stay };
        self.refused = None;
        match (row, &input) {
            (Row::Deck, _) => self.params.deck = step(&self.decks, &self.params.deck, &input),
            (Row::Size, _) => self.params.size = Some(step(&SIZES, &self.size(), &input)),
            (Row::People, _) => {
                let counts: Vec<usize> = (1..=MAX_PLAYERS).collect();
                let count = step(&counts, &self.params.players.people(), &input);
                self.params.players = Players::People(count);
            }
            (Row::Computer, _) => {
                let level = step(&COMPUTERS, &self.computer(), &input);
                self.params.players = level.map_or(Players::ALONE, Players::Computer);
            }
            (Row::Name(side), RowInput::Entered(typed)) => self.set_name(side, typed),
            (Row::Start, RowInput::Activate) => {
                return PageAction::StartGame(self.chosen().encode());
            }
            (Row::Name(_) | Row::Start, _) => {}
        }
        PageAction::Stay
    }
}
