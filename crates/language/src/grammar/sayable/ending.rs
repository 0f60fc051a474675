//! Whether a command is over. Nearly any can take more words, so only those count that would
//! revise what has been said.

use std::collections::HashSet;

use super::{
    Part, Role,
    automaton::{Automaton, StateId, Thread, ends_a_target},
    stacks::{Frame, Mask, Stack, Todo},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    NoCommand,
    /// The start of a command: "set a timer for".
    MustGoOn,
    /// A command whose last value may grow, or that has named no thing or place and may yet.
    CouldGoOn,
    /// More words would only add to it: "turn on the desk lamp".
    Whole,
}

/// From the end of the text towards a word that may come next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Way {
    stack: Stack,
    has_target: bool,
    is_past_a_gap: bool,
    /// Of the slots that the text ends in, how many are still open, and the last that was closed.
    open_slots: u8,
    closed: Option<Role>,
}

pub(super) fn of(automaton: &mut Automaton, state: StateId) -> Ending {
    let is_whole = automaton.state(state).is_whole;
    let state = automaton.settled(state);
    let (threads, stacks) = (automaton.state(state).threads.clone(), &mut automaton.stacks);
    let mut work = Vec::from_iter(threads.iter().filter_map(|thread| {
        let Thread::At { stack, has_target } = *thread else { return None };
        let open_slots = stacks.frame(stack).open_slots;
        Some(Way { stack, has_target, is_past_a_gap: false, open_slots, closed: None })
    }));
    let (mut seen, mut said, mut next_words) = (HashSet::new(), HashSet::new(), Vec::new());
    let mut ends_in_a_number = false;
    while let Some(mut way) = work.pop() {
        let frame = stacks.frame(way.stack);
        // Outside a command there are only courtesies.
        let Some(command) = frame.command.filter(|_| seen.insert(way)) else { continue };
        way.has_target |= ends_a_target(frame.todo);
        match frame.todo {
            Todo::End(Role::Command(_)) => drop(said.insert(command)),
            Todo::End(role) if frame.open_slots <= way.open_slots => {
                ends_in_a_number |= role == Role::Number && frame.outlook.may_be_empty;
                (way.open_slots, way.closed) = (frame.open_slots - 1, Some(role));
            }
            Todo::Part(id, _) => match stacks.graph.parts[id as usize] {
                Part::Gap => way.is_past_a_gap = true,
                Part::Letters(_) | Part::AnyWords if way.is_past_a_gap => {
                    next_words.push((way, frame));
                }
                _ => {}
            },
            _ => {}
        }
        stacks.unfold(way.stack, Mask::MAX, |stack| work.push(Way { stack, ..way }));
    }
    let revises = |(way, frame): &(Way, Frame)| {
        let is_another = frame.command.is_some_and(|command| !said.contains(&command));
        let has_value = frame.open_slots > 0 || frame.outlook.has_value;
        match way.closed {
            _ if way.open_slots > 0 => true,
            _ if !way.has_target => is_another || has_value || frame.outlook.has_name,
            // "Turn off the kitchen", and then "fan".
            Some(Role::Place) => is_another && !has_value,
            _ => false,
        }
    };
    match is_whole {
        false if next_words.is_empty() => Ending::NoCommand,
        false => Ending::MustGoOn,
        true if ends_in_a_number || next_words.iter().any(revises) => Ending::CouldGoOn,
        true => Ending::Whole,
    }
}
