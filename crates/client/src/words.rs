//! Comparing a transcript with what was said.

/// Words substituted, dropped or added, and the number of words said. Case and punctuation do not
/// count. Sum both over a set of clips to get the set's rate.
pub fn word_errors(said: &str, heard: &str) -> (usize, usize) {
    let (said, heard) = (words(said), words(heard));
    (strsim::generic_levenshtein(&said, &heard), said.len())
}

pub fn word_error_rate(said: &str, heard: &str) -> f64 {
    let (errors, words) = word_errors(said, heard);
    errors as f64 / words.max(1) as f64
}

fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    text.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).map(Into::into).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_punctuation_are_no_errors() {
        assert_eq!(word_errors("What's the well-known time?", "whats the well known TIME"), (0, 5));
    }

    #[test]
    fn each_kind_of_error_counts_once() {
        assert_eq!(word_errors("a b c d e", "a x c e f"), (3, 5));
        assert_eq!(word_error_rate("a b", ""), 1.0);
        assert_eq!(word_error_rate("", "invented"), 1.0);
    }
}
