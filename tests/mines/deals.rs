//! A seed deals what it dealt in the first release.

use crate::common::{Home, assert_contains, split_args};

/// The 64-bit FNV-1a hash, which unlike the standard library's hash never changes.
fn fnv1a(bytes: &[u8]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for &byte in bytes {
        hash ^= u64::from(byte);
        hash = hash.wrapping_mul(0x100_0000_01b3);
    }
    hash
}

/// What `generate` prints with these flags.
fn generate(home: &Home, flags: &str) -> String {
    home.run(&split_args(&format!("generate {flags}"))).stdout
}

/// One generated board with `/` between its rows, as a saved game has it.
fn generate_on_one_line(home: &Home, flags: &str) -> String {
    generate(home, flags).trim().replace('\n', "/")
}

#[test]
fn seeds_deal_what_release_1_0_dealt() {
    let hashes = [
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
    for (flags, expected) in hashes {
        let boards = generate(&Home::new(), &format!("--seed 20261225 --count 20 {flags}"));
        assert_eq!(fnv1a(boards.as_bytes()), expected, "{flags}");
    }
}

#[test]
fn a_daily_is_the_no_guess_board_of_its_date_whatever_the_grade() {
    for (level, grade) in [("beginner", "easy"), ("intermediate", "evil"), ("expert", "hard")] {
        let home = Home::new();
        home.play(&["--daily", "--level", level, "--logic", grade]).send("gf").quit();
        let saved = home.read_saved_game();
        let date = saved.lines().find_map(|line| line.strip_prefix("deal daily ")).unwrap();
        let flags = format!("--no-guess --level {level} --seed {date}");
        let board = generate_on_one_line(&home, &flags);
        assert_contains(&saved, &format!(" no-guess field {board}\n"));
    }
}

#[test]
fn a_seeded_game_lays_the_board_that_generate_prints() {
    for kind in ["--level expert", "--no-guess", "--logic evil"] {
        let home = Home::new();
        let flags = format!("--seed 1 {kind}");
        home.play(&split_args(&flags)).send(" ").settle().quit();
        let saved = home.read_saved_game();
        // `generate` marks the starting tile with `o`, and a saved game does not.
        let board = generate_on_one_line(&home, &format!("{flags} --start 0,0")).replace('o', ".");
        assert_contains(&saved, &format!("open 0,0 field {board};"));
    }
}
