//! Rewrites Markdown, a web page, or a list that is all on one line, as plain lines of text.

use pulldown_cmark::{Event, Parser, TagEnd};

use super::SAMPLE_SIZE;
use super::markup::{self, FieldFormat};
use super::rows::is_table_rule;
use super::separator::MARK_SYMBOLS;

/// Returns `text` with a row of the list on each line. `file_name` may tell its format.
pub(super) fn to_plain_lines(text: String, file_name: &str) -> String {
    if let Some(table) = html_table_to_tabs(&text) {
        return table;
    }
    if let Some(lines) = html_blocks_to_lines(&text) {
        return lines;
    }
    if let Some(mark) = mark_between_rows(&text) {
        return text.replace(mark, "\n");
    }
    if is_markdown(&text, file_name) { without_inline_markdown(&text) } else { text }
}

/// If `text` is a web page with a table, puts each row of it on a line with tabs between the cells.
fn html_table_to_tabs(text: &str) -> Option<String> {
    if !text.trim_start().starts_with('<') {
        return None;
    }
    let table = text.get(text.find("<table")?..text.rfind("</tr>")?)?;
    let mut lines = String::new();
    for row in table.replace(['\n', '\t'], " ").split("</tr>") {
        lines += &row.replace("</td>", "</td>\t").replace("</th>", "</td>\t");
        lines.push('\n');
    }
    Some(lines)
}

/// If `text` is a web page or a list in HTML, puts each item, paragraph and heading on a line.
fn html_blocks_to_lines(text: &str) -> Option<String> {
    const LAST_TAGS: [&str; 4] = ["</html>", "</body>", "</ul>", "</ol>"];
    const LINE_END_TAGS: [&str; 8] =
        ["</li>", "</p>", "</div>", "<br", "</h1>", "</h2>", "</h3>", "</h4>"];
    let text = text.trim();
    if !text.starts_with('<') || !LAST_TAGS.iter().any(|tag| text.ends_with(tag)) {
        return None;
    }
    let body_start = text.find("<body").unwrap_or(0);
    let mut body = text[body_start..].replace('\n', " ");
    for tag in LINE_END_TAGS {
        body = body.replace(tag, &format!("\n{tag}"));
    }
    // A heading becomes Markdown's, so that it is taken for the title of a lesson.
    for level in 1..=4 {
        let tag = format!("<h{level}");
        body = body.replace(&tag, &format!("\n{} {tag}", "#".repeat(level)));
    }
    let mut lines = String::new();
    for line in markup::strip(&body, FieldFormat::Html).lines() {
        if !line.trim().is_empty() {
            lines += line.trim();
            lines.push('\n');
        }
    }
    Some(lines)
}

/// Returns the mark between the pairs, if `text` is one line such as `dog,개;cat,고양이`.
fn mark_between_rows(text: &str) -> Option<char> {
    /// With fewer parts than this, a mark with a space after it is more likely within one face.
    const MIN_LOOSE_ROWS: usize = 3;
    if text.lines().nth(1).is_some() {
        return None;
    }
    [';', ','].into_iter().find(|&mark| {
        let rows: Vec<&str> = text.trim_end().trim_end_matches(mark).split(mark).collect();
        let is_tight = rows.iter().all(|row| !row.starts_with(' '));
        let parts_faces = |ch: char| ch == '\t' || ch == ',' || MARK_SYMBOLS.contains(ch);
        let are_pairs = rows.iter().all(|row| row.contains(parts_faces));
        are_pairs && (is_tight || rows.len() >= MIN_LOOSE_ROWS)
    })
}

/// Only a file that is clearly Markdown is read as such, since `2*3*4` would lose its stars.
fn is_markdown(text: &str, file_name: &str) -> bool {
    let lines: Vec<&str> = text.lines().filter(|line| !line.is_empty()).take(SAMPLE_SIZE).collect();
    let bold_lines = lines.iter().filter(|line| line.matches("**").count() >= 2).count();
    file_name.to_lowercase().ends_with(".md")
        || lines.iter().any(|line| is_table_rule(line))
        || 3 * bold_lines > lines.len()
}

/// Removes emphasis, code marks and links, and empties the lines of a note's front matter.
fn without_inline_markdown(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    if let Some(after_fence) = text.strip_prefix("---\n")
        && let Some((front_matter, body)) = after_fence.split_once("\n---\n")
    {
        let fence_lines = 2;
        plain += &"\n".repeat(front_matter.lines().count() + fence_lines);
        rest = body;
    }
    for line in rest.lines() {
        if line.contains(['*', '_', '`', '[']) {
            push_plain_line(line, &mut plain);
        } else {
            plain += line;
        }
        plain.push('\n');
    }
    plain
}

fn push_plain_line(line: &str, plain: &mut String) {
    // After a word, the line's own indent, bullet or number stays text for the later steps.
    const FIRST_WORD: &str = "x ";
    let mut text = String::new();
    for event in Parser::new(&format!("{FIRST_WORD}{line}")) {
        match event {
            Event::Text(part) | Event::Code(part) | Event::InlineHtml(part) => text += &part,
            // Bold type may be all that sets a word apart, and two spaces do the same.
            Event::End(TagEnd::Strong) if !line.contains('|') => text.push('\u{1f}'),
            _ => {}
        }
    }
    let text = text.strip_prefix(FIRST_WORD).unwrap_or(&text);
    *plain += &text.replace("\u{1f} ", "  ").replace('\u{1f}', "");
}
