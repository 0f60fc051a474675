//! Lists, their items and their refusals, as the protocol has them.

use antiphon_proto::{KeptList, KeptLists, ListEntry};
use antiphon_skills::{Item, List, ListError, Overview};
use tonic::{Response, Status};

use crate::{deck::Answer, failure::failure};

pub fn answer<T>(outcome: Result<T, ListError>) -> Answer<T> {
    outcome.map(Response::new).map_err(|error| match error {
        ListError::Store(error) => failure(error),
        ListError::Away(_) => Status::unavailable(error.to_string()),
        ListError::NoList | ListError::NoItem => Status::not_found(error.to_string()),
        _ => Status::invalid_argument(error.to_string()),
    })
}

pub fn overview(Overview { lists, trouble }: Overview) -> KeptLists {
    let problem = trouble.map(|why| format!("Home Assistant's lists are missing. {why}"));
    KeptLists { lists: lists.into_iter().map(kept).collect(), problem: problem.unwrap_or_default() }
}

pub fn kept(list: List) -> KeptList {
    let List { id, name, is_home_assistant, open, can_add, can_change, can_remove, .. } = list;
    KeptList { id, name, is_home_assistant, open: open as u32, can_add, can_change, can_remove }
}

pub fn entry(Item { id, text, is_done }: Item) -> ListEntry {
    ListEntry { id, text, is_done }
}
