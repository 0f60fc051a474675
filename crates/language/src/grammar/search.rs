//! Every way in which an utterance fits a grammar's templates.

use std::ops::Range;

use serde_json::Value;

use super::{
    compile::{Grammar, Id, List, Node},
    names::{NameLists, Named},
    reading::{Fit, Found, Reading, Slot},
    tokens::NUMBER_END,
    utterance::{Spelling, Utterance},
};

/// For one template, and for all, so that many slots in a long sentence cannot stall a turn.
const MAX_STEPS: u32 = 60_000;
const MAX_STEPS_IN_ALL: u32 = 1_500_000;
const MAX_READINGS: usize = 256;
const MAX_UNLISTED_NAME_TOKENS: usize = 5;
pub(super) const MAX_RESPACED: usize = 2;
/// A shorter word that is joined to the next is a prefix: "unlock".
const MIN_JOINED_BYTES: usize = 3;
/// Only in so short a text may any words end in the middle of one: "Nudeltimer".
const MAX_SPLIT_BYTES: usize = 200;

impl Grammar {
    /// The best is first.
    pub fn read<'a>(&'a self, utterance: &Utterance<'a>, names: &NameLists) -> Vec<Reading<'a>> {
        self.readings(utterance, names, false)
    }

    /// The same, but `{name}`, `{area}` and `{floor}` also take a few words that are not listed.
    /// Such a slot has a null value.
    pub fn read_with_any_names<'a>(
        &'a self,
        utterance: &Utterance<'a>,
        names: &NameLists,
    ) -> Vec<Reading<'a>> {
        self.readings(utterance, names, true)
    }

    /// Wherever whole words are a value of the list. What is found may overlap.
    pub fn find<'a>(
        &'a self,
        list: &str,
        utterance: &Utterance<'a>,
        names: &NameLists,
    ) -> Vec<Found<'a>> {
        let Some(list) = self.lists.iter().position(|(name, _)| name == list) else {
            return Vec::new();
        };
        let mut all = Vec::new();
        for spelling in &utterance.spellings {
            let mut search =
                Search { is_whole: false, ..Search::new(self, utterance, spelling, names) };
            for &at in &spelling.edges {
                search.steps = 0;
                search.slot(
                    &self.lists[list].0,
                    list,
                    Cursor { at, ..Cursor::default() },
                    &Rest::Nothing,
                );
            }
            for (mut inner, fit) in search.found {
                let found =
                    inner.pop().filter(|_| fit.respaced == 0).map(|slot| Found { slot, inner });
                all.extend(found.filter(|found| !all.contains(found)));
            }
        }
        all
    }

    fn readings<'a>(
        &'a self,
        utterance: &Utterance<'a>,
        names: &NameLists,
        any_names: bool,
    ) -> Vec<Reading<'a>> {
        let mut readings: Vec<Reading> = Vec::new();
        for spelling in utterance.spellings.iter().filter(|it| !it.letters.is_empty()) {
            let mut search = Search { any_names, ..Search::new(self, utterance, spelling, names) };
            let mut steps_in_all = 0;
            for (intent, block, templates) in &self.blocks {
                search.domains = &block.requires_context.domain;
                for &template in templates {
                    if steps_in_all > MAX_STEPS_IN_ALL || !search.may_fit(template) {
                        continue;
                    }
                    search.steps = 0;
                    for &at in &spelling.starts {
                        let drops_a_word = spelling.aside.is_some_and(|end| at >= end);
                        let fit = Fit { drops_a_word, ..Fit::default() };
                        search.walk(
                            template,
                            Cursor { at, fit, ..Cursor::default() },
                            &Rest::Nothing,
                        );
                    }
                    steps_in_all += search.steps;
                }
                for (mut slots, fit) in search.found.drain(..) {
                    slots.sort_by_key(|slot| slot.span.start);
                    let is_same = |known: &&mut Reading| {
                        std::ptr::eq(known.block, block) && known.slots == slots
                    };
                    match readings.iter_mut().find(is_same) {
                        Some(known) => known.fit = known.fit.min(fit),
                        None => readings.push(Reading { intent, block, slots, fit }),
                    }
                }
            }
        }
        readings.sort_by_key(|reading| reading.fit);
        readings.truncate(MAX_READINGS);
        readings
    }
}

#[derive(Clone, Copy, Default)]
struct Cursor {
    at: usize,
    fit: Fit,
    last: Last,
    /// The template has just had a gap, and the utterance has not.
    is_joined: bool,
}

