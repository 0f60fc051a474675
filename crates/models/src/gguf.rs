//! Any GGUF on the hub, by name. The name is resolved once, and then works offline.

use std::path::PathBuf;

use serde::Deserialize;

use crate::{
    Error, Result, Store,
    catalogue::File,
    pin::{Pin, is_commit, is_plain},
};

/// Tried in order when the name gives no quantisation.
const USUAL_QUANTISATIONS: [&str; 2] = ["Q4_K_M", "Q8_0"];
const CHOICES_SHOWN: usize = 30;

#[derive(Debug, PartialEq)]
enum Choice<'a> {
    File(&'a str),
    Quantisation(&'a str),
    Usual,
}

/// From `/api/models/<repo>?blobs=true`.
#[derive(Deserialize)]
struct Listing {
    sha: String,
    siblings: Vec<Sibling>,
}

#[derive(Deserialize)]
struct Sibling {
    rfilename: String,
    lfs: Option<Blob>,
}

#[derive(Deserialize)]
struct Blob {
    size: u64,
    sha256: String,
}

impl Store {
    /// The file for `owner/repo`, `owner/repo:QUANTISATION` or `owner/repo/file.gguf`, verified
    /// against the hub's SHA-256.
    pub async fn fetch_hub_gguf(&self, name: &str) -> Result<PathBuf> {
        let (repo, choice) = parse(name.trim()).ok_or_else(|| Error::HubName(name.into()))?;
        let label = match choice {
            Choice::File(path) => path.replace('/', "--"),
            Choice::Quantisation(quantisation) => quantisation.to_uppercase(),
            Choice::Usual => "default".into(),
        };
        let find = async {
            let listing = self.describe(repo, "", Some("blobs=true")).await?;
            resolve(listing, name, repo, &choice)
        };
        // A split model has several files, and is loaded by its first.
        let (folder, files) = self.fetch_pinned(repo, &label, find).await?;
        Ok(folder.join(&files[0].name))
    }
}

fn parse(name: &str) -> Option<(&str, Choice<'_>)> {
    let (repo, choice) = match (name.match_indices('/').nth(1), name.split_once(':')) {
        (Some((at, _)), None) if is_gguf(name) => (&name[..at], Choice::File(&name[at + 1..])),
        (None, Some((repo, quantisation))) => (repo, Choice::Quantisation(quantisation)),
        (None, None) if !is_gguf(name) => (name, Choice::Usual),
        _ => return None,
    };
    (repo.contains('/') && name.splitn(2, ':').flat_map(|half| half.split('/')).all(is_plain))
        .then_some((repo, choice))
}

fn is_gguf(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".gguf")
}

/// The path without `.gguf`, and without the `-00001-of-00003` of a split model's part.
fn stem(path: &str) -> &str {
    let stem = &path[..path.len() - ".gguf".len()];
    let is_count = |text: &str| text.len() == 5 && text.chars().all(|c| c.is_ascii_digit());
    match stem.rsplitn(4, '-').collect::<Vec<_>>()[..] {
        [total, "of", part, whole] if is_count(total) && is_count(part) => whole,
        _ => stem,
    }
}

/// `Q6_K` is in `a-Q6_K` and `a.q6_k.imatrix`, but not in `a-Q6_K_L` or `a-IQ6_K`.
fn has_quantisation(stem: &str, quantisation: &str) -> bool {
    let (stem, quantisation) = (stem.to_uppercase(), quantisation.to_uppercase());
    stem.match_indices(&quantisation).any(|(at, found)| {
        !stem[..at].ends_with(char::is_alphanumeric)
            && !stem[at + found.len()..].starts_with(|c: char| c.is_alphanumeric() || c == '_')
    })
}

