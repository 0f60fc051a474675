//! Rewrites convolutions over time as convolutions over an image one row high. ONNX Runtime's
//! fastest kernels are for images, and give the same values in up to a fifth less time.

use std::mem;

use antiphon_onnx::proto::{Attribute, Graph, INT64, Node, Tensor};
use prost::Message;

/// Shapes for `Reshape`, in which 0 keeps a dimension and -1 takes the rest.
const AS_IMAGE: (&str, &[i64]) = ("antiphon.as_image", &[0, 0, 1, -1]);
const AS_SERIES: (&str, &[i64]) = ("antiphon.as_series", &[0, 0, -1]);

/// For a graph whose input is now an image, and whose other nodes take any shape.
pub fn throughout(graph: &mut Graph) {
    for node in &mut graph.node {
        add_height(node, &mut graph.initializer);
    }
}

/// For any graph: each convolution gets a reshape on either side.
pub fn one_by_one(graph: &mut Graph) {
    for mut node in mem::take(&mut graph.node) {
        if add_height(&mut node, &mut graph.initializer).is_none() {
            graph.node.push(node);
            continue;
        }
        let [before, after] = ["before", "after"].map(|side| format!("{}.{side}", node.output[0]));
        let input = mem::replace(&mut node.input[0], before.clone());
        let output = mem::replace(&mut node.output[0], after.clone());
        let (up, down) = (reshape(input, AS_IMAGE.0, before), reshape(after, AS_SERIES.0, output));
        graph.node.extend([up, node, down]);
    }
    graph.initializer.extend([AS_IMAGE, AS_SERIES].map(|(name, shape)| Tensor {
        dims: vec![shape.len() as i64],
        data_type: INT64,
        name: name.into(),
        raw_data: Some(shape.iter().flat_map(|size| size.to_le_bytes()).collect()),
        ..Tensor::default()
    }));
}

fn reshape(input: String, shape: &str, output: String) -> Node {
    let (input, output) = (vec![input, shape.into()], vec![output]);
    Node { input, output, op_type: "Reshape".into(), ..Node::default() }
}

/// `None`, with nothing changed, unless this is a convolution over time with fixed weights.
fn add_height(node: &mut Node, initializers: &mut [Tensor]) -> Option<()> {
    let ("Conv" | "ConvTranspose", [_]) = (node.op_type.as_str(), &node.output[..]) else {
        return None;
    };
    let name = node.input.get(1)?;
    let weights = initializers.iter_mut().find(|tensor| tensor.name == *name)?;
    // Weights that an earlier node shares have their height already.
    let (&[outer, inner, width] | &[outer, inner, 1, width]) = &weights.dims[..] else {
        return None;
    };
    weights.dims = vec![outer, inner, 1, width];
    for raw in &mut node.attribute {
        let Ok(mut attribute) = Attribute::decode(raw.clone()) else { continue };
        attribute.ints = match (attribute.name.as_str(), &attribute.ints[..]) {
            ("pads", &[before, after]) => vec![0, before, 0, after],
            ("output_padding", &[size]) => vec![0, size],
            ("dilations" | "kernel_shape" | "strides", &[size]) => vec![1, size],
            _ => continue,
        };
        *raw = attribute.encode_to_vec().into();
    }
    Some(())
}
