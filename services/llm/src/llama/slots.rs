//! Which conversation's tokens each sequence of the KV cache holds.

use super::native::{Context, Halt, Input, Token};

pub const SLOTS: usize = 6;
/// Fewer tokens than this are not worth moving, and may match by chance.
const LEAST_MOVED: usize = 32;

#[derive(Default)]
struct Slot {
    conversation: String,
    tokens: Vec<Token>,
    /// The leading tokens whose cells another slot may share. Those must not move.
    shared: usize,
    /// Where turns were cut out. What follows was computed in sight of them, so it is lent to
    /// no other conversation.
    cut_at: Option<usize>,
    /// While the slot is in use, the most tokens that it will reach.
    reserved: Option<usize>,
    last_used: u64,
}

impl Slot {
    fn belongs_to(&self, conversation: &str) -> bool {
        !conversation.is_empty() && self.conversation == conversation
    }

    fn reusable(&self, conversation: &str, prompt: &[Token]) -> usize {
        let common = common_prefix(&self.tokens, prompt);
        self.cut_at.filter(|_| !self.belongs_to(conversation)).map_or(common, |at| at.min(common))
    }
}

pub struct Slots {
    context: Context,
    slots: Vec<Slot>,
    cells: usize,
    clock: u64,
    /// llama.cpp moves cells at the start of the next batch, which must then run to its end.
    move_pending: bool,
}

impl Slots {
    pub fn new(context: Context, count: usize, cells: usize) -> Self {
        let slots = (0..count).map(|_| Slot::default()).collect();
        Self { context, slots, cells, clock: 0, move_pending: false }
    }

    pub fn len(&self, slot: usize) -> usize {
        self.slots[slot].tokens.len()
    }

    /// Whether all of `prompt` is computed already, in any slot.
    pub fn hold(&self, conversation: &str, prompt: &[Token]) -> bool {
        self.slots.iter().any(|slot| slot.reusable(conversation, prompt) == prompt.len())
    }

    /// Takes a slot that may grow to `reserve` tokens, holding as much of `prefix` as is computed
    /// anywhere. There is none while replies in progress leave no room.
    pub fn claim(&mut self, conversation: &str, prefix: &[Token], reserve: usize) -> Option<usize> {
        if self.slots.iter().filter_map(|slot| slot.reserved).sum::<usize>() + reserve > self.cells
        {
            return None;
        }
        let own = self.idle().find(|&index| self.slots[index].belongs_to(conversation));
        // A caller that names no conversation must not take a new slot with every turn.
        let continued = self.idle().filter(|&index| {
            self.slots[index].conversation.is_empty()
                && prefix.starts_with(&self.slots[index].tokens)
        });
        let index = own
            .or(continued.max_by_key(|&index| self.len(index)))
            .or(self.idle().min_by_key(|&index| self.slots[index].last_used))?;
        if own.is_some() {
            self.cut_dropped_turns(index, prefix);
        }
        let reusable = |other: usize| self.slots[other].reusable(conversation, prefix);
        let best = (0..self.slots.len()).max_by_key(|&other| (reusable(other), other == index))?;
        let length = reusable(best);
        if best != index {
            self.share(best, index, length);
        }
        self.truncate(index, length);
        for slot in self.slots.iter_mut().filter(|slot| slot.belongs_to(conversation)) {
            slot.conversation.clear();
        }
        self.clock += 1;
        let slot = &mut self.slots[index];
        slot.conversation = conversation.into();
        slot.last_used = self.clock;
        slot.reserved = Some(reserve);
        self.make_room();
        Some(index)
    }

    pub fn release(&mut self, slot: usize) {
        self.slots[slot].reserved = None;
    }

    /// Computes `inputs`, each the next token of its slot. After a halt, slots may be shorter.
    pub fn decode(
        &mut self,
        inputs: &[Input],
        threads: usize,
        abort: impl Fn() -> bool + Sync,
    ) -> Result<(), Halt> {
        let may_abort = !std::mem::take(&mut self.move_pending);
        let outcome = self.context.decode(inputs, threads, &|| may_abort && abort());
        for input in inputs {
            match outcome {
                Ok(()) => self.slots[input.sequence].tokens.push(input.token),
                Err(_) => self.truncate(input.sequence, self.len(input.sequence)),
            }
        }
        outcome
    }

    pub fn logits(&mut self, input: usize) -> &[f32] {
        self.context.logits(input)
    }

    fn idle(&self) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(|&index| self.slots[index].reserved.is_none())
    }

    fn share(&mut self, from: usize, to: usize, length: usize) {
        self.truncate(to, 0);
        self.context.share(from, to);
        let source = &mut self.slots[from];
        source.shared = source.shared.max(length);
        let (tokens, cut_at) = (source.tokens.clone(), source.cut_at);
        self.slots[to] = Slot { tokens, cut_at, shared: length, ..Slot::default() };
    }

    fn truncate(&mut self, index: usize, length: usize) {
        if !self.context.forget(index, length) && length > 0 {
            return self.truncate(index, 0);
        }
        let slot = &mut self.slots[index];
        slot.tokens.truncate(length);
        slot.shared = slot.shared.min(length);
        slot.cut_at = slot.cut_at.filter(|&at| at < length);
    }

    /// When old turns have left the history, keeps the later ones by moving them up. Computing
    /// them again takes seconds on a small machine.
    fn cut_dropped_turns(&mut self, index: usize, prompt: &[Token]) {
        let slot = &mut self.slots[index];
        let start = common_prefix(&slot.tokens, prompt);
        let kept = (slot.shared.max(start + 1)..slot.tokens.len())
            .map(|end| (common_prefix(&slot.tokens[end..], &prompt[start..]), end))
            .max();
        if let Some((LEAST_MOVED.., end)) = kept
            && self.context.cut(index, start, end)
        {
            slot.tokens.drain(start..end);
            slot.shared = slot.shared.min(start);
            slot.cut_at = Some(slot.cut_at.map_or(start, |at| at.min(start)));
            self.move_pending = true;
        }
    }

    /// Empties the least recently used slots until every reservation fits.
    fn make_room(&mut self) {
        let cells = |slot: &Slot| slot.reserved.unwrap_or(slot.tokens.len());
        while self.slots.iter().map(cells).sum::<usize>() > self.cells {
            let filled = self.idle().filter(|&index| self.len(index) > 0);
            let oldest = filled.min_by_key(|&index| self.slots[index].last_used);
            self.truncate(oldest.expect("reservations alone fit"), 0);
        }
    }
}

fn common_prefix(a: &[Token], b: &[Token]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}
