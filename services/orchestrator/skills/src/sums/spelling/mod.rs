//! A word's letters.

mod homophones;

use antiphon_language::{
    english::tokenize,
    wording::{capitalised, count},
};
use antiphon_speakable::Reading;
use jiff::ZonedDateTime;

use super::{
    pattern::{Fit, Rules},
    question::{Question, is_remark, opening},
    words::{MONTHS, WEEKDAYS, Words, after, before, has, is, ordinal},
};
use antiphon_language::dictionary::{Spelling, look_up};

const MAX_LETTERS: usize = 60;
const MAX_WORDS: usize = 3;
/// After "spell", these point at a word, or start a figure of speech.
const POINTERS: &str = "it|that|this|them|those|these|out|my|your|his|her|our|their name|me|\
    something|anything|words|a word|the word|check|checker";
/// Nor is a phrase with one of these to be spelled.
const SMALL: &str = "a|an|for|to|in|on|with|is|are|and|or|what|how|why|you|i|word|name|backwards";
/// These may follow the word, and are no part of it.
const CLOSINGS: &str = "please|for me|for us|again|thanks|thank you|slowly|real slow|really slowly|\
    quickly|real quick|really quick|now|right now|1 more time|out loud|aloud|\
    for my homework|antiphon";

static RULES: Rules = Rules::new(
    &[
        (
            "(<spell> [out] <word> [out] \
             | how is <word> <spelled>) (backwards|backward|in reverse)",
            |fit| {
                let word = written(fit)?;
                let letters = spelled(&String::from_iter(word.chars().rev()));
                Some(format!("{word} backwards is {letters}."))
            },
        ),
        (
            "<spell> [out] [for me] <word> [out|correctly|properly|in english|letter by letter\
             |1 letter at a time] \
             | how (is|are) <word> (<spelled>|written) | how <word> is <spelled> \
             | [what is|i need] [the] [correct|right|proper] spelling (of|for) <word> \
             | (what are the letters|what letters are|the letters) (in|of) <word>",
            |fit| written(fit).map(|word| checked(fit, &word)),
        ),
        ("<spell> <word> (as in|like [in|for]|meaning|the) {sense}", |fit| {
            // "Winnie the Pooh" is a name, unlike "bear, the animal".
            let is_sense = fit.says("as in|like|meaning") || fit.question.text.contains(", the ");
            let word = written(fit).filter(|word| is_sense && !word.contains(' '))?;
            Some(
                homophones::meant(&word, text_of(fit, "sense")?)
                    .unwrap_or_else(|| checked(fit, &word)),
            )
        }),
        ("how (do|would) (you|i) write <word>", |fit| {
            // "How do you write poetry?" asks for no letters.
            let is_date =
                |word: &str| MONTHS.split(' ').chain(WEEKDAYS.split(' ')).any(|it| it == word);
            let word = written(fit)
                .filter(|word| fit.says("the word") || is_date(&word.to_lowercase()))?;
            Some(checked(fit, &word))
        }),
        ("<spell> [out] [the number] {number} [out|in words]", |fit| {
            let figures = text_of(fit, "number")?;
            let digits = ["st", "nd", "rd", "th"].iter().find_map(|end| figures.strip_suffix(end));
            // A longer one may be said as a year or as a code.
            digits.unwrap_or(figures).parse::<u16>().ok().filter(|number| *number <= 1000)?;
            let reading = Reading::new(figures, "en");
            let words = reading.text().trim_end_matches('.');
            Some(format!("{words} is spelled {}.", spelled(words)))
        }),
        ("what [word] (does|do) {letters} spell", |fit| {
            let letters =
                text_of(fit, "letters")?.split([' ', '-', ',', '.']).filter(|it| !it.is_empty());
            let word =
                letters.map(|it| (it.len() == 1).then_some(it)).collect::<Option<String>>()?;
            (word.len() > 1 && matches!(look_up(&word), Spelling::Right))
                .then(|| format!("{} spells {}.", spelled(&word), word.to_lowercase()))
        }),
        ("what is the {nth} letter (of|in) <word>", |fit| {
            let [nth] = fit.words("nth") else { return None };
            let at = usize::try_from(ordinal(nth)?).ok().filter(|at| *at > 1)?;
            let word = written(fit).filter(|word| !word.to_lowercase().contains("alphabet"))?;
            let letter = word.chars().filter(|c| c.is_alphabetic()).nth(at - 1)?;
            Some(format!("letter {at} of {word} is {}.", letter.to_uppercase()))
        }),
        (
            "what is the (first|last) letter (of|in) <word> \
             | what letter does <word> (start|begin|end) with",
            |fit| {
                let word = written(fit).filter(|word| !word.to_lowercase().contains("alphabet"))?;
                let is_last = has(&fit.question.words, "last letter|end with");
                let letter = if is_last { word.chars().last() } else { word.chars().next() }?;
                Some(format!(
                    "{word} {} with {}.",
                    if is_last { "ends" } else { "starts" },
                    letter.to_uppercase()
                ))
            },
        ),
        ("how many (letters|vowels|consonants) <in> <word> [have|has|got]", |fit| {
            let word = written(fit).filter(|word| !word.to_lowercase().contains("alphabet"))?;
            let is_vowel = |c: &char| "aeiouAEIOU".contains(*c);
            let all = word.chars().filter(|c| c.is_alphabetic());
            let (vowels, others): (Vec<_>, Vec<_>) = all.partition(is_vowel);
            let total = match fit.question.words[2] {
                "vowels" => count(vowels.len(), "vowel"),
                "consonants" => count(others.len(), "consonant"),
                _ => count(vowels.len() + others.len(), "letter"),
            };
            Some(format!("{word} has {total}."))
        }),
        (
            "how many [letter] {letter} <in> <word> [have|has|got] \
             | how (many times|often) (does|is) [the] [letter] {letter} [appear|occur] in <word>",
            |fit| {
                let letter = match before(fit.words("letter"), "s") {
                    [] => 'S',
                    ["is"] => 'I',
                    [said] if said.len() == 1 || said.len() == 2 && said.ends_with('s') => {
                        said.chars().next().filter(char::is_ascii_alphabetic)?.to_ascii_uppercase()
                    }
                    _ => return None,
                };
                // "How many ms in a second" and "how many g in an ounce" ask for no letter.
                let word =
                    written(fit).filter(|word| !super::measures::is_unit(&word.to_lowercase()))?;
                let times = count(word.to_uppercase().matches(letter).count(), "time");
                Some(format!("the letter {letter} comes {times} in {word}."))
            },
        ),
        (
            "(is|does) <word> [<spelled>|have] [with] (1|2|a single|a double|double) {letter} \
             [or (1|2) [{again}]] | is <word> <spelled> with {letters}",
            |fit| {
                let is_short = |slot| fit.words(slot).iter().all(|word| word.len() <= 2);
                let asks = fit.says("spelled|spelt") || is_short("letter") && is_short("again");
                let word = written(fit).filter(|word| asks && !word.contains(' '))?;
                Some(checked(fit, &word))
            },
        ),
        ("is (it|that) <spelled> {word} or {other}", |fit| {
            let ([first], [second]) = (fit.words("word"), fit.words("other")) else { return None };
            let is_near = strsim::osa_distance(first, second) == 1;
            let word = match (look_up(first), look_up(second)) {
                (Spelling::Meant(a), Spelling::Meant(b)) if a == b && first != second => a,
                (Spelling::Right, Spelling::Meant(word)) if word == *first => word,
                (Spelling::Meant(word), Spelling::Right) if word == *second => word,
                (Spelling::Right, Spelling::Right) => return None,
                // A name that is not listed may be the right one.
                _ if !is_near || fit.question.text.chars().skip(1).any(char::is_uppercase) => {
                    return None;
                }
                (Spelling::Right, _) => (*first).to_owned(),
                (_, Spelling::Right) => (*second).to_owned(),
                _ => return None,
            };
            Some(format!("it's spelled {}.", spelled(&word)))
        }),
    ],
    &[
        (
            "spell",
            "[how (do|would|should|can) (you|i|we|u)|how to|how you|how does 1|how would 1\
             |what is the [correct|right|proper] way to\
             |i (do not know|dont know|forgot|(can not|cannot|cant) remember) how to] \
             spell [me]",
        ),
        ("spelled", "spelled | spelt"),
        ("word", "[the word|the name|word] {word}"),
        ("in", "[are|is] [there] in | does | has | make up"),
    ],
);

