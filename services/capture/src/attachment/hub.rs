//! The one owner of a microphone's frames. Each reader has its own cursor, and none can hold up
//! the writer: the oldest frames go, and what a reader misses is counted.

use std::{collections::VecDeque, ops::Range};

/// The number of the next frame that a reader will get.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor(pub u64);

pub struct Hub<T> {
    frames: VecDeque<T>,
    capacity: usize,
    first: u64,
    dropped: u64,
}

impl<T> Hub<T> {
    pub fn new(capacity: usize) -> Self {
        Self { frames: VecDeque::new(), capacity, first: 0, dropped: 0 }
    }

    /// A smaller capacity holds from the next frame.
    pub fn resize(&mut self, capacity: usize) {
        self.capacity = capacity;
    }

    /// How many frames are here.
    pub fn held(&self) -> u64 {
        self.frames.len() as u64
    }

    pub fn push(&mut self, frame: T) {
        while self.frames.len() >= self.capacity {
            self.frames.pop_front();
            self.first += 1;
        }
        self.frames.push_back(frame);
    }

    /// The number that the next frame will have.
    pub fn end(&self) -> u64 {
        self.first + self.frames.len() as u64
    }

    /// Everything from the cursor on, which moves to the end.
    pub fn read(&mut self, cursor: &mut Cursor) -> impl Iterator<Item = &T> + use<'_, T> {
        self.dropped += self.first.saturating_sub(cursor.0);
        let unread = cursor.0..self.end();
        cursor.0 = unread.end;
        self.peek(unread)
    }

    /// Those of the numbered frames that are still here.
    pub fn peek(&self, range: Range<u64>) -> impl DoubleEndedIterator<Item = &T> + Clone {
        let index = |frame: u64| (frame.clamp(self.first, self.end()) - self.first) as usize;
        self.frames.range(index(range.start)..index(range.end.max(range.start)))
    }

    pub fn dropped(&self) -> u64 {
        self.dropped
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn readers_get_the_same_frames_and_a_slow_one_loses_the_oldest() {
        let mut hub = Hub::new(3);
        let (mut quick, mut slow, mut seen) = (Cursor(0), Cursor(0), Vec::<i32>::new());
        for frame in 0..5 {
            hub.push(frame);
            seen.extend(hub.read(&mut quick));
        }
        assert_eq!((seen, hub.dropped()), (vec![0, 1, 2, 3, 4], 0));
        assert_eq!(hub.read(&mut slow).copied().collect::<Vec<_>>(), [2, 3, 4]);
        assert_eq!(hub.dropped(), 2);
    }
}
