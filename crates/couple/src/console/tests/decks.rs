use super::*;

/// Two pairs, of which `first` and `second` are the top row.
fn with_faces(first: &str, second: &str, settings: &str) -> Simulation<CoupleConsole> {
    let words = serde_json::json!({"deck": "/gone/list.txt", "faces": [first, second, "x", "y"]});
    play(&format!("1 2/1 2, {settings} {words}"))
}

#[test]
fn face_up_is_a_race_in_which_a_pick_can_be_put_back() {
    let mut game = with_faces("dog", "cat", "face up");
    assert!(shows(game.wait(5000), "Time : 0.0s") && shows(&mut game, "dog"));
    assert!(shows(game.keys("  ").wait(1250), "Time : 1.2s") && shows(&mut game, "Attempts : 0"));
    assert!(shows(game.keys(" d "), "dog = x"));
    assert!(shows(game.wait(1000).keys(" s a w "), "Time : 2.25s"));
    // The file is gone, so the same pairs are dealt again.
    assert!(shows(game.wait(2000), "Last game : 2.25s, 1 lapse"));
    assert!(shows(&mut game, "Missed : dog = x, cat = y") && shows(&mut game, "file is gone"));
}

#[test]
fn face_up_the_turn_passes_after_a_pair_too() {
    assert!(shows(
        with_faces("dog", "cat", "face up, players 2").keys(" s "),
        ">Player 2  0 pairs"
    ));
}

#[test]
fn a_face_that_is_too_long_is_shortened_and_shown_whole_when_selected() {
    let long = (0..99).map(|n| format!("w{n:03}")).collect::<Vec<_>>().join(" ");
    let mut game = with_faces("dog", &long, "face up");
    assert!(shows(&mut game, "..") && !shows(&mut game, "w098"));
    let whole = game.keys("d").rows().iter().map(|row| row.trim()).collect::<Vec<_>>().join(" ");
    assert!(whole.contains(&long) && whole.contains("dog"), "{whole}");
    assert!(!shows(with_faces("dog", &long, "preview 0").keys("d"), "w0"), "it is hidden");
}

#[test]
fn no_script_spills_over_its_card() {
    let family = "👨\u{200d}👩\u{200d}👧\u{200d}👦🇰🇷👍🏽";
    let faces =
        ["고맙습니다 정말로", "q\u{323}\u{307}", family, "สวัสดีครับ", "नमस्ते दुनिया", &"漢".repeat(30)];
    for (face, size) in
        faces.iter().flat_map(|face| [(face, Size::new(4, 4)), (face, Size::new(8, 6))])
    {
        let words = serde_json::json!({"deck": "list", "faces": vec![face; size.area()]});
        let mut game = play(&format!("{}, face up {words}", Cards::deal(size, 1)));
        for window in [Size::new(60, 18), Size::new(80, 24), Size::new(200, 50)] {
            // The cards are all alike, so none may have lost a letter to its neighbour.
            let letters = game.resize(window).letters(true);
            let paper = palette::paper(grid_core::Scheme::Usual);
            let on_cards = letters.iter().filter(|letter| letter.2 == paper).count();
            assert!(on_cards > 0 && on_cards % size.area() == 0, "{face} {size} {window}");
        }
    }
    for (face, columns) in faces.iter().flat_map(|face| (2..12).map(move |it| (face, it))) {
        let (lines, is_short) = lines::fit(face, Size::new(columns, 2));
        assert!(lines.len() <= 2 && lines.iter().all(|line| grid_core::width(line) <= columns));
        assert_eq!(is_short, lines.concat().replace(' ', "") != face.replace(' ', ""));
    }
    assert!(shows(&mut with_faces(faces[1], "b", "face up"), faces[1]));
}

#[test]
fn the_computer_finishes_a_game_with_every_deck() {
    for (deck, _) in crate::deck::built_in::TITLES {
        for face_up in ["true", "false"] {
            let kind = [("deck", deck), ("vs", "normal"), ("face-up", face_up)];
            let mut game = Simulation::<CoupleConsole>::start(&[], &kind, 1);
            assert!((0..500).any(|_| game.wait(500).keys("t ").journal().is_over()), "{deck}");
            assert!(game.journal().state().attempts > game.journal().state().pairs[0], "{deck}");
            assert_eq!(game.wait(2000).journal().state().setup.starter, 1);
        }
    }
}

#[test]
fn a_small_deck_gets_a_smaller_board() {
    let size = |deck, size| {
        let game = Simulation::<CoupleConsole>::start(&[], &[("deck", deck), ("size", size)], 1);
        game.journal().start().cards.size().to_string()
    };
    // There are only 17 different sums.
    assert_eq!([size("sums", "8x6"), size("times", "8x6")], ["8x4", "8x6"]);
}

#[test]
fn a_seed_deals_the_same_words_in_every_release() {
    let game = Simulation::<CoupleConsole>::start(&[], &[("deck", "korean"), ("size", "3x2")], 7);
    let faces = game.journal().start().faces.as_ref().unwrap().texts();
    assert_eq!(faces, ["cloud", "telephone", "fruit", "전화", "구름", "과일"]);
}
