//! What is left to say from some place in the graph, as a stack of its parts. Equal stacks are one.

use std::{collections::HashMap, sync::Arc};

use super::{Graph, Id, Part, Role};

pub(super) type Stack = u32;
/// A set of letters, in which some share a bit.
pub(super) type Mask = u64;

const EMPTY: Stack = 0;
pub(super) const GAP: Mask = 1 << 63;
const DICTATED: Mask = 1 << 62;

pub(super) fn bit(letter: char) -> Mask {
    1 << (u32::from(letter) % 61)
}

/// What becomes of a slot that takes any words. No walk goes through one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dictation {
    /// Nor does it take a way that leads only there.
    LeftOut,
    Foreseen,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Todo {
    /// For letters, with how many bytes have been said. For a permutation, with a bit for each part.
    Part(Id, u32),
    End(Role),
    Nothing,
}

/// What is known of some parts without walking them.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    pub first: Mask,
    pub may_be_empty: bool,
    pub has_value: bool,
    pub has_name: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub todo: Todo,
    pub then: Stack,
    /// Of the whole stack.
    pub outlook: Outlook,
    /// The command that is under way, and how many of its slots are.
    pub command: Option<u32>,
    pub open_slots: u8,
}

pub(super) struct Stacks {
    pub graph: Arc<Graph>,
    outlooks: Vec<Outlook>,
    frames: Vec<Frame>,
    known: HashMap<(Todo, Stack), Stack>,
}

impl Outlook {
    const EMPTY: Self = Self { first: 0, may_be_empty: true, has_value: false, has_name: false };

    fn is_impossible(self) -> bool {
        self.first == 0 && !self.may_be_empty
    }

    fn or(self, other: Self) -> Self {
        Self {
            first: self.first | other.first,
            may_be_empty: self.may_be_empty || other.may_be_empty,
            has_value: self.has_value || other.has_value,
            has_name: self.has_name || other.has_name,
        }
    }

    fn beside(self, other: Self) -> Self {
        if self.is_impossible() || other.is_impossible() {
            return Self::default();
        }
        Self { may_be_empty: self.may_be_empty && other.may_be_empty, ..self.or(other) }
    }

    fn before(self, other: Self) -> Self {
        let both = self.beside(other);
        Self { first: if self.may_be_empty { both.first } else { both.first & self.first }, ..both }
    }
}

impl Stacks {
    pub fn new(graph: Arc<Graph>, dictation: Dictation) -> Self {
        let mut outlooks: Vec<Outlook> = Vec::with_capacity(graph.parts.len());
        for part in &graph.parts {
            let all = part.children().iter().map(|id| outlooks[*id as usize]);
            let starting = |first| Outlook { first, ..Outlook::default() };
            let outlook = match part {
                Part::Letters(letters) => starting(letters.chars().next().map_or(0, bit)),
                Part::Gap => Outlook { first: GAP, ..Outlook::EMPTY },
                Part::AnyWords if dictation == Dictation::LeftOut => Outlook::default(),
                Part::AnyWords => starting(DICTATED),
                Part::Sequence(_) => all.fold(Outlook::EMPTY, Outlook::before),
                Part::Permutation(_) => all.fold(Outlook::EMPTY, Outlook::beside),
                Part::Choice(_) => all.fold(Outlook::default(), Outlook::or),
                Part::Marked(role, inner) => {
                    let has_value = matches!(role, Role::Value | Role::Number);
                    let has_name = matches!(role, Role::Thing | Role::Place);
                    outlooks[*inner as usize].before(Outlook {
                        has_value,
                        has_name,
                        ..Outlook::EMPTY
                    })
                }
            };
            outlooks.push(outlook);
        }
        let (todo, outlook) = (Todo::Nothing, Outlook::EMPTY);
        let frames = vec![Frame { todo, then: EMPTY, outlook, command: None, open_slots: 0 }];
        Self { graph, outlooks, frames, known: HashMap::new() }
    }

