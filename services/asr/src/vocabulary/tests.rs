use std::{env, fs, path::Path};

use antiphon_config::Config;

use super::*;

const FILE: &str = "# projects\nBandcamp\nParakeet-TDT\nVoxCPM\nfork-pi | fork pie | for kpi\n\
    Qwen\nHerald\nCrate\nKubernetes\nNotepad++\nZoë Saldaña\nAda\nZed | zedd\nJustin\nDocker\n\
    Andrea\nMarion\nMarian\nShell\nLlama3Chat\nMcDonald's\nHome Assistant\nGrafana\nSonos\n\
    Hermes\nMartin\nSiobhan | shiv on\nTailscale\nJellyfin\nNotion\nAntiphon\nPostgreSQL\n小爱同学 | 小艾\n";

fn repaired(vocabulary: &Vocabulary, text: &str, stable: usize, mark: Mark) -> (String, usize) {
    let (text, stable_bytes, mark) = (text.into(), stable as u32, mark.into());
    let mut transcript = Transcript { text, stable_bytes, mark, ..Transcript::default() };
    vocabulary.repair(&mut transcript);
    (transcript.text, transcript.stable_bytes as usize)
}

fn whole(vocabulary: &Vocabulary, text: &str) -> String {
    let (text, stable) = repaired(vocabulary, text, text.len(), Mark::End);
    assert_eq!(stable, text.len());
    text
}

fn names() -> Vocabulary {
    let (vocabulary, faults) = file::parse(FILE.as_bytes()).unwrap();
    assert_eq!(faults, [""; 0]);
    vocabulary
}

#[test]
fn aliases_and_close_or_equal_spans_are_repaired() {
    let names = names();
    for (heard, written) in [
        ("Open band camp, then “Fork, Pie”.", "Open Bandcamp, then “fork-pi”."),
        ("Is Vox EPM's voice on parakeet TDT?", "Is VoxCPM's voice on Parakeet-TDT?"),
        ("cubernetis uh and Grafena on Doker", "Kubernetes uh and Grafana on Docker"),
        ("Call zoe saldana at mcdonalds", "Call Zoë Saldaña at McDonald's"),
        ("NotePad++ or note pad", "Notepad++ or Notepad++"),
        ("ask zedd about home assistant", "ask Zed about Home Assistant"),
        ("你好小艾，开灯", "你好小爱同学，开灯"),
    ] {
        assert_eq!(whole(&names, heard), written);
    }
}

#[test]
fn what_may_be_ordinary_speech_stands() {
    let names = names();
    for heard in [
        "Ask ADA about the crate and the herald.",
        "Qwen 3 and the Heralds, or Kubernete",
        "This just in: she'll band. Bay two has a locker, and it is docked.",
        "The heroes have herpes on the Margin, said Andrew to Marvin and Marien.",
        "Use Llama2Chat at McDonald's.",
        "",
    ] {
        assert_eq!(whole(&names, heard), heard);
    }
    let (twice, _) = file::parse(b"OpenAI\nOpen AI\nAnna | hannah\nHanna | hannah").unwrap();
    assert_eq!(whole(&twice, "open-ai Hannah"), "open-ai Hannah");
}

#[test]
fn a_real_name_is_no_slip_for_a_listed_one() {
    let (names, _) = file::parse(b"Marion\nChristine\nCatherine\nAllison").unwrap();
    let others = "Call Marian, Christina, Katherine and Alison.";
    assert_eq!(whole(&names, others), others);
    assert_eq!(whole(&names, "Call Cristine."), "Call Christine.");
}

#[test]
fn a_line_may_be_a_list() {
    let list = "Kubernetes, Bandcamp; Siobhan | shiv on, shavon\nWarhammer 40,000,";
    let (names, faults) = file::parse(list.as_bytes()).unwrap();
    assert_eq!((names.terms.len(), faults.len()), (4, 0));
    assert_eq!(
        whole(&names, "shavon has cubernetis on band camp, shiv on has warhammer 40000"),
        "Siobhan has Kubernetes on Bandcamp, Siobhan has Warhammer 40,000"
    );
}

