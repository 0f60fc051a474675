use antiphon_onnx::proto::Tensor;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::*;

const OPERATORS: [&str; 6] = ["Add", "Mul", "Ceil", "Conv", "ConvTranspose", "RandomNormalLike"];

fn strides(stride: i64) -> Vec<Bytes> {
    let attribute = Attribute { name: "strides".into(), ints: vec![stride], r#type: 7 };
    vec![attribute.encode_to_vec().into()]
}

/// The smallest graph that is laid out as a voice's is.
fn voice() -> Model {
    let upsample = |from, to| Node {
        attribute: strides(16),
        ..Node::new("ConvTranspose", &[from, "up.weight"], to)
    };
    let node = vec![
        Node::new("Conv", &["ids", "text.weight"], "means"),
        Node::new("Ceil", &["means"], "durations"),
        Node::new("Sign", &["durations"], "mask"),
        Node::new("RandomNormalLike", &["means"], "noise"),
        Node::new("Add", &["means", "noise"], "priors"),
        Node::new("Conv", &["priors", "flow.weight"], "flowed"),
        Node::new("Mul", &["flowed", "mask"], "latents"),
        Node::new("Conv", &["latents", "dec.conv_pre.weight"], "coarse"),
        upsample("coarse", "finer"),
        upsample("finer", "samples"),
    ];
    let weights = |name: &str| Tensor {
        dims: vec![2, 2, 1],
        data_type: FLOAT,
        name: format!("{name}.weight"),
        raw_data: Some(vec![0; 16].into()),
        ..Tensor::default()
    };
    let initializer = ["text", "flow", "dec.conv_pre", "up"].map(weights).into();
    let (input, output) = (vec![ValueInfo::floats("ids")], vec![ValueInfo::floats("samples")]);
    Model { graph: Graph { node, initializer, input, output, name: "v".into() }, ..<_>::default() }
}

fn split_after(change: impl FnOnce(&mut Graph)) -> Option<Parts> {
    let mut model = voice();
    change(&mut model.graph);
    split(model.encode_to_vec().into())
}

fn operators(part: &Model) -> Vec<&str> {
    part.graph.node.iter().map(|node| &*node.op_type).filter(|&it| it != "Reshape").collect()
}

/// What a graph reads before anything gives it.
fn undefined(graph: &Graph) -> Vec<&String> {
    let mut known: HashSet<_> = graph.input.iter().map(|value| &value.name).collect();
    known.extend(graph.initializer.iter().map(|tensor| &tensor.name));
    let mut missing = Vec::new();
    for node in &graph.node {
        missing.extend(node.input.iter().filter(|name| !name.is_empty() && !known.contains(name)));
        known.extend(&node.output);
    }
    missing.extend(graph.output.iter().map(|it| &it.name).filter(|name| !known.contains(name)));
    missing
}

#[test]
fn each_part_has_only_its_own_nodes_even_where_optional_values_are_left_out() {
    let parts = split_after(|graph| {
        graph.node[0].output.push(String::new());
        graph.node[7].input.push(String::new());
    });
    let Parts { encoder, flow, vocoder, channels, .. } = parts.unwrap();
    assert_eq!(operators(&encoder), ["Conv", "Ceil", "RandomNormalLike", "Add"]);
    assert_eq!(operators(&flow), ["Conv", "Mul"]);
    assert_eq!(operators(&vocoder), ["Conv", "ConvTranspose", "ConvTranspose"]);
    assert_eq!(channels, 2);
}

#[test]
fn a_graph_with_absurd_sizes_is_left_whole() {
    for channels in [0, -1, i64::MAX] {
        assert!(split_after(|graph| graph.initializer[2].dims[1] = channels).is_none());
    }
    // Each pair multiplies to 256 in wrapping arithmetic.
    for (first, second) in [(-16, -16), (256, (1 << 56) + 1)] {
        let parts = split_after(|graph| {
            (graph.node[8].attribute, graph.node[9].attribute) = (strides(first), strides(second));
        });
        assert!(parts.is_none());
    }
    assert!(split_after(|graph| graph.node.resize(MOST_NODES + 1, Node::default())).is_none());
}

fn mutate(graph: &mut Graph, (kind, one, other, number): (u8, Index, Index, i64)) {
    let names: Vec<_> = graph.node.iter().flat_map(|node| node.input.clone()).collect();
    let name = other.get(&[names, vec![String::new(), SPEAKER.into()]].concat()).clone();
    let (at, to) = (one.index(graph.node.len()), other.index(graph.node.len()));
    let node = &mut graph.node[at];
    match kind {
        0 => node.input.push(name),
        1 => node.input.insert(0, name),
        2 => node.output.push(name),
        3 => drop(node.input.pop()),
        4 => drop(node.output.pop()),
        5 => node.op_type = other.get(&OPERATORS).to_string(),
        6 => node.attribute = strides(number),
        7 => graph.node.swap(at, to),
        8 => graph.node.insert(to, graph.node[at].clone()),
        9 => graph.input.push(ValueInfo::floats(&name)),
        _ => one.get_mut(&mut graph.initializer).dims = vec![number; other.index(5)],
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_parts_of_a_sound_graph_are_sound(
        edits in prop::collection::vec(
            (0..11u8, any::<Index>(), any::<Index>(), prop_oneof![-2..18i64, any::<i64>()]),
            0..5,
        ),
    ) {
        let mut model = voice();
        edits.into_iter().for_each(|edit| mutate(&mut model.graph, edit));
        if let Some(parts) = split(model.encode_to_vec().into()) {
            prop_assert!((1..=MOST_CHANNELS as usize).contains(&parts.channels));
            let is_sound = |model: &Model| undefined(&model.graph).is_empty();
            let parts = [parts.encoder, parts.flow, parts.vocoder];
            prop_assert!(!is_sound(&model) || parts.iter().all(is_sound));
        }
    }

    #[test]
    fn a_damaged_file_is_split_or_left_whole(
        damage in prop::collection::vec((any::<Index>(), any::<u8>()), 1..4),
        length in prop::option::weighted(0.2, any::<Index>()),
    ) {
        let mut file = voice().encode_to_vec();
        damage.into_iter().for_each(|(at, byte)| *at.get_mut(&mut file) = byte);
        file.truncate(length.map_or(usize::MAX, |length| length.index(file.len())));
        prop_assert!(split(file.into()).is_none_or(|parts| parts.channels > 0));
    }
}
