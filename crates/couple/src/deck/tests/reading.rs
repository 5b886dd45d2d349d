//! Tests of how a word list is split into rows and columns, and of what is skipped or refused.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{WORDS, read_deck, read_error, read_pairs, read_with, skipped_lines, write_words};
use crate::deck::{Choices, LONGEST_FACE, SkipReason, pick_pairs, tidy};

/// Splits `text` at every line end and every `separator`, with no other rule.
fn split_simply(text: &str, separator: char) -> Vec<Vec<&str>> {
    text.lines().map(|line| line.split(separator).collect()).collect()
}

#[test]
fn a_list_reads_alike_however_it_is_separated() {
    for template in [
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
        assert_eq!(read_pairs(write_words(template)), WORDS, "{template}");
    }
    assert_eq!(read_pairs(write_words("A\tB").replace('\n', ";")), WORDS);
    assert_eq!(read_pairs("dog - 개\ncat = 고양이\nthank you: 고맙습니다"), WORDS);
}

#[test]
fn titles_and_headings_are_not_pairs() {
    for (top, template) in [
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
        assert_eq!(read_pairs(format!("{top}\n{}", write_words(template))), WORDS, "{top}");
    }
    assert_eq!(read_deck("Week 1\ndog - 개", None).unwrap().skipped[0].reason, SkipReason::Title);
    assert_eq!(read_pairs("No,Word\n1,dog\n2,cat"), [["dog"; 2], ["cat"; 2]]);
    assert_eq!(read_pairs("Word\ndog\nyes, please"), [["dog"; 2], ["yes, please"; 2]]);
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
        assert_eq!(split_simply(text, ','), read_pairs(text), "{text}");
    }
}

#[test]
fn a_separator_can_be_part_of_a_face() {
    assert_eq!(
        read_pairs("yes, please,네\ndog,개, 강아지"),
        [["yes, please", "네"], ["dog", "개, 강아지"]]
    );
    assert_eq!(read_pairs("크다 - big, large\nT-shirt - 티, 셔츠")[1], ["T-shirt", "티, 셔츠"]);
    assert_eq!(read_pairs("5 - 3 = 2\n7 - 4 = 3")[0], ["5 - 3", "2"]);
    assert_eq!(read_pairs("\"a,\nb\",\"say \"\"c\"\"\"\nd,e"), [["a, b", "say \"c\""], ["d", "e"]]);
}

#[test]
fn a_stray_quote_is_text_and_swallows_no_line() {
    let text = "\"hello\t안녕\n\"hi\" there\t여기\n5\" disk\t디스크\n\"open\t열림\ndog\t개";
    assert_eq!(split_simply(text, '\t'), read_pairs(text));

    let stray_on_every_line: String = (0..20_000).map(|n| format!("{n}\"\t\"b\n")).collect();
    assert_eq!(read_pairs(stray_on_every_line).len(), 20_000);

    let stray_in_ignored_column = format!("a\tb{}\"open\nc\td", "\t".repeat(120));
    assert_eq!(read_pairs(stray_in_ignored_column), [["a", "b"], ["c", "d"]]);
}

#[test]
fn each_skipped_line_has_its_number_and_its_reason() {
    let long = "x".repeat(LONGEST_FACE + 1);
    let text = format!(
        "Week 1\nWord,Meaning\n# Pets\n// note\n\"a\ndog\",강아지\ncat,\n강아지,a dog\n{long},y\n"
    );
    let mut bytes = text.into_bytes();
    bytes.extend(b"bad,\xff\n");
    let expected = [
        (1, SkipReason::Title),
        (2, SkipReason::Headings),
        (3, SkipReason::Title),
        (4, SkipReason::Comment),
        (7, SkipReason::MissingFace),
        (8, SkipReason::Duplicate { first_line: 5 }),
        (9, SkipReason::TooLong),
        (10, SkipReason::Damaged),
    ];
    assert_eq!(skipped_lines(&read_deck(bytes, None).unwrap()), expected);
}

#[test]
fn columns_are_picked_by_number_or_by_heading() {
    let text = "Hanja,Reading,Gloss\n犬,견,dog\n猫,묘,cat";
    for (columns, first_pair) in
        [("gloss, HANJA", ["dog", "犬"]), ("2,3", ["견", "dog"]), ("3", ["dog", "dog"])]
    {
        assert_eq!(read_deck(text, Some(columns)).unwrap().pairs[0], first_pair);
    }
    assert!(read_error(text, Some("1,4")).contains("no column '4': pick from 1 to 3, 'Hanja'"));
    assert!(read_error(text, Some("1,2,3")).contains("pick two"));
}

#[test]
fn a_file_that_is_refused_gets_advice() {
    let cases: [(&[u8], &str); 8] = [
        (b"PK\x03\x04..xl/workbook.xml", "Save As, and CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save As, and CSV"),
        (b"PK\x03\x04..collection.anki21b", "Notes in Plain Text"),
        (b"\x89PNG\0\0\0\x01x", "not text"),
        (b"\n\n", "no pairs"),
        (b"Word,Meaning\n", "no pairs"),
        (&b"a\n".repeat(500_001), "at most 500000 lines"),
        (&b"a,".repeat(4_000_001), "4000000 cells"),
    ];
    for (bytes, advice) in cases {
        assert!(read_error(bytes, None).contains(advice), "{advice}");
    }
}

/// Pieces of text that mean something to the reader. The line end is here twice, to be commoner.
const PIECES: &[&str] = &[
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
    "**",
    "## ",
    "- ",
    "|-|\n",
    "{{c1::",
    "}}",
    "Lesson 1",
    "<table>",
    "</tr>",
    "<style>",
];

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn jumbled_text_is_refused_or_gives_a_playable_deck(pieces in vec(select(PIECES), 0..30)) {
        for choices in [
            Choices::default(),
            Choices { columns: Some("2,word".to_owned()), ..Choices::default() },
            Choices { separator: Some("\n".to_owned()), heading: Some(true), ..Choices::default() },
            Choices { separator: Some(" ".to_owned()), only: Some("1".to_owned()), ..Choices::default() },
        ] {
            let Ok(deck) = read_with(pieces.concat(), &choices) else { continue };
            for face in deck.pairs.as_flattened() {
                prop_assert_eq!(face, &tidy(face));
            }
            prop_assert_eq!(pick_pairs(&deck.pairs, &[0], 1).len(), 1);
        }
    }
}
