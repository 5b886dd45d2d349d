use std::collections::HashSet;

use grid_core::{Dice, Lang, Source, width};

use super::list::Why;
use super::*;

const WORDS: [[&str; 2]; 3] = [["dog", "개"], ["cat", "고양이"], ["thank you", "고맙습니다"]];

fn read(bytes: impl Into<Vec<u8>>, columns: Option<&str>) -> anyhow::Result<Deck> {
    read::read(&Source::new("list", bytes), columns, Lang::En)
}

#[track_caller]
fn pairs(bytes: impl Into<Vec<u8>>) -> Vec<Pair> {
    read(bytes, None).unwrap().pairs
}

fn refusal(bytes: impl Into<Vec<u8>>, columns: Option<&str>) -> String {
    format!("{:#}", read(bytes, columns).unwrap_err())
}

/// [`WORDS`], with `A`, `B` and `N` in `line` for the faces and the number of the row.
fn written(line: &str) -> String {
    let row = |(number, [front, back]): (u8, [&str; 2])| {
        line.replace('N', &number.to_string()).replace('A', front).replace('B', back) + "\n"
    };
    (1..).zip(WORDS).map(row).collect()
}

#[test]
fn a_list_reads_alike_however_it_is_separated() {
    for line in [
        "A,B",
        "A;B",
        "A\tB",
        "A|B",
        "A, B",
        "A ; B",
        "\"A\",\"B\"",
        "\"A\", \"B\"",
        "A,B,",
        ",A,B",
        "A - B",
        "A = B",
        "A: B",
        "A : B",
        "A:B",
        "A=B",
        "A-B",
        "A – B",
        "A -> B",
        "A → B",
        "A::B",
        "A :: B",
        "A ~ B",
        "A / B",
        "A@@B",
        "A：B",
        "A，B",
        "A B",
        "A     B",
        "N. A - B",
        "- A: B",
        "N) A\tB",
        "N,A,B",
        "N.0;A;B;",
        "| A | B |",
        "A,B,a note - or two",
        "A\tB\tone,two",
        "  A ,B  \n",
        "A,B,2026-01-0N",
        "A;B;big, old",
    ] {
        assert_eq!(pairs(written(line)), WORDS, "{line}");
    }
    assert_eq!(pairs(written("A\tB").replace('\n', ";")), WORDS);
    assert_eq!(pairs("dog - 개\ncat = 고양이\nthank you: 고맙습니다"), WORDS);
}

#[test]
fn titles_and_headings_are_not_pairs() {
    for (top, line) in [
        ("Front,Back", "A,B"),
        ("영어,한국어", "A,B"),
        ("Word,Meaning,Notes", "A, B , a note"),
        ("No,Word,Meaning", "N, A ,B"),
        ("Week 1; ; \nFront; Back; Notes", "A; B; a note"),
        ("```text\n#separator:tab", "A;B"),
        ("Animal,Name", "A,B"),
        ("동물,이름", "A,B"),
        ("Week 1", "A - B"),
        ("# mine, for Monday", "A\tB"),
        ("sep=;\nWeek 1;;\n;;\nWord;Meaning;Notes", "A;B;"),
        ("Saved on,Monday\n\nWord,Meaning", "A,B"),
        ("순서,보기,풀이", "N,A,B"),
        (",a,b", "N,A,B"),
        ("Lesson,Word,Sound,Meaning", "first,A,-,B"),
        ("| Word | Meaning |\n|---|:---:|", "| A | B |"),
    ] {
        assert_eq!(pairs(format!("{top}\n{}", written(line))), WORDS, "{top}");
    }
    assert_eq!(read("Week 1\ndog - 개", None).unwrap().skipped[0].why, Why::Title);
    assert_eq!(pairs("No,Word\n1,dog\n2,cat"), [["dog"; 2], ["cat"; 2]]);
    assert_eq!(pairs("Word\ndog\nyes, please"), [["dog"; 2], ["yes, please"; 2]]);
}

#[test]
fn pairs_are_not_taken_for_headings_or_row_numbers() {
    for text in [
        "word,단어\ndog,개\ncat,고양이",
        "no,아니요\nyes,네\ndog,개",
        "TV,TV\ndog,개\ncat,고양이",
        "big,small\nhot,cold\nfront,back\nup,down",
        "1,one\n2,two\n3,three",
        "5 - 3,2\n7 - 4,3\n9 - 5,4",
        "#tag,태그\nC#,시 샤프",
    ] {
        let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(',').collect()).collect();
        assert_eq!(lines, pairs(text), "{text}");
    }
}

