//! A DistilBERT checkpoint as an ONNX graph with eight-bit weights, a quarter of its size.

use std::{fs::File, io, path::Path};

use antiphon_onnx::proto::{Attribute, FLOAT, Graph, INT64, Model, Node, Tensor, ValueInfo};
use anyhow::Context;
use memmap2::Mmap;
use prost::Message;
use safetensors::{SafeTensors, tensor::TensorView};

pub const WIDTH: usize = 768;
const LAYERS: usize = 6;
const HEADS: usize = 12;
const UINT8: i32 = 2;
const ATTRIBUTE_INTS: i32 = 7;
const ONNX_RUNTIME: &str = "com.microsoft";

#[derive(Message)]
struct OperatorSet {
    #[prost(string, tag = "1")]
    domain: String,
    #[prost(int64, tag = "2")]
    version: i64,
}

pub struct Checkpoint(File);

impl Checkpoint {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        Ok(Self(File::open(path)?))
    }

    /// The graph's input. The tables are a third of the model, so they stay on disk.
    pub fn embeddings(&self, tokens: &[u32]) -> anyhow::Result<Vec<f32>> {
        let bytes = self.map()?;
        let weights = Weights(SafeTensors::deserialize(&bytes)?);
        let mut input = Vec::new();
        for (position, &token) in tokens.iter().enumerate() {
            let word =
                weights.row("distilbert.embeddings.word_embeddings.weight", token as usize)?;
            let place =
                weights.row("distilbert.embeddings.position_embeddings.weight", position)?;
            input.extend(word.iter().zip(place).map(|(word, place)| word + place));
        }
        Ok(input)
    }

    /// From `embeddings` to each token's probability of each tag.
    pub fn to_onnx(&self) -> anyhow::Result<Vec<u8>> {
        let bytes = self.map()?;
        let weights = Weights(SafeTensors::deserialize(&bytes)?);
        let mut builder = Builder { weights, graph: Graph::default() };
        let mut state = builder.normalize("embeddings", "distilbert.embeddings.LayerNorm")?;
        for layer in 0..LAYERS {
            state = builder.layer(&state, &format!("distilbert.transformer.layer.{layer}"))?;
        }
        let logits = builder.linear(&state, "classifier")?;
        let tags = builder.node("Softmax", &[&logits]);
        let graph = Graph {
            name: "distilbert".into(),
            input: vec![ValueInfo::typed("embeddings", FLOAT, Some(&[None, Some(WIDTH as i64)]))],
            output: vec![ValueInfo::floats(&tags)],
            ..builder.graph
        };
        let opset_import = [("", 20), (ONNX_RUNTIME, 1)].map(|(domain, version)| {
            OperatorSet { domain: domain.into(), version }.encode_to_vec().into()
        });
        let opset_import = opset_import.into();
        Ok(Model { ir_version: 9, graph, opset_import, functions: Vec::new() }.encode_to_vec())
    }

    /// It is mapped anew for each use, so that the pages that were read do not stay resident.
    #[allow(unsafe_code)]
    fn map(&self) -> io::Result<Mmap> {
        // SAFETY: the store replaces a model's files by renaming, and never writes into one.
        unsafe { Mmap::map(&self.0) }
    }
}

struct Weights<'a>(SafeTensors<'a>);

impl<'a> Weights<'a> {
    fn tensor(&self, name: &str) -> anyhow::Result<TensorView<'a>> {
        self.0.tensor(name).ok().with_context(|| format!("the checkpoint has no {name}"))
    }

    /// A vector is its own row zero.
    fn row(&self, name: &str, row: usize) -> anyhow::Result<Vec<f32>> {
        let tensor = self.tensor(name)?;
        let length = tensor.shape().last().unwrap_or(&1) * size_of::<f32>();
        let bytes = tensor.data().get(row * length..(row + 1) * length);
        let bytes = bytes.with_context(|| format!("{name} has no row {row}"))?;
        Ok(bytes.as_chunks().0.iter().map(|&value| f32::from_le_bytes(value)).collect())
    }
}

/// Each method returns the name of the value that it adds.
struct Builder<'a> {
    weights: Weights<'a>,
    graph: Graph,
}

