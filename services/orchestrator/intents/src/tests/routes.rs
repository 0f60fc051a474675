use crate::{Route, topic};

/// Image, history, memory and notes by their initials, and the sentence cap.
fn needs(text: &str, has_image: bool) -> String {
    let route = Route::of(text, has_image);
    let needs =
        [route.needs_image(), route.needs_history(), route.needs_memory(), route.needs_notes()];
    let initials =
        "ihmn".chars().zip(needs).filter_map(|(initial, needed)| needed.then_some(initial));
    initials.chain(route.max_sentences().and_then(|most| char::from_digit(most, 10))).collect()
}

#[test]
fn a_turn_gets_what_it_needs() {
    for (text, wanted) in [
        ("What am I holding?", "ihm"),
        ("What's this?", "ihm"),
        ("What colour is my shirt?", "ihm"),
        ("What is in the picture?", "ihm"),
        ("Briefly, explain the figure on the left.", "ihm2"),
        ("What does this word mean?", "hm"),
        ("Define entropy.", "2"),
        ("What does entropy mean, in detail?", ""),
        ("What does that mean?", "hm"),
        ("Do you see what I mean?", "hm"),
        ("Is that right?", "hm"),
        ("Who wrote Emma? In one sentence.", "hm1"),
        ("According to my notes, when is the boiler due?", "hmn"),
        ("Thank you very much!", "h"),
    ] {
        assert_eq!(needs(text, true), wanted, "{text}");
    }
}

#[test]
fn with_no_image_only_a_plain_request_to_look_wants_one() {
    assert_eq!(needs("What do you see?", false), "ihm");
    assert_eq!(needs("What colour is the sky?", false), "hm");
    assert_eq!(needs("What can you see from the Eiffel Tower?", false), "hm");
}

#[test]
fn weak_signs_are_unsure_and_keep_the_history() {
    let unsure = Route::of("What is a quasar?", false);
    assert!(!unsure.is_sure && unsure.needs_history());
    assert!(Route::of("Tell me a joke", true).is_sure);
}

#[test]
fn notes_are_searched_for_the_telling_words() {
    assert_eq!(topic("According to my notes, when's the café's boiler due?"), "café's boiler due");
}