/// What the letters before the cursor were matched by.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Nothing,
    /// A word of so many bytes, or a part of one.
    Piece(usize),
    AnyWords,
}

/// What is left to match.
enum Rest<'r, 'a> {
    Nothing,
    Sequence(&'a [Id], &'r Self),
    /// With a bit for each part that has been matched.
    Permutation(&'a [Id], u8, &'r Self),
    /// The end of a list's value, which started at `from`.
    Value {
        name: &'a str,
        list: usize,
        value: &'a Value,
        from: usize,
        then: &'r Self,
    },
}

enum Filling<'a, 's> {
    Listed(&'a Value),
    Made(Value),
    Name(&'s str),
    Said,
}

struct Search<'a, 's> {
    grammar: &'a Grammar,
    utterance: &'s Utterance<'a>,
    spelling: &'s Spelling,
    /// The names that the letters hold, wherever they do.
    names: Vec<(Range<usize>, &'s Named)>,
    skips: Vec<Range<usize>>,
    /// For each node, whether all that it needs is somewhere in the letters.
    may_fit: Vec<Option<bool>>,
    any_names: bool,
    /// A match must reach the end of the request.
    is_whole: bool,
    domains: &'a [String],
    steps: u32,
    slots: Vec<(&'a str, usize, Filling<'a, 's>, Range<usize>)>,
    found: Vec<(Vec<Slot<'a>>, Fit)>,
}

impl<'a, 's> Search<'a, 's> {
    fn new(
        grammar: &'a Grammar,
        utterance: &'s Utterance<'a>,
        spelling: &'s Spelling,
        names: &'s NameLists,
    ) -> Self {
        let from = |(start, _): (usize, char)| {
            let found = names.0.starting(&spelling.letters[start..]).into_iter();
            found.map(move |(length, named)| (start..start + length, named))
        };
        let own_skips = spelling.find(&grammar.skip_words).into_iter().map(|(range, ())| range);
        let mut skips = Vec::from_iter(own_skips.chain(spelling.skips.iter().cloned()));
        skips.sort_by_key(|range| (range.start, range.end));
        skips.dedup();
        Self {
            grammar,
            utterance,
            spelling,
            names: spelling.letters.char_indices().flat_map(from).collect(),
            skips,
            may_fit: vec![None; grammar.nodes.len()],
            any_names: false,
            is_whole: true,
            domains: &[],
            steps: 0,
            slots: Vec::new(),
            found: Vec::new(),
        }
    }

    /// This rules out nearly every template, and most choices in the rest, without a search.
    fn may_fit(&mut self, id: Id) -> bool {
        if let Some(known) = self.may_fit[id] {
            return known;
        }
        let grammar = self.grammar;
        let may_fit = match &grammar.nodes[id] {
            Node::Gap => true,
            Node::Letters(letters) => self.spelling.letters.contains(&**letters),
            Node::Choice(choices) => choices.iter().any(|id| self.may_fit(*id)),
            Node::Sequence(all) | Node::Permutation(all) => all.iter().all(|id| self.may_fit(*id)),
            Node::Slot { list, .. } => match &grammar.lists[*list].1 {
                List::Values(values) => values.iter().any(|(id, _)| self.may_fit(*id)),
                List::Range(_) => !self.spelling.numbers.is_empty(),
                List::Wildcard => true,
                List::Names(list) => {
                    self.any_names || self.names.iter().any(|(_, it)| it.list == *list)
                }
            },
        };
        *self.may_fit[id].insert(may_fit)
    }

    fn walk(&mut self, id: Id, cursor: Cursor, rest: &Rest<'_, 'a>) {
        self.steps += 1;
        if self.steps > MAX_STEPS || !self.may_fit(id) {
            return;
        }
        let grammar = self.grammar;
        match &grammar.nodes[id] {
            Node::Gap => self.gap(cursor, rest),
            Node::Letters(letters) => self.past_skips(cursor, &mut |search, from| {
                let range = from.at..from.at + letters.len();
                if search.spelling.letters.as_bytes()[from.at..].starts_with(letters.as_bytes()) {
                    let mut next = from.past(&range);
                    next.fit.literal.0 += letters.len();
                    next.fit.respaced += search.spelling.spaces_in(&range);
                    search.resume(next, rest);
                }
            }),
            Node::Sequence(all) => self.resume(cursor, &Rest::Sequence(all, rest)),
            Node::Permutation(all) => self.resume(cursor, &Rest::Permutation(all, 0, rest)),
            Node::Choice(choices) => choices.iter().for_each(|id| self.walk(*id, cursor, rest)),
            Node::Slot { name, list } => self.slot(name, *list, cursor, rest),
        }
    }

    fn resume(&mut self, cursor: Cursor, rest: &Rest<'_, 'a>) {
        match *rest {
            _ if cursor.fit.respaced > MAX_RESPACED => {}
            Rest::Nothing => self.finish(cursor),
            Rest::Sequence([], then) => self.resume(cursor, then),
            Rest::Sequence([first, others @ ..], then) => {
                self.walk(*first, cursor, &Rest::Sequence(others, then))
            }
            Rest::Permutation(all, used, then) if used.count_ones() as usize == all.len() => {
                self.resume(cursor, then)
            }
            Rest::Permutation(all, used, then) => {
                for (index, id) in
                    all.iter().enumerate().filter(|(index, _)| used & 1 << index == 0)
                {
                    self.walk(*id, cursor, &Rest::Permutation(all, used | 1 << index, then));
                }
            }
            Rest::Value { name, list, value, from, then } => {
                self.filled((name, list, Filling::Listed(value), from..cursor.at), cursor, then);
            }
        }
    }

    /// People and recognisers write "goodnight" and "Küchenlicht" as one word.
    fn gap(&mut self, mut cursor: Cursor, rest: &Rest<'_, 'a>) {
        if !self.spelling.is_edge(cursor.at) && !cursor.is_joined {
            if !matches!(cursor.last, Last::Piece(MIN_JOINED_BYTES..)) {
                return;
            }
            cursor.is_joined = true;
            cursor.fit.respaced += 1;
        }
        self.resume(cursor, rest);
    }

    /// From here, and from the end of each run of words here that mean nothing.
    fn past_skips(&mut self, cursor: Cursor, then: &mut dyn FnMut(&mut Self, Cursor)) {
        then(self, cursor);
        if !self.is_whole && cursor.last == Last::Nothing {
            return;
        }
        let articles =
            if cursor.last == Last::AnyWords { &[] } else { &self.spelling.articles[..] };
        for index in 0..self.skips.len() + articles.len() {
            let skip = self.skips.get(index).unwrap_or_else(|| &articles[index - self.skips.len()]);
            if skip.start == cursor.at && self.steps <= MAX_STEPS {
                self.steps += 1;
                self.past_skips(Cursor { at: skip.end, ..cursor }, then);
            }
        }
    }

    fn slot(&mut self, name: &'a str, list: usize, cursor: Cursor, rest: &Rest<'_, 'a>) {
        let (grammar, spelling) = (self.grammar, self.spelling);
        match &grammar.lists[list].1 {
            List::Values(values) => {
                for (id, value) in values {
                    self.walk(
                        *id,
                        cursor,
                        &Rest::Value { name, list, value, from: cursor.at, then: rest },
                    );
                }
            }
            List::Range(range) => self.past_skips(cursor, &mut |search, from| {
                for (said, number) in
                    spelling.numbers.iter().filter(|(said, _)| said.start == from.at)
                {
                    if let Some(value) = range.value_of(*number) {
                        search.filled(
                            (name, list, Filling::Made(value), said.clone()),
                            from.past(said),
                            rest,
                        );
                    }
                }
            }),
            List::Wildcard => self.any_words(name, list, cursor, rest),
            List::Names(kind) => self
                .past_skips(cursor, &mut |search, from| search.name(name, list, *kind, from, rest)),
        }
    }

    fn name(
        &mut self,
        name: &'a str,
        list: usize,
        kind: usize,
        cursor: Cursor,
        rest: &Rest<'_, 'a>,
    ) {
        let first = self.names.partition_point(|(said, _)| said.start < cursor.at);
        for index in first..self.names.partition_point(|(said, _)| said.start <= cursor.at) {
            let (said, named) = self.names[index].clone();
            let is_a_thing = !named.domain.is_empty();
            let is_allowed = !is_a_thing
                || self.domains.is_empty()
                || self.domains.iter().any(|it| **it == *named.domain);
            if named.list == kind && is_allowed {
                let mut next = cursor.past(&said);
                next.fit.named.0 += if is_a_thing { said.len() } else { 0 };
                self.filled((name, list, Filling::Name(&named.name), said), next, rest);
            }
        }
        let spelling = self.spelling;
        let Some(token) = spelling.edges.binary_search(&cursor.at).ok().filter(|_| self.any_names)
        else {
            return;
        };
        for &end in spelling.edges[token + 1..].iter().take(MAX_UNLISTED_NAME_TOKENS) {
            let mut next = Cursor { at: end, last: Last::AnyWords, is_joined: false, ..cursor };
            next.fit.wild += end - cursor.at;
            self.filled((name, list, Filling::Made(Value::Null), cursor.at..end), next, rest);
        }
    }

    fn any_words(&mut self, name: &'a str, list: usize, mut cursor: Cursor, rest: &Rest<'_, 'a>) {
        let spelling = self.spelling;
        if cursor.is_joined || cursor.last == Last::AnyWords && !spelling.is_edge(cursor.at) {
            return;
        }
        cursor.fit.respaced += usize::from(!spelling.is_edge(cursor.at));
        let (mut in_digits, may_split) = (false, spelling.letters.len() <= MAX_SPLIT_BYTES);
        for (offset, letter) in spelling.letters[cursor.at..].char_indices() {
            let end = cursor.at + offset + letter.len_utf8();
            in_digits = (in_digits || letter.is_control()) && letter != NUMBER_END;
            let is_edge = spelling.is_edge(end);
            if in_digits || !(is_edge || may_split) {
                continue;
            }
            let mut next = Cursor { at: end, last: Last::AnyWords, ..cursor };
            // A word's own ending is not worth splitting off: "{item}[s]".
            next.fit.wild +=
                spelling.edges[spelling.edges.partition_point(|edge| *edge < end)] - cursor.at;
            next.fit.respaced += usize::from(!is_edge);
            self.filled((name, list, Filling::Said, cursor.at..end), next, rest);
            if self.steps > MAX_STEPS {
                return;
            }
        }
    }

    fn filled(
        &mut self,
        slot: (&'a str, usize, Filling<'a, 's>, Range<usize>),
        cursor: Cursor,
        rest: &Rest<'_, 'a>,
    ) {
        self.slots.push(slot);
        self.resume(cursor, rest);
        self.slots.pop();
    }

    fn finish(&mut self, cursor: Cursor) {
        let spelling = self.spelling;
        if !self.is_whole {
            if spelling.is_edge(cursor.at) && cursor.last != Last::Nothing {
                self.keep(cursor.fit);
            }
            return;
        }
        let mut end = cursor.at;
        while !spelling.ends.contains(&end) {
            let Some(skip) = self.skips.iter().rfind(|skip| skip.start == end) else { return };
            end = skip.end;
        }
        let mut fit = cursor.fit;
        // "Remind me to say thank you" keeps its last words.
        let is_set_apart = spelling.token_at(cursor.at).is_some_and(|token| token.after_pause)
            || self.skips.iter().any(|skip| skip.start == cursor.at);
        if cursor.last == Last::AnyWords && !is_set_apart {
            fit.wild += 2 * (spelling.letters.len() - cursor.at);
        }
        if cursor.last != Last::Nothing {
            self.keep(fit);
        }
    }

    fn keep(&mut self, fit: Fit) {
        let slot = |(name, list, filling, range): &(&'a str, usize, Filling, Range<usize>)| {
            let span = if range.is_empty() {
                0..0
            } else {
                self.spelling.span(self.utterance.text, range.clone())
            };
            let said = if range.is_empty() { "" } else { self.utterance.quote(span.clone()) };
            let value = match filling {
                Filling::Listed(value) => (*value).clone(),
                Filling::Made(value) => value.clone(),
                Filling::Name(name) => (*name).into(),
                Filling::Said => said.into(),
            };
            Slot { name, list: &self.grammar.lists[*list].0, value, said, span }
        };
        let slots = Vec::from_iter(self.slots.iter().map(slot));
        // Making a reading costs as much as many steps.
        self.steps += 50;
        match self.found.iter_mut().find(|(known, _)| *known == slots) {
            Some((_, known)) => *known = fit.min(*known),
            None => self.found.push((slots, fit)),
        }
    }
}

impl Cursor {
    fn past(self, letters: &Range<usize>) -> Self {
        Self { at: letters.end, last: Last::Piece(letters.len()), is_joined: false, ..self }
    }
}