impl Builder<'_> {
    fn layer(&mut self, input: &str, name: &str) -> anyhow::Result<String> {
        let attended = self.attend(input, &format!("{name}.attention"))?;
        let sum = self.node("Add", &[input, &attended]);
        let state = self.normalize(&sum, &format!("{name}.sa_layer_norm"))?;
        let wide = self.linear(&state, &format!("{name}.ffn.lin1"))?;
        let wide = self.node("Gelu", &[&wide]);
        let narrow = self.linear(&wide, &format!("{name}.ffn.lin2"))?;
        let sum = self.node("Add", &[&state, &narrow]);
        self.normalize(&sum, &format!("{name}.output_layer_norm"))
    }

    fn attend(&mut self, input: &str, name: &str) -> anyhow::Result<String> {
        let mut by_head = |part, order| -> anyhow::Result<_> {
            let projected = self.linear(input, &format!("{name}.{part}"))?;
            let split = self.reshape(&projected, &[-1, HEADS as i64, (WIDTH / HEADS) as i64]);
            Ok(self.transpose(&split, order))
        };
        let (queries, keys) = (by_head("q_lin", [1, 0, 2])?, by_head("k_lin", [1, 2, 0])?);
        let values = by_head("v_lin", [1, 0, 2])?;
        let scale = self.floats(vec![((WIDTH / HEADS) as f32).sqrt()]);
        let scores = self.node("MatMul", &[&queries, &keys]);
        let scores = self.node("Div", &[&scores, &scale]);
        let weights = self.node("Softmax", &[&scores]);
        let mixed = self.node("MatMul", &[&weights, &values]);
        let mixed = self.transpose(&mixed, [1, 0, 2]);
        let joined = self.reshape(&mixed, &[-1, WIDTH as i64]);
        self.linear(&joined, &format!("{name}.out_lin"))
    }

    /// Each output has a scale of its own. Unsigned bytes, because signed ones saturate on AVX2.
    fn linear(&mut self, input: &str, name: &str) -> anyhow::Result<String> {
        let weight = format!("{name}.weight");
        let [outputs, inputs] = self.weights.tensor(&weight)?.shape().try_into()?;
        let (mut bytes, mut scales) = (vec![0; inputs * outputs], Vec::new());
        for output in 0..outputs {
            let row = self.weights.row(&weight, output)?;
            let scale = row.iter().fold(f32::EPSILON, |most, value| most.max(value.abs())) / 127.0;
            for (input, value) in row.iter().enumerate() {
                bytes[input * outputs + output] = (value / scale + 128.5) as u8;
            }
            scales.push(scale);
        }
        let (weights, scales) = (self.bytes(&[inputs, outputs], bytes), self.floats(scales));
        let zeros = self.bytes(&[outputs], vec![128; outputs]);
        let bias = self.floats(self.weights.row(&format!("{name}.bias"), 0)?);
        let node =
            Node::new("DynamicQuantizeMatMul", &[input, &weights, &scales, &zeros, &bias], "");
        Ok(self.add(Node { domain: ONNX_RUNTIME.into(), ..node }))
    }

    fn normalize(&mut self, input: &str, name: &str) -> anyhow::Result<String> {
        let gain = self.floats(self.weights.row(&format!("{name}.weight"), 0)?);
        let bias = self.floats(self.weights.row(&format!("{name}.bias"), 0)?);
        Ok(self.node("LayerNormalization", &[input, &gain, &bias]))
    }

    fn reshape(&mut self, input: &str, shape: &[i64]) -> String {
        let tensor = Tensor { data_type: INT64, int64_data: shape.into(), ..Tensor::default() };
        let shape = self.constant(&[shape.len()], tensor);
        self.node("Reshape", &[input, &shape])
    }

    fn transpose(&mut self, input: &str, order: [i64; 3]) -> String {
        let order = Attribute { name: "perm".into(), ints: order.into(), r#type: ATTRIBUTE_INTS };
        let attribute = vec![order.encode_to_vec().into()];
        self.add(Node { attribute, ..Node::new("Transpose", &[input], "") })
    }

    fn node(&mut self, operator: &str, inputs: &[&str]) -> String {
        self.add(Node::new(operator, inputs, ""))
    }

    fn add(&mut self, node: Node) -> String {
        let name = format!("node{}", self.graph.node.len());
        self.graph.node.push(Node { output: vec![name.clone()], ..node });
        name
    }

    fn floats(&mut self, float_data: Vec<f32>) -> String {
        self.constant(
            &[float_data.len()],
            Tensor { data_type: FLOAT, float_data, ..Tensor::default() },
        )
    }

    fn bytes(&mut self, shape: &[usize], bytes: Vec<u8>) -> String {
        let raw_data = Some(bytes.into());
        self.constant(shape, Tensor { data_type: UINT8, raw_data, ..Tensor::default() })
    }

    fn constant(&mut self, shape: &[usize], tensor: Tensor) -> String {
        let name = format!("constant{}", self.graph.initializer.len());
        let dims = shape.iter().map(|&size| size as i64).collect();
        self.graph.initializer.push(Tensor { name: name.clone(), dims, ..tensor });
        name
    }
}
