//! Each table's lines are `question | another => words of the answer`, asked on Monday, June 15,
//! 2026, at 18:30 UTC. A line `@ZONE` says where from then on. They are model-labelled.

use antiphon_intents::Intent;
use antiphon_language::{Language, grammar::Utterance};
use antiphon_speakable::{Filter, Reading};
use jiff::{Timestamp, ZonedDateTime, tz::TimeZone};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use serde_json::json;

use super::{MAX_CHARS, WORK_OUT, answer, answer_to};
use crate::tests::{
    bench::Bench,
    world::{World, in_short},
};

const TABLES: [&str; 5] = [
    include_str!("arithmetic.txt"),
    include_str!("money.txt"),
    include_str!("measures.txt"),
    include_str!("time.txt"),
    include_str!("spelling.txt"),
];

fn now(zone: &str) -> ZonedDateTime {
    let now: Timestamp = "2026-06-15T18:30:00Z".parse().unwrap();
    now.to_zoned_datetime(TimeZone::get(zone).unwrap())
}

fn lines(table: &str) -> impl Iterator<Item = &str> {
    table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn heard(world: &World, text: &str) -> Option<Intent> {
    world.in_scene(|matcher, scene| matcher.recognize(text, None, scene))
}

/// "is 4" is not in "is 40" or in "is 4.5".
fn holds(sentence: &str, wanted: &str) -> bool {
    sentence.match_indices(wanted).any(|(at, _)| {
        let rest = sentence[at + wanted.len()..].trim_start_matches(['.', ',']);
        !rest.starts_with(|c: char| c.is_ascii_digit())
    })
}

fn check(table: &str) {
    let (world, mut now, mut faults) = (World::new(), now("America/New_York"), Vec::new());
    for line in lines(table) {
        if let Some(zone) = line.strip_prefix('@') {
            now = self::now(zone);
            continue;
        }
        let (texts, wanted) = line.split_once(" => ").unwrap();
        for text in texts.split(" | ") {
            let (got, route) =
                (answer(text, &now).unwrap_or_default(), in_short(heard(&world, text)));
            if !holds(&got, wanted) {
                faults.push(format!("{text:?} gave `{got}`, not `{wanted}`"));
            } else if route != format!("{WORK_OUT} {text}") {
                faults.push(format!("{text:?} went to `{route}`"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn arithmetic() {
    check(TABLES[0]);
}

#[test]
fn percentages_and_money() {
    check(TABLES[1]);
}

#[test]
fn units_and_kitchen_measures() {
    check(TABLES[2]);
}

#[test]
fn dates_and_times() {
    check(TABLES[3]);
}

#[test]
fn spelling() {
    check(TABLES[4]);
}

/// Each language, with its questions and the words of their answers.
fn in_other_languages() -> impl Iterator<Item = (&'static str, Vec<(&'static str, &'static str)>)> {
    include_str!("languages.txt").split("\n@").skip(1).map(|table| {
        let (code, table) = table.split_once('\n').unwrap();
        let rows = lines(table).map(|line| line.split_once(" => ").unwrap());
        let rows = rows.flat_map(|(texts, wanted)| texts.split(" | ").map(move |it| (it, wanted)));
        (code, rows.collect())
    })
}

#[test]
fn other_languages_have_arithmetic_percentages_and_conversions() {
    let (now, mut faults) = (now("America/New_York"), Vec::new());
    for (code, rows) in in_other_languages() {
        let world = World::new().speaking(code);
        for (text, wanted) in rows {
            let got = answer_to(&Utterance::new(text, world.language), &now).unwrap_or("-".into());
            let is_taken = in_short(heard(&world, text)).starts_with(WORK_OUT);
            if !holds(&got, wanted) || is_taken != (wanted != "-") {
                faults.push(format!("{text:?} gave `{got}`, not `{wanted}`; taken: {is_taken}"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn what_is_not_wholly_understood_gets_no_answer() {
    let (world, now) = (World::new(), now("America/New_York"));
    let taken =
        lines(include_str!("others.txt")).flat_map(|line| line.split(" | ")).filter_map(|text| {
            let route = in_short(heard(&world, text));
            let is_taken = route.starts_with(WORK_OUT) || route.starts_with("ask One thing");
            answer(text, &now)
                .or(is_taken.then_some(route))
                .map(|got| format!("{text:?} gave `{got}`"))
        });
    let taken = Vec::from_iter(taken);
    assert!(taken.is_empty(), "\n{}", taken.join("\n"));
}

#[test]
fn an_answer_to_a_question_back_is_no_sum() {
    World::new().check(
        "Set a timer / two and a half minutes => set_timer 150
        Set a timer / 2 minutes and 30 seconds => set_timer 150
        Set a timer / three quarters of an hour => set_timer 2700
        Remind me to stretch / ten minutes from now => set_reminder 600…",
    );
}

#[test]
fn answers_are_spoken_as_they_are_meant() {
    for (question, spoken) in [
        ("spell civil", "Civil is spelled C, I, V, I, L."),
        ("spell banana", "Banana is spelled B, A, N, A, N, A."),
        ("-5 times 400", "minus five times four hundred is minus two thousand."),
        ("1983 plus 1", "one thousand nine hundred eighty-three plus one is one thousand nine"),
        ("1/4 + 1 1/2", "one quarter plus one and a half is one and three quarters, or one point"),
        ("half of $5", "Half of five dollars is two dollars and fifty cents."),
    ] {
        let mut filter = Filter::default();
        let text = filter.push(&answer(question, &now("UTC")).unwrap()) + &filter.end();
        let reading = Reading::new(&text, "en");
        assert!(reading.text().starts_with(spoken), "{}", reading.text());
    }
}

#[test]
fn a_question_that_is_too_long_is_not_read() {
    let sum = |spaces: usize| answer(&format!("2 +{}2", " ".repeat(spaces)), &now("UTC"));
    assert_eq!(sum(MAX_CHARS - 4).unwrap(), "2 plus 2 is 4.");
    assert_eq!(sum(MAX_CHARS - 3), None);
}

#[tokio::test]
async fn a_model_gets_the_answer_or_is_told_how_to_ask() {
    let bench = Bench::with(|_, _| {}).await;
    let ask = |question: &str| bench.call(WORK_OUT, json!({"question": question}));
    assert_eq!(ask("4 oz in grams").await.content, "4 ounces is about 113.4 grams.");
    let refusal = ask("the meaning of life").await;
    assert!(refusal.failed && refusal.content.contains("one plain question"));
    assert_eq!(refusal.spoken.unwrap(), "I can't work that out.");
}

fn questions() -> Vec<&'static str> {
    let all = TABLES.into_iter().flat_map(lines).filter_map(|line| line.split_once(" => "));
    all.flat_map(|(texts, _)| texts.split(" | ")).collect()
}

const ODD_WORDS: &str =
    r"\PC{0,4}|[0-9:.,/^!-]{1,12}|9{1,45}|0|0/0|1/0|0\.0{1,38}1|[0-9]{1,19}th|9\^300|a|of|in|and";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn no_word_of_a_question_can_be_changed_so_that_it_panics(
        question in select(questions()),
        other in ODD_WORDS,
    ) {
        let (words, now) = (Vec::from_iter(question.split(' ')), now("Europe/London"));
        for at in 0..words.len() {
            let changed = [&words[..at], &[&*other], &words[at + 1..]].concat().join(" ");
            let said = answer(&changed, &now);
            prop_assert!(said.is_none_or(|said| said.ends_with('.') && said.len() < 1500));
        }
    }

    #[test]
    fn nor_can_one_in_another_language(
        (code, question) in select(Vec::from_iter(in_other_languages().flat_map(|(code, rows)| {
            rows.into_iter().map(move |(text, _)| (code, text))
        }))),
        other in ODD_WORDS,
    ) {
        let (words, now) = (Vec::from_iter(question.split(' ')), now("Europe/Berlin"));
        for at in 0..words.len() {
            let changed = [&words[..at], &[&*other], &words[at + 1..]].concat().join(" ");
            let said = answer_to(&Utterance::new(&changed, Language::of(code)), &now);
            prop_assert!(said.is_none_or(|said| said.ends_with('.') && said.len() < 1500));
        }
    }

    #[test]
    fn halves_of_two_questions_do_not_panic(
        first in select(questions()),
        second in select(questions()),
        (keep, skip) in (0..9usize, 0..9usize),
    ) {
        let words = Vec::from_iter(first.split(' ').take(keep).chain(second.split(' ').skip(skip)));
        prop_assert!(answer(&words.join(" "), &now("UTC")).is_none_or(|said| said.ends_with('.')));
    }

    #[test]
    fn a_chain_has_the_usual_precedence([a, b, c, d] in prop::array::uniform4(0..1000i64)) {
        let spoken = format!("what's {a} plus {b} times {c} minus {d}");
        for text in [spoken, format!("{a} + {b}*{c} - {d}")] {
            let said = answer(&text, &now("UTC")).unwrap().replace(',', "");
            let wanted = format!("{a} plus {b} times {c} minus {d} is {}.", a + b * c - d);
            prop_assert_eq!(said, wanted);
        }
    }
}

#[test]
fn idle_words_are_passed_over_once_the_kind_is_known() {
    World { kind: antiphon_intents::Kind::Sum, ..World::new() }.check(
        "solve the equation five times eight => work_out what is five times eight
        I need the current time in Denver Colorado => work_out what time is it in denver colorado
        convert eastern time to central time => work_out what is the time difference between eastern time and central time
        I need the weekday for the third of March => work_out what day is the third of March
        Can you do some maths for me? | help me with a calculation => ask What shall I work out?
        Can you do some maths for me? / nine times twelve => work_out nine times twelve
        what's the time in a different country / in Peru => work_out what time is it in Peru
        do not solve five times eight | what is maths | what time does the shop open in Denver => chat
        change the clock to pacific time | what day is my exam in March => chat",
    );
}

#[test]
fn a_question_goes_on_from_the_last() {
    let (world, mut faults) = (World::new(), Vec::new());
    let table = "six times seven / and times that by two | six times seven / Double it | six times seven / times two? | six times seven / now multiply by 2 | six times seven / add 42 to that | six times seven / plus forty-two => is 84.
        six times seven / what's half of that? | six times seven / divide it by two | six times seven / take away 21 | six times seven / minus 20 / minus one => is 21.
        ten divided by three / times three | ten divided by three / multiply that by three => is 10.
        What's 20% off $50? / split that between four people => $10
        2 pounds in ounces / what about in grams? | 2 pounds in ounces / how many grams is that | 2 pounds in ounces / and grams? => about 907.2 grams
        Ten miles in kilometres / twenty => about 32.19 kilometers
        What time is it in Oslo? / Lima => in Lima
        When is Easter? / And Boxing Day? => December 26
        six times seven / split over three bags | six times seven / less 28 for the stamps => is 14.
        What's 10% of 50? / what about 80 => is 8.
        What time is it? / And in Lima? | What time is it in Oslo? / what about Lima => in Lima
        How many days until Easter? / and until Christmas? => 193 days";
    for (turns, wanted) in table.lines().map(|line| line.trim().split_once(" => ").unwrap()) {
        for turns in turns.split(" | ") {
            let call = world.hear(turns);
            let got = call.strip_prefix("work_out ").and_then(|it| answer(it, &now("UTC")));
            if !got.as_ref().is_some_and(|got| holds(got, wanted)) {
                faults.push(format!("{turns:?} gave `{call}`: {got:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    world.check(
        "six times seven / what time is it => get_time
        six times seven / and two plus two => work_out and two plus two
        times that by two | six times seven / I knew that | six times seven / what is that | What time is it? / and then => chat",
    );
}
