//! Decks and the player's saved games together: the deal, the menu's list and the records.

use std::cell::RefCell;
use std::collections::HashSet;

use anyhow::Result;
use grid_core::{
    Cancel, Choices, Dice, Journal, Lang, Listed, Order, Size, Store, clip, plural, tr,
};

use crate::deck::{self, DeckId, built_in};
use crate::learning::{Progress, results};
use crate::rules::{Cards, Faces, Game, Setup, check_size, deck_of, deck_title};
use crate::text;

/// A value of `columns` that picks none. A row of the list needs it, to undo an earlier choice.
pub(super) const ANY_COLUMNS: &str = "-";

/// The most decks from earlier games that the menu lists.
const MOST_EARLIER: usize = 20;
const HARDEST: usize = 3;

pub(super) fn deal(
    order: &Order<Game>,
    id: DeckId,
    wanted: Size,
    setup: Setup,
    seed: u64,
) -> Result<Game> {
    let lang = order.lang;
    anyhow::ensure!(
        order.previous.is_none() || id.is_at_hand(),
        lang.pick(
            "카드 묶음 파일이 없어 같은 짝을 다시 섞었습니다",
            "The deck's file is gone, so these are the same pairs again."
        )
    );
    let (deck, count) = (id.load(lang)?, wanted.area() / 2);
    // Apart from the seeds of the shuffle and of the computer's choices.
    let mut dice = Dice::new(seed.rotate_left(32) ^ 0xdec);
    let mut places: Vec<usize> = (0..deck.pairs.len()).collect();
    dice.shuffle(&mut places);
    if order.is_random && setup.face_up && !setup.is_duel() {
        let progress = progress(&id.name(), order.store, order.previous.as_ref(), order.cancel);
        places = progress.order(&deck.pairs, &places, count);
    }
    let mut pairs = deck::draw(&deck.pairs, &places, count);
    let cards = Cards::deal(size_for(pairs.len(), wanted), seed);
    pairs.truncate(cards.size().area() / 2);
    let mut faces = Faces::laid(id, wanted, &pairs, &cards, &mut dice);
    if order.previous.is_none() {
        faces.losses = deck.skipped.into_iter().filter(|it| it.why.is_a_loss()).collect();
    }
    Ok(Game::new(cards, setup).with_faces(faces))
}

/// The largest and then the squarest board that so many pairs can fill.
fn size_for(pairs: usize, wanted: Size) -> Size {
    if 2 * pairs >= wanted.area() {
        return wanted;
    }
    // Five pairs fit on no narrower board.
    let largest = Size::new(wanted.width.max(5), wanted.height);
    let sizes =
        largest.positions().filter_map(|pos| check_size(Size::new(pos.x + 1, pos.y + 1)).ok());
    let rank = |size: &Size| (size.area(), size.width.min(size.height), size.width);
    sizes.filter(|size| size.area() <= 2 * pairs).max_by_key(rank).unwrap_or(Size::new(2, 1))
}

/// From the games played alone and face up with the deck of this name. `last` may be unsaved.
fn progress(name: &str, store: &Store, last: Option<&Journal<Game>>, cancel: &Cancel) -> Progress {
    let teaches = |kind: &str| {
        deck_of(kind).is_some_and(|(deck, rest)| {
            deck == name && (rest == "face up" || rest.starts_with("face up pause"))
        })
    };
    let is_last = |game: &Journal<Game>| last.is_some_and(|it| it.started() == game.started());
    let saved = store.games::<Game>(teaches).take_while(|_| !cancel.is_set());
    let saved = saved.filter(|game| !is_last(game)).map(|game| results(&game));
    let games: Vec<_> = last.map(results).into_iter().chain(saved).collect();
    let mut progress = Progress::default();
    games.into_iter().rev().filter(|it| !it.is_empty()).for_each(|results| progress.add(results));
    progress
}

