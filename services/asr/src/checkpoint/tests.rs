use super::*;

#[test]
fn each_output_keeps_its_weights_to_half_a_step_whatever_their_size() {
    let rows = [[1.0, -0.37, 0.02], [0.0; 3], [-3e-4, 1e-4, 2.9e-4], [90.0, 91.0, -5.0_f32]];
    let bytes: Vec<_> = rows.as_flattened().iter().flat_map(|it| it.to_le_bytes()).collect();
    let (weights, scales) = quantise(&bytes, 3);
    for (output, row) in rows.iter().enumerate() {
        let largest = row.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
        for (input, weight) in row.iter().enumerate() {
            let steps = f32::from(weights[input * rows.len() + output]) - f32::from(ZERO);
            assert!((steps * scales[output] - weight).abs() <= largest / 250.0, "{row:?}");
        }
    }
}
