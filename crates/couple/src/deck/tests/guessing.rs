//! Tests of lists that are easy to misread, of the doubts that they raise, and of their lessons.

use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1252};

use super::{WORDS, read_deck, read_pairs, read_with, write_words};
use crate::deck::{Aspect, Choices, Doubt, SkipReason};

/// Asserts that `text` gives [`WORDS`], with no doubt.
#[track_caller]
fn assert_clean(text: &str) {
    let deck = read_deck(text, None).unwrap();
    assert_eq!(deck.pairs, WORDS, "{text}");
    assert_eq!(deck.doubts, [], "{text}");
}

#[test]
fn columns_that_are_no_faces_are_passed_over() {
    for template in [
        "English,Korean,A,B",
        "K-0N,A,B",
        "2026-03-0N\tA\tB",
        "A,noun,B",
        "A\t[sound:N.mp3]\tB",
        "A\t<img src=\"A.png\">\tB",
        "A;/A/;B",
        "A\tUK [A]\tB",
        "A,https://example.com/A,B",
    ] {
        assert_clean(&write_words(template));
    }
    assert_clean(&format!("hafta,ingilizce,korece\n{}", write_words("7,A,B")));
    assert_clean(&format!("Word,Example,Meaning\n{}", write_words("A,I said A,B")));
}

#[test]
fn a_translation_in_brackets_is_the_second_face() {
    assert_clean(&write_words("A(B)"));
    assert_clean(&write_words("N. A(B)"));
    assert_clean(&write_words("A (B)"));
    assert_clean("dog ( 개 )\ncat(고양이)\nthank you (고맙습니다)");
    assert_eq!(read_pairs("水(물) - water (n)\n火(불) - fire (n)")[0], ["水(물)", "water (n)"]);
    assert_eq!(read_pairs("run(v)\nwalk(n)\ngo(v)")[0], ["run(v)", "run(v)"]);
}

#[test]
fn a_mark_that_lacks_one_of_its_spaces_stays_off_the_cards() {
    for mark in ["-", "=", "–"] {
        let uneven = format!("pig {mark}돼지\ncow{mark} 소\nto {mark} -에게\n");
        let pairs = read_pairs(uneven + &write_words(&format!("A {mark} B")).repeat(3));
        assert_eq!(pairs[..3], [["pig", "돼지"], ["cow", "소"], ["to", "-에게"]]);
    }
}

#[test]
fn a_dash_that_stays_on_a_card_in_a_list_with_spaces_is_a_doubt() {
    let uneven = "pig -돼지\ncow- 소\nsun–해\n";
    let deck = read_deck(write_words("A B") + uneven, None).unwrap();
    assert_eq!(deck.pairs[3..], [["pig", "-돼지"], ["cow-", "소"], ["sun", "해"]]);
    assert_eq!(deck.doubts, [Doubt::UnfitLines { lines: vec![4, 5, 6] }]);
}

#[test]
fn titles_marked_with_a_hash_name_lessons_and_are_no_surprise() {
    let deck = read_deck("#1과\ndog - 개\nbird\n# 2과\ncat - 고양이\n", None).unwrap();
    assert_eq!(deck.lessons, ["1과", "2과"]);
    assert_eq!(deck.unexpected_skips(), [&deck.skipped[1]]);
    assert_eq!(deck.skipped[1].text, "bird");
}

#[test]
fn a_named_column_that_was_left_empty_is_a_doubt() {
    let deck = read_deck("Word,Meaning\ndog,\ncat,\nbird,\n", None).unwrap();
    assert_eq!(deck.doubts, [Doubt::EmptyColumn]);
}

