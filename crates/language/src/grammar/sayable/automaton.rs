//! The sets of places that letters lead to. Each set, and each move between two, is worked out
//! when it is first needed.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{
    Graph, Role,
    stacks::{Dictation, GAP, Mask, Stack, Stacks, Todo, bit},
};

pub(super) type StateId = u32;
pub(super) const DEAD: StateId = 0;
pub(super) const START: StateId = 1;

/// Stacks, threads and moves, of some tens of bytes each. Past this, every new move is dead.
const MAX_SIZE: usize = 2_000_000;
/// Past this, the next walk starts afresh.
const MAX_SIZE_KEPT: usize = 500_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Thread {
    /// `has_target`: a thing or a place has been named.
    At { stack: Stack, has_target: bool },
    /// So many bytes into a respelling, which leads to `then`.
    Respelling { index: u32, said: u32, then: StateId },
}

#[derive(Default)]
pub(super) struct State {
    pub threads: Arc<[Thread]>,
    pub is_whole: bool,
    first: Mask,
    /// The same, once the word has ended.
    settled: Option<StateId>,
}

pub(super) struct Automaton {
    pub stacks: Stacks,
    states: Vec<State>,
    known: HashMap<Arc<[Thread]>, StateId>,
    /// By a state, a letter, and whether that starts a word.
    moves: HashMap<(StateId, char, bool), StateId>,
    threads: usize,
}

impl Automaton {
    pub fn new(graph: Arc<Graph>, dictation: Dictation) -> Self {
        let mut stacks = Stacks::new(graph, dictation);
        let start = Thread::At { stack: stacks.root(), has_target: false };
        let (known, moves) = Default::default();
        let mut automaton = Self { stacks, states: Vec::new(), known, moves, threads: 0 };
        automaton.state_of(Vec::new());
        automaton.state_of(vec![start]);
        automaton
    }

    pub fn size(&self) -> usize {
        self.stacks.count() + self.threads + self.moves.len()
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.size() <= MAX_SIZE_KEPT
    }

    pub fn state(&self, id: StateId) -> &State {
        &self.states[id as usize]
    }

    /// Whether some template has a space here.
    pub fn has_gap(&mut self, id: StateId) -> bool {
        let settled = self.settled(id);
        self.state(settled).first & GAP != 0
    }

    pub fn step(&mut self, from: StateId, letter: char, starts_word: bool) -> StateId {
        if !starts_word && self.state(from).first & bit(letter) == 0 {
            return DEAD;
        }
        if let Some(known) = self.moves.get(&(from, letter, starts_word)) {
            return *known;
        }
        if self.size() > MAX_SIZE {
            return DEAD;
        }
        let threads =
            if starts_word { self.begun(from, letter) } else { self.advanced(from, letter) };
        let to = self.state_of(threads);
        self.moves.insert((from, letter, starts_word), to);
        to
    }

    /// At the end of a word, a respelling that is complete gives way to what it stands for.
    pub fn settled(&mut self, id: StateId) -> StateId {
        if let Some(known) = self.state(id).settled {
            return known;
        }
        let mut threads = Vec::new();
        for &thread in self.state(id).threads.iter() {
            match thread {
                Thread::Respelling { index, said, then } if self.unsaid(index, said).is_empty() => {
                    threads.extend(self.state(then).threads.iter());
                }
                _ => threads.push(thread),
            }
        }
        let settled = self.state_of(threads);
        *self.states[id as usize].settled.insert(settled)
    }

    fn begun(&mut self, from: StateId, letter: char) -> Vec<Thread> {
        let (from, graph) = (self.settled(from), self.stacks.graph.clone());
        let plain = self.step(from, letter, false);
        let mut threads = self.state(plain).threads.to_vec();
        // Not in the middle of another respelling, so that they cannot nest.
        let places = self.state(from).threads.iter().filter(|it| matches!(it, Thread::At { .. }));
        let places = self.state_of(places.copied().collect());
        for (index, respelling) in (0..).zip(&graph.respellings) {
            let stands_between = respelling.meant.is_empty();
            if respelling.written.starts_with(letter) && (!stands_between || self.has_gap(places)) {
                let meant = respelling.meant.chars().filter(|it| *it != ' ');
                let then = meant.fold(places, |state, it| self.step(state, it, false));
                let said = letter.len_utf8() as u32;
                threads.extend((then != DEAD).then_some(Thread::Respelling { index, said, then }));
            }
        }
        threads
    }

    fn advanced(&mut self, from: StateId, letter: char) -> Vec<Thread> {
        let (mut threads, mut work, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for &thread in self.state(from).threads.iter() {
            match thread {
                Thread::At { stack, has_target } => work.push((stack, has_target)),
                Thread::Respelling { index, said, then } => {
                    let unsaid = self.unsaid(index, said);
                    if let Some(rest) = unsaid.trim_start().strip_prefix(letter) {
                        let said = said + (unsaid.len() - rest.len()) as u32;
                        threads.push(Thread::Respelling { index, said, then });
                    }
                }
            }
        }
        let wanted = bit(letter);
        while let Some((stack, has_target)) = work.pop() {
            let frame = self.stacks.frame(stack);
            if frame.outlook.first & wanted == 0 || !seen.insert((stack, has_target)) {
                continue;
            }
            if self.size() > MAX_SIZE {
                return Vec::new();
            }
            let has_target = has_target || ends_a_target(frame.todo);
            match self.stacks.past(stack, letter) {
                Some(stack) => threads.push(Thread::At { stack, has_target }),
                None => self.stacks.unfold(stack, wanted, |next| work.push((next, has_target))),
            }
        }
        threads
    }

    fn unsaid(&self, index: u32, said: u32) -> &str {
        &self.stacks.graph.respellings[index as usize].written[said as usize..]
    }

    fn state_of(&mut self, mut threads: Vec<Thread>) -> StateId {
        threads.sort_unstable();
        threads.dedup();
        if let Some(known) = self.known.get(&threads[..]) {
            return *known;
        }
        let (mut first, mut is_whole) = (0, false);
        for &thread in &threads {
            match thread {
                Thread::At { stack, .. } => {
                    let outlook = self.stacks.frame(stack).outlook;
                    first |= outlook.first;
                    is_whole |= outlook.may_be_empty;
                }
                Thread::Respelling { index, said, then } => {
                    let unsaid = self.unsaid(index, said);
                    let needs_more = self.stacks.graph.respellings[index as usize].needs_more;
                    first |= unsaid.trim_start().chars().next().map_or(0, bit);
                    first |= if unsaid.starts_with(' ') { GAP } else { 0 };
                    is_whole |= unsaid.is_empty() && !needs_more && self.state(then).is_whole;
                }
            }
        }
        let (id, threads) = (self.states.len() as StateId, Arc::<[Thread]>::from(threads));
        self.threads += threads.len();
        self.known.insert(threads.clone(), id);
        self.states.push(State { threads, is_whole, first, settled: None });
        id
    }
}

pub(super) fn ends_a_target(todo: Todo) -> bool {
    matches!(todo, Todo::End(Role::Thing | Role::Place))
}
