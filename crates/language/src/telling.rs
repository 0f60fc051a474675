//! The words that tell one fact from another.

use unicode_normalization::UnicodeNormalization;

use crate::words;

const MAX_TERMS: usize = 16;
const MAX_WORD_CHARS: usize = 100;

/// Words that say nothing about which memory is meant, and the ends of contractions.
const COMMON: &str = "a about again all also am an and any anything are as at be been but by can \
    could d did didn do does doesn don everything for from had has have he her here him his how i \
    if in into is isn it its just know ll m me mine my myself no not now of on or our please re \
    recall remember s said say shall she should so some something t tell than that the their them \
    then there these they this those to told us ve was we were what when where which who whom \
    whose why will with would you your";
/// "What is my dog's name?" asks for "my dog is called Rex".
const NAMING: [&str; 2] = ["name", "called"];
/// And "what is my name?" does not.
pub const OWN_NAME: [&str; 2] = ["my name", "call me"];

pub fn is_common(lowercase: &str) -> bool {
    COMMON.split(' ').any(|common| common == lowercase)
}

/// The telling words of a text, each with those that may stand for it.
pub fn terms(text: &str) -> Vec<Vec<String>> {
    let words = words::parts(&text.nfc().collect::<String>());
    let mut terms: Vec<Vec<String>> = Vec::new();
    for word in words.iter().map(String::as_str).filter(|word| !is_common(word)) {
        let term = match NAMING.contains(&word) || word == "named" {
            true => NAMING.map(String::from).to_vec(),
            false => vec![word.chars().take(MAX_WORD_CHARS).collect()],
        };
        if !terms.contains(&term) {
            terms.push(term);
        }
        if terms.len() == MAX_TERMS {
            break;
        }
    }
    if terms == [NAMING] { vec![OWN_NAME.map(String::from).to_vec()] } else { terms }
}
