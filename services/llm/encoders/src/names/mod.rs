//! The names of people, places and organisations, from distilbert-NER.

mod graph;

use std::{ops::Range, path::Path};

use antiphon_onnx::Runtime;
use anyhow::Error;
use ort::{session::Session, value::Tensor};
use tokenizers::Tokenizer;

use self::graph::{Checkpoint, WIDTH};
use crate::{tokenizer::load_tokenizer, worker::Model};

const MAX_TOKENS: usize = 512;
/// Outside a name, then the beginning and the inside of each of four classes.
const TAGS: usize = 9;
/// The fourth class, "miscellaneous", is nothing that anyone would ask for.
const LABELS: [(Class, &[&str]); 3] = [
    (Class::Person, &["person", "people", "name", "person name", "per"]),
    (Class::Organisation, &["organisation", "organization", "company", "org"]),
    (Class::Location, &["location", "place", "loc"]),
];

/// Its value is the tag of its beginning.
#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Person = 1,
    Organisation = 3,
    Location = 5,
}

impl Class {
    pub fn of(label: &str) -> Option<Self> {
        let label = label.trim().to_lowercase().replace('_', " ");
        let is_label = |known: &&str| [&*label, label.trim_end_matches('s')].contains(known);
        LABELS.into_iter().find(|(_, labels)| labels.iter().any(is_label)).map(|(class, _)| class)
    }
}

pub struct Name {
    pub class: Class,
    pub span: Range<usize>,
    pub score: f32,
}

pub struct Names {
    tokenizer: Tokenizer,
    checkpoint: Checkpoint,
    session: Session,
}

impl Model for Names {
    const NAME: &'static str = "distilbert-ner";
    /// No reply waits for it.
    const NICENESS: i32 = 10;

    fn load(runtime: &Runtime, folder: &Path) -> anyhow::Result<Self> {
        let checkpoint = Checkpoint::open(&folder.join("model.safetensors"))?;
        let session = runtime.builder(1)?.commit_from_memory(&checkpoint.to_onnx()?)?;
        Ok(Self { tokenizer: load_tokenizer(folder, MAX_TOKENS)?, checkpoint, session })
    }
}

impl Names {
    pub fn find(&mut self, text: &str) -> anyhow::Result<Vec<Name>> {
        let encoding = self.tokenizer.encode(text, true).map_err(Error::from_boxed)?;
        let embeddings = self.checkpoint.embeddings(encoding.get_ids())?;
        let embeddings = Tensor::from_array(([encoding.len(), WIDTH], embeddings))?;
        let outputs = self.session.run(ort::inputs![embeddings])?;
        let tags = outputs[0].try_extract_tensor::<f32>()?.1.chunks(TAGS);
        let tokens = encoding.get_word_ids().iter().zip(encoding.get_offsets()).zip(tags);
        let tokens: Vec<_> = tokens.filter(|((word, _), _)| word.is_some()).collect();
        let (mut names, mut last_end) = (Vec::<Name>::new(), 0);
        for pieces in tokens.chunk_by(|a, b| a.0.0 == b.0.0) {
            // A word's first piece speaks for it.
            let (((_, &(start, _)), tags), ((_, &(_, end)), _)) =
                (pieces[0], pieces[pieces.len() - 1]);
            let chances = |class: Class| (tags[class as usize], tags[class as usize + 1]);
            let likely = LABELS.map(|(class, _)| (class, chances(class)));
            if let Some((class, (begins, inside))) =
                likely.into_iter().find(|(_, (b, i))| b + i > 0.5)
            {
                let goes_on = |name: &&mut Name| {
                    name.class == class
                        && name.span.end == last_end
                        && (inside > begins || start == last_end)
                };
                match names.last_mut().filter(goes_on) {
                    Some(name) => name.span.end = end,
                    None => names.push(Name {
                        class,
                        span: start..end,
                        score: (begins + inside).min(1.0),
                    }),
                }
            }
            last_end = end;
        }
        Ok(names)
    }
}
