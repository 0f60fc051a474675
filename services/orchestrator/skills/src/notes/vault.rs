//! A folder of Markdown files. No link is followed out of it, and nothing in it is overwritten.

use std::{
    cmp::Reverse,
    fs::{self, OpenOptions},
    io::{self, Read, Write},
    os::unix::fs::OpenOptionsExt,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use antiphon_language::{Language, telling, wording::brief, words::folded};
use rustix::fs::OFlags;
use walkdir::{DirEntry, WalkDir};

/// Of a longer note, only the start is searched.
const MAX_NOTE_BYTES: u64 = 4 << 20;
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
pub fn append(folder: &Path, title: &str, text: &str) -> io::Result<String> {
    antiphon_disk::create_folder(folder, 0o777)?;
    let name = file_name(title);
    let path = find(folder, &name).unwrap_or_else(|| folder.join(format!("{name}.md")));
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
pub fn title(folder: &Path, title: &str) -> (String, bool) {
    let name = file_name(title);
    find(folder, &name).map_or((name, true), |path| (title_of(&path), false))
}

/// Every line of the note of that title, if there is one.
pub fn whole(folder: &Path, title: &str) -> io::Result<Option<Match>> {
    let Some(path) = find(folder, &file_name(title)) else { return Ok(None) };
    let lines = body(&read(&path)?).into_iter().map(Into::into).collect();
    Ok(Some(Match { title: title_of(&path), lines }))
}

/// "Garden" is also the note "Garden notes", unless there is one of that very name.
fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    let nouns = Vec::from_iter(Language::all().flat_map(|language| language.words("notes.idle")));
    let telling = |words: &[String]| {
        Vec::from_iter(words.iter().filter(|word| !nouns.contains(word)).cloned())
    };
    let wanted = folded(name);
    let bare = telling(&wanted);
    let alike = notes(folder).filter_map(|path| {
        let title = title_of(&path);
        let words = folded(&title);
        let is_same = title == name || !wanted.is_empty() && words == wanted;
        let rank = (title != name, !is_same, path.components().count());
        (is_same || !bare.is_empty() && telling(&words) == bare).then_some((rank, path))
    });
    alike.min_by_key(|(rank, _)| *rank).map(|(_, path)| path)
}

/// The notes that hold over half of the query's words, or half of two.
pub fn search(folder: &Path, query: &str, most: usize, language: Language) -> Found {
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
    let (began, mut ranked, mut complete) = (Instant::now(), Vec::new(), true);
    for path in notes(folder) {
        if began.elapsed() > SEARCH_WAIT {
            complete = false;
            break;
        }
        let Ok(text) = read(&path) else { continue };
        let (title, lines) = (title_of(&path), body(&text));
        let (in_title, in_lines) =
            (held(&title), lines.iter().map(|line| held(line)).collect::<Vec<_>>());
        let in_note = in_lines.iter().fold(in_title, |all, bits| all | bits).count_ones();
        if in_note == 0 || 2 * (in_note as usize) < terms.len() {
            continue;
        }
        let news = |at: usize| (in_lines[at] & !in_title).count_ones();
        let best = (0..lines.len()).min_by_key(|&at| Reverse(news(at))).unwrap_or_default();
        let together = (in_title | in_lines.get(best).unwrap_or(&0)).count_ones();
        let changed = fs::metadata(&path).and_then(|file| file.modified()).ok();
        let rank = Reverse((in_note, together, in_title.count_ones(), changed));
        ranked.push((rank, Match { title, lines: excerpt(&lines[best..]) }));
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.truncate(most);
    }
    Found { matches: ranked.into_iter().map(|(_, found)| found).collect(), complete }
}

/// Obsidian keeps its settings and its bin in hidden folders.
fn notes(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown);
    let files =
        entries.flatten().filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path);
    files.filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("md")))
}

fn title_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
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

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_NOTE_BYTES).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The lines that say something, after any front matter.
fn body(text: &str) -> Vec<&str> {
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let fence = lines.iter().skip(1).position(|line| *line == "---");
    let skipped = fence.filter(|_| lines[0] == "---").map_or(0, |at| at + 2);
    lines[skipped..].to_vec()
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