    pub fn count(&self) -> usize {
        self.frames.len()
    }

    pub fn frame(&self, stack: Stack) -> Frame {
        self.frames[stack as usize]
    }

    pub fn root(&mut self) -> Stack {
        self.push(Todo::Part(self.graph.root, 0), EMPTY)
    }

    /// What is left once the letter is said, if the stack starts with letters and it is their first.
    pub fn past(&mut self, stack: Stack, letter: char) -> Option<Stack> {
        let Frame { todo: Todo::Part(id, said), then, .. } = self.frame(stack) else { return None };
        let Part::Letters(letters) = &self.graph.parts[id as usize] else { return None };
        let rest = letters[said as usize..].strip_prefix(letter)?;
        let todo = Todo::Part(id, said + letter.len_utf8() as u32);
        Some(if rest.is_empty() { then } else { self.push(todo, then) })
    }

    /// Takes the top apart without saying anything, leaving out what starts with none of `wanted`.
    pub fn unfold(&mut self, stack: Stack, wanted: Mask, mut visit: impl FnMut(Stack)) {
        let (Frame { todo, then, .. }, graph) = (self.frame(stack), self.graph.clone());
        let (id, used) = match todo {
            Todo::Nothing => return,
            Todo::End(_) => return visit(then),
            Todo::Part(id, used) => (id, used),
        };
        let part = &graph.parts[id as usize];
        let own = self.outlook(todo);
        if own.first & wanted == 0 {
            if own.may_be_empty {
                visit(then);
            }
            return;
        }
        match part {
            Part::Letters(_) | Part::AnyWords => {}
            Part::Gap => visit(then),
            Part::Sequence(all) => {
                visit(all.iter().rfold(then, |then, id| self.push(Todo::Part(*id, 0), then)));
            }
            Part::Marked(role, inner) => {
                let end = self.push(Todo::End(*role), then);
                visit(self.push(Todo::Part(*inner, 0), end));
            }
            Part::Choice(all) => {
                for &choice in all {
                    if self.outlooks[choice as usize].first & wanted != 0 {
                        visit(self.push(Todo::Part(choice, 0), then));
                    }
                }
                if own.may_be_empty {
                    visit(then);
                }
            }
            Part::Permutation(all) => {
                for (index, &next) in all.iter().enumerate() {
                    let outlook = self.outlooks[next as usize];
                    if used & 1 << index == 0
                        && (outlook.first & wanted != 0 || outlook.may_be_empty)
                    {
                        let rest = self.push(Todo::Part(id, used | 1 << index), then);
                        visit(self.push(Todo::Part(next, 0), rest));
                    }
                }
            }
        }
    }

    fn outlook(&self, todo: Todo) -> Outlook {
        let Todo::Part(id, used) = todo else { return Outlook::EMPTY };
        match &self.graph.parts[id as usize] {
            Part::Letters(letters) => {
                let first = letters[used as usize..].chars().next().map_or(0, bit);
                Outlook { first, ..Outlook::default() }
            }
            Part::Permutation(all) => (all.iter().enumerate())
                .filter(|(index, _)| used & 1 << index == 0)
                .map(|(_, id)| self.outlooks[*id as usize])
                .fold(Outlook::EMPTY, Outlook::beside),
            _ => self.outlooks[id as usize],
        }
    }

    fn push(&mut self, todo: Todo, then: Stack) -> Stack {
        if let Some(known) = self.known.get(&(todo, then)) {
            return *known;
        }
        let below = self.frame(then);
        let (command, open_slots) = match todo {
            Todo::End(Role::Command(command)) => (Some(command), 0),
            Todo::End(_) => (below.command, below.open_slots.saturating_add(1)),
            _ => (below.command, below.open_slots),
        };
        let outlook = self.outlook(todo).before(below.outlook);
        let stack = self.frames.len() as Stack;
        self.frames.push(Frame { todo, then, outlook, command, open_slots });
        self.known.insert((todo, then), stack);
        stack
    }
}
