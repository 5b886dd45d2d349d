//! The kinds of game, as the flags and the menu offer them.

use anyhow::{Context, Result};
use grid_core::{Field, Order, Preset, Program, Size, Start, View};

use crate::console::CoupleConsole;
use crate::rules::{Cards, Game, Players, Setup, check_size};

const USUAL_SIZE: Size = Size::new(4, 4);

impl Program for CoupleConsole {
    const FIELDS: &[Field] = &[
        Field::text("size", ["크기", "Size"], "WxH", &["3x2", "4x3", "4x4", "5x4", "6x6", "8x6"])
            .about([
                "가로 1~8, 세로 1~6이고 카드 수는 짝수",
                "An even number of cards, 1 to 8 wide and 1 to 6 high",
            ])
            .usually("4x4"),
        Field::text("players", ["인원", "Players"], "N", &["1", "2"])
            .about(["한 키보드로 1~2명", "From 1 to 2, at one keyboard"])
            .usually("1")
            .suiting_a_board(),
        Field::one_of(
            "vs",
            ["컴퓨터와 대결", "Computer"],
            &[
                ("", ["안 함", "none"]),
                ("easy", ["쉬움", "easy"]),
                ("normal", ["보통", "normal"]),
                ("perfect", ["완벽", "perfect"]),
            ],
        )
        .about(["컴퓨터와 번갈아 뒤집습니다", "Duel with the computer"])
        .excluding(&["players"])
        .suiting_a_board(),
        Field::text("preview", ["미리 보기", "Preview"], "SECONDS", &["", "0", "2", "5", "10"])
            .about([
                "처음에 카드를 모두 보여 주는 시간, 0~600초. 비워 두면 2초, 대결은 0초",
                "Seconds that all cards show at first, 0 to 600; if unset 2, or 0 in a duel",
            ])
            .suiting_a_board(),
        Field::text("pause", ["틀린 뒤 멈춤", "Pause"], "SECONDS", &["0", "0.5", "1", "2", "3"])
            .about([
                "짝이 아닌 두 장을 보여 주는 시간, 0~600초",
                "Seconds that a mismatch shows, 0 to 600",
            ])
            .usually("1")
            .suiting_a_board(),
    ];

    const PRESETS: &[Preset] = &[
        Preset::new('1', ["원작", "The original"], &[], "4x4 preview 2"),
        Preset::new('2', ["큰 판", "More cards"], &[("size", "6x6")], "6x6 preview 2"),
        Preset::new('3', ["안 보고 시작", "Unseen"], &[("preview", "0")], "4x4 preview 0"),
        Preset::new('4', ["둘이서", "Two players"], &[("players", "2")], "4x4 preview 0 players 2"),
        Preset::new('5', ["쉬운 상대", "Easy rival"], &[("vs", "easy")], "4x4 preview 0 vs easy"),
        Preset::new(
            '6',
            ["강한 상대", "Hard rival"],
            &[("vs", "perfect")],
            "4x4 preview 0 vs perfect",
        ),
    ];

    const SETTINGS: &[Field] = &[View::SETTING];

    fn deal(order: &Order<Game>) -> Result<Game> {
        let size = order.value("size", |text| check_size(text.parse()?))?.unwrap_or(USUAL_SIZE);
        let setup = setup(order)?;
        let cards = match &order.start {
            Start::Seed(seed) | Start::Daily(seed) => Cards::deal(size, *seed),
            Start::Board(source) => Cards::read(source)?,
        };
        Ok(Game::new(cards, setup))
    }
}

fn setup(order: &Order<Game>) -> Result<Setup> {
    let people = order.value("players", |text| {
        let count = text.trim().parse().ok().filter(|count| (1..=2).contains(count));
        count.context("from 1 to 2 can play")
    })?;
    let usual = Setup::usual(match (order.value("vs", str::parse)?, people) {
        (Some(level), _) => Players::Computer(level),
        (_, Some(2)) => Players::Two,
        _ => Players::One,
    });
    Ok(Setup {
        preview: order.value("preview", str::parse)?.unwrap_or(usual.preview),
        pause: order.value("pause", str::parse)?.unwrap_or(usual.pause),
        ..usual
    })
}
