//! What `talk` shows: finished lines that scroll, above a live caption and a status line.
//! Without a terminal there are only the finished lines.

use std::io::{self, IsTerminal, Write};

use crossterm::{
    cursor,
    event::{
        DisableFocusChange, EnableFocusChange, KeyboardEnhancementFlags,
        PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
    },
    execute, queue,
    style::{Color, Print, Stylize},
    terminal::{self, Clear, ClearType},
};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::keys::Keys;
use crate::text::printable;

const LABEL_WIDTH: usize = 10;
const METER_CELLS: usize = 16;
const METER_FLOOR_DB: f32 = -64.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    You,
    Antiphon,
    Time,
    Ignored,
    Note,
    Error,
}

/// The part that is redrawn.
pub struct Live<'a> {
    pub caption: Option<(Label, &'a str)>,
    pub state: &'a str,
    pub level_db: f32,
    pub remark: &'a str,
}

/// Dropping it gives the terminal back as it was.
pub struct Screen {
    interactive: bool,
    reports_releases: bool,
    drawn: Vec<u8>,
}

impl Label {
    fn style(self) -> (&'static str, Color) {
        match self {
            Self::You => ("you", Color::DarkCyan),
            Self::Antiphon => ("antiphon", Color::DarkGreen),
            Self::Time => ("time", Color::DarkGrey),
            Self::Ignored => ("ignored", Color::DarkGrey),
            Self::Note => ("note", Color::DarkYellow),
            Self::Error => ("error", Color::DarkRed),
        }
    }

    fn before(self, text: &str) -> String {
        let (name, colour) = self.style();
        let text = if colour == Color::DarkGrey { text.with(colour) } else { text.stylize() };
        format!("{}{text}", format!("{name:<LABEL_WIDTH$}").with(colour))
    }
}

impl Screen {
    pub fn open(push_to_talk: bool) -> io::Result<(Self, Keys)> {
        let interactive = io::stdout().is_terminal() && io::stdin().is_terminal();
        let mut screen = Self { interactive, reports_releases: false, drawn: Vec::new() };
        if !interactive {
            return Ok((screen, if push_to_talk { Keys::from_lines() } else { Keys::Unused }));
        }
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), cursor::Hide)?;
        if !push_to_talk || !terminal::supports_keyboard_enhancement().unwrap_or(false) {
            return Ok((screen, Keys::Pressed { last: None }));
        }
        screen.reports_releases = true;
        let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
            | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
        execute!(io::stdout(), PushKeyboardEnhancementFlags(flags), EnableFocusChange)?;
        Ok((screen, Keys::Held))
    }

    pub fn line(&mut self, label: Label, text: &str) -> io::Result<()> {
        let text = printable(text);
        if !self.interactive {
            return writeln!(io::stdout(), "{:<LABEL_WIDTH$}{text}", label.style().0);
        }
        self.drawn.clear();
        let line = label.before(&wrap(&text, room()).join(&format!("\r\n{:LABEL_WIDTH$}", "")));
        execute!(io::stdout(), Clear(ClearType::FromCursorDown), Print(line), Print("\r\n"))
    }

    /// Leaves the cursor at the start of the live part, where the next finished line belongs.
    pub fn draw(&mut self, live: &Live) -> io::Result<()> {
        if !self.interactive {
            return Ok(());
        }
        let room = room();
        let caption = live.caption.map(|(label, text)| label.before(&tail(&printable(text), room)));
        let lit = ((1.0 - live.level_db / METER_FLOOR_DB) * METER_CELLS as f32) as usize;
        let lit = lit.min(METER_CELLS);
        let status = format!(
            "{}{}  {}  {}",
            "█".repeat(lit).dark_cyan(),
            "░".repeat(METER_CELLS - lit).dark_grey(),
            format!("{:<12}", printable(live.state)).bold(),
            live.remark.dark_grey(),
        );
        let mut frame = Vec::new();
        queue!(frame, terminal::DisableLineWrap)?;
        queue!(frame, Print(caption.unwrap_or_default()), Clear(ClearType::UntilNewLine))?;
        queue!(frame, Print("\r\n"), Print(status), Clear(ClearType::FromCursorDown))?;
        queue!(frame, cursor::MoveToPreviousLine(1), terminal::EnableLineWrap)?;
        if frame != self.drawn {
            io::stdout().write_all(&frame)?;
            self.drawn = frame;
        }
        io::stdout().flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // A terminal that has gone needs no restoring, so errors are ignored.
        if self.reports_releases {
            let _ = execute!(io::stdout(), PopKeyboardEnhancementFlags, DisableFocusChange);
        }
        if self.interactive {
            let _ = execute!(io::stdout(), Clear(ClearType::FromCursorDown), cursor::Show);
            let _ = terminal::disable_raw_mode();
        }
    }
}

/// The columns to the right of a label. A serial console reports no size.
fn room() -> usize {
    let columns = terminal::size().ok().map(|size| size.0).filter(|&columns| columns > 0);
    usize::from(columns.unwrap_or(80)).saturating_sub(LABEL_WIDTH + 1)
}

fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= columns => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// As much of the end of a text as fits.
fn tail(text: &str, columns: usize) -> String {
    let mut used = 1;
    let too_wide = text.char_indices().rev().find(|(_, c)| {
        used += c.width().unwrap_or(0);
        used > columns
    });
    too_wide.map_or(text.into(), |(at, c)| format!("…{}", &text[at + c.len_utf8()..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words() {
        assert_eq!(wrap("one two three four", 9), ["one two", "three", "four"]);
    }

    #[test]
    fn a_long_caption_keeps_its_newest_words() {
        assert_eq!(tail("one two three", 20), "one two three");
        assert_eq!(tail("one two three", 6), "…three");
        assert_eq!(tail("今日は晴れ", 6), "…晴れ");
    }
}
