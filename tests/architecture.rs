//! Checks what `docs/architecture.md` says about the imports, against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const CRATES: [&str; 4] = ["grid-core", "slide15", "couple", "mines"];

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Returns the code of a file, or of all the files in a folder, without comments and tests.
fn code_of(path: &Path) -> String {
    let mut code = String::new();
    if path.file_stem().unwrap() == "tests" {
        return code;
    }
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            code += &code_of(&entry.unwrap().path());
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        for line in read(path).lines().take_while(|&line| line != "mod tests {") {
            code += line.split("//").next().unwrap();
            code.push('\n');
        }
    }
    code
}

/// Returns the code of each top-level module of a crate, by its name.
fn parts_of(name: &str) -> BTreeMap<String, String> {
    let mut parts = BTreeMap::new();
    for entry in fs::read_dir(root().join("crates").join(name).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let part = path.file_stem().unwrap().to_str().unwrap().to_owned();
        if !["lib", "main", "tests"].contains(&part.as_str()) {
            *parts.entry(part).or_insert_with(String::new) += &code_of(&path);
        }
    }
    parts
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|ch: char| !ch.is_alphanumeric() && ch != '_').filter(|word| !word.is_empty())
}

/// Returns each name that follows `crate::`, alone or in a list in braces.
fn names_from_crate_root(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        match path.strip_prefix('{') {
            Some(list) => {
                let items = list.split(';').next().unwrap().split(',');
                names.extend(items.filter_map(|item| words(item).next()));
            }
            None => names.extend(words(path).next()),
        }
    }
    names
}

/// Returns the part that `name` is, or that the crate's root exports it from.
fn part_with<'a>(name: &'a str, crate_root: &'a str) -> &'a str {
    for statement in crate_root.split("\npub use ").skip(1) {
        let mut path = words(statement.split(';').next().unwrap());
        let part = path.next().unwrap();
        if path.any(|word| word == name) {
            return part;
        }
    }
    // A macro is exported from the root wherever it is defined.
    if name == "tr" { "text" } else { name }
}

fn in_backticks(cell: &str) -> Vec<&str> {
    cell.split('`').skip(1).step_by(2).collect()
}

#[test]
fn imports_follow_the_order_in_the_manual_but_for_its_exceptions() {
    let manual = read("docs/architecture.md");
    let (_, table) = manual.split_once("## Imports").unwrap();
    for name in CRATES {
        let row = table.lines().find(|row| row.starts_with(&format!("| {name} |"))).unwrap();
        let cells: Vec<&str> = row.split('|').collect();
        let order = in_backticks(cells[2]);
        let rank = |part: &str| {
            let rank = order.iter().position(|&listed| listed == part);
            rank.unwrap_or_else(|| panic!("the manual does not list {part} in {name}"))
        };

        let crate_root = read(format!("crates/{name}/src/lib.rs"));
        let parts = parts_of(name);
        assert_eq!(parts.len(), order.len(), "{name} has {:?}", parts.keys());
        let mut backwards = BTreeSet::new();
        for (part, code) in &parts {
            for imported in names_from_crate_root(code) {
                let imported = part_with(imported, &crate_root);
                if rank(imported) > rank(part) {
                    backwards.insert(format!("{part} → {imported}"));
                }
            }
        }
        let exceptions = in_backticks(cells[3]).into_iter().map(str::to_owned).collect();
        assert_eq!(backwards, exceptions, "in {name}");
    }
}

#[test]
fn the_rules_and_the_app_use_no_file_and_no_clock() {
    for name in CRATES {
        let (part, forbidden) = match name {
            "grid-core" => ("app", &["fs", "File", "Instant"][..]),
            _ => ("rules", &["fs", "File", "Instant", "SystemTime", "Path", "Source", "Store"][..]),
        };
        let code = &parts_of(name)[part];
        let used: Vec<&str> = words(code).filter(|word| forbidden.contains(word)).collect();
        assert!(used.is_empty() && !code.contains("::now("), "{name}'s {part} uses {used:?}");
    }
}

#[test]
fn only_the_terminal_uses_crossterm_and_no_crate_uses_a_game() {
    for name in CRATES {
        for (part, code) in parts_of(name) {
            assert_eq!(code.contains("crossterm"), part == "terminal", "{name}'s {part}");
        }
        let manifest = read(format!("crates/{name}/Cargo.toml"));
        let (_, dependencies) = manifest.split_once("[dependencies]").unwrap();
        assert!(!words(dependencies).any(|word| CRATES[1..].contains(&word)), "{name}");
    }
}
