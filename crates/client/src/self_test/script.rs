//! `self-test --script`: a file of utterances, spoken through the whole pipeline.

use std::{fs::File, io::Read, path::Path};

use antiphon_wire::settings::{Extension, Update};
use anyhow::{Result, anyhow, bail, ensure};
use encoding_rs::UTF_8;

use super::{conversation::spoken_turn, report::Report};
use crate::{
    Gateway,
    caller::{Caller, Options},
};

const MOST_BYTES: u64 = 1 << 20;
const MOST_UTTERANCES: usize = 200;

pub fn read(path: &Path) -> Result<Vec<String>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| anyhow!("cannot read {}: {error}; check the path", path.display()))?;
    parse(&bytes).map_err(|error| anyhow!("{} {error}", path.display()))
}

fn parse(bytes: &[u8]) -> Result<Vec<String>> {
    ensure!(bytes.len() as u64 <= MOST_BYTES, "is over 1 MB; give a text file of utterances");
    let (text, _, malformed) = UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        bail!("is not UTF-8 text; save it as UTF-8, with one utterance a line");
    }
    let lines = text.split(['\n', '\r']).map(str::trim);
    let utterances: Vec<String> =
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(Into::into).collect();
    ensure!(!utterances.is_empty(), "holds no utterances; write one a line");
    ensure!(utterances.len() <= MOST_UTTERANCES, "has over {MOST_UTTERANCES} utterances; split it");
    Ok(utterances)
}

/// The system's own settings stay in force, so that a script can try its wake phrase.
pub async fn check(
    report: &mut Report,
    gateway: &Gateway,
    utterances: &[String],
    parrot: bool,
) -> Result<()> {
    let dial = async {
        let caller = Caller::dial(gateway.realtime_url(None), Options::default()).await?;
        if parrot {
            let antiphon = Some(Extension { parrot: Some(true), ..Extension::default() });
            caller.configure(Update { antiphon, ..Update::default() }).await?;
        }
        anyhow::Ok(caller)
    };
    let caller = match dial.await {
        Ok(caller) => caller,
        Err(error) => return report.add("socket", Err(error)).map(drop),
    };
    for (number, said) in (1..).zip(utterances) {
        // Numbers and names have many right spellings, so the wording is reported and not judged.
        let turn = spoken_turn(gateway, &caller, said, f64::INFINITY).await;
        report.add(&format!("utterance {number}"), turn)?;
    }
    caller.hang_up().await;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_reads_the_same_however_it_was_saved() {
        for script in ["Hi.\nWho is #1?", "\u{feff}# greeting\r\n  Hi. \r\n\r\n\tWho is #1?\r\n"] {
            assert_eq!(parse(script.as_bytes()).unwrap(), ["Hi.", "Who is #1?"]);
        }
        assert_eq!(parse(b"\xff\xfeH\0i\0").unwrap(), ["Hi"]);
    }

    #[test]
    fn what_is_no_script_is_refused() {
        let refusal = |bytes: &[u8]| parse(bytes).unwrap_err().to_string();
        assert!(refusal(b"# only a comment\n").contains("no utterances"));
        assert!(refusal(b"H\0i\0").contains("UTF-8"));
        assert!(refusal(b"Caf\xe9.").contains("UTF-8"));
        assert!(refusal("Hi.\n".repeat(201).as_bytes()).contains("split"));
    }
}
