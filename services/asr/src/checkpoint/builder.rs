//! Writes an ONNX graph, node by node. Every value is known by its name.

use std::collections::BTreeSet;

use antiphon_onnx::proto::{FLOAT, Graph, INT64, Model, Node, Tensor, ValueInfo};
use bytes::Bytes;
use prost::Message;
use safetensors::{Dtype, SafeTensors};

const UINT8: i32 = 2;
pub const BOOL: i32 = 9;
const IR_VERSION: i64 = 9;
const CONTRIBUTED: &str = "com.microsoft";
const CONTRIBUTED_OPERATORS: [&str; 2] = ["DynamicQuantizeMatMul", "MultiHeadAttention"];
const OPERATOR_SETS: [(&str, i64); 2] = [("", 20), (CONTRIBUTED, 1)];

#[derive(Message)]
struct OperatorSet {
    #[prost(string, tag = "1")]
    domain: String,
    #[prost(int64, tag = "2")]
    version: i64,
}

#[derive(Message)]
pub struct Attribute {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(int64, optional, tag = "3")]
    integer: Option<i64>,
    #[prost(message, optional, tag = "6")]
    graph: Option<Graph>,
    #[prost(int64, repeated, tag = "8")]
    integers: Vec<i64>,
    /// Its `AttributeType` in onnx.proto.
    #[prost(int32, tag = "20")]
    kind: i32,
}

pub fn integer(name: &str, value: i64) -> Attribute {
    Attribute { name: name.into(), integer: Some(value), kind: 2, ..Attribute::default() }
}

pub fn integers(name: &str, values: &[i64]) -> Attribute {
    Attribute { name: name.into(), integers: values.into(), kind: 7, ..Attribute::default() }
}

#[derive(Default)]
pub struct Builder {
    graph: Graph,
    /// Those of the checkpoint that the graph uses.
    weights: BTreeSet<String>,
    names: usize,
}

impl Builder {
    pub fn input(&mut self, name: &str, kind: i32, rank: usize) -> String {
        self.graph.input.push(ValueInfo::typed(name, kind, Some(&vec![None; rank])));
        name.into()
    }

    pub fn output(&mut self, name: &str, value: &str) {
        self.graph.node.push(Node::new("Identity", &[value], name));
        self.graph.output.push(ValueInfo::floats(name));
    }

    pub fn weight(&mut self, name: String) -> String {
        self.weights.insert(name.clone());
        name
    }

    pub fn integers(&mut self, values: &[i64]) -> String {
        let (dims, int64_data) = (vec![values.len() as i64], values.into());
        self.constant(Tensor { dims, data_type: INT64, int64_data, ..Tensor::default() })
    }

    pub fn float(&mut self, value: f32) -> String {
        self.constant(Tensor { data_type: FLOAT, float_data: vec![value], ..Tensor::default() })
    }

    pub fn byte(&mut self, value: u8) -> String {
        let int32_data = vec![value.into()];
        self.constant(Tensor { data_type: UINT8, int32_data, ..Tensor::default() })
    }

    pub fn apply(&mut self, operator: &str, inputs: &[&str], attributes: &[Attribute]) -> String {
        let [output] = self.node(operator, inputs, attributes);
        output
    }

    pub fn node<const OUTPUTS: usize>(
        &mut self,
        operator: &str,
        inputs: &[&str],
        attributes: &[Attribute],
    ) -> [String; OUTPUTS] {
        let outputs: [String; OUTPUTS] = std::array::from_fn(|_| self.new_name());
        self.graph.node.push(Node {
            output: outputs.to_vec(),
            attribute: attributes.iter().map(|it| it.encode_to_vec().into()).collect(),
            domain: if CONTRIBUTED_OPERATORS.contains(&operator) { CONTRIBUTED } else { "" }.into(),
            ..Node::new(operator, inputs, "")
        });
        outputs
    }

    /// One side of an `If`.
    pub fn branch<const OUTPUTS: usize>(
        &mut self,
        name: &str,
        body: impl FnOnce(&mut Self) -> [String; OUTPUTS],
    ) -> Attribute {
        let start = self.graph.node.len();
        let output = body(self).iter().map(|name| ValueInfo::floats(name)).collect();
        let node = self.graph.node.split_off(start);
        let graph = Some(Graph { name: self.new_name(), node, output, ..Graph::default() });
        Attribute { name: name.into(), graph, kind: 5, ..Attribute::default() }
    }

    /// The model's file.
    pub fn finish(mut self, checkpoint: &SafeTensors) -> anyhow::Result<Vec<u8>> {
        for name in self.weights {
            let tensor = checkpoint.tensor(&name)?;
            self.graph.initializer.push(Tensor {
                name,
                dims: tensor.shape().iter().map(|&size| size as i64).collect(),
                data_type: if tensor.dtype() == Dtype::U8 { UINT8 } else { FLOAT },
                raw_data: Some(Bytes::copy_from_slice(tensor.data())),
                ..Tensor::default()
            });
        }
        let sets = OPERATOR_SETS.map(|(domain, version)| {
            OperatorSet { domain: domain.into(), version }.encode_to_vec().into()
        });
        let graph = Graph { name: "whisper".into(), ..self.graph };
        let (opset_import, functions) = (sets.into(), Vec::new());
        Ok(Model { ir_version: IR_VERSION, graph, opset_import, functions }.encode_to_vec())
    }

    fn constant(&mut self, tensor: Tensor) -> String {
        let name = self.new_name();
        self.graph.initializer.push(Tensor { name: name.clone(), ..tensor });
        name
    }

    fn new_name(&mut self) -> String {
        self.names += 1;
        format!("value.{}", self.names)
    }
}
