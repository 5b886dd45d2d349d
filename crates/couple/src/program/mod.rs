//! The kinds of game, as the flags and the menu offer them.

mod decks;

use anyhow::{Context, Result, ensure};
use grid_core::{
    Cancel, Field, Lang, Listed, Order, Preset, Program, Size, Start, Store, View, Words,
};

use crate::console::CoupleConsole;
use crate::deck::{self, DeckId, built_in, tidy};
use crate::rules::{Cards, Game, MOST_PLAYERS, Players, Setup, check_names, check_size};

const USUAL_SIZE: Size = Size::new(4, 4);

const DECK_NAMES: [(&str, Words); 7] = {
    let [a, b, c, d, e, f] = built_in::TITLES;
    [("", ["숫자", "numbers"]), a, b, c, d, e, f]
};
const AUTOMATIC: Words = ["자동", "automatic"];

impl Program for CoupleConsole {
    const FIELDS: &[Field] = &[
        Field::text("size", ["크기", "Size"], "WxH", &["3x2", "4x3", "4x4", "5x4", "6x6", "8x6"])
            .about([
                "가로 1~8, 세로 1~6이고 카드 수는 짝수",
                "An even number of cards, 1 to 8 wide and 1 to 6 high",
            ])
            .usually("4x4"),
        Field::text(
            "deck",
            ["카드 묶음", "Deck"],
            "NAME|FILE",
            &["", "animals", "letters", "hangul", "korean", "sums", "times"],
        )
        .naming(&DECK_NAMES)
        .about([
            "숫자 대신 쓸 기본 묶음을 고르거나 단어장 파일의 이름을 쓰세요",
            "A list of words, or animals, letters, hangul, korean, sums or times",
        ]),
        Field::text("columns", ["파일의 열", "Its columns"], "A,B", &["", "1,2", "1,3", "2,3"])
            .naming(&[("", AUTOMATIC), (decks::ANY_COLUMNS, AUTOMATIC)])
            .about([
                "단어장 파일에서 쓸 두 열의 번호(1부터)나 이름",
                "The two columns of the deck's file, by number from 1 or by heading",
            ]),
        Field::switch("face-up", ["펼쳐 놓기", "Face up"])
            .about([
                "카드를 모두 펼쳐 놓고 빨리 짝을 짓습니다. 틀린 짝은 다음 판에 또 나옵니다",
                "Every card shows: pair them against the clock. Missed pairs come back",
            ])
            .excluding(&["preview"])
            .suiting_a_board(),
        Field::text("players", ["인원", "Players"], "N", &["1", "2", "3", "4"])
            .about(["한 키보드로 1~4명", "From 1 to 4, at one keyboard"])
            .usually("1")
            .suiting_a_board(),
        Field::text("names", ["이름", "Names"], "A,B,...", &[])
            .about([
                "한 사람에 하나씩 쉼표로 나눠 쓰세요. 한글은 10자까지",
                "One for each player, of up to 20 letters, with commas between",
            ])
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
            .naming(&[("", AUTOMATIC)])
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
        Preset::new(
            '7',
            ["동물 그림", "Pictures"],
            &[("deck", "animals")],
            "4x4:animals preview 2",
        ),
        Preset::new(
            '8',
            ["낱말 경주", "Word race"],
            &[("deck", "korean"), ("face-up", "true")],
            "4x4:korean face up",
        ),
    ];

    const SETTINGS: &[Field] = &[View::SETTING];
    const LIST: Option<Words> = Some(["카드 묶음", "Decks"]);
    const LIST_FIELDS: &[&str] = &["face-up", "players"];
    const LIST_NOTE: Words =
        ["내 단어장, 알파벳, 구구단 등", "your own lists, letters, sums and more"];

    fn deal(order: &Order<Game>) -> Result<Game> {
        let size = order.value("size", |text| check_size(text.parse()?))?.unwrap_or(USUAL_SIZE);
        let (players, names) = players(order)?;
        let setup = setup(order, players)?;
        let mut game = match (&order.start, deck(order)?) {
            (Start::Board(source), _) => Game::new(Cards::read(source)?, setup),
            (Start::Seed(seed) | Start::Daily(seed), Some(deck)) => {
                decks::deal(order, deck, size, setup, *seed)?
            }
            (Start::Seed(seed) | Start::Daily(seed), None) => {
                Game::new(Cards::deal(size, *seed), setup)
            }
        };
        game.names = names;
        Ok(game)
    }

    fn listed(store: &Store, lang: Lang) -> Vec<Listed> {
        decks::listed(store, lang)
    }

    fn remarks(kind: &str, store: &Store, lang: Lang, cancel: &Cancel) -> Vec<String> {
        decks::remarks(kind, store, lang, cancel)
    }
}

/// Several names say by themselves how many play.
fn players(order: &Order<Game>) -> Result<(Players, Vec<String>)> {
    let people = order.value("players", |text| {
        let count = text.trim().parse().ok().filter(|count| (1..=MOST_PLAYERS).contains(count));
        count.with_context(|| format!("from 1 to {MOST_PLAYERS} can play"))
    })?;
    let names = order.kind.get("names").unwrap_or_default().trim_end_matches([',', ' ']);
    let names: Vec<String> = names.split([',', '，']).map(tidy).collect();
    let players = match (order.value("vs", str::parse)?, people) {
        (Some(level), _) => Players::Computer(level),
        (_, Some(count @ 2..)) => Players::People(count),
        _ => Players::People(names.len().min(MOST_PLAYERS)),
    };
    Ok((players, order.value("names", |_| check_names(names, players))?.unwrap_or_default()))
}

fn setup(order: &Order<Game>, players: Players) -> Result<Setup> {
    let usual = Setup::usual(players);
    let setup = Setup {
        preview: order.value("preview", str::parse)?.unwrap_or(usual.preview),
        pause: order.value("pause", str::parse)?.unwrap_or(usual.pause),
        starter: order.previous.as_ref().map_or(0, |last| last.start().setup.next_starter()),
        ..usual
    };
    Ok(if order.kind.is_on("face-up") { setup.facing_up() } else { setup })
}

fn deck(order: &Order<Game>) -> Result<Option<DeckId>> {
    let name = order.kind.get("deck");
    let columns = order.kind.get("columns").filter(|&it| it != decks::ANY_COLUMNS);
    order.value("columns", |_| {
        ensure!(name.is_some() || columns.is_none(), "only a file given to --deck has columns");
        Ok(())
    })?;
    // The next game keeps its deck, even one that is gone.
    if let Some(faces) = order.previous.as_ref().and_then(|last| last.start().faces.as_ref()) {
        return Ok(Some(faces.deck.clone()));
    }
    let folder = order.store.folder().map(deck::folder);
    name.map(|name| DeckId::find(name, columns, folder.as_deref(), order.lang)).transpose()
}