#[test]
fn stable_bytes_are_a_prefix_of_what_is_finally_written() {
    let (names, heard) =
        (names(), "Tell zoe saldana that Vox EPM needs fork pie and band camp now");
    let ends = || heard.match_indices(' ').map(|(at, _)| at);
    let written = whole(&names, heard);
    for (stable, end) in ends().flat_map(|stable| ends().map(move |end| (stable, end))) {
        let (text, stable) = repaired(&names, &heard[..end], stable.min(end), Mark::Unspecified);
        assert!(written.starts_with(&text[..stable]), "{text:?} to {stable}");
    }
    let (text, stable) = repaired(&names, "band camp is up now", 15, Mark::Unspecified);
    assert_eq!(&text[..stable], "Bandcamp is up");
}

#[tokio::test]
async fn live_words_go_beside_the_files() {
    let (folder, mut config) = (tempfile::tempdir().unwrap(), Config::default());
    let path = folder.path().join("names.txt");
    fs::write(&path, "Zoë Saldaña").unwrap();
    config.vocabulary.file = Some(path);
    let file = VocabularyFile::new(&config);
    let heard = async |words| whole(&*file.current(words).await, "zoe saldana met neve");
    assert_eq!(heard("Niamh | neve").await, "Zoë Saldaña met Niamh");
    assert_eq!(heard("").await, "Zoë Saldaña met neve");

    config.vocabulary.words = "Niamh\n| neve".into();
    let refusal = validate_words(&config, &["vocabulary.words".into()]).unwrap_err();
    assert!(refusal.message().contains("line 2"), "{refusal}");
}

#[tokio::test]
async fn the_file_is_followed_as_people_save_it() {
    let (folder, mut config) = (tempfile::tempdir().unwrap(), Config::default());
    let path = folder.path().join("names.txt");
    config.vocabulary.file = Some(path.clone());
    let file = VocabularyFile::new(&config);
    let heard = async || whole(&*file.current("").await, "zoe saldana, so we");
    let problem = || check_vocabulary(&config).unwrap_err().to_string();
    assert!(heard().await == "zoe saldana, so we" && problem().contains("is not there"));

    let typed = "\u{feff} # mine\r\n\r\n\tZoe\u{308}\u{a0} Saldaña |so  we| # my aunt\r";
    let wide = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [typed.as_bytes().to_vec(), wide] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(heard().await, "Zoë Saldaña, Zoë Saldaña");
        assert!(check_vocabulary(&config).unwrap().ends_with("(terms: 1, aliases: 1)"));
    }
    for (bytes, fix) in [(b"Zo\xeb".to_vec(), "as UTF-8"), (vec![b'\n'; 2 << 20], "over 1 MiB")] {
        fs::write(&path, bytes).unwrap();
        assert!(heard().await == "Zoë Saldaña, Zoë Saldaña" && problem().contains(fix));
    }
    fs::write(&path, "| lost\nZoey | so we | one two three four").unwrap();
    assert_eq!(heard().await, "zoe saldana, Zoey");
    assert!(["line 1 needs", "line 2 has"].iter().all(|it| problem().contains(it)));
    fs::remove_file(&path).unwrap();
    assert_eq!(heard().await, "zoe saldana, so we");
}

#[test]
#[ignore = "needs ANTIPHON_CORPUS"]
fn no_real_transcript_is_rewritten() {
    let (names, mut words, mut changes) = (names(), 0, Vec::new());
    let corpus = env::var("ANTIPHON_CORPUS").unwrap();
    let folders = ["speech", "turns"].map(|name| fs::read_dir(Path::new(&corpus).join(name)));
    let paths = folders.into_iter().flat_map(Result::unwrap).map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|it| it == "tsv")) {
        let table = fs::read_to_string(path).unwrap();
        let mut rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let column = rows.next().unwrap().iter().position(|it| ["transcript", "text"].contains(it));
        for said in rows.filter_map(|row| row.get(column?).copied()) {
            words += words::count(said);
            for said in [said.to_lowercase(), said.to_uppercase(), said.into()] {
                let written = whole(&names, &said);
                changes.extend((written != said).then_some((said, written)));
            }
        }
    }
    assert!(words > 1000 && changes.is_empty(), "in {words} words: {changes:#?}");
}
