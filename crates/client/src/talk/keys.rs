//! The keyboard: quitting, and the push-to-talk key.

use std::{
    io::{self, BufRead},
    sync::mpsc,
    time::{Duration, Instant},
};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Presses closer than this are one key repeating, as the usual delays are shorter.
const REPEAT_DELAY: Duration = Duration::from_millis(700);

#[derive(Debug, PartialEq)]
pub enum Key {
    Quit,
    Hold(bool),
    Toggle,
}

pub enum Keys {
    /// A terminal that reports releases.
    Held,
    /// A terminal that reports only presses.
    Pressed {
        last: Option<Instant>,
    },
    /// No terminal: each line of input is a press.
    Lines(mpsc::Receiver<()>),
    Unused,
}

impl Keys {
    pub fn from_lines() -> Self {
        let (press, presses) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            io::stdin().lock().split(b'\n').map_while(Result::ok).try_for_each(|_| press.send(()))
        });
        Self::Lines(presses)
    }

    pub fn push_to_talk_hint(&self) -> &'static str {
        match self {
            Self::Held => "Hold Space and speak.",
            Self::Pressed { .. } => "Press Space, speak, and press it again.",
            Self::Lines(_) | Self::Unused => "Press Enter, speak, and press it again.",
        }
    }

    /// Never waits.
    pub fn poll(&mut self) -> io::Result<Option<Key>> {
        match self {
            Self::Unused => Ok(None),
            Self::Lines(presses) => Ok(presses.try_recv().ok().map(|()| Key::Toggle)),
            _ if !event::poll(Duration::ZERO)? => Ok(None),
            _ => match event::read()? {
                Event::Key(key) => Ok(self.interpret(key, Instant::now())),
                // The release would go to another window.
                Event::FocusLost if matches!(self, Self::Held) => Ok(Some(Key::Hold(false))),
                _ => Ok(None),
            },
        }
    }

    fn interpret(&mut self, key: KeyEvent, now: Instant) -> Option<Key> {
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        match (key.code, self) {
            (KeyCode::Char('q'), _) => Some(Key::Quit),
            (KeyCode::Char('c' | 'd'), _) if control => Some(Key::Quit),
            (KeyCode::Char(' '), Self::Pressed { last }) => {
                let repeats = last.replace(now).is_some_and(|last| now - last < REPEAT_DELAY);
                (!repeats).then_some(Key::Toggle)
            }
            (KeyCode::Char(' '), _) => Some(Key::Hold(key.kind != KeyEventKind::Release)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn space(kind: KeyEventKind) -> KeyEvent {
        KeyEvent::new_with_kind(KeyCode::Char(' '), KeyModifiers::NONE, kind)
    }

    #[test]
    fn a_key_is_held_until_its_release() {
        let kinds = [KeyEventKind::Press, KeyEventKind::Repeat, KeyEventKind::Release];
        let keys = kinds.map(|kind| Keys::Held.interpret(space(kind), Instant::now()));
        assert_eq!(keys, [true, true, false].map(|held| Some(Key::Hold(held))));
    }

    #[test]
    fn a_repeating_key_toggles_once() {
        let (mut keys, start) = (Keys::Pressed { last: None }, Instant::now());
        let toggles = [0, 500, 530, 560, 2000].map(|ms| {
            keys.interpret(space(KeyEventKind::Press), start + Duration::from_millis(ms)).is_some()
        });
        assert_eq!(toggles, [true, false, false, false, true]);
    }
}
