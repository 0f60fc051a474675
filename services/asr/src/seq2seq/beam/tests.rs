use antiphon_language::Language;

use super::*;
use crate::{
    model::Draft,
    seq2seq::{Model, Search},
};

const PIECES: &str = "</s> <s> , . ▁Hey ▁Jarvis ▁Turn ▁turn ▁on ▁off ▁the ▁kitten ▁kit chen \
    ▁lights ▁like ▁What ▁is ▁a ▁fan ▁van";
const COMMANDS: [&str; 2] = ["turn (on|off) the kitchen lights", "turn (on|off) the fan"];
const END: u32 = 0;
const START: u32 = 1;

fn token(piece: &str) -> u32 {
    let mut pieces = PIECES.split_whitespace().map(|it| it.trim_start_matches('▁'));
    pieces.position(|it| it == piece).unwrap() as u32
}

/// Has a few ways to hear a sound, each so much less likely than the first.
struct Listener {
    ways: Vec<(Vec<u32>, f32)>,
    read: Vec<u32>,
    steps: usize,
}

impl Listener {
    fn logits(&self, read: &[u32]) -> Vec<f32> {
        let mut logits = vec![-40.0_f32; PIECES.split_whitespace().count()];
        for (way, cost) in &self.ways {
            if let Some(rest) = way.strip_prefix(&read[1..]) {
                let next = &mut logits[rest.first().copied().unwrap_or(END) as usize];
                *next = next.max(-cost);
            }
        }
        logits
    }
}

impl Model for Listener {
    fn advance<T>(
        &mut self,
        keep: usize,
        tokens: &[u32],
        choose: impl FnOnce(&[f32]) -> T,
    ) -> anyhow::Result<T> {
        self.read.splice(keep.., tokens.iter().copied());
        Ok(choose(&self.logits(&self.read)))
    }
}

impl Branching for Listener {
    type Past = Vec<u32>;

    fn past(&self, keep: usize) -> anyhow::Result<Vec<u32>> {
        Ok(self.read[..keep].into())
    }

    fn branch(&mut self, all: &[(&Vec<u32>, u32)]) -> anyhow::Result<Vec<(Vec<u32>, Vec<f32>)>> {
        self.steps += 1;
        assert!(all.len() <= WIDTH && all.iter().all(|(past, _)| past.len() == all[0].0.len()));
        let pasts = all.iter().map(|(past, token)| [&past[..], &[*token]].concat());
        Ok(pasts.map(|past| (past.clone(), self.logits(&past))).collect())
    }
}

/// The held text with its gap, rounded, and the steps that it took.
fn hold(ways: &[(&str, f32)]) -> (Option<(String, f32)>, usize) {
    let list = PIECES.split_whitespace().zip(0..).map(|(piece, id)| format!("{piece} {id}\n"));
    let (pieces, _) = Pieces::from_list(&list.collect::<String>()).unwrap();
    let ways = ways.iter().map(|(text, cost)| (text.split(' ').map(token).collect(), *cost));
    let mut model = Listener { ways: ways.collect(), read: Vec::new(), steps: 0 };
    let search = Search {
        prompt: &[START],
        end: END,
        most_tokens: 24,
        insist: false,
        draft: &Draft::default(),
        keeps_choices: true,
        resumes: true,
    };
    let free = search.run(&mut model).unwrap();
    assert_eq!(free.tokens, model.ways[0].0, "the free transcript is never bent");
    let grammar = Sayable::of_templates(Language::ENGLISH, &COMMANDS).unwrap();
    let beam = Beam { search: &search, free: &free, pieces: &pieces };
    let held = beam.run(Some(&grammar), &mut model, |tokens| pieces.text(tokens)).unwrap();
    (held.map(|held| (held.text, held.gap.round())), model.steps)
}

#[test]
fn a_near_command_is_offered_with_its_gap_and_the_shared_start_costs_no_steps() {
    let ways = [("Turn on the kitten lights", 0.0), ("Turn on the kit chen lights", 3.0)];
    assert_eq!(hold(&ways), (Some(("Turn on the kitchen lights".into(), 3.0)), 3));
}

#[test]
fn a_reading_that_starts_better_loses_to_one_that_ends_better() {
    let ways = [
        ("Turn on the van", 0.0),
        ("Turn on the kit chen like", 1.0),
        ("Turn on the kit chen lights", 7.0),
        ("Turn on the fan", 4.0),
    ];
    assert_eq!(hold(&ways).0, Some(("Turn on the fan".into(), 4.0)));
}

#[test]
fn a_command_and_talk_that_is_far_from_one_cost_no_steps() {
    assert_eq!(hold(&[("Turn on the fan .", 0.0), ("Turn off the fan", 1.0)]), (None, 0));
    assert_eq!(hold(&[("What is a kitten", 0.0), ("Turn on the fan", 12.0)]), (None, 0));
}

#[test]
fn another_spelling_of_the_free_words_is_not_followed() {
    assert_eq!(hold(&[("Turn on the van", 0.0), ("turn on the van", 0.5)]), (None, 0));
}

#[test]
fn a_command_may_follow_a_wake_phrase() {
    let ways = [("Hey Jarvis , turn on the van", 0.0), ("Hey Jarvis , turn on the fan", 3.0)];
    assert_eq!(hold(&ways).0, Some(("Hey Jarvis, turn on the fan".into(), 3.0)));
}