#[test]
fn a_separator_can_be_part_of_a_face() {
    assert_eq!(
        pairs("yes, please,네\ndog,개, 강아지"),
        [["yes, please", "네"], ["dog", "개, 강아지"]]
    );
    assert_eq!(pairs("크다 - big, large\nT-shirt - 티, 셔츠")[1], ["T-shirt", "티, 셔츠"]);
    assert_eq!(pairs("5 - 3 = 2\n7 - 4 = 3")[0], ["5 - 3", "2"]);
    assert_eq!(pairs("\"a,\nb\",\"say \"\"c\"\"\"\nd,e"), [["a, b", "say \"c\""], ["d", "e"]]);
}

#[test]
fn a_stray_quote_is_text_and_swallows_no_line() {
    let text = "\"hello\t안녕\n\"hi\" there\t여기\n5\" disk\t디스크\n\"open\t열림\ndog\t개";
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!(lines, pairs(text));
    assert_eq!(
        pairs((0..20_000).map(|n| format!("{n}\"\t\"b\n")).collect::<String>()).len(),
        20_000
    );
}

#[test]
fn every_encoding_and_line_end_reads_alike() {
    for end in ["\n", "\r\n", "\r"] {
        let text = written("A,B").replace('\n', end);
        assert_eq!(pairs(encoding_rs::EUC_KR.encode(&text).0), WORDS);
        for text in [format!("\u{feff}{text}"), text] {
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(pairs(text.encode_utf16().flat_map(unit).collect::<Vec<_>>()), WORDS);
            }
            assert_eq!(pairs(text), WORDS);
        }
    }
    for word in ["Größe", "Äpfel", "été", "œuf", "informação"] {
        let text = format!("{word};x");
        assert_eq!(pairs(encoding_rs::WINDOWS_1252.encode(&text).0), [[word, "x"]]);
    }
    assert!(
        refusal(encoding_rs::WINDOWS_1251.encode("dog,собака\ncat,кот").0, None).contains("UTF-8")
    );
}

#[test]
fn faces_are_composed_and_hold_nothing_that_a_terminal_obeys() {
    let text =
        "cafe\u{301}\u{a0} \u{3000}x,\u{1100}\u{1162}\n\x1b[2Ja\u{9b}\u{202e}b\x07,\u{200b}c";
    assert_eq!(pairs(text), [["café x", "개"], ["[2Jab", "c"]]);
    assert_eq!(pairs("\x1b[1;32mdog\x1b[0m,개\0\ncat,고양이\nthank you,고맙습니다\0\n"), WORDS);
}

#[test]
fn anki_says_which_columns_are_fields_and_whether_they_are_html() {
    let text = "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:3\n#columns:id;Q;deck;A\n\
                x;\"a &lt; b<br/>c &#x41;&#66;\";d;<i>개</i><img src=d.png>[sound:d.mp3]\n\
                y;front;d;back < 3 & [more]\nz;<img src=e.png>;d;e";
    let deck = read(text, None).unwrap();
    assert_eq!(deck.pairs, [["a < b c AB", "개"], ["front", "back < 3 & [more]"]]);
    assert_eq!(deck.skipped, [Skipped { line: 8, why: Why::OneFace }]);
    assert_eq!(read(text, Some("A,id")).unwrap().pairs[0], ["개", "x"]);
    assert_eq!(pairs(format!("```text\n{text}\n```")), deck.pairs);
    assert_eq!(pairs("#html:false\n<b>\t&amp;"), [["<b>", "&amp;"]]);
}

#[test]
fn each_skipped_line_has_its_number_and_its_reason() {
    let long = "x".repeat(LONGEST_FACE + 1);
    let start = format!(
        "Week 1\nWord,Meaning\n\n# note\n\"a\ndog\",강아지\ncat,\n강아지,a dog\n{long},y\n"
    );
    let deck = read([start.as_bytes(), b"bad,\xff\n"].concat(), None).unwrap();
    let skipped: Vec<_> = deck.skipped.iter().map(|it| (it.line, it.why)).collect();
    use Why::*;
    let wanted = [
        (1, Title),
        (2, Headings),
        (4, Comment),
        (7, OneFace),
        (8, Repeats(5)),
        (9, TooLong),
        (10, Unreadable),
    ];
    assert_eq!(skipped, wanted);
}

