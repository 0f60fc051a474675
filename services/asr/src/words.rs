//! Joining and comparing transcripts word by word.

/// How many words from a join an overlap is looked for.
const REACH: usize = 16;
/// What each word of difference from the expected overlap costs, in matching words.
const SURPRISE_COST: f32 = 0.25;

/// Joins transcripts of two stretches of sound that share about `overlap` words. A word at the edge
/// of a stretch is often cut or misheard, so the join is in the middle of what both agree on.
pub fn join(earlier: &str, later: &str, overlap: f32) -> String {
    let [earlier, later] = [earlier, later].map(split);
    let (keep, skip) = if overlap > 0.0 && !later.is_empty() {
        agreement(&earlier, &later, overlap).unwrap_or_else(|| {
            // They heard the shared sound differently. Each gives up its outer half of it.
            let shared = (overlap.round() as usize).min(earlier.len()).min(later.len() - 1);
            (earlier.len() - shared / 2, shared - shared / 2)
        })
    } else {
        (earlier.len(), 0)
    };
    let (mut head, tail) = (earlier[..keep].concat(), later[skip..].concat());
    head.truncate(head.trim_end().len());
    let is_spaced = |edge: Option<char>| edge.is_some_and(|letter| !is_unspaced(letter));
    let spaced = is_spaced(head.chars().last()) || is_spaced(tail.chars().next());
    [&*head, &tail].join(if spaced { " " } else { "" }).trim().into()
}

pub fn count(text: &str) -> usize {
    split(text).len()
}

pub fn letters_in_last(text: &str) -> usize {
    split(text).last().map_or(0, |word| bare(word).chars().count())
}

/// The words, each with the space after it. In Chinese and Japanese each character counts as one.
pub fn split(text: &str) -> Vec<&str> {
    let (mut starts, mut last) = (Vec::new(), ' ');
    for (at, letter) in text.char_indices() {
        let unspaced = letter.is_alphanumeric() && (is_unspaced(letter) || is_unspaced(last));
        if unspaced || (last.is_whitespace() && !letter.is_whitespace()) {
            starts.push(at);
        }
        last = letter;
    }
    starts.push(text.len());
    starts.windows(2).map(|bounds| &text[bounds[0]..bounds[1]]).collect()
}

/// Han, kana and their punctuation.
fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}')
}

fn agreement(earlier: &[&str], later: &[&str], overlap: f32) -> Option<(usize, usize)> {
    let from = earlier.len().saturating_sub(REACH);
    let tail: Vec<_> = earlier[from..].iter().map(|word| bare(word)).collect();
    let head: Vec<_> = later.iter().take(REACH).map(|word| bare(word)).collect();
    let starts = (0..tail.len()).flat_map(|i| (0..head.len()).map(move |j| (i, j)));
    let runs = starts.map(|(i, j)| {
        let run = tail[i..].iter().zip(&head[j..]).take_while(|(a, b)| a == b).count();
        let implied = (tail.len() - i + j) as f32;
        // A run longer than the overlap is someone repeating themselves, and proves no more.
        let support = (run as f32).min(overlap.max(1.0));
        (support - SURPRISE_COST * (implied - overlap).abs(), i, j, run)
    });
    let (_, i, j, run) = runs.filter(|run| run.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0))?;
    // Only the earlier text knows whether a first word starts a sentence, and only the later one
    // whether a last word ends it.
    let middle = if j == 0 { run.div_ceil(2) } else { run / 2 };
    Some((from + i + middle, j + middle))
}

fn bare(word: &str) -> String {
    word.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The length in bytes of the whole words that both texts start with.
pub fn common_prefix(one: &str, other: &str) -> usize {
    let same = one.split(' ').zip(other.split(' ')).take_while(|(a, b)| a == b);
    same.map(|(word, _)| word.len() + 1).sum::<usize>().saturating_sub(1)
}

/// The length in bytes of the words that a later join cannot change.
pub fn beyond_reach(text: &str) -> usize {
    text.rmatch_indices(' ').nth(REACH - 1).map_or(0, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_join_drops_the_words_that_were_cut_at_either_edge() {
        assert_eq!(
            join("We walked down to the old har.", "Own to the old harbour at dusk.", 5.0),
            "We walked down to the old harbour at dusk."
        );
        assert_eq!(
            join("Turn on the light.", "The light in here.", 2.0),
            "Turn on the light in here."
        );
    }

    #[test]
    fn a_script_without_spaces_is_joined_by_its_characters() {
        assert_eq!(join("我们明天去北京开", "去北京开会。", 4.0), "我们明天去北京开会。");
        assert_eq!((&*join("好。", "谢谢", 0.0), count("用 Wi-Fi 上网。")), ("好。谢谢", 4));
    }

    #[test]
    fn repeated_words_are_joined_where_the_timing_says() {
        assert_eq!(join("no no no no no", "no no no no stop", 2.0), "no no no no no no no stop");
    }

    #[test]
    fn stretches_that_share_no_sound_keep_every_word() {
        assert_eq!(join("Again.", "Again.", 0.0), "Again. Again.");
        assert_eq!(join("", "Hello.", 0.0), "Hello.");
        assert_eq!(join("Hello there.", "", 2.0), "Hello there.");
    }

    #[test]
    fn with_no_agreement_the_overlap_is_still_heard_once() {
        assert_eq!(
            join("go to my room upstairs", "broom stairs how are you", 2.0),
            "go to my room stairs how are you"
        );
    }

    #[test]
    fn only_whole_words_are_common() {
        assert_eq!(common_prefix("café is open", "café is opening"), "café is".len());
        assert_eq!([common_prefix("", ""), common_prefix("a", "b")], [0, 0]);
    }
}