#[test]
fn markdown_and_html_leave_only_their_text() {
    for template in [
        "- **A** - B",
        "> **A** B\n",
        "N. **A:** _B_",
        "- [ ] **[A](x.md)**: `B`",
        "<b>A</b>\tB&nbsp;",
    ] {
        assert_clean(&write_words(template));
    }
    assert_clean(&format!(
        "---\ntags: a\n---\n# Mine\n\nSome notes.\n\n| Lesson | Ours |\n|-|-|\n{}",
        write_words("| *A* | B |")
    ));
    let rows = write_words("<tr>\n<td>A</td>\n<td><i>B</i></td>\n</tr>");
    assert_clean(&format!("<html><table><tr><th>Word</th><th>Meaning</th></tr>{rows}</table>"));
    assert_eq!(read_pairs("2*3*4,24\n__init__,setup"), [["2*3*4", "24"], ["__init__", "setup"]]);
    assert_eq!(read_pairs("<br>\tnew line\n<p>\tparagraph")[0], ["<br>", "new line"]);
}

#[test]
fn a_web_page_may_hold_its_pairs_in_a_list_or_in_paragraphs() {
    for template in ["<li>A - B</li>", "<p><b>A</b>:\nB</p>", "A = B<br>"] {
        let head = "<html><head><title>Words</title></head>";
        let words = write_words(template);
        assert_clean(&format!("{head}<body><h1 id=a>Pets</h1>{words}</body></html>"));
    }
    let page = "<ul><h2>Pets</h2><li>dog - 개</li><h2>Food</h2><li>rice - 밥</li></ul>";
    assert_eq!(read_deck(page, None).unwrap().lessons, ["Pets", "Food"]);
}

#[test]
fn pairs_on_one_line_may_have_any_symbols_between_their_faces() {
    for template in ["A@@B;", "A ~ B;", "A→B;"] {
        assert_clean(&write_words(template).replace('\n', ""));
    }
}

#[test]
fn ankis_cards_and_clozes_are_pairs() {
    assert_clean(&format!(
        "#html:true\n{}",
        write_words("A\t\"<style>a{}</style>A\n<hr id=answer>\nB\"")
    ));
    assert_clean(&format!("#html:false\n{}", write_words("A\tA  B")));
    let clozes =
        read_pairs("#separator:tab\n{{c1::Rome}} is in {{c2::Italy::land}}\tnote\ndog\t개");
    assert_eq!(
        clozes,
        [["[...] is in Italy", "Rome"], ["Rome is in [land]", "Italy"], ["dog", "개"]]
    );
}

#[test]
fn typed_lists_may_be_uneven() {
    for text in [
        "dog\t\t개\ncat\t\t\t고양이\nthank you\t고맙습니다",
        "dog=개; cat=고양이; thank you=고맙습니다",
        "1 dog 개\n2 cat 고양이\n3 thank you 고맙습니다",
        "1.dog 개\n2.cat 고양이\n3.thank you 고맙습니다",
        "Name: Class B\nDate: Monday\n\ndog - 개\ncat - 고양이\nthank you - 고맙습니다",
        "Day 1\ndog 개\nDay 2: Pets\ncat 고양이\n제3과 인사\nthank you 고맙습니다",
        "dog,개\ncat 고양이\nthank you,고맙습니다",
    ] {
        assert_clean(text);
    }
    assert_eq!(read_pairs("big 크다, 큰\nrun 뛰다, 달리다")[0], ["big", "크다, 큰"]);
    assert_eq!(read_pairs("x-ray 엑스선\nT-shirt 티셔츠")[0], ["x-ray", "엑스선"]);
    assert_eq!(read_pairs("good day добрый день\ncat кошка")[0], ["good day", "добрый день"]);
}

#[test]
fn a_meaning_may_be_on_the_line_below() {
    for template in ["- A\n  - B", "## A\n\n1. B\n", "A\nB"] {
        let deck = read_deck(format!("My list\n{}", write_words(template)), None).unwrap();
        assert_eq!(deck.pairs, WORDS, "{template}");
        assert_eq!(deck.doubts, [Doubt::TwoLines]);
    }
    assert_eq!(read_pairs("dog\nperro\n\ncat\ngato"), [["dog", "perro"], ["cat", "gato"]]);
    assert_clean("## One\ndog - 개\n## Two\ncat - 고양이\n## Three\nthank you - 고맙습니다");
}

