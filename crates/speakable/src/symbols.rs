//! Kinds of character that more than one stage must agree on.

/// What may stand between a sentence's last mark and the space after it.
pub const CLOSERS: &str = "\"')]”’»」』）*_";
/// These end a sentence even with no space after them.
pub const WIDE_STOPS: &str = "。！？";
/// And these a clause.
pub const WIDE_COMMAS: &str = "，、；：";

pub fn is_stop(c: char) -> bool {
    ".!?…।؟۔։".contains(c) || WIDE_STOPS.contains(c)
}

/// Emoji, decoration and invisible characters, whose names would otherwise be read out. Joiners
/// are not among them, since Persian and the Indic scripts spell with them.
pub fn is_decoration(c: char) -> bool {
    match c {
        '→' => false,
        '\u{AD}' | '©' | '®' | '™' | '•' | '‣' | '‼' | '⁉' | 'ℹ' | '〰' | '〽' | '㊗' | '㊙' => {
            true
        }
        '\u{200B}' | '\u{FEFF}' | '\u{FFFC}' | '\u{FFFD}' => true,
        '\u{2060}'..='\u{206F}' | '\u{20D0}'..='\u{20FF}' | '\u{2190}'..='\u{21FF}' => true,
        '\u{2300}'..='\u{245F}' | '\u{24C2}' | '\u{2500}'..='\u{2BFF}' => true,
        '\u{E000}'..='\u{F8FF}' | '\u{FE00}'..='\u{FE0F}' => true,
        '\u{1F000}'..='\u{1FFFF}' | '\u{E0000}'.. => true,
        _ => c.is_control() && !c.is_whitespace(),
    }
}

pub const JOINER: char = '\u{200D}';

/// Decoration that takes up no room, and so does not part the letters on either side of it.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{2060}' | '\u{FEFF}' | '\u{FE00}'..='\u{FE0F}')
}

pub fn is_letter_or_digit(c: char) -> bool {
    c.is_alphanumeric() && !is_decoration(c)
}

/// Chinese and Japanese, which put no space between words.
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF00}'..='\u{FFEF}')
}

pub fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}
