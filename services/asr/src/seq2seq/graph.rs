//! One change to the published decoder, made as it loads.
//!
//! Its output layer widens 8-bit weights to floats and multiplies by those, which doubles the memory
//! that the model holds and that each pass reads. Here it multiplies by the 8-bit weights instead.
//! The edit is on the wire format, so that whatever is not named here is kept as it is.

use anyhow::{Context, bail};
use prost::{
    Message,
    encoding::{WireType, decode_key, decode_varint, encode_key, encode_varint},
};

// Field numbers in onnx.proto.
const MODEL_GRAPH: u32 = 7;
const GRAPH_NODE: u32 = 1;
const NODE_ATTRIBUTE: u32 = 5;
const ATTRIBUTE_GRAPH: u32 = 6;

#[derive(Message)]
struct Node {
    #[prost(string, repeated, tag = "1")]
    inputs: Vec<String>,
    #[prost(string, repeated, tag = "2")]
    outputs: Vec<String>,
    #[prost(string, tag = "4")]
    operator: String,
    #[prost(string, tag = "7")]
    domain: String,
}

pub fn keep_output_layer_quantised(model: &[u8]) -> anyhow::Result<Vec<u8>> {
    rewrite(model, MODEL_GRAPH, edit_graph).context("the decoder is not an ONNX model")
}

fn edit_graph(graph: &[u8]) -> anyhow::Result<Vec<u8>> {
    // Nodes are listed in order, so a widening comes before its use.
    let mut widenings: Vec<Node> = Vec::new();
    rewrite(graph, GRAPH_NODE, |bytes| {
        let node = Node::decode(bytes)?;
        match (&*node.operator, &node.inputs[..]) {
            ("If", _) => {
                let edit = |branch: &[u8]| rewrite(branch, ATTRIBUTE_GRAPH, edit_graph);
                return rewrite(bytes, NODE_ATTRIBUTE, edit);
            }
            ("DequantizeLinear", _) => widenings.push(node),
            ("MatMul", [activations, weights]) => {
                if let Some(widening) = widenings.iter().find(|w| w.outputs.contains(weights)) {
                    let replacement = Node {
                        inputs: [std::slice::from_ref(activations), &widening.inputs].concat(),
                        outputs: node.outputs,
                        operator: "DynamicQuantizeMatMul".into(),
                        domain: "com.microsoft".into(),
                    };
                    return Ok(replacement.encode_to_vec());
                }
            }
            _ => {}
        }
        Ok(bytes.to_vec())
    })
}

/// Copies a message, passing each embedded message in field `number` through `edit`.
fn rewrite(
    mut message: &[u8],
    number: u32,
    mut edit: impl FnMut(&[u8]) -> anyhow::Result<Vec<u8>>,
) -> anyhow::Result<Vec<u8>> {
    let mut copy = Vec::with_capacity(message.len());
    while !message.is_empty() {
        let field = message;
        let (tag, wire_type) = decode_key(&mut message)?;
        let length = match wire_type {
            WireType::Varint => decode_varint(&mut message).map(|_| 0)?,
            WireType::LengthDelimited => decode_varint(&mut message)? as usize,
            WireType::ThirtyTwoBit => 4,
            WireType::SixtyFourBit => 8,
            WireType::StartGroup | WireType::EndGroup => bail!("it holds a group"),
        };
        let payload = message.split_off(..length).context("it is cut short")?;
        if (tag, wire_type) == (number, WireType::LengthDelimited) {
            let edited = edit(payload)?;
            encode_key(tag, wire_type, &mut copy);
            encode_varint(edited.len() as u64, &mut copy);
            copy.extend_from_slice(&edited);
        } else {
            copy.extend_from_slice(&field[..field.len() - message.len()]);
        }
    }
    Ok(copy)
}
