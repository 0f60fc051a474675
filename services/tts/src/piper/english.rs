//! Rewrites the few things that eSpeak NG misreads in English.

use super::words::Word;

const CURRENCIES: [(char, &str, &str, &str); 3] = [
    ('$', "dollar", "cent", "cents"),
    ('£', "pound", "penny", "pence"),
    ('€', "euro", "cent", "cents"),
];
const SCALES: [&str; 4] = ["thousand", "million", "billion", "trillion"];

pub fn spell_out(words: &mut [Word]) {
    for index in 0..words.len() {
        let (word, later) = words[index..].split_first_mut().expect("the index is in range");
        let next = later.first_mut().filter(|_| word.mark.is_none());
        let bare = word.spoken.trim_start_matches(['(', '"', '“']);
        if let Some(spoken) = time(bare, next.as_deref()).or_else(|| money(bare, next)) {
            word.spoken = spoken;
        }
    }
}

/// "$12.50" is otherwise "dollar twelve point five zero".
fn money(word: &str, next: Option<&mut Word>) -> Option<String> {
    let (sign, unit, coin, coins) = CURRENCIES.into_iter().find(|(c, ..)| word.starts_with(*c))?;
    let amount = &word[sign.len_utf8()..];
    if amount.is_empty() || !amount.chars().all(|c| c.is_ascii_digit() || ",.".contains(c)) {
        return None;
    }
    if let Some(scale) = next.filter(|next| SCALES.contains(&next.spoken.as_str())) {
        scale.spoken += &format!(" {unit}s");
        return Some(amount.to_owned());
    }
    let (whole, change) = match amount.split_once('.') {
        Some((whole, change)) if change.len() == 2 => (whole, change.trim_start_matches('0')),
        _ => (amount, ""),
    };
    let units = format!("{whole} {unit}{}", if whole == "1" { "" } else { "s" });
    let coins = format!("{change} {}", if change == "1" { coin } else { coins });
    Some(match (whole, change) {
        (_, "") => units,
        ("" | "0", _) => coins,
        _ => format!("{units} and {coins}"),
    })
}

/// "3:00" is otherwise "three zero zero".
fn time(word: &str, next: Option<&Word>) -> Option<String> {
    let (hour, minutes) = word.split_once(':').filter(|(_, minutes)| minutes.len() == 2)?;
    let hour = hour.parse::<u8>().ok().filter(|&hour| hour < 24)?;
    let next = next.map_or(String::new(), |next| next.spoken.replace('.', "").to_lowercase());
    match minutes.parse::<u8>().ok()? {
        0 if ["am", "pm", "o'clock"].contains(&next.as_str()) => Some(hour.to_string()),
        0 if (1..=12).contains(&hour) => Some(format!("{hour} o'clock")),
        0 => Some(format!("{hour} hundred")),
        minutes @ 1..=9 => Some(format!("{hour} oh {minutes}")),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{super::words::words, *};

    #[test]
    fn money_and_times_are_said_as_people_say_them() {
        for (text, expected) in [
            ("$12.50.", "12 dollars and 50 cents"),
            ("£1.01, €0.99 or $1,200.00", "1 pound and 1 penny 99 cents or 1,200 dollars"),
            ("$2.5 million", "2.5 million dollars"),
            ("$ $HOME 16:9", "$ $HOME 16:9"),
            ("3:00, 7:05 or 9:00 PM", "3 o'clock 7 oh 5 or 9 PM"),
        ] {
            let mut words = words(text);
            spell_out(&mut words);
            let spoken: Vec<_> = words.into_iter().map(|word| word.spoken).collect();
            assert_eq!(spoken.join(" "), expected);
        }
    }
}
