//! The lists as a speaker knows them: by name. One of ours and one of Home Assistant's that have
//! the same name are one list, so connecting Home Assistant hides nothing.

use antiphon_tools::Trouble;

use super::{
    List, Overview,
    title::{Likeness, Title},
};

pub struct Shelf {
    pub all: Vec<Named>,
    /// Home Assistant is set up and is away.
    pub away: Option<Trouble>,
}

/// Home Assistant's part is first, and gives it its names.
#[derive(Clone)]
pub struct Named(pub Vec<List>);

impl Named {
    pub fn name(&self) -> &str {
        &self.0[0].name
    }

    fn titles(&self) -> &[Title] {
        &self.0[0].titles
    }
}

impl Shelf {
    pub fn of(Overview { lists, trouble }: Overview) -> Self {
        let mut shelf = Self { all: Vec::new(), away: trouble };
        let theirs = lists.iter().filter(|list| list.is_home_assistant).count();
        for list in lists {
            let twins = shelf.all.iter_mut().take(if list.is_home_assistant { 0 } else { theirs });
            let twins = twins.filter(|twin| list.titles[0].is_among(twin.titles()));
            match twins.min_by_key(|twin| list.titles[0].likeness(twin.titles())) {
                Some(twin) => twin.0.push(list),
                None => shelf.all.push(Named(vec![list])),
            }
        }
        shelf
    }

    /// Several only if the words are a part of each one's name.
    pub fn called(&self, said: &Title) -> Vec<&Named> {
        let fitting = self.all.iter().filter_map(|it| Some((said.likeness(it.titles())?, it)));
        let fitting = Vec::from_iter(fitting);
        let best = fitting.iter().map(|(likeness, _)| *likeness).min();
        let those = fitting.into_iter().filter(|(likeness, _)| Some(*likeness) == best);
        let most = if best == Some(Likeness::Part) { usize::MAX } else { 1 };
        those.map(|(_, named)| named).take(most).collect()
    }
}
