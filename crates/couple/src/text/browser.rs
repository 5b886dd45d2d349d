//! The words of the page that opens a file.

use std::io;

use grid_core::{Lang, tr};

pub(crate) fn advice(lang: Lang) -> &'static str {
    lang.pick(
        "단어장을 고르세요. 이름이나 경로를 입력하거나 파일을 끌어다 놓아도 됩니다.",
        "Choose a word list. You can also type its name or path, or drop it here.",
    )
}

pub(crate) fn name_or_path(lang: Lang) -> &'static str {
    lang.pick("이름이나 경로:", "Name or path:")
}

pub(crate) fn parent_folder(lang: Lang) -> &'static str {
    lang.pick("상위 폴더", "the folder above")
}

pub(crate) fn not_found(lang: Lang) -> &'static str {
    lang.pick("그런 파일이나 폴더가 없습니다.", "There is no such file or folder.")
}

pub(crate) fn cannot_list(lang: Lang, error: &io::Error) -> String {
    tr!(lang, "이 폴더를 읽을 수 없습니다: {error}", "This folder cannot be read: {error}")
}
