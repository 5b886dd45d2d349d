//! What the menu and the flags offer: the kinds of game, and the settings.

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use grid_core::{Cancel, Lang, Lesson, Opening, Store};
use grid_core::{Control, Field, Journal, Order, Pos, Preset, Program, Source, Start, usage_error};

use crate::console::{self, Mines, course};
use crate::lessons::mistakes::Losses;
use crate::rules::{Board, Game, Grade, Level, Logic, Setup};
use crate::{deal, formats, text, view};

const LEVEL: Field = Field::one_of(
    "level",
    ["난이도", "Level"],
    &[
        ("", ["-"; 2]),
        ("beginner", ["초급", "beginner"]),
        ("intermediate", ["중급", "intermediate"]),
        ("expert", ["고급", "expert"]),
    ],
)
.about([
    "9x9에 지뢰 10개, 16x16에 40개, 30x16에 99개. 고르지 않으면 초급",
    "9x9 with 10 mines (the usual one), 16x16 with 40, or 30x16 with 99",
])
.excluding(&["size", "mines"]);

const SIZE: Field =
    Field::text("size", ["크기", "Size"], "WxH", &["", "8x8", "12x12", "20x14", "30x20", "60x40"])
        .about([
            "한 변은 1부터 255까지, 모두 2칸 이상",
            "A field of your own, from 2x1 to 255x255",
        ]);

const MINES: Field =
    Field::text("mines", ["지뢰", "Mines"], "N", &["", "5", "10", "20", "40", "60", "99", "130"])
        .about([
            "1개부터 칸 수보다 하나 적게까지. 비우면 여섯 칸에 하나쯤",
            "From 1 to all tiles but one; usually a level's, or else 1 tile in 6",
        ]);

const NO_GUESS: Field = Field::switch("no-guess", ["추측 없음", "No guessing"]).about([
    "추측 없이 풀 수 있는 판만 나옵니다",
    "Deal only boards that can be cleared without a guess",
]);

const LOGIC: Field = Field::one_of(
    "logic",
    ["논리 등급", "Logic"],
    &[("", ["-"; 2]), Grade::NAMES[0], Grade::NAMES[1], Grade::NAMES[2], Grade::NAMES[3]],
)
.about([
    "추측 없이, 이만큼의 추리가 필요한 판만 나옵니다",
    "Deal only no-guess boards that need this much reasoning",
]);

/// Up to this many tiles, a grade that cannot be had is refused before the game begins.
const LARGEST_TRIED: usize = 400;

impl Program for Mines {
    const FIELDS: &[Field] = &[LEVEL, SIZE, MINES, NO_GUESS, LOGIC];

    const PRESETS: &[Preset] = &[
        Preset::new('1', ["초급", "Beginner"], &[("level", "beginner")], "9x9/10"),
        Preset::new('2', ["중급", "Intermediate"], &[("level", "intermediate")], "16x16/40"),
        Preset::new('3', ["고급", "Expert"], &[("level", "expert")], "30x16/99"),
        Preset::new(
            '4',
            ["추측 없음: 쉬움", "No guess: easy"],
            &[("logic", "easy")],
            "9x9/10 easy",
        ),
        Preset::new(
            '5',
            ["추측 없음: 보통", "No guess: medium"],
            &[("level", "intermediate"), ("logic", "medium")],
            "16x16/40 medium",
        ),
        Preset::new(
            '6',
            ["추측 없음: 어려움", "No guess: hard"],
            &[("level", "expert"), ("logic", "hard")],
            "30x16/99 hard",
        ),
        Preset::new(
            '7',
            ["추측 없음: 극악", "No guess: evil"],
            &[("logic", "evil")],
            "30x20/130 evil",
        ),
    ];

    const SETTINGS: &[Field] =
        &[view::TILES, view::SYMBOLS, console::QUESTIONS, console::LEFT_CHORDS];

    const LESSONS: &[Lesson] = course::LESSONS;

    const PAGES: &[&[Control]] = console::PAGES;

    fn deal(order: &Order<Game>) -> Result<Game> {
        let grade =
            order.value("logic", |name| Grade::from_str(name, true).map_err(|why| anyhow!(why)))?;
        let level =
            order.value("level", |name| Level::from_str(name, true).map_err(|why| anyhow!(why)))?;
        let size = order.value("size", |text| {
            let size = text.parse()?;
            Setup::check_size(size).map(|()| size)
        })?;
        let usual = Setup::usual(level, size, grade);
        let setup = order.value("mines", |text| {
            let mines = text.trim().parse().map_err(|_| anyhow!("write a whole number"))?;
            Setup::new(usual.size, mines)
        })?;
        let (setup, logic) =
            (setup.unwrap_or(usual), Logic::new(order.kind.is_on("no-guess"), grade));
        match order.start {
            Start::Board(ref source) => formats::read_board(source).map(Game::given),
            Start::Seed(seed) => {
                let search = |start| deal::field(setup, logic, seed, start, order.cancel);
                if grade.is_some() && setup.size.area() <= LARGEST_TRIED {
                    search(setup.middle()).or_else(|_| search(Pos::default())).map_err(|why| {
                        usage_error(text::refusal(order.lang, setup, logic, None, why))
                    })?;
                }
                Ok(Game::seeded(setup, logic, seed))
            }
            Start::Daily(seed) => {
                let (logic, start) = (Logic::NoGuess, setup.middle());
                let field = deal::field(setup, logic, seed, start, order.cancel)
                    .map_err(|why| anyhow!(text::refusal(order.lang, setup, logic, None, why)))?;
                Ok(Game::given(Board { field, start: Some(start) }).promising(logic))
            }
        }
    }

    fn lesson(lesson: &Lesson) -> Option<Opening<Game>> {
        Some(course::open(lesson, Vec::new()))
    }

    fn remarks(kind: &str, store: &Store, lang: Lang, cancel: &Cancel) -> Vec<String> {
        text::lessons::losses(lang, &Losses::of(kind, store, cancel)).into_iter().collect()
    }

    fn read_game(source: &Source) -> Result<Journal<Game>> {
        formats::read_game(source)
    }
}
