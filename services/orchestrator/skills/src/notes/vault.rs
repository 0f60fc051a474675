//! A folder of Markdown files. No link is followed out of it.

use std::{
    cmp::Reverse,
    collections::HashSet,
    fs::OpenOptions,
    io::{self, Read, Write},
    os::unix::fs::{OpenOptionsExt, PermissionsExt},
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
};

use antiphon_language::{Language, telling, wording::brief, words::folded};
use rustix::fs::OFlags;

use super::catalogue::{Catalogue, MAX_NOTE_BYTES, Note, Word, body, title_of};

/// Of the notes with the most of a query's words, this many are read for their best line.
const MAX_READ: usize = 30;
const MAX_NAME_BYTES: usize = 200;
const SEARCH_WAIT: Duration = Duration::from_secs(8);
const EXCERPT_CHARS: usize = 700;

pub struct Match {
    pub title: String,
    /// The line that fits best and those after it, or the note's start if only its title fits.
    pub lines: Vec<String>,
}

pub struct Found {
    /// Best first.
    pub matches: Vec<Match>,
    /// False if time ran out.
    pub complete: bool,
}

/// Adds to the note of that title, wherever in the folder it is, or starts one. Returns its title.
pub fn append(notes: &Catalogue, title: &str, text: &str) -> io::Result<String> {
    antiphon_disk::create_folder(&notes.folder, 0o777)?;
    let name = file_name(title);
    let path = find(notes, &name)
        .map_or_else(|| notes.folder.join(format!("{name}.md")), |note| note.path.clone());
    let mut options = OpenOptions::new();
    options.read(true).append(true).create(true).custom_flags(OFlags::NOFOLLOW.bits() as i32);
    let (mut file, mut before) = (options.open(&path)?, Vec::new());
    (&file).take(MAX_NOTE_BYTES).read_to_end(&mut before)?;
    if std::str::from_utf8(&before).is_err_and(|error| error.error_len().is_some()) {
        return Err(io::Error::other(format!("{} is not saved as UTF-8", path.display())));
    }
    let gap = match before.last() {
        None => "",
        Some(b'\n') => "\n",
        Some(_) => "\n\n",
    };
    let entry = format!("{gap}{}\n", text.replace("\r\n", "\n"));
    let is_crlf = before.windows(2).any(|pair| pair == b"\r\n");
    let (entry, length) =
        (if is_crlf { entry.replace('\n', "\r\n") } else { entry }, file.metadata()?.len());
    // A full disk must not leave half of it.
    file.write_all(entry.as_bytes()).inspect_err(|_| drop(file.set_len(length)))?;
    file.sync_all()?;
    if length == 0 {
        antiphon_disk::sync_folder_of(&path)?;
    }
    Ok(title_of(&path))
}

/// The title that [`append`] would write under, and whether that would start a note.
pub fn title(notes: &Catalogue, title: &str) -> (String, bool) {
    let name = file_name(title);
    find(notes, &name).map_or((name, true), |note| (note.title.clone(), false))
}

/// Every line of the note of that title, if there is one.
pub fn whole(notes: &Catalogue, title: &str) -> io::Result<Option<Match>> {
    let Some(note) = find(notes, &file_name(title)) else { return Ok(None) };
    let lines = body(&note.read()?).into_iter().map(Into::into).collect();
    Ok(Some(Match { title: note.title.clone(), lines }))
}

/// The titles of all, the last changed first.
pub fn titles(notes: &Catalogue) -> Vec<String> {
    let mut all = notes.notes();
    all.sort_by_key(|note| Reverse(note.changed));
    all.iter().map(|note| note.title.clone()).collect()
}

/// With the title of its note.
pub fn last_line(notes: &Catalogue, title: &str) -> io::Result<Option<(String, String)>> {
    Ok(whole(notes, title)?.and_then(|mut note| Some((note.title, note.lines.pop()?))))
}

/// The line that fits best, with the title of its note.
pub fn line_about(
    notes: &Catalogue,
    about: &str,
    language: Language,
) -> io::Result<Option<(String, String)>> {
    let Some(best) = search(notes, about, 1, language).matches.pop() else { return Ok(None) };
    let mut lines = whole(notes, &best.title)?.into_iter().flat_map(|note| note.lines);
    let line = lines.find(|line| best.lines.first() == Some(&brief(line, EXCERPT_CHARS)));
    Ok(line.map(|line| (best.title, line)))
}

/// Takes out the last line with just these words, and leaves every other byte. False if none has.
pub fn remove_line(notes: &Catalogue, title: &str, words: &str) -> io::Result<bool> {
    let Some(note) = find(notes, title) else { return Ok(false) };
    let mut options = OpenOptions::new();
    let file = options.read(true).custom_flags(OFlags::NOFOLLOW.bits() as i32).open(&note.path)?;
    let about = file.metadata()?;
    if about.len() > MAX_NOTE_BYTES {
        return Err(io::Error::other(format!("{} is too long to edit", note.path.display())));
    }
    let text = io::read_to_string(file)?;
    let mut lines = Vec::from_iter(text.split_inclusive('\n'));
    let Some(at) = lines.iter().rposition(|line| line.trim() == words) else { return Ok(false) };
    lines.remove(at);
    antiphon_disk::write(&note.path, lines.concat().as_bytes(), about.permissions().mode())?;
    Ok(true)
}