/// The decks of earlier games whose names are `wanted`, the latest first, and each name once.
fn played(store: &Store, wanted: impl Fn(&str) -> bool) -> Vec<DeckId> {
    let seen = RefCell::new(HashSet::new());
    let is_new = |kind: &str| {
        deck_of(kind)
            .is_some_and(|(name, _)| wanted(name) && seen.borrow_mut().insert(name.to_owned()))
    };
    let games = store.games::<Game>(is_new);
    games.filter_map(|game| Some(game.start().faces.as_ref()?.deck.clone())).collect()
}

pub(super) fn listed(store: &Store, lang: Lang) -> Vec<Listed> {
    let plain = |deck: &str| DeckId { deck: deck.to_owned(), columns: None };
    let folder = store.folder().map(deck::folder);
    let files = folder.iter().flat_map(|folder| deck::files_in(folder));
    let mut decks = built_in::TITLES.map(|known| plain(known.0)).to_vec();
    decks.extend(files.filter_map(|path| path.to_str().map(plain)));
    let earlier = played(store, |name| built_in::title(name).is_none()).into_iter();
    let earlier = earlier.filter(|id| id.is_at_hand() && !decks.contains(id)).take(MOST_EARLIER);
    decks.extend(earlier.collect::<Vec<_>>());

    let row = |id: DeckId| {
        let note = match id.load(lang) {
            Ok(deck) => {
                let count = text::pairs(lang, deck.pairs.len());
                let indent = " ".repeat("100 pairs".len().saturating_sub(grid_core::width(&count)));
                let samples: Vec<_> = deck.pairs.iter().take(2).map(text::pair).collect();
                format!("{indent}{count}   {}", samples.join(",  "))
            }
            Err(error) => error.root_cause().to_string(),
        };
        let columns = id.columns.as_deref().unwrap_or(ANY_COLUMNS);
        let choices = Choices::of(&[("deck", &id.deck), ("columns", columns)]);
        Listed::new(deck_title(&id.name(), lang).to_owned(), note, choices)
    };
    let advice = folder.map(|folder| {
        let in_home = std::env::home_dir().and_then(|home| {
            folder.strip_prefix(home).ok().map(|it| format!("~/{}", it.display()))
        });
        let folder = in_home.filter(|_| cfg!(unix)).unwrap_or_else(|| folder.display().to_string());
        Listed::remark(tr!(
            lang,
            "내 단어장(CSV, Anki, Quizlet)은 {folder} 폴더에 넣으세요.",
            "Put your own lists (CSV, Anki, Quizlet) in {folder}"
        ))
    });
    decks.into_iter().map(row).chain(advice).collect()
}

/// How much of the deck of this kind is known, and its hardest pairs.
pub(super) fn remarks(kind: &str, store: &Store, lang: Lang, cancel: &Cancel) -> Vec<String> {
    let Some((name, _)) = deck_of(kind) else { return Vec::new() };
    let progress = progress(name, store, None, cancel);
    let tested = progress.tested();
    if tested.is_empty() {
        return Vec::new();
    }
    let id = played(store, |it| it == name).pop().filter(DeckId::is_at_hand);
    let deck = id.and_then(|id| id.load(lang).ok()).map_or(tested, |deck| deck.pairs);
    let (known, tested) = progress.known_and_tested(&deck);
    let (all, percent, missed) =
        (text::pairs(lang, deck.len()), 100 * known / deck.len(), tested - known);
    let mut lines = vec![tr!(
        lang,
        "아는 짝: {all} 중 {known}쌍 ({percent}%), 다시 볼 짝 {missed}쌍",
        "Known: {known} of {all} ({percent}%), and {missed} to try again"
    )];
    let hard = |(pair, misses): (&deck::Pair, usize)| {
        let times = lang.pick(format!("{misses}회"), plural(misses, "time"));
        format!("{} ({times})", text::pair(&pair.clone().map(|face| clip(&face, 20))))
    };
    let hardest: Vec<_> = progress.hardest(&deck).into_iter().take(HARDEST).map(hard).collect();
    if !hardest.is_empty() {
        lines.push(format!("{}: {}", lang.pick("자주 틀리는 짝", "Hardest"), hardest.join(", ")));
    }
    lines
}