pub fn answer(text: &str, now: &ZonedDateTime) -> Option<String> {
    let said = tokenize(text);
    let all: Vec<&str> = said.iter().map(|word| &*word.letters).collect();
    if !has(&all, "spell|spelled|spelt|spelling|write|letter|letters|how many|how often|1|2|double")
    {
        return None;
    }
    let is_named = said.get(1).is_some_and(|word| word.after_pause) && !has(&all[..1], "spell");
    let asking = (1..all.len())
        .rfind(|at| said[*at].after_pause && has(&all[*at..=*at], "how|can|could|spell"));
    let mut start = asking
        .filter(|at| is_remark(&all[opening(&all[..*at])..*at]))
        .unwrap_or(usize::from(is_named));
    while let length @ 1.. =
        opening(&all[start..]).max(usize::from(all.get(start) == Some(&"please")))
    {
        start += length;
    }
    // "How do you spell please?" keeps its last word.
    let cuts = std::iter::successors(Some(&all[start..]), |words| Some(before(words, CLOSINGS)));
    let mut cuts = Vec::from_iter(cuts.take(4));
    cuts.dedup();
    let text = &text[said.get(start)?.span.start..];
    cuts.into_iter().rev().find_map(|words| {
        let question = Question { text, words: words.to_vec(), is_request: true, now };
        RULES.answer(&question.words, &question)
    })
}

