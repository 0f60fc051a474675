//! Text on its way to a terminal or a file.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, anyhow};
use unicode_width::UnicodeWidthStr;

/// One line with no control characters, so that a model's words cannot steer the terminal.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Prints a line. A reader that has left, such as `head`, is no error.
pub fn print(line: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(anyhow!("cannot write the output: {error}; send it somewhere else"))
        }
        _ => Ok(()),
    }
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(serde_json::to_string_pretty(value)?)
}

/// Lines up rows of cells.
pub fn table(rows: &[Vec<String>]) -> String {
    let rows: Vec<Vec<_>> = rows.iter().map(|r| r.iter().map(|c| printable(c)).collect()).collect();
    let width = |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.width())).max();
    let line = |row: &Vec<String>| {
        let padded = row.iter().enumerate().map(|(column, cell)| {
            format!("{cell}{}", " ".repeat(width(column).unwrap_or(0) - cell.width() + 2))
        });
        padded.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Refuses an impossible output path before the work that would fill it.
pub fn check_destination(path: &Path) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let cause = match folder {
        _ if path.is_dir() => "it is a folder",
        Some(folder) if !folder.is_dir() => "its folder does not exist",
        _ => return Ok(()),
    };
    Err(cannot_write(path, cause))
}

pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    std::fs::write(path, contents).map_err(|error| cannot_write(path, error))
}

fn cannot_write(path: &Path, cause: impl Display) -> anyhow::Error {
    anyhow!("cannot write {}: {cause}; choose another path", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_line_breaks_do_not_reach_the_terminal() {
        assert_eq!(printable("a\x1b]0;b\x07\r\n\u{9b}2J\u{202e}é "), "a ]0;b 2J é");
    }

    #[test]
    fn columns_line_up_by_their_width_on_screen() {
        let rows = [["名前", "x"], ["a", "y"]].map(|row| row.map(String::from).to_vec());
        assert_eq!(table(&rows), "名前  x\na     y");
    }
}