/// "Garden" is also the note "Garden notes", unless there is one of that very name.
fn find(notes: &Catalogue, name: &str) -> Option<Arc<Note>> {
    static NOUNS: LazyLock<HashSet<String>> = LazyLock::new(|| {
        Language::all().flat_map(|language| language.words("notes.idle")).cloned().collect()
    });
    let wanted = folded(name);
    let bare = Vec::from_iter(wanted.iter().filter(|word| !NOUNS.contains(*word)));
    let alike = notes.notes().into_iter().filter_map(|note| {
        let words = &note.title_words;
        let is_same = note.title == name || !wanted.is_empty() && *words == wanted;
        let is_alike = bare.first().is_some_and(|first| words.contains(first))
            && words.iter().filter(|word| !NOUNS.contains(*word)).eq(bare.iter().copied());
        (is_same || is_alike)
            .then(|| ((note.title != name, !is_same, note.path.components().count()), note))
    });
    alike.min_by_key(|(rank, _)| *rank).map(|(_, note)| note)
}

/// The notes that hold over half of the query's words, or half of two.
pub fn search(notes: &Catalogue, query: &str, most: usize, language: Language) -> Found {
    let idle = [language.words("telling.common"), language.words("notes.idle")].concat();
    let (idle, mut terms) = (folded(&idle.join(" ")), folded(query));
    if terms.iter().any(|word| !idle.contains(word)) {
        terms.retain(|word| !idle.contains(word));
    }
    let endings = language.words("telling.endings");
    let mut terms: Vec<_> = terms.iter().map(|word| telling::stem(word, endings)).collect();
    terms.sort_unstable();
    terms.dedup();
    terms.truncate(u64::BITS as usize);
    // One bit for each term that the text holds.
    let held = |text: &str| {
        let words = folded(text);
        let places =
            words.iter().filter_map(|word| terms.binary_search(&telling::stem(word, endings)).ok());
        places.fold(0u64, |bits, at| bits | 1 << at)
    };
    let is_enough = |count: usize| count > 0 && 2 * count >= terms.len();
    let (likely, complete) = likeliest(notes, &terms, endings);
    let likely = likely.into_iter().filter(|(count, _)| is_enough(*count));
    let mut ranked = Vec::from_iter(likely.filter_map(|(_, note)| {
        let text = note.read().ok()?;
        let lines = body(&text);
        let (in_title, in_lines) =
            (held(&note.title), lines.iter().map(|line| held(line)).collect::<Vec<_>>());
        let in_note = in_lines.iter().fold(in_title, |all, bits| all | bits).count_ones();
        let news = |at: usize| (in_lines[at] & !in_title).count_ones();
        let best = (0..lines.len()).min_by_key(|&at| Reverse(news(at))).unwrap_or_default();
        let together = (in_title | in_lines.get(best).unwrap_or(&0)).count_ones();
        let rank = Reverse((in_note, together, in_title.count_ones(), note.changed));
        let found = Match { title: note.title.clone(), lines: excerpt(&lines[best..]) };
        is_enough(in_note as usize).then_some((rank, found))
    }));
    ranked.sort_by_key(|(rank, _)| *rank);
    Found { matches: ranked.into_iter().take(most).map(|(_, found)| found).collect(), complete }
}

/// Each with how many of the stems it seems to have. False if time ran out, as it may while the
/// notes are first read.
fn likeliest(
    notes: &Catalogue,
    stems: &[&str],
    endings: &[String],
) -> (Vec<(usize, Arc<Note>)>, bool) {
    let forms = Vec::from_iter(stems.iter().map(|&stem| {
        let words = endings.iter().map(|ending| format!("{stem}{ending}")).chain([stem.into()]);
        Vec::from_iter(words.filter(|word| telling::stem(word, endings) == stem))
    }));
    let hashes =
        Vec::from_iter(forms.iter().map(|it| Vec::from_iter(it.iter().map(|it| Word::of(it)))));
    let (began, mut ranked, mut complete) = (Instant::now(), Vec::new(), true);
    for note in notes.notes() {
        if began.elapsed() > SEARCH_WAIT {
            complete = false;
            break;
        }
        let count = hashes.iter().filter(|it| it.iter().any(|&word| note.may_have(word))).count();
        if count > 0 {
            let in_title =
                forms.iter().filter(|it| it.iter().any(|it| note.title_words.contains(it)));
            ranked.push((Reverse((count, in_title.count(), note.changed)), note));
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    let best = ranked.into_iter().take(MAX_READ).map(|(Reverse((count, ..)), note)| (count, note));
    (best.collect(), complete)
}

/// Without what a file system or an Obsidian link forbids.
fn file_name(title: &str) -> String {
    let title = title.strip_suffix(".md").unwrap_or(title);
    let allowed = title.replace(|c| "/\\:*?\"<>|#^[]".contains(c), " ");
    let allowed = brief(&allowed, usize::MAX);
    let allowed = allowed.trim_start_matches(['.', ' ']);
    match allowed[..allowed.floor_char_boundary(MAX_NAME_BYTES)].trim_end_matches(['.', ' ']) {
        "" => "Note".into(),
        name => name.into(),
    }
}

fn excerpt(lines: &[&str]) -> Vec<String> {
    let mut room = EXCERPT_CHARS;
    let kept = lines.iter().map_while(|line| {
        let line = (room > 40).then(|| brief(line, room))?;
        room -= line.chars().count();
        Some(line)
    });
    kept.collect()
}