#[test]
fn old_encodings_are_not_taken_for_korean() {
    for (encoding, words) in [
        (WINDOWS_1252, ["AVÓ", "LIÇÃO", "irmão", "ação"]),
        (WINDOWS_1250, ["żółw", "miłość", "gęś", "łódź"]),
        (GBK, ["学生", "朋友", "图书馆", "医院"]),
        (SHIFT_JIS, ["山", "さかな", "電車", "ともだち"]),
    ] {
        let text: String =
            words.iter().enumerate().map(|(n, word)| format!("w{n},{word}\n")).collect();
        let backs: Vec<String> =
            read_pairs(encoding.encode(&text).0).into_iter().map(|[_, back]| back).collect();
        assert_eq!(backs, words);
    }
}

#[test]
fn each_doubt_is_settled_by_the_choice_that_it_names() {
    let cases: [(&[u8], Aspect); 9] = [
        (b"master,ma\xeetre", Aspect::Encoding),
        (b"big,grande;gros\nrun,correr;courir", Aspect::Separator),
        (b"dog perro\ncat gato", Aspect::Separator),
        (b"the dog el perro\nthe cat el gato", Aspect::Separator),
        (b"dog,perro\ncat\nhen,gallina\ncow\npig,cerdo", Aspect::Separator),
        (b"Ours,Theirs\ndog,perro\ncat,gato", Aspect::Heading),
        (b"dog,perro,chien\ncat,gato,chat", Aspect::Columns),
        (b"a,dog,x\na,cat,x\na,hen,x", Aspect::Columns),
        (b"dog,perro\nyes,please,si\ncat,gato", Aspect::Columns),
    ];
    for (bytes, aspect) in cases {
        let aspects: Vec<Aspect> =
            read_deck(bytes, None).unwrap().doubts.iter().map(Doubt::aspect).collect();
        assert_eq!(aspects, [aspect], "{}", String::from_utf8_lossy(bytes));

        let mut choices = Choices::default();
        match aspect {
            Aspect::Encoding => choices.encoding = Some(WINDOWS_1252),
            Aspect::Separator => choices.separator = Some(String::new()),
            Aspect::Heading => choices.heading = Some(true),
            Aspect::Columns => choices.columns = Some("1,2".to_owned()),
        }
        assert_eq!(read_with(bytes, &choices).unwrap().doubts, []);
    }
}

#[test]
fn a_choice_overrides_the_guess() {
    let with_separator = |text: &str, separator: &str| {
        let choices = Choices { separator: Some(separator.to_owned()), ..Choices::default() };
        read_with(text, &choices).unwrap().pairs.remove(0)
    };
    assert_eq!(with_separator("a,b;c", ";"), ["a,b", "c"]);
    assert_eq!(with_separator("a,b is c", " is "), ["a,b", "c"]);
    assert_eq!(with_separator("a b c\nd e f", " "), ["a", "b c"]);
    assert_eq!(with_separator("a,b\nc", "\n"), ["a,b", "c"]);
    assert_eq!(with_separator("a,b", ""), ["a,b", "a,b"]);

    for (heading, first_face) in [(true, "dog"), (false, "Word")] {
        let choices = Choices { heading: Some(heading), ..Choices::default() };
        assert_eq!(read_with("Word,Meaning\ndog,개", &choices).unwrap().pairs[0][0], first_face);
    }
}

