//! Deals a game from the options that the player chose.

use std::sync::Arc;

use anyhow::{Result, bail};
use grid_core::{DealRequest, Dice, Journal, Pos, Size, Start};

use super::namesakes;
use crate::deck::{self, Deck, DeckId, OpenedDeck, Pair, built_in};
use crate::game::{DeckInfo, FileReport, Game};
use crate::learning::{day_of, progress_from_saved_games};
use crate::options::{DEFAULT_SIZE, GameParams};
use crate::reading::read_cards;
use crate::rules::{Cards, Faces, Setup, sizes_within};
use crate::{text, view};

/// The boards that are tried in turn for faces which are too long for the usual one.
const SIZES_FOR_LONG_FACES: [Size; 4] =
    [Size::new(3, 4), Size::new(2, 4), Size::new(2, 3), Size::new(2, 2)];

/// Deals a game. `previous` is the game just played, if this one is the next with the same deck.
pub(super) fn new_game(
    params: &GameParams,
    previous: Option<&Journal<Game>>,
    request: &DealRequest,
) -> Result<Game> {
    let deck_id = match previous {
        Some(previous) => reusable_deck(previous.start(), request)?,
        None => {
            params.deck.as_ref().map(|named| named.find(request.store, request.lang)).transpose()?
        }
    };
    let mut game = match &request.start {
        Start::Board(source) => Game::new(read_cards(source)?, setup(params, previous)),
        Start::Seed(seed) | Start::Daily(seed) => match deck_id {
            Some(id) => deal_from_deck(&id, *seed, params, previous, request)?,
            None => {
                let cards = Cards::deal(params.size.unwrap_or(DEFAULT_SIZE), *seed);
                Game::new(cards, setup(params, previous))
            }
        },
    };
    game.board.names = params.names.clone();
    Ok(game)
}

/// Deals a game for the picture beside the menu, with about half of its pairs found. It reads no file,
/// so the cards of a player's own list all lie face down.
pub(super) fn sample_game(params: &GameParams, size: Size) -> Game {
    const SEED: u64 = 1;
    let cards = Cards::deal(size, SEED);
    let mut game = Game::new(cards, params.setup());
    if let Some(id) = &params.deck {
        let pairs = built_in::pairs(&id.name_or_path).unwrap_or_default();
        if pairs.len() < game.board.cards.pair_count() {
            game.board.setup.is_face_up = false;
            return game;
        }
        let faces = Faces::deal(&pairs, &game.board.cards, &mut Dice::new(SEED));
        game.set_faces(faces, DeckInfo { id: id.clone(), wanted_size: None, report: None });
    }
    // Pairs that are found fade when the cards lie face up, which would leave holes in the picture.
    if game.board.setup.is_face_up {
        return game;
    }
    let board = &mut game.board;
    let firsts: Vec<Pos> = board.cards.first_of_each_pair().step_by(2).collect();
    for (index, card) in firsts.into_iter().enumerate() {
        board.side_to_move = index % board.setup.players.sides();
        board.flip(card);
        board.flip(board.cards.partner(card));
    }
    game
}

/// Returns the setup for a new game. The sides take turns to start.
fn setup(params: &GameParams, previous: Option<&Journal<Game>>) -> Setup {
    let mut setup = params.setup();
    if let Some(previous) = previous {
        setup.starter = previous.start().board.setup.next_starter();
    }
    setup
}

/// Returns the deck of the `previous` game, or fails if its file is gone. After that failure,
/// `grid-core` shows the message and falls back on `Rules::redeal`.
fn reusable_deck(previous: &Game, request: &DealRequest) -> Result<Option<DeckId>> {
    let Some(id) = previous.deck_id() else { return Ok(None) };
    if !id.can_reload() {
        bail!(text::game::deck_is_gone(request.lang));
    }
    Ok(Some(id.clone()))
}

fn deal_from_deck(
    id: &DeckId,
    seed: u64,
    params: &GameParams,
    previous: Option<&Journal<Game>>,
    request: &DealRequest,
) -> Result<Game> {
    let OpenedDeck { mut id, deck, is_confirmed } = id.open(request.store, request.lang)?;
    // A game that is not saved leaves nothing by which its list could be recognised.
    let is_same_list =
        |previous: &Journal<Game>| namesakes::has_most_of(&deck, &previous.start().board.pairs());
    if !previous.is_some_and(is_same_list) {
        id.number = namesakes::number_of(&id, &deck, request.store);
    }
    let setup = setup(params, previous);
    let wanted_size = params.size.unwrap_or(DEFAULT_SIZE);

    let mut dice = Dice::new(deck_seed(seed));
    let mut order: Vec<usize> = (0..deck.pairs.len()).collect();
    dice.shuffle(&mut order);
    // A chosen seed must give every player the same game, so only a random race follows progress.
    if request.is_random && setup.is_race() {
        let progress = progress_from_saved_games(previous, request.store, request.cancel);
        order = progress.order(&deck.pairs, &order, day_of(request.date));
    }

    let mut pairs = deck::pick_pairs(&deck.pairs, &order, wanted_size.area() / 2);
    let mut size = size_to_fill(pairs.len(), wanted_size);
    if request.is_random && params.size.is_none() {
        size = size_that_shows_whole(&pairs, size);
    }
    let cards = Cards::deal(size, seed);
    pairs.truncate(cards.pair_count());
    let faces = Faces::deal(&pairs, &cards, &mut dice);

    // The player is told about the file once, and not before every game.
    let mut report = None;
    if previous.is_none() && !id.is_built_in() {
        let deck = Deck { pairs: Vec::new(), left_out: Vec::new(), ..deck };
        report = Some(FileReport { deck: Arc::new(deck), is_confirmed });
    }
    let mut game = Game::new(cards, setup);
    game.set_faces(faces, DeckInfo { id, wanted_size: params.size, report });
    Ok(game)
}

/// Returns the `usual` size if the first of `pairs` can be read on its cards, and otherwise the largest
/// board on which they can. Failing that, it is the smallest.
fn size_that_shows_whole(pairs: &[Pair], usual: Size) -> Size {
    let mut size = usual;
    for smaller in SIZES_FOR_LONG_FACES {
        if view::shows_whole(size, pairs[..size.area() / 2].as_flattened()) {
            break;
        }
        if smaller.area() <= size.area() {
            size = smaller;
        }
    }
    size
}

/// Derives the seed that picks a game's pairs. It must differ from the seeds of the shuffle and of
/// the computer's choices. The formula is arbitrary, but a change would alter every seeded game.
fn deck_seed(game_seed: u64) -> u64 {
    game_seed.rotate_left(32) ^ 0xdec
}

/// Returns `wanted` if `pair_count` pairs fill it, and otherwise the largest board that they do
/// fill. Of equally large boards, the squarest and then the widest is taken.
fn size_to_fill(pair_count: usize, wanted: Size) -> Size {
    /// The board may grow to this width, because no narrower one holds exactly five pairs.
    const WIDTH_FOR_FIVE_PAIRS: usize = 5;
    const ONE_PAIR: Size = Size::new(2, 1);

    let card_count = 2 * pair_count;
    if card_count >= wanted.area() {
        return wanted;
    }
    let mut sizes = sizes_within(Size::new(wanted.width.max(WIDTH_FOR_FIVE_PAIRS), wanted.height));
    sizes.retain(|size| size.area() <= card_count);
    let preference = |size: &Size| (size.area(), size.width.min(size.height), size.width);
    sizes.into_iter().max_by_key(preference).unwrap_or(ONE_PAIR)
}
