//! Tiny graphs with Parakeet's inputs and outputs, in place of its weights.

use std::fs;

use antiphon_config::{AsrKind, AsrProvider, Config, Device};
use antiphon_models::Store;
use antiphon_onnx::proto::{self, FLOAT, Graph, INT32, INT64, Model, Node, ValueInfo};
use prost::Message;

use super::*;
use crate::{model::SECOND, source};

/// As saved on Windows. The blank is 5, and three durations follow it.
const PIECES: &str = "\u{feff}<unk> 0\r\n▁Gr 1\r\nüß 2\r\n▁dich 3\r\n▁no 4\r\n<blk> 5\r\n\r\n";
const LOGITS: usize = 9;

fn floats(name: &str, dims: &[i64], float_data: Vec<f32>) -> proto::Tensor {
    let (name, dims) = (name.into(), dims.into());
    proto::Tensor { name, dims, data_type: FLOAT, float_data, ..Default::default() }
}

fn integers(name: &str, int64_data: Vec<i64>) -> proto::Tensor {
    let (name, dims) = (name.into(), vec![int64_data.len() as i64]);
    proto::Tensor { name, dims, data_type: INT64, int64_data, ..Default::default() }
}

fn file(graph: Graph) -> Vec<u8> {
    // Operator set 17 of the default domain.
    let opset_import = vec![vec![0x10, 17].into()];
    let graph = Graph { name: "tiny".into(), ..graph };
    Model { ir_version: 8, graph, opset_import, functions: Vec::new() }.encode_to_vec()
}

/// Logits that favour a token and a duration.
fn favour((token, duration): (usize, usize), by: f32) -> [f32; LOGITS] {
    std::array::from_fn(|at| if at == token || at == 6 + duration { by } else { 0.0 })
}

/// Whatever the sound, each frame favours one of `steps`. One is valid for each eight of the mel's.
fn encoder(steps: &[(usize, usize)]) -> Vec<u8> {
    let channels = (0..LOGITS).flat_map(|at| steps.iter().map(move |&step| favour(step, 10.0)[at]));
    file(Graph {
        input: vec![
            ValueInfo::series("audio_signal", &[1, 128]),
            ValueInfo::typed("length", INT64, Some(&[None])),
        ],
        initializer: vec![
            floats("script", &[1, LOGITS as i64, steps.len() as i64], channels.collect()),
            integers("eight", vec![8]),
        ],
        node: vec![
            Node::new("Identity", &["script"], "outputs"),
            Node::new("Div", &["length", "eight"], "encoded_lengths"),
        ],
        output: vec![
            ValueInfo::floats("outputs"),
            ValueInfo::typed("encoded_lengths", INT64, None),
        ],
        ..Graph::default()
    })
}

/// Says what the frame favours, but follows token 1 with token 2. Its first state counts the
/// tokens, and after 14 it has no more to say.
fn joint() -> Vec<u8> {
    let after = (0..6).flat_map(|last| favour((2, 2), if last == 1 { 20.0 } else { 0.0 }));
    let state = |name| ValueInfo::typed(name, FLOAT, Some(&[Some(1), None, Some(1)]));
    file(Graph {
        input: vec![
            ValueInfo::series("encoder_outputs", &[1, LOGITS as i64]),
            ValueInfo::typed("targets", INT32, Some(&[None, None])),
            ValueInfo::typed("target_length", INT32, Some(&[None])),
            state("input_states_1"),
            state("input_states_2"),
        ],
        initializer: vec![
            integers("shape", vec![1, 1, 1, LOGITS as i64]),
            floats("after", &[6, LOGITS as i64], after.collect()),
            floats("one", &[1], vec![1.0]),
            floats("limit", &[1], vec![13.0]),
            floats("silence", &[LOGITS as i64], favour((5, 0), 100.0).into()),
        ],
        node: vec![
            Node::new("Reshape", &["encoder_outputs", "shape"], "heard"),
            Node::new("Gather", &["after", "targets"], "expected"),
            Node::new("Sub", &["input_states_1", "limit"], "excess"),
            Node::new("Relu", &["excess"], "spent"),
            Node::new("Mul", &["spent", "silence"], "hushed"),
            Node::new("Sum", &["heard", "expected", "hushed"], "outputs"),
            Node::new("Add", &["input_states_1", "one"], "output_states_1"),
            Node::new("Identity", &["input_states_2"], "output_states_2"),
        ],
        output: ["outputs", "output_states_1", "output_states_2"].map(ValueInfo::floats).into(),
        ..Graph::default()
    })
}

async fn load(steps: &[(usize, usize)], pieces: &str) -> anyhow::Result<Parakeet> {
    let (folder, store) = (tempfile::tempdir()?, Store::new(Config::default().models.dir));
    fs::write(folder.path().join("encoder-model.onnx"), encoder(steps))?;
    fs::write(folder.path().join("decoder_joint-model.onnx"), joint())?;
    fs::write(folder.path().join(VOCABULARY), pieces)?;
    let model = folder.path().to_string_lossy();
    let provider = AsrProvider::new(AsrKind::Parakeet, &model);
    let files = source::find(&store, &provider, Device::Cpu).await?;
    Parakeet::warmed(&Runtime::load(&store).await?, &files, 1)
}

fn frames(count: usize) -> Task {
    Task { samples: vec![0.0; count * SECOND * 80 / 1000], ..Task::default() }
}

#[tokio::test]
async fn tokens_and_their_durations_are_followed_to_the_last_valid_frame() {
    // "no" is only on frames that are skipped, or that lie beyond the sound.
    let steps = [(5, 0), (1, 0), (4, 1), (5, 2), (4, 1), (0, 1), (3, 1), (4, 1)];
    let (mut model, interrupt) = (load(&steps, PIECES).await.unwrap(), Interrupt::new().unwrap());
    let heard = model.transcribe(&frames(7), &interrupt).unwrap();
    assert_eq!(heard.text, "Grüß dich");
    assert!(heard.confidence.unwrap() > 0.99);
    assert_eq!(model.transcribe(&frames(0), &interrupt).unwrap().text, "");
    interrupt.raise();
    assert!(model.transcribe(&frames(7), &interrupt).is_err());
}

#[tokio::test]
async fn a_stuck_frame_is_left_and_only_tokens_change_the_state() {
    let mut model = load(&[(5, 1), (5, 1), (4, 0), (3, 0)], PIECES).await.unwrap();
    let heard = model.transcribe(&frames(4), &Interrupt::new().unwrap()).unwrap();
    assert_eq!(heard.text, ("no ".repeat(MOST_TOKENS_A_FRAME) + &"dich ".repeat(4)).trim_end());
}

#[tokio::test]
async fn a_wrong_vocabulary_is_refused_at_the_start() {
    for (pieces, cause) in [("", "empty"), ("a 0\nb", "line 2"), ("<blk> 99", "another model")] {
        let refusal = load(&[(5, 1)], pieces).await.err().unwrap().to_string();
        assert!(refusal.contains(cause) && refusal.contains(VOCABULARY), "{refusal}");
    }
}