/// The slot's words from the text itself, where "forty" is not 40 nor "colour" color.
fn text_of<'a>(fit: &Fit<'a>, slot: &str) -> Option<&'a str> {
    let (range, said) = (fit.range(slot)?, tokenize(fit.question.text));
    fit.question.text.get(said.get(range.start)?.span.start..said.get(range.end - 1)?.span.end)
}

/// The word that is asked about.
fn written(fit: &Fit) -> Option<String> {
    let (range, words) = (fit.range("word")?, fit.words("word"));
    let text = (words.len() <= MAX_WORDS).then(|| text_of(fit, "word"))??;
    let is_named = has(&fit.question.words[..range.start], "word|name");
    let is_contraction = words.len() > 1 && !text.contains(' ') && text.contains(['\'', '’']);
    let is_phrase = words.len() > 1 && has(words, SMALL) && !is(words, "a lot|thank you");
    if !is_contraction && (is_phrase || !is_named && points(words)) {
        return None;
    }
    let is_word = text.chars().all(|c| c.is_alphabetic() || " -'’".contains(c));
    (is_word && text.chars().count() <= MAX_LETTERS).then(|| capitalised(text))
}

/// Whoever types the question may have misspelled the word in it.
fn checked(fit: &Fit, word: &str) -> String {
    let is_listed = word.chars().all(|c| c.is_ascii_alphabetic());
    match is_listed.then(|| look_up(word)) {
        None | Some(Spelling::Right) => format!("{word} is spelled {}.", spelled(word)),
        Some(Spelling::Meant(meant)) if !fit.says("name") => {
            format!("I think you mean {meant}, which is spelled {}.", spelled(&meant))
        }
        _ => format!("{word} isn't in my dictionary. As it reached me, it's {}.", spelled(word)),
    }
}

fn points(words: Words) -> bool {
    after(words, POINTERS).len() < words.len() || words.len() > 1 && is(&words[..1], "the")
}

/// Commas make a voice say each letter by its name, even "A".
fn spelled(text: &str) -> String {
    let letter = |c: char| match c {
        '-' => "hyphen".into(),
        '\'' | '’' => "apostrophe".into(),
        _ => c.to_uppercase().to_string(),
    };
    let word = |word: &str| word.chars().map(letter).collect::<Vec<String>>().join(", ");
    let words: Vec<_> = text.split_whitespace().map(word).collect();
    words.join(", then ")
}
