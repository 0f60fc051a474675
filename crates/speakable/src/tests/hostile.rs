//! Text that no model should write, and any may.

use std::time::Instant;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{filter, limited, reading, segments, split, words};
use crate::{
    Break, Filter, Reading, Rules, SentenceLimit,
    english::{Style, items},
};

/// No rule looks further than a web address is long.
const FURTHEST: usize = 2500;

/// Every word and every character of the other tests, and some that lie between their cases.
fn atoms() -> Vec<String> {
    let written = reading::table().chain(filter::CASES.iter().copied()).map(|(written, _)| written);
    let written = written.collect::<Vec<_>>().join(" ");
    let words = written.split_inclusive(|c: char| !c.is_alphanumeric()).map(String::from);
    let rare = "0|00|18446744073709551616|a.|](|\r|\0|İ|ß|ﬁ|\u{301}|٣|²|\u{202E}|\u{2028}|\u{A0}";
    let mut atoms: Vec<_> = words.chain(rare.split('|').map(String::from)).collect();
    atoms.extend(written.chars().map(String::from));
    atoms.sort();
    atoms.dedup();
    atoms
}

fn jumble(most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(select(atoms()), 1..=most).prop_map(|atoms| atoms.concat())
}

fn repeated(unit: &str, bytes: usize) -> String {
    unit.repeat(bytes / unit.len() + 1)
}

#[test]
fn a_sum_too_large_to_count_keeps_its_digits() {
    let reading = Reading::new("$100000000000000000000.50, or $.50", "en");
    let said = format!("one {}point five zero dollars, or fifty cents", "zero ".repeat(20));
    assert_eq!(reading.text(), said);
}

#[test]
fn no_rule_reads_far_beyond_what_it_takes() {
    for unit in ["a.", "1.", "1,000", "1-", "a@", "a/", "I", "'a", "(", "."] {
        let text = repeated(unit, 2 * FURTHEST) + "..";
        let overshoot =
            items(&text, Style::default()).map(|it| it.reach.saturating_sub(it.span.end));
        assert!(overshoot.max() < Some(FURTHEST), "{unit}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_jumble_loses_no_letter_on_its_way_into_segments(
        text in jumble(24),
        lengths in prop::collection::vec(1..9usize, 1..4),
        weakest in select(&super::STRENGTHS[..]),
    ) {
        let (tokens, clean) = (split(&text, &lengths), filter::clean(&[&text]));
        let cut = segments(&tokens, &[Some(weakest)]).concat();
        prop_assert_eq!(words(&cut), words(&clean));
        prop_assert!(clean.starts_with(&limited(&split(&clean, &lengths), 2).0));
        let mut kept = Filter::for_text();
        let kept = tokens.iter().map(|token| kept.push(token)).collect::<String>() + &kept.end();
        prop_assert!(kept.len() <= text.len());
    }

    #[test]
    fn a_jumble_is_read_in_bounded_words_with_no_figure_left(
        text in jumble(12),
        language in select(vec!["en", "en-GB"]),
    ) {
        let reading = Reading::new(&text, language);
        prop_assert!(!reading.text().contains(|c: char| c.is_ascii_digit()), "{}", reading.text());
        prop_assert!(reading.text().len() <= 32 * text.len());
        let ends: Vec<_> = (0..=reading.text().len()).map(|at| reading.source_end(at)).collect();
        prop_assert!(ends.is_sorted() && ends.iter().all(|&end| text.is_char_boundary(end)));
    }
}

/// Sixteen times the text takes 16 times as long if all is well, and 256 times if not.
#[test]
#[ignore = "measures time"]
fn benchmark_time_grows_no_faster_than_the_text() {
    type Stage = fn(&str);
    let stages: [(&str, Stage); 4] = [
        ("filter", |text| drop(filter::clean(&[text]))),
        ("limit", |text| drop(SentenceLimit::new(1 << 30, Rules::English).admit(text))),
        ("segmenter", |text| drop(segments(&[text, "x"], &[Some(Break::Sentence)]))),
        ("reading", |text| drop(Reading::new(text, "en"))),
    ];
    let brief = atoms().into_iter().filter(|atom| !atom.contains(char::is_alphabetic));
    let units = brief
        .filter(|atom| atom.chars().count() == 1)
        .flat_map(|mark| [format!("a{mark}"), format!("1{mark}"), format!("{mark} "), mark]);
    let mut slow = Vec::new();
    for unit in units.chain(["](", "a", "語。", "Hi. ", "<b>", "a.b/"].map(String::from)) {
        for (name, stage) in stages {
            let seconds = |bytes| {
                let (text, start) = (repeated(&unit, bytes) + "..", Instant::now());
                stage(&text);
                start.elapsed().as_secs_f64()
            };
            let is_slow = |_| seconds(64_000) > 80.0 * seconds(4000);
            slow.extend((0..3).all(is_slow).then(|| format!("{name}: {unit:?}")));
        }
    }
    assert!(slow.is_empty(), "{slow:#?}");
}
