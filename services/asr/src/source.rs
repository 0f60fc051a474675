//! Finding the files that a provider's `model` setting means.

use std::{
    fs,
    path::{Path, PathBuf},
};

use antiphon_config::{AsrKind, AsrProvider, Device, read_text};
use antiphon_models::{Store, catalogue, is_repository};
use anyhow::{Context, anyhow, bail};
use serde::de::DeserializeOwned;

use crate::checkpoint::{self, Checkpoint};

pub const CONFIG: &str = "config.json";
pub const GENERATION: &str = "generation_config.json";
pub const TOKENIZER: &str = "tokenizer.json";
pub const VOCABULARY: &str = "vocab.txt";
/// Ends the catalogue name of a model's unquantised weights.
const FLOAT: &str = "-float";

/// The files of one kind of model.
struct Family {
    /// Its catalogue names start with this.
    name: &'static str,
    /// Pairs of an encoder and a decoder, the best for a CPU first. Only the last is unquantised.
    graphs: &'static [[&'static str; 2]],
    others: &'static [&'static str],
}

const QUANTISED: [&str; 2] =
    ["encoder_model_quantized.onnx", "decoder_model_merged_quantized.onnx"];
const UNQUANTISED: [&str; 2] = ["encoder_model.onnx", "decoder_model_merged.onnx"];
const MOONSHINE: Family = Family {
    name: "moonshine",
    // Quantising its encoder costs accuracy, and saves little time.
    graphs: &[[UNQUANTISED[0], QUANTISED[1]], QUANTISED, UNQUANTISED],
    others: &[TOKENIZER, CONFIG],
};
const WHISPER: Family = Family {
    name: "whisper",
    graphs: &[QUANTISED, UNQUANTISED],
    others: &[TOKENIZER, CONFIG, GENERATION],
};
const PARAKEET: Family = Family {
    name: "parakeet",
    graphs: &[
        ["encoder-model.int8.onnx", "decoder_joint-model.int8.onnx"],
        ["encoder-model.onnx", "decoder_joint-model.onnx"],
    ],
    others: &[VOCABULARY],
};

impl Family {
    fn of(kind: AsrKind) -> &'static Self {
        match kind {
            AsrKind::Parakeet => &PARAKEET,
            AsrKind::Whisper => &WHISPER,
            _ => &MOONSHINE,
        }
    }

    fn catalogued(&'static self) -> impl Iterator<Item = &'static str> {
        catalogue::all().iter().map(|entry| &*entry.name).filter(|name| name.starts_with(self.name))
    }
}

#[derive(Clone, Debug)]
pub struct Files {
    pub encoder: PathBuf,
    pub decoder: PathBuf,
    family: &'static str,
    folder: PathBuf,
    quantised: bool,
    /// The encoder and the decoder are one [`Checkpoint`], which holds the other files too.
    is_checkpoint: bool,
}

/// Finds or fetches a model, given as a catalogue name, a folder or a hub name.
pub async fn find(store: &Store, provider: &AsrProvider, device: Device) -> anyhow::Result<Files> {
    let family = Family::of(provider.kind);
    // CUDA lacks the quantised operators, and would quietly leave them to the CPU.
    let graphs = &family.graphs[if device == Device::Cpu { 0 } else { family.graphs.len() - 1 }..];
    let sets: Vec<_> = graphs.iter().map(|graphs| [graphs, family.others].concat()).collect();

    let model = provider.model.trim();
    let mut folder = PathBuf::from(model);
    if family.catalogued().any(|name| name == model) {
        if catalogue::find(model).is_some_and(|entry| entry.converted.is_some()) {
            let file = store.fetch_converted(model, checkpoint::convert).await?;
            let (encoder, decoder, folder) = (file.clone(), file, store.dir().join(model));
            let family = family.name;
            return Ok(Files {
                encoder,
                decoder,
                family,
                folder,
                quantised: true,
                is_checkpoint: true,
            });
        }
        let float = device != Device::Cpu && !model.ends_with(FLOAT);
        folder = store.fetch(&format!("{model}{}", if float { FLOAT } else { "" })).await?;
    } else if !folder.exists() && is_repository(model) {
        folder = store.fetch_hub_files(model, &sets).await?;
    }
    let Some(set) = sets.iter().find(|set| set.iter().all(|name| locate(&folder, name).is_file()))
    else {
        bail!(
            "\"{model}\" is not a {} model for \"{device}\"; set the asr provider's model to {}a \
             hub name such as owner/repository, or a folder that holds {}",
            family.name,
            offered(provider.kind).map(|name| format!("{name}, ")).collect::<String>(),
            sets[0].join(", ")
        )
    };
    let (encoder, decoder) = (locate(&folder, set[0]), locate(&folder, set[1]));
    let quantised = Some(set) != sets.last();
    Ok(Files { encoder, decoder, family: family.name, folder, quantised, is_checkpoint: false })
}

/// The catalogue's names for models of this kind.
pub fn offered(kind: AsrKind) -> impl Iterator<Item = &'static str> {
    Family::of(kind).catalogued().filter(|name| !name.ends_with(FLOAT))
}

/// A clone of a repository has its graphs in `onnx/`.
fn locate(folder: &Path, name: &str) -> PathBuf {
    let top = folder.join(name);
    if top.is_file() { top } else { folder.join("onnx").join(name) }
}

impl Files {
    /// Our edits are for quantised graphs, and lose track of weights that lie in a file apart.
    pub fn can_be_edited(&self) -> bool {
        let whole = |graph: &PathBuf| {
            ["onnx_data", "onnx.data"].iter().all(|end| !graph.with_extension(end).exists())
        };
        self.quantised && whole(&self.encoder) && whole(&self.decoder)
    }

    pub fn text(&self, name: &'static str) -> anyhow::Result<String> {
        match self.checkpoint()? {
            Some(checkpoint) => checkpoint.text(name).context(name),
            None => read_text(&locate(&self.folder, name)).context(name),
        }
    }

    pub fn decoder_graph(&self) -> anyhow::Result<Vec<u8>> {
        self.checkpoint()?.map_or_else(|| Ok(fs::read(&self.decoder)?), |it| it.decoder())
    }

    /// It is opened for each use, so that the pages that were read do not stay resident.
    pub fn checkpoint(&self) -> anyhow::Result<Option<Checkpoint>> {
        self.is_checkpoint.then(|| Checkpoint::open(&self.encoder)).transpose()
    }

    pub fn json<T: DeserializeOwned>(&self, name: &'static str) -> anyhow::Result<T> {
        serde_json::from_str(&self.text(name)?).context(name)
    }

    pub fn unusable(&self, error: &anyhow::Error, device: Device) -> anyhow::Error {
        let cause = format!("{error:#}").split_whitespace().collect::<Vec<_>>().join(" ");
        anyhow!(
            "cannot load {} from {} ({cause}); check the provider's kind{}, or download the \
             model again",
            self.family,
            self.folder.display(),
            if device == Device::Cpu { "" } else { " and the GPU's free memory" }
        )
    }
}
