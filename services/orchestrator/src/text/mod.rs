//! What words mean for turn taking, and where a reply may be cut. The word lists are English.

pub mod repetition;
pub mod segmenter;
pub mod signs;
pub mod wake;

/// Lower case, without punctuation. Hyphens separate words; apostrophes do not.
fn words(text: &str) -> Vec<String> {
    word_spans(text).map(|(_, word)| word).collect()
}

/// Each word, with the byte after it.
fn word_spans(text: &str) -> impl Iterator<Item = (usize, String)> {
    let in_word = |c: char| c.is_alphanumeric() || c == '\'' || c == '’';
    let mut end = 0;
    text.split_inclusive(move |c| !in_word(c)).filter_map(move |piece| {
        let word = piece.trim_end_matches(|c| !in_word(c));
        let span = (end + word.len(), word.to_lowercase().replace('’', "'"));
        end += piece.len();
        word.contains(char::is_alphanumeric).then_some(span)
    })
}

fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

/// Words that lean on what follows, so that neither a turn nor a phrase ends well on them.
const LEANING: &str = "a an the and or but nor because if than my your our their its of to for \
    with from into onto at as by i i'm i'd i'll i've we're we'd you're they're it's that's there's \
    he's she's let's what's very whose";
