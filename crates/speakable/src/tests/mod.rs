//! The four stages together. `reading` and `filter` test those alone.

mod filter;
mod hostile;
mod reading;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::{Break, Filter, Reading, Rules, Segmenter, SentenceLimit};

const STRENGTHS: [Break; 4] = [Break::Word, Break::Phrase, Break::Clause, Break::Sentence];

/// `moments` says, over and over, what cut to ask for after each token.
fn segments(tokens: &[&str], moments: &[Option<Break>]) -> Vec<String> {
    let (mut filter, mut segmenter, mut cut) = (Filter::default(), Segmenter::default(), vec![]);
    for (token, weakest) in tokens.iter().zip(moments.iter().cycle()) {
        segmenter.push(&filter.push(token));
        cut.extend(std::iter::from_fn(|| segmenter.take((*weakest)?)));
    }
    segmenter.push(&filter.end());
    segmenter.end();
    cut.extend(std::iter::from_fn(|| segmenter.take(Break::Sentence)));
    cut
}

fn said(tokens: &[&str], moments: &[Option<Break>]) -> Vec<String> {
    let read = |segment: &String| Reading::new(segment, "en").text().to_owned();
    segments(tokens, moments).iter().map(read).collect()
}

fn sentences(tokens: &[&str]) -> Vec<String> {
    said(tokens, &[Some(Break::Sentence)])
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// Pieces of as many characters as `lengths` says, over and over.
fn split<'a>(mut text: &'a str, lengths: &[usize]) -> Vec<&'a str> {
    let mut tokens = Vec::new();
    for &length in lengths.iter().cycle() {
        let Some((end, _)) = text.char_indices().nth(length) else { break };
        tokens.push(&text[..end]);
        text = &text[end..];
    }
    tokens.push(text);
    tokens
}

fn limited(tokens: &[&str], most: usize) -> (String, bool) {
    let mut limit = SentenceLimit::new(most, Rules::English);
    (tokens.iter().map(|token| limit.admit(token)).collect(), limit.is_reached())
}

#[test]
fn markdown_is_not_read_out() {
    assert_eq!(sentences(&["# Plan", "\n", "- *", "*Buy*", "* milk"]), ["Plan.", "Buy milk."]);
}

#[test]
fn reasoning_is_not_read_out_even_if_it_never_closes() {
    assert_eq!(sentences(&["<thi", "nk>hmm</th", "ink>Hello."]), ["Hello."]);
    assert_eq!(sentences(&["Hello. <think>", &"Let me see. ".repeat(500)]), ["Hello."]);
}

#[test]
fn a_decimal_point_ends_no_sentence() {
    for weakest in [Break::Phrase, Break::Clause, Break::Sentence] {
        let said = said(&["It is 98", ".", "6°F."], &[Some(weakest)]);
        assert_eq!(said, ["It is ninety-eight point six degrees Fahrenheit."]);
    }
}

#[test]
fn an_address_stays_whole() {
    let tokens = ["Write to", " ana", "@example", ".", "dev", " today", "."];
    assert_eq!(sentences(&tokens), ["Write to ana at example dot dev today."]);
}

#[test]
fn a_reply_with_no_words_has_no_segments() {
    for reply in [".", "...", "*sighs*", "😀", "<think>Hm.</think>", "---\n", "User: Hello"] {
        assert_eq!(sentences(&[reply]), [""; 0], "{reply}");
    }
}

#[test]
fn what_is_read_as_one_is_never_cut() {
    let wholes = "3:30 p.m.|$1.5 million|Dec. 25, 2026|5 ft. 10 in.|221B Baker St.|No. 5|\
        e.g. apples|Dr. Lee|25 December 2026|1 1/2 tsp|(415) 555-0123|100 km/h|Henry VIII|\
        1600 Pennsylvania Ave. NW|ana@example.dev|https://example.com/a.b?c=1|J. K. Roy|Mon, Jan 5";
    for whole in wholes.split('|') {
        for weakest in STRENGTHS {
            let text = format!("Remember something like {whole} before then.");
            let cut = segments(&split(&text, &[1]), &[Some(weakest)]);
            assert!(cut.iter().any(|segment| segment.contains(whole)), "{cut:?}");
        }
    }
}

#[test]
fn an_abbreviation_can_end_a_sentence_too() {
    let text = "Come at 3 p.m. Bring 2 lbs. of rice from the U.S. It keeps. So do I. Bye.";
    let cut = segments(&split(text, &[1]), &[Some(Break::Sentence)]);
    let rest = [" It keeps.", " So do I.", " Bye."];
    assert_eq!(cut[..2], ["Come at 3 p.m.", " Bring 2 lbs. of rice from the U.S."]);
    assert_eq!(cut[2..], rest);
}

