//! The manual page, in roff.

use std::io::{self, Write};

use clap_mangen::Man;

/// Writes one page that also describes the subcommands. By default, clap_mangen would refer to a
/// separate page for each.
pub(super) fn write(command: clap::Command, out: &mut Vec<u8>) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    write_usage(&page, out)?;
    writeln!(out, ".SH SUBCOMMANDS")?;
    for subcommand in command.get_subcommands() {
        write_subcommand(subcommand, out)?;
    }
    if let Some(examples) = command.get_after_help() {
        write_examples(&examples.to_string(), out)?;
    }
    Ok(())
}

/// Writes the synopsis, the description and the options of a command or a subcommand.
fn write_usage(page: &Man, out: &mut Vec<u8>) -> io::Result<()> {
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)
}

/// Writes a subcommand as a subsection. Its own section headings (`.SH`) become paragraph breaks.
fn write_subcommand(subcommand: &clap::Command, out: &mut Vec<u8>) -> io::Result<()> {
    let mut usage = Vec::new();
    write_usage(&Man::new(subcommand.clone()), &mut usage)?;
    writeln!(out, ".SS {}", subcommand.get_name())?;
    for line in String::from_utf8_lossy(&usage).lines() {
        if line.starts_with(".SH") {
            writeln!(out, ".PP")?;
        } else {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

/// Writes the examples that end `--help`, without their first line, which is a heading.
fn write_examples(examples: &str, out: &mut Vec<u8>) -> io::Result<()> {
    let escaped = examples.replace('\\', "\\e").replace('-', "\\-");
    writeln!(out, ".SH EXAMPLES")?;
    // Between `.nf` and `.fi`, roff keeps the lines as they are.
    writeln!(out, ".nf")?;
    for line in escaped.lines().skip(1) {
        // `\&` keeps a line that starts with a dot from being read as a request.
        writeln!(out, "\\&{}", line.trim_start())?;
    }
    writeln!(out, ".fi")
}
