//! Tests of how the bytes of a file become the text of faces: encodings, control codes and markup.

use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use grid_core::Dice;

use super::{WORDS, read_deck, read_error, read_pairs, skipped_lines, write_words};
use crate::deck::SkipReason;

#[test]
fn every_encoding_and_line_end_reads_alike() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = write_words("A,B").replace('\n', line_end);
        let (cp949, _, _) = EUC_KR.encode(&text);
        assert_eq!(read_pairs(cp949), WORDS);

        for byte_order_mark in ["", "\u{feff}"] {
            let text = format!("{byte_order_mark}{text}");
            let little_endian: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big_endian: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            assert_eq!(read_pairs(little_endian), WORDS);
            assert_eq!(read_pairs(big_endian), WORDS);
            assert_eq!(read_pairs(text), WORDS);
        }
    }
}

#[test]
fn one_pair_is_enough_to_tell_windows_1252_from_cp949() {
    for word in ["Größe", "Äpfel", "été", "œuf", "informação", "maître"] {
        let text = format!("{word};x");
        let (bytes, _, _) = WINDOWS_1252.encode(&text);
        assert_eq!(read_pairs(bytes), [[word, "x"]]);
    }
    for word in ["dog", "犬", "いぬ", "собака"] {
        let text = format!("{word};개");
        let (bytes, _, _) = EUC_KR.encode(&text);
        assert_eq!(read_pairs(bytes), [[word, "개"]]);
    }
}

#[test]
fn other_old_encodings_are_guessed() {
    for (encoding, dog, cat) in
        [(WINDOWS_1251, "собака", "кошка"), (SHIFT_JIS, "犬と散歩", "猫がいる")]
    {
        let text = format!("dog,{dog}\ncat,{cat}");
        let (bytes, _, _) = encoding.encode(&text);
        assert_eq!(read_pairs(bytes), [["dog", dog], ["cat", cat]]);
    }
}

#[test]
fn a_damaged_byte_in_cp949_costs_only_its_line() {
    let text = write_words("A,B").repeat(3);
    let (cp949, _, _) = EUC_KR.encode(&text);
    let mut bytes = b"bad,\xff\n".to_vec();
    bytes.extend_from_slice(&cp949);
    let deck = read_deck(bytes, None).unwrap();
    assert_eq!(deck.pairs, WORDS);
    assert_eq!(skipped_lines(&deck)[0], (1, SkipReason::Damaged));
}

#[test]
fn random_bytes_are_refused() {
    let mut dice = Dice::new(1);
    for _ in 0..20 {
        let bytes: Vec<u8> = (0..4000).map(|_| dice.below(256) as u8).collect();
        assert!(read_error(bytes, None).contains("not text"));
    }
}

#[test]
fn zeros_at_the_end_of_a_file_are_ignored() {
    assert_eq!(read_pairs(b"caf\xe9,coffee\0\0\0\0"), [["café", "coffee"]]);
}

#[test]
fn faces_are_composed_and_hold_nothing_that_a_terminal_obeys() {
    let decomposed = "cafe\u{301}\u{a0} \u{3000}x,\u{1100}\u{1162}";
    let with_commands = "\x1b[2Ja\u{9b}\u{202e}b\x07,\u{200b}c";
    let pairs = read_pairs(format!("{decomposed}\n{with_commands}"));
    assert_eq!(pairs, [["café x", "개"], ["[2Jab", "c"]]);

    let coloured = "\x1b[1;32mdog\x1b[0m,개\0\ncat,고양이\nthank you,고맙습니다\0\n";
    assert_eq!(read_pairs(coloured), WORDS);
}

#[test]
fn anki_says_which_columns_are_fields_and_whether_they_are_html() {
    let text = "\
        #separator:Semicolon\n\
        #html:true\n\
        #guid column:1\n\
        #deck column:3\n\
        #columns:id;Q;deck;A\n\
        x;\"a &lt; b<br/>c &#x41;&#66;\";d;<i>개</i><img src=d.png>[sound:d.mp3]\n\
        y;front;d;back < 3 & [more]\n\
        z;<img src=e.png>;d;e";
    let deck = read_deck(text, None).unwrap();
    assert_eq!(deck.pairs, [["a < b c AB", "개"], ["front", "back < 3 & [more]"]]);
    assert_eq!(skipped_lines(&deck), [(8, SkipReason::MissingFace)]);
    assert_eq!(read_deck(text, Some("A,id")).unwrap().pairs[0], ["개", "x"]);
    assert_eq!(read_pairs(format!("```text\n{text}\n```")), deck.pairs);
    assert_eq!(read_pairs("#html:false\n<b>\t&amp;"), [["<b>", "&amp;"]]);
}

#[test]
fn entities_are_decoded_once_and_incomplete_markup_is_text() {
    for (field, face) in [
        ("caf&eacute;&nbsp;&rightarrow;", "café →"),
        ("&amp;lt; &lt;b&gt;", "&lt; <b>"),
        ("a&#7;b", "ab"),
        ("R&D; &#xd800; &amp", "R&D; &#xd800; &amp"),
        ("x<y", "x<y"),
    ] {
        assert_eq!(read_pairs(format!("#html:true\n{field}\tx")), [[face, "x"]]);
    }
}
