use crate::Reading;

pub fn table() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("readings.txt").lines();
    let lines = lines.filter(|line| !line.is_empty() && !line.starts_with("# "));
    lines.map(|line| line.split_once(" => ").unwrap())
}

fn read(text: &str, language: &str) -> String {
    Reading::new(text, language).text().into()
}

#[test]
fn english_is_read_as_a_person_would() {
    let readings = table().map(|(written, said)| (read(written, "en"), said));
    let wrong: Vec<_> = readings.filter(|(read, said)| read != said).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_region_decides_the_order_of_a_date() {
    assert_eq!(read("01/02/2026", "en-US"), "January second, twenty twenty-six");
    assert_eq!(read("01/02/2026", " EN_gb"), "the first of February, twenty twenty-six");
}

#[test]
fn other_languages_keep_their_digits_and_their_letters() {
    for (text, language) in [
        ("Es kostet 1.234,50 € am 3. Mai, 2 * 3.", "de"),
        ("Ça coûte 12 € ; très bien !", "fr-FR"),
        ("今天是2026年12月25日，OK。", ""),
        ("Это стоит 25 рублей.", ""),
        ("می\u{200C}خواهم ۲ یا 3 تا؟", ""),
        ("क्\u{200D}ष 12 है।", ""),
    ] {
        assert_eq!(read(text, language), text);
    }
    assert_eq!(read("# **Größe** 42 👩‍👩‍👧!", "de"), "Größe 42!");
    assert_eq!(read("Cafe\u{301} 42", ""), "Cafe\u{301} forty-two");
}

#[test]
fn text_as_people_save_it_reads_like_clean_text() {
    assert_eq!(
        read("\u{FEFF} - 5\u{A0}km \r\n\r\n- ex\u{AD}tra\r\n", "en"),
        "five kilometers\nextra"
    );
}

#[test]
fn some_text_has_nothing_to_say() {
    for text in ["", " \n", ".", "?!…", "😀", "👩‍👩‍👧 ❤️ 🇫🇷 🅰 ℹ️", "\0", "---", "* * *"]
    {
        assert_eq!(read(text, "en"), "", "{text:?}");
    }
}

#[test]
fn each_word_leads_back_to_the_word_that_it_says() {
    let text = "**Zoë** paid $2, on Dec. 25, 2026.";
    let reading = Reading::new(text, "en");
    let ends = reading.text().match_indices(' ').map(|(at, _)| at).chain([reading.text().len()]);
    let last_words: Vec<_> =
        ends.map(|end| text[..reading.source_end(end)].rsplit(' ').next().unwrap()).collect();
    let expected = ["**Zoë**", "paid", "$2,", "$2,", "on", "Dec.", "25,", "2026.", "2026."];
    assert_eq!(last_words, expected);
}
