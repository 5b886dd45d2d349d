//! A seed deals what it dealt in the first release.

use crate::common::Home;

/// FNV-1a, which unlike the standard library's hash never changes.
fn digest(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |sum, &byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn generate(home: &Home, flags: &str) -> String {
    home.run(&format!("generate {flags}").split(' ').collect::<Vec<_>>()).stdout
}

#[test]
fn seeds_deal_what_release_1_0_dealt() {
    let digests = [
        ("--level beginner", 0x8227b8a876f157e9),
        ("--level intermediate", 0x62ffb4f43ac3ec79),
        ("--level expert", 0xe5f11631ec12ec41),
        ("--level expert --start 0,0", 0x28781956539e2731),
        ("--no-guess --level beginner", 0xde3971c3b35052c9),
        ("--no-guess --level intermediate", 0x7d85cb2d9f192d29),
        ("--no-guess --level expert", 0x055f9f7800411871),
        ("--no-guess --level expert --start 0,0", 0x9f3be280e3e64341),
        ("--no-guess --size 30x16 --mines 170", 0x0d3252b9a77057f1),
        ("--no-guess --size 60x40 --mines 500", 0xabef2b41aad70959),
    ];
    for (flags, expected) in digests {
        let boards = generate(&Home::new(), &format!("--seed 20261225 --count 20 {flags}"));
        assert_eq!(digest(boards.as_bytes()), expected, "{flags}");
    }
}

#[test]
fn a_daily_is_the_no_guess_board_of_its_date_whatever_the_grade() {
    for (level, grade) in [("beginner", "easy"), ("intermediate", "evil"), ("expert", "hard")] {
        let home = Home::new();
        home.play(&["--daily", "--level", level, "--logic", grade]).send("gfq").exit_status();
        let saved = std::fs::read_to_string(&home.saved_games()[0]).unwrap();
        let date = saved.lines().find_map(|line| line.strip_prefix("deal daily ")).unwrap();
        let board = generate(&home, &format!("--no-guess --level {level} --seed {date}"));
        assert!(
            saved.contains(&format!(" no-guess field {}\n", board.trim().replace('\n', "/"))),
            "{saved}"
        );
    }
}

#[test]
fn a_seeded_game_lays_the_board_that_generate_prints() {
    for flags in ["--level expert", "--no-guess", "--logic evil"] {
        let (home, flags) = (Home::new(), format!("--seed 1 {flags}"));
        let mut game = home.play(&flags.split(' ').collect::<Vec<_>>());
        game.send(" ").settle().send("q").exit_status();
        let saved = std::fs::read_to_string(&home.saved_games()[0]).unwrap();
        let field = generate(&home, &format!("{flags} --start 0,0"))
            .trim()
            .replace('\n', "/")
            .replace('o', ".");
        assert!(saved.contains(&format!("open 0,0 field {field};")), "{saved}");
    }
}
