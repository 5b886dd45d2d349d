//! Deals a game from the options that the player chose.

use anyhow::{Result, bail};
use grid_core::{DealRequest, Dice, Journal, Size, Start};

use super::saved_games;
use crate::deck::{self, DeckId};
use crate::game::{DeckInfo, Game};
use crate::options::GameParams;
use crate::rules::{Cards, Faces, Setup, sizes_within};
use crate::text;

/// Deals a game. `previous` is the game just played, if this one is the next with the same deck.
pub(super) fn new_game(
    params: &GameParams,
    previous: Option<&Journal<Game>>,
    request: &DealRequest,
) -> Result<Game> {
    let deck_id = match previous {
        Some(previous) => reusable_deck(previous.start(), request)?,
        None => find_deck(params, request)?,
    };
    let mut game = match &request.start {
        Start::Board(source) => Game::new(Cards::read(source)?, setup(params, previous)),
        Start::Seed(seed) | Start::Daily(seed) => match deck_id {
            Some(id) => deal_from_deck(id, *seed, params, previous, request)?,
            None => Game::new(Cards::deal(params.size, *seed), setup(params, previous)),
        },
    };
    game.board.names = params.names.clone();
    Ok(game)
}

/// Returns the setup for a new game. The sides take turns to start.
fn setup(params: &GameParams, previous: Option<&Journal<Game>>) -> Setup {
    let mut setup = params.setup();
    if let Some(previous) = previous {
        setup.starter = previous.start().board.setup.next_starter();
    }
    setup
}

/// Looks for the deck that the options name, if they name one.
fn find_deck(params: &GameParams, request: &DealRequest) -> Result<Option<DeckId>> {
    let Some(named) = &params.deck else { return Ok(None) };
    let folder = request.store.folder().map(deck::folder);
    let id = DeckId::find(
        &named.name_or_path,
        named.columns.as_deref(),
        folder.as_deref(),
        request.lang,
    )?;
    Ok(Some(id))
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
    id: DeckId,
    seed: u64,
    params: &GameParams,
    previous: Option<&Journal<Game>>,
    request: &DealRequest,
) -> Result<Game> {
    let deck = id.load(request.lang)?;
    let setup = setup(params, previous);
    let wanted_pairs = params.size.area() / 2;

    let mut dice = Dice::new(deck_seed(seed));
    let mut order: Vec<usize> = (0..deck.pairs.len()).collect();
    dice.shuffle(&mut order);
    // A chosen seed must give every player the same game, so only a random race follows progress.
    if request.is_random && setup.is_race() {
        let progress =
            saved_games::progress(&id.records_key(), previous, request.store, request.cancel);
        order = progress.order(&deck.pairs, &order, wanted_pairs);
    }

    let mut pairs = deck::pick_pairs(&deck.pairs, &order, wanted_pairs);
    let cards = Cards::deal(size_to_fill(pairs.len(), params.size), seed);
    pairs.truncate(cards.pair_count());
    let faces = Faces::deal(&pairs, &cards, &mut dice);

    // The player is told of the lost lines once, and not before every game.
    let mut lost_lines = Vec::new();
    if previous.is_none() {
        lost_lines = deck.skipped.into_iter().filter(|line| line.reason.is_a_loss()).collect();
    }
    let mut game = Game::new(cards, setup);
    game.set_faces(faces, DeckInfo { id, wanted_size: params.size, lost_lines });
    Ok(game)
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