#[test]
fn a_first_word_that_could_begin_a_rule_does_not_wait() {
    for first in ["Sure,", "No,", "May,", "Monday,", "Hello!", "A,", "Henry!", "Well,", "User,"] {
        let mut segmenter = Segmenter::default();
        segmenter.push(&Filter::default().push(first));
        assert_eq!(segmenter.take(Break::Clause).as_deref(), Some(first));
    }
}

#[test]
fn a_limit_counts_sentences_and_not_dots() {
    let text = "Dr. Lee left at 3:30 p.m. today. \"Really?!\" It costs $1.50 in the U.S. The end";
    for (most, end) in [(1, "today."), (2, "?!\""), (3, "U.S."), (4, "end"), (0, "end")] {
        let kept = &text[..text.find(end).unwrap() + end.len()];
        for tokens in [vec![text], split(text, &[1]), split(text, &[3])] {
            let (admitted, reached) = limited(&tokens, most);
            assert_eq!((admitted.trim_end(), reached), (kept, end != "end"));
        }
    }
    assert_eq!(SentenceLimit::new(1, Rules::English).admit("Sure, it is"), "Sure, it is");
    let long = "on Dec. 25 and ".repeat(60);
    assert_eq!(limited(&split(&long, &[7]), 1), (long, false));
    assert_eq!(limited(&["你好。再见。"], 1), ("你好。".into(), true));
}

/// Replies put together from the words of every other test.
fn reply() -> impl Strategy<Value = String> {
    let written = reading::table().chain(filter::CASES.iter().copied()).map(|(written, _)| written);
    let all: Vec<_> = written.map(|text| text.split(' ').collect::<Vec<_>>()).collect();
    let phrase = (select(all), 0..8usize, 1..5usize, select(vec![" ", " ", ". ", ", ", "\n", ""]));
    let phrase = phrase.prop_map(|(words, start, count, joint)| {
        let start = start % words.len();
        words[start..words.len().min(start + count)].join(" ") + joint
    });
    prop::collection::vec(phrase, 1..7).prop_map(|phrases| phrases.concat())
}

fn noise() -> impl Strategy<Value = String> {
    let marks = "[0-9 \n.,:/$%*_`<>()\\[\\]{}|\\\\#'\"é½°語。😀\u{200D}aImpst-]{0,12}";
    let piece = prop_oneof![marks, "(?s).{0,6}", "[0-9]{15,80}", reply()];
    prop::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn neither_tokens_nor_cuts_change_the_words(
        reply in reply(),
        lengths in prop::collection::vec(1..9usize, 1..6),
        moments in prop::collection::vec(prop::option::of(select(&STRENGTHS[..])), 1..6),
    ) {
        let whole = Reading::new(&filter::clean(&[&reply]), "en");
        let streamed = said(&split(&reply, &lengths), &moments).join(" ");
        prop_assert_eq!(words(&streamed), words(whole.text()));
    }

    #[test]
    fn tokens_move_a_limit_by_a_word_at_most(
        reply in reply(),
        lengths in prop::collection::vec(1..9usize, 1..6),
        most in 1..4usize,
    ) {
        let clean = filter::clean(&[&reply]);
        let (streamed, whole) = (limited(&split(&clean, &lengths), most), limited(&[&clean], most));
        prop_assert!(clean.starts_with(&streamed.0));
        let beyond = streamed.0.strip_prefix(whole.0.trim_end());
        prop_assert!(beyond.is_some_and(|beyond| beyond.split_whitespace().count() <= 1));
    }

    #[test]
    fn any_text_is_filtered_alike_and_maps_back_in_order(
        text in noise(),
        lengths in prop::collection::vec(1..9usize, 1..6),
        language in select(vec!["", "en", "en-GB", "ja"]),
    ) {
        let tokens = split(&text, &lengths);
        prop_assert_eq!(filter::clean(&tokens), filter::clean(&[&text]));
        prop_assert!(text.starts_with(&limited(&tokens, 2).0));
        prop_assert!(segments(&tokens, &[Some(Break::Phrase)]).iter().all(|s| !s.is_empty()));
        let reading = Reading::new(&text, language);
        let ends: Vec<_> = (0..reading.text().len() + 2).map(|at| reading.source_end(at)).collect();
        prop_assert!(ends.is_sorted() && ends.iter().all(|&end| text.is_char_boundary(end)));
    }
}
