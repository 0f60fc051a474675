//! Whisper's layers, by the names that its checkpoint has for them.

use antiphon_onnx::proto::{FLOAT, INT64};
use serde::Deserialize;

use super::{
    SCALES, ZERO,
    builder::{BOOL, Builder, integer, integers},
};

/// The encoder's input that lists the positions in its window.
pub const POSITIONS: &str = "antiphon.positions";
const TOKENS: &str = "model.decoder.embed_tokens";
const HEARD: &str = "encoder_hidden_states";
const IS_CACHED: &str = "use_cache_branch";

/// The parts of `config.json` that shape the graphs.
#[derive(Clone, Copy, Deserialize)]
pub struct Size {
    d_model: i64,
    encoder_layers: usize,
    encoder_attention_heads: i64,
    decoder_layers: usize,
    decoder_attention_heads: i64,
}

pub fn encoder(graph: &mut Builder, size: Size) {
    let mut x = graph.input("input_features", FLOAT, 3);
    for stride in [1, 2] {
        let [weight, bias] = parameters(graph, &format!("model.encoder.conv{stride}"));
        let attributes = [integers("pads", &[1, 1]), integers("strides", &[stride])];
        x = graph.apply("Conv", &[&x, &weight, &bias], &attributes);
        x = graph.apply("Gelu", &[&x], &[]);
    }
    x = transpose(graph, &x, &[0, 2, 1]);
    let places = graph.weight("model.encoder.embed_positions.weight".into());
    graph.input(POSITIONS, INT64, 1);
    let places = graph.apply("Gather", &[&places, POSITIONS], &[]);
    x = graph.apply("Add", &[&x, &places], &[]);
    for layer in (0..size.encoder_layers).map(|n| format!("model.encoder.layers.{n}")) {
        x = attention(graph, &x, &format!("{layer}.self_attn"), |graph, name, x, query| {
            let [key, value] = keys_and_values(graph, x, name);
            let heads = [integer("num_heads", size.encoder_attention_heads)];
            graph.apply("MultiHeadAttention", &[query, &key, &value], &heads)
        });
        x = feed_forward(graph, &x, &layer);
    }
    x = normalise(graph, &x, "model.encoder.layer_norm");
    graph.output("last_hidden_state", &x);
}

pub fn decoder(graph: &mut Builder, size: Size) {
    let ids = graph.input("input_ids", INT64, 2);
    graph.input(HEARD, FLOAT, 3);
    graph.input(IS_CACHED, BOOL, 1);
    // The first pass is given a cache that it must not read.
    let cached = graph.apply("Cast", &[IS_CACHED], &[integer("to", INT64.into())]);
    let known = length(graph, "past_key_values.0.decoder.key", 2);
    let known = graph.apply("Mul", &[&known, &cached], &[]);
    let mut x = embed(graph, &ids, &known);
    for n in 0..size.decoder_layers {
        let layer = format!("model.decoder.layers.{n}");
        x = attention(graph, &x, &format!("{layer}.self_attn"), |graph, name, x, query| {
            let [key, value] = keys_and_values(graph, x, name);
            let (start, axis) = (graph.integers(&[0]), graph.integers(&[2]));
            let [keys, values] = past(graph, n, "decoder")
                .map(|all| graph.apply("Slice", &[&all, &start, &known, &axis], &[]));
            let attributes =
                [integer("num_heads", size.decoder_attention_heads), integer("unidirectional", 1)];
            let inputs = [query, &key, &value, "", "", "", &keys, &values];
            let attended = graph.node("MultiHeadAttention", &inputs, &attributes);
            present(graph, n, "decoder", attended)
        });
        x = attention(graph, &x, &format!("{layer}.encoder_attn"), |graph, name, _, query| {
            attend_to_sound(graph, size, n, name, query)
        });
        x = feed_forward(graph, &x, &layer);
    }
    x = normalise(graph, &x, "model.decoder.layer_norm");
    x = multiply(graph, &x, TOKENS, "");
    graph.output("logits", &x);
}

/// The tokens `ids`, which follow `known` others.
fn embed(graph: &mut Builder, ids: &str, known: &str) -> String {
    let [table, scales] = matrix(graph, TOKENS);
    let x = graph.apply("Gather", &[&table, ids], &[integer("axis", 1)]);
    let x = graph.apply("Cast", &[&x], &[integer("to", FLOAT.into())]);
    let (zero, scales) = (graph.float(ZERO.into()), graph.apply("Gather", &[&scales, ids], &[]));
    let x = graph.apply("Sub", &[&x, &zero], &[]);
    let x = graph.apply("Mul", &[&x, &scales], &[]);
    let x = transpose(graph, &x, &[1, 2, 0]);
    let count = length(graph, ids, 1);
    let end = graph.apply("Add", &[known, &count], &[]);
    let places = graph.weight("model.decoder.embed_positions.weight".into());
    let places = graph.apply("Slice", &[&places, known, &end], &[]);
    graph.apply("Add", &[&x, &places], &[])
}