#[test]
fn columns_are_picked_by_number_or_by_heading() {
    let text = "Hanja,Reading,Gloss\n犬,견,dog\n猫,묘,cat";
    let first = |columns| read(text, Some(columns)).unwrap().pairs.swap_remove(0);
    assert_eq!(first("gloss, HANJA"), ["dog", "犬"]);
    assert_eq!(first("2,3"), ["견", "dog"]);
    assert_eq!(first("3"), ["dog", "dog"]);
    assert!(refusal(text, Some("1,4")).contains("no column '4': pick from 1 to 3, 'hanja'"));
    assert!(refusal(text, Some("1,2,3")).contains("pick two"));
}

#[test]
fn what_is_no_list_is_told_how_to_become_one() {
    for (bytes, advice) in [
        (&b"PK\x03\x04..xl/workbook.xml"[..], "Save As, and CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save As, and CSV"),
        (b"PK\x03\x04..collection.anki21b", "Notes in Plain Text"),
        (b"\x89PNG\0\0\0\x01x", "not text"),
        (b"\n\n", "no pairs"),
        (b"Word,Meaning\n", "no pairs"),
        (&b"a\n".repeat(500_001), "at most 500000 lines"),
        (&b"a,".repeat(4_000_001), "4000000 cells"),
    ] {
        assert!(refusal(bytes, None).contains(advice), "{advice}");
    }
}

#[test]
fn jumbled_text_never_panics() {
    let pieces = [
        "a",
        "개",
        "1",
        " ",
        ",",
        ";",
        "\t",
        "\"",
        "\n",
        "\n",
        " - ",
        "#html:true\n",
        "<",
        ">",
        "&#",
        "[sound:",
        "sep=",
        "word",
        "\u{301}",
        "\u{feff}",
        "1. ",
        "|",
        "：",
        "#separator:",
    ];
    for seed in 0..3000 {
        let mut dice = Dice::new(seed);
        let text: String = (0..dice.below(30)).map(|_| pieces[dice.below(pieces.len())]).collect();
        for deck in [None, Some("2,word")].into_iter().flat_map(|columns| read(&*text, columns)) {
            assert!(deck.pairs.concat().iter().all(|face| *face == tidy(face)), "{text:?}");
            assert_eq!(draw(&deck.pairs, &[0], 1).len(), 1);
        }
    }
}

#[test]
fn the_built_in_decks_are_whole() {
    let sizes = built_in::TITLES.map(|(name, _)| {
        let pairs = built_in::pairs(name).unwrap();
        assert!(pairs.concat().iter().all(|face| !face.is_empty() && *face == tidy(face)));
        pairs.iter().collect::<HashSet<_>>().len()
    });
    assert_eq!(sizes, [30, 26, 40, 239, 81, 64]);
    let animals = built_in::pairs("animals").unwrap().concat();
    assert!(animals.iter().all(|face| face.chars().count() == 1 && width(face) == 2));
}

#[test]
fn no_face_that_is_drawn_matches_two_cards() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let deck: Vec<Pair> = (0..25).map(|_| [0; 2].map(|_| dice.below(30).to_string())).collect();
        let cards = draw(&deck, &Vec::from_iter(0..deck.len()), 8).concat();
        let go_together = |a: &String, b: &String| {
            a == b
                || deck
                    .iter()
                    .any(|pair| [&pair[0], &pair[1]] == [a, b] || [&pair[1], &pair[0]] == [a, b])
        };
        assert!(cards.len() >= 6);
        for (place, card) in cards.iter().enumerate() {
            let others =
                (0..cards.len()).filter(|&it| it != place && go_together(card, &cards[it]));
            assert!(others.eq([place ^ 1]), "{cards:?} of {deck:?}");
        }
    }
}

#[test]
fn words_for_one_meaning_are_not_drawn_together() {
    let drawn = |text: &str| draw(&pairs(text), &[0, 1], 2).len();
    assert_eq!(drawn("Dog\t개\ndog\t강아지"), 1);
    assert_eq!(drawn("크다\tbig, large\n넓다\tlarge"), 1);
    assert_eq!(drawn("넓다\tlarge\n크다\tbig/large"), 1);
    assert_eq!(drawn("Louvre\tParis, France\nFourvière\tLyon, France"), 2);
    assert_eq!(drawn("half\t1/2\none\t1"), 2);
}
