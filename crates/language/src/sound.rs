//! Roughly how a word sounds, because a recogniser errs by sound and not by spelling.

/// The first that fits is used. `I` is the vowel of "time", and `R` any vowel before an r.
#[rustfmt::skip]
const SPELLINGS: [(&str, &str); 46] = [
    ("said", "sed"),
    ("ough", "o"), ("eigh", "a"), ("tion", "Sn"), ("igh", "I"), ("tch", "C"), ("our", "R"),
    ("oor", "R"), ("air", "R"), ("ear", "R"), ("two", "tu"), ("ch", "C"), ("sh", "S"), ("th", "T"),
    ("ph", "f"), ("wh", "w"), ("wr", "r"), ("kn", "n"), ("qu", "kw"), ("ce", "se"), ("ci", "si"),
    ("cy", "si"), ("er", "R"), ("or", "R"), ("ar", "R"), ("ur", "R"), ("ir", "R"), ("au", "o"),
    ("aw", "o"), ("ou", "o"), ("oa", "o"), ("ow", "o"), ("oo", "u"), ("ew", "u"), ("ue", "u"),
    ("ee", "i"), ("ea", "i"), ("ie", "i"), ("ey", "i"), ("ai", "a"), ("ay", "a"), ("y", "i"),
    ("x", "ks"), ("z", "s"), ("c", "k"), ("q", "k"),
];

/// Sounds that are easily taken for one another have the same kin.
fn kin(sound: u8) -> u8 {
    match sound {
        b'e' | b'i' | b'o' | b'u' | b'R' => b'a',
        b'b' => b'p',
        b'd' | b'T' => b't',
        b'g' | b'C' => b'k',
        b'v' => b'f',
        b'm' => b'n',
        b'S' => b's',
        b'I' => b'y',
        other => other,
    }
}

/// Which kinds of sound a word has. Words that differ in over two are never one slip apart.
pub fn kinds(sound: &str) -> u32 {
    sound.bytes().fold(0, |kinds, sound| kinds | 1 << (kin(sound) % 32))
}

pub fn of(letters: &str) -> String {
    let mut sound = String::new();
    let mut rest = letters;
    while let Some(first) = rest.chars().next() {
        let is_consonant = |letter: &u8| !b"aeiou".contains(letter);
        let (length, heard) = match rest.as_bytes() {
            [b'i', between, b'e', ..] if is_consonant(between) && rest.len() <= 5 => (1, "I"),
            [b'e'] | [b'e', b's' | b'd'] if letters.len() > rest.len() + 1 => (1, ""),
            [b'c', b'e'] => (2, "s"),
            _ => match SPELLINGS.iter().find(|(spelt, _)| rest.starts_with(spelt)) {
                Some((spelt, heard)) => (spelt.len(), *heard),
                None => (first.len_utf8(), &rest[..first.len_utf8()]),
            },
        };
        if first.is_ascii_digit() || !sound.ends_with(heard) {
            sound.push_str(heard);
        }
        rest = &rest[length..];
    }
    sound
}

/// The share of two sounds that differs, if that is at most `share` and at most `sounds` in all.
pub fn gap(one: &str, other: &str, share: f32, sounds: f32) -> Option<f32> {
    const LONGEST: usize = 63;
    let one = one.as_bytes();
    let other = other.as_bytes();
    let length = one.len().max(other.len());
    // An edit distance, counted in half sounds.
    let most = (2.0 * sounds.min(share * length as f32)) as usize;
    if length == 0 || length > LONGEST || 2 * one.len().abs_diff(other.len()) > most {
        return None;
    }
    let mut row = [0; LONGEST + 1];
    for (column, cost) in row[..=other.len()].iter_mut().enumerate() {
        *cost = 2 * column;
    }
    for a in one {
        let mut corner = row[0];
        row[0] += 2;
        let mut least = row[0];
        for (column, b) in other.iter().enumerate() {
            let swap = if a == b { 0 } else { 2 - usize::from(kin(*a) == kin(*b)) };
            let best = (corner + swap).min(row[column] + 2).min(row[column + 1] + 2);
            corner = row[column + 1];
            row[column + 1] = best;
            least = least.min(best);
        }
        if least > most {
            return None;
        }
    }
    (row[other.len()] <= most).then(|| row[other.len()] as f32 / (2 * length) as f32)
}