#[test]
fn a_lesson_is_chosen_by_its_title_its_column_or_its_tag() {
    for (text, lesson) in [
        (
            "Lesson 1: At home\ndog: 개\nLesson 10: At school\ncat: 고양이\nthank you: 고맙습니다",
            "Lesson 1: At home",
        ),
        (
            "# All\n## Pets\n### Loud\ndog - 개\n## Other\ncat - 고양이\nthank you - 고맙습니다",
            "Pets",
        ),
        ("Pets\ndog - 개\n\nOther\ncat - 고양이\nthank you - 고맙습니다", "Pets"),
        ("No,Week,Word,Meaning\n1,2,dog,개\n2,12,cat,고양이\n3,12,thank you,고맙습니다", "2"),
        ("Unit,Word,Meaning\nPets,dog,개\nOther,cat,고양이\n,thank you,고맙습니다", "Pets"),
        ("#tags column:3\ndog\t개\tloud pet\ncat\t고양이\tpet\nthank you\t고맙습니다\t", "loud"),
    ] {
        assert_clean(text);
        assert_eq!(read_deck(text, None).unwrap().lessons[0], lesson);
        let only = lesson.split(':').next().unwrap().to_uppercase();
        let deck = read_with(text, &Choices { only: Some(only), ..Choices::default() }).unwrap();
        assert_eq!(deck.pairs, WORDS[..1], "{text}");
        assert_eq!(deck.left_out, WORDS[1..]);
    }
    let titled = read_deck("dog: 개\nLesson 2: At school\ncat: 고양이", None).unwrap();
    assert_eq!(titled.skipped[0].reason, SkipReason::Title);
    assert_eq!(read_pairs("Day 1,첫날\nDay 2,이튿날").len(), 2);
}

#[test]
fn a_range_counts_the_pairs_from_1() {
    let with_rows = |range: &str| {
        let choices = Choices { rows: Some(range.parse().unwrap()), ..Choices::default() };
        read_with(format!("Word,Meaning\n{}", write_words("A,B")), &choices)
    };
    assert_eq!(with_rows("2-2").unwrap().pairs, WORDS[1..2]);
    assert_eq!(with_rows("2-99").unwrap().pairs, WORDS[1..]);
    assert!(with_rows("4-9").unwrap_err().to_string().contains("only 3 pairs"));
}

#[test]
fn a_careless_line_is_split_where_its_script_changes() {
    let list = write_words("A B")
        + "give up=포기하다\nkitchen, 부엌\nX-ray X-선\nfig-무화과\nsky하늘\nT셔츠";
    let deck = read_deck(list, None).unwrap();
    let expected = [
        ["give up", "포기하다"],
        ["kitchen", "부엌"],
        ["X-ray", "X-선"],
        ["fig", "무화과"],
        ["sky", "하늘"],
    ];
    assert_eq!(deck.pairs[WORDS.len()..], expected);
    assert_eq!(deck.doubts, [Doubt::UnfitLines { lines: vec![7, 8, 9] }]);
}

#[test]
fn a_note_among_the_pairs_is_never_dealt_in_silence() {
    let list = |bullet: &str| {
        let pairs: String = (0..12).map(|n| format!("{bullet}a{n} - b{n}\n")).collect();
        pairs + "Note: learn these!"
    };
    let numbered = read_deck(list("1. "), None).unwrap();
    assert_eq!(super::skipped_lines(&numbered), [(13, SkipReason::UnlikeOthers)]);
    let plain = read_deck(list(""), None).unwrap();
    assert_eq!(plain.doubts, [Doubt::UnfitLines { lines: vec![13] }]);
}

#[test]
fn a_pair_with_no_space_is_no_title_wherever_it_stands() {
    let words = write_words("A B");
    for line in ["friend=친구", "friend-친구", "friend친구"] {
        for list in [format!("{line}\n{words}"), format!("{words}\n{line}\nsky 하늘")] {
            let deck = read_deck(list, None).unwrap();
            assert!(deck.pairs.iter().any(|pair| *pair == ["friend", "친구"]), "{line}");
        }
    }
    let deck = read_deck(format!("{words}\nNature(자연)\nsky 하늘"), None).unwrap();
    assert_eq!(super::skipped_lines(&deck), [(WORDS.len() + 2, SkipReason::Title)]);
}