/// The sound's keys and values are worked out in the first pass. Later ones return none.
fn attend_to_sound(graph: &mut Builder, size: Size, n: usize, name: &str, query: &str) -> String {
    let head_size = size.d_model / size.decoder_attention_heads;
    let by_head = |graph: &mut Builder, x: &str| {
        let shape = graph.integers(&[0, 0, -1, head_size]);
        let x = graph.apply("Reshape", &[x, &shape], &[]);
        transpose(graph, &x, &[0, 2, 1, 3])
    };
    let scale = graph.float((head_size as f32).sqrt().recip());
    let query = graph.apply("Mul", &[query, &scale], &[]);
    let query = by_head(graph, &query);
    let attend = |graph: &mut Builder, keys: &str, values: &str| {
        let keys = transpose(graph, keys, &[0, 1, 3, 2]);
        let scores = graph.apply("MatMul", &[&query, &keys], &[]);
        let shares = graph.apply("Softmax", &[&scores], &[]);
        graph.apply("MatMul", &[&shares, values], &[])
    };
    let [keys, values] = past(graph, n, "encoder");
    let later = graph.branch("then_branch", |graph| {
        let (zero, axis) = (graph.integers(&[0]), graph.integers(&[2]));
        let mut none = |all: &str| graph.apply("Slice", &[all, &zero, &zero, &axis], &[]);
        let (no_keys, no_values) = (none(&keys), none(&values));
        [attend(graph, &keys, &values), no_keys, no_values]
    });
    let first = graph.branch("else_branch", |graph| {
        let [keys, values] = keys_and_values(graph, HEARD, name).map(|x| by_head(graph, &x));
        [attend(graph, &keys, &values), keys, values]
    });
    let attended = graph.node("If", &[IS_CACHED], &[later, first]);
    let x = present(graph, n, "encoder", attended);
    let (x, shape) = (transpose(graph, &x, &[0, 2, 1, 3]), graph.integers(&[0, 0, -1]));
    graph.apply("Reshape", &[&x, &shape], &[])
}

/// `attend` is given the block's name, its normalised input, and the query.
fn attention(
    graph: &mut Builder,
    x: &str,
    name: &str,
    attend: impl FnOnce(&mut Builder, &str, &str, &str) -> String,
) -> String {
    let normalised = normalise(graph, x, &format!("{name}_layer_norm"));
    let query = linear(graph, &normalised, &format!("{name}.q_proj"));
    let attended = attend(graph, name, &normalised, &query);
    let change = linear(graph, &attended, &format!("{name}.out_proj"));
    graph.apply("Add", &[x, &change], &[])
}

fn feed_forward(graph: &mut Builder, x: &str, layer: &str) -> String {
    let change = normalise(graph, x, &format!("{layer}.final_layer_norm"));
    let change = linear(graph, &change, &format!("{layer}.fc1"));
    let change = graph.apply("Gelu", &[&change], &[]);
    let change = linear(graph, &change, &format!("{layer}.fc2"));
    graph.apply("Add", &[x, &change], &[])
}

fn keys_and_values(graph: &mut Builder, x: &str, name: &str) -> [String; 2] {
    [multiply(graph, x, &format!("{name}.k_proj"), ""), linear(graph, x, &format!("{name}.v_proj"))]
}

fn past(graph: &mut Builder, n: usize, of: &str) -> [String; 2] {
    ["key", "value"].map(|part| graph.input(&format!("past_key_values.{n}.{of}.{part}"), FLOAT, 4))
}

/// Returns the attention's result, and makes outputs of its keys and values.
fn present(graph: &mut Builder, n: usize, of: &str, [x, keys, values]: [String; 3]) -> String {
    graph.output(&format!("present.{n}.{of}.key"), &keys);
    graph.output(&format!("present.{n}.{of}.value"), &values);
    x
}

fn linear(graph: &mut Builder, x: &str, name: &str) -> String {
    let bias = graph.weight(format!("{name}.bias"));
    multiply(graph, x, name, &bias)
}

/// An empty `bias` is none.
fn multiply(graph: &mut Builder, x: &str, name: &str, bias: &str) -> String {
    let ([weights, scales], zero) = (matrix(graph, name), graph.byte(ZERO));
    graph.apply("DynamicQuantizeMatMul", &[x, &weights, &scales, &zero, bias], &[])
}

fn normalise(graph: &mut Builder, x: &str, name: &str) -> String {
    let [weight, bias] = parameters(graph, name);
    graph.apply("LayerNormalization", &[x, &weight, &bias], &[])
}

fn matrix(graph: &mut Builder, name: &str) -> [String; 2] {
    ["", SCALES].map(|end| graph.weight(format!("{name}.weight{end}")))
}

fn parameters(graph: &mut Builder, name: &str) -> [String; 2] {
    ["weight", "bias"].map(|part| graph.weight(format!("{name}.{part}")))
}

fn transpose(graph: &mut Builder, x: &str, order: &[i64]) -> String {
    graph.apply("Transpose", &[x], &[integers("perm", order)])
}

fn length(graph: &mut Builder, x: &str, axis: i64) -> String {
    graph.apply("Shape", &[x], &[integer("start", axis), integer("end", axis + 1)])
}