fn resolve(listing: Listing, name: &str, repo: &str, choice: &Choice) -> Result<Pin> {
    let unusable = |cause: &str| Error::Listing { repo: repo.into(), cause: cause.into() };
    if !is_commit(&listing.sha) {
        return Err(unusable("it names no commit"));
    }
    // An mmproj file is a vision projector, not a model.
    let is_model = |path: &str| is_gguf(path) && !path.to_lowercase().contains("mmproj");
    let mut files: Vec<_> = listing.siblings.iter().filter(|s| is_model(&s.rfilename)).collect();
    files.sort_by_key(|file| &file.rfilename);
    let mut models = files.clone();
    models.dedup_by_key(|file| stem(&file.rfilename));
    if models.is_empty() {
        return Err(Error::NoGguf(repo.into()));
    }

    let stems = || models.iter().map(|file| stem(&file.rfilename));
    // Where a model is offered twice, the shorter name is the plain one.
    let quantised =
        |wanted| stems().filter(|s| has_quantisation(s, wanted)).min_by_key(|s| s.len());
    let chosen = match *choice {
        Choice::File(path) => stems().find(|known| *known == stem(path)),
        Choice::Quantisation(wanted) => quantised(wanted),
        Choice::Usual if models.len() == 1 => stems().next(),
        Choice::Usual => USUAL_QUANTISATIONS.into_iter().find_map(quantised),
    };
    let Some(chosen) = chosen else {
        let names = models.iter().map(|file| format!("{repo}/{}", file.rfilename));
        let choices = names.take(CHOICES_SHOWN).collect::<Vec<_>>().join(", ");
        return Err(Error::WhichGguf { name: name.into(), choices });
    };

    files.retain(|file| stem(&file.rfilename) == chosen);
    // A repository may hold one model both whole and split.
    if let Some(&whole) = files.iter().find(|file| file.rfilename.len() == chosen.len() + 5) {
        files = vec![whole];
    }
    let pinned = files.into_iter().map(|Sibling { rfilename, lfs }| {
        let blob = lfs.as_ref().ok_or_else(|| unusable("it gives no SHA-256 for the file"))?;
        let name = rfilename.replace('/', "--");
        Ok(File { name, path: rfilename.clone(), size: blob.size, sha256: blob.sha256.clone() })
    });
    let files = pinned.collect::<Result<_>>()?;
    Ok(Pin { revision: listing.sha, files })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(name: &str, paths: &[&str]) -> Result<Vec<String>> {
        let sibling = |path: &&str| Sibling {
            rfilename: (*path).into(),
            lfs: Some(Blob { size: 1, sha256: String::new() }),
        };
        let listing =
            Listing { sha: "a".repeat(40), siblings: paths.iter().map(sibling).collect() };
        let (repo, choice) = parse(name).unwrap();
        Ok(resolve(listing, name, repo, &choice)?.files.into_iter().map(|f| f.path).collect())
    }

    #[test]
    fn names_that_are_malformed_or_leave_the_store_are_refused() {
        for name in ["", "a", "a.gguf", "a/b.gguf", "a/b/c", "a/b:", "a:b/c", "../b", "a/b:c:d"] {
            assert_eq!(parse(name), None, "{name}");
        }
        for name in ["a/b/../../c.gguf", "/a/b.gguf", "a/b?x", "https://host/a/b.gguf"] {
            assert_eq!(parse(name), None, "{name}");
        }
        assert_eq!(parse("a/b/c/d.gguf"), Some(("a/b", Choice::File("c/d.gguf"))));
    }

    #[test]
    fn a_quantisation_matches_as_a_whole_word_in_any_case() {
        let paths =
            ["m-Q6_K_L.gguf", "m.q6_k.gguf", "m-BF16.gguf", "m-Q4_K_M.gguf", "mmproj-F16.gguf"];
        assert_eq!(pick("a/b:Q6_K", &paths).unwrap(), ["m.q6_k.gguf"]);
        assert_eq!(pick("a/b", &paths).unwrap(), ["m-Q4_K_M.gguf"]);
        let message = pick("a/b:F16", &paths).unwrap_err().to_string();
        assert!(message.contains("a/b/m-BF16.gguf") && !message.contains("mmproj"), "{message}");
    }

    #[test]
    fn a_split_model_brings_all_its_parts_in_order() {
        let parts = ["Q8_0/m-Q8_0-00001-of-00002.gguf", "Q8_0/m-Q8_0-00002-of-00002.gguf"];
        let paths = [parts[1], "m-Q2_K.gguf", parts[0]];
        assert_eq!(pick("a/b:q8_0", &paths).unwrap(), parts);
        assert_eq!(pick(&format!("a/b/{}", parts[0]), &paths).unwrap(), parts);
        let both = ["m-00001-of-00002.gguf", "m-00002-of-00002.gguf", "m.gguf"];
        assert_eq!(pick("a/b", &both).unwrap(), ["m.gguf"]);
    }

    #[test]
    fn a_repository_without_a_gguf_says_so() {
        assert!(matches!(pick("a/b", &["model.safetensors"]), Err(Error::NoGguf(_))));
    }
}
