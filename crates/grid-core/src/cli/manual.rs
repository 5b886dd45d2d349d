//! The manual page.

use std::io::{self, Write};

/// One page that holds the subcommands too, where clap_mangen would refer to a page for each.
pub(super) fn write(command: clap::Command, out: &mut Vec<u8>) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    writeln!(out, ".SH SUBCOMMANDS")?;
    for subcommand in command.get_subcommands() {
        let (page, mut section) = (clap_mangen::Man::new(subcommand.clone()), Vec::new());
        page.render_synopsis_section(&mut section)?;
        page.render_description_section(&mut section)?;
        page.render_options_section(&mut section)?;
        writeln!(out, ".SS {}", subcommand.get_name())?;
        for line in String::from_utf8_lossy(&section).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    if let Some(examples) = command.get_after_help() {
        let examples = examples.to_string().replace('\\', "\\e").replace('-', "\\-");
        writeln!(out, ".SH EXAMPLES\n.nf")?;
        for line in examples.lines().skip(1) {
            writeln!(out, "\\&{}", line.trim_start())?;
        }
        writeln!(out, ".fi")?;
    }
    Ok(())
}
