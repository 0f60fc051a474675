//! "Twenty-five", "25" and "a hundred and five" each become one word.

use super::Word;

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";

pub fn gather(words: Vec<Word>) -> Vec<Word> {
    let mut gathered = Vec::with_capacity(words.len());
    let mut at = 0;
    while let Some(mut word) = words.get(at).cloned() {
        let clause =
            1 + words[at + 1..].iter().take(12).take_while(|next| !next.after_pause).count();
        let mut taken = 1;
        if let Some((number, length)) = spoken(&words[at..at + clause]) {
            taken = length;
            word.span.end = words[at + length - 1].span.end;
            word.letters = number.to_string();
            word.number = Some(number);
        } else if let Some(place) = ordinal(&word.letters) {
            // "Second" is also a unit of time, so it keeps its name.
            word.letters = if place == 2 { "second".into() } else { format!("{place}th") };
        } else if let Some(number) = written(&word.letters) {
            word.number = Some(number);
        }
        gathered.push(word);
        at += taken;
    }
    gathered
}

/// The ways to say a number under a hundred thousand.
pub fn spellings(number: u32) -> Vec<String> {
    let word =
        |list: &str, at: u32| list.split(' ').nth(at as usize).unwrap_or_default().to_owned();
    let (unit, name) = match number {
        0..20 => return vec![word(UNITS, number)],
        20..100 => (10, ""),
        100..1000 => (100, "hundred"),
        _ => (1000, "thousand"),
    };
    let (count, rest) = (number / unit, number % unit);
    let (heads, joins) = if name.is_empty() {
        (vec![word(TENS, count - 2)], &[" "][..])
    } else {
        let counts = spellings(count).into_iter().chain((count == 1).then(|| "a".into()));
        (counts.map(|count| format!("{count} {name}")).collect(), &[" ", " and "][..])
    };
    if rest == 0 {
        return heads;
    }
    let rests = spellings(rest);
    let starts =
        heads.iter().flat_map(|head| joins.iter().map(move |join| format!("{head}{join}")));
    starts.flat_map(|start| rests.iter().map(move |rest| format!("{start}{rest}"))).collect()
}

fn ordinal(letters: &str) -> Option<usize> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|end| letters.strip_suffix(end));
    (digits.and_then(|digits| digits.parse().ok()))
        .or_else(|| Some(1 + place_in(ORDINALS, letters)?))
        .or((letters == "thirtieth").then_some(30))
}

fn place_in(list: &str, letters: &str) -> Option<usize> {
    list.split(' ').position(|name| name == letters)
}

fn written(letters: &str) -> Option<f64> {
    if letters.starts_with(char::is_alphabetic) {
        return None;
    }
    let number: f64 = match letters.split_once('/') {
        Some((above, below)) => above.parse::<f64>().ok()? / below.parse::<f64>().ok()?,
        None if letters.split(',').skip(1).all(|thousands| thousands.len() == 3) => {
            letters.replace(',', "").parse().ok()?
        }
        None => return None,
    };
    number.is_finite().then_some(number)
}

/// The number that starts the words, and how many of them it takes.
fn spoken(words: &[Word]) -> Option<(f64, usize)> {
    // `room` is the least number that cannot be added: after "twenty" it is ten.
    let mut thousands = 0;
    let mut rest = 0;
    let mut room = 100;
    let mut taken = 0;
    for (index, word) in words.iter().enumerate() {
        let tens = || Some(20 + 10 * place_in(TENS, &word.letters)?);
        match (place_in(UNITS, &word.letters).or_else(tens), &*word.letters) {
            (Some(value), _) if value < room && (value > 0 || index == 0) => {
                rest += value;
                room = if value >= 20 { 10 } else { 0 };
            }
            (_, "hundred") if rest < 100 => {
                rest = rest.max(1) * 100;
                room = 100;
            }
            (_, "thousand") if thousands == 0 => {
                thousands = rest.max(1);
                rest = 0;
                room = 100;
            }
            (_, "and") if room == 100 && index > 0 => continue,
            _ => break,
        }
        taken = index + 1;
    }
    let mut number = (thousands * 1000 + rest).to_string();
    if taken > 0 && words.get(taken).is_some_and(|word| word.letters == "point") {
        let digit = |word: &Word| place_in(UNITS, &word.letters).filter(|digit| *digit < 10);
        let digits: String =
            words[taken + 1..].iter().map_while(digit).map(|digit| digit.to_string()).collect();
        if !digits.is_empty() {
            number = format!("{number}.{digits}");
            taken = taken + 1 + digits.len();
        }
    }
    (taken > 0).then_some((number.parse().ok()?, taken))
}
