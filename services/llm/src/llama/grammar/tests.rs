use serde_json::json;

use super::*;

pub fn every_keyword() -> Value {
    json!({
        "$defs": {"tree": {"type": "array", "items": {"$ref": "#/$defs/tree"}, "maxItems": 2}},
        "properties": {
            "a": {"type": ["string", "null"], "minLength": 1, "maxLength": 3},
            "b": {"anyOf": [{"type": "boolean"}, {"const": {"\"\n": "é"}}]},
            "c": {"allOf": [{"$ref": "#/$defs/tree"}]},
            "d": {"type": "integer", "minimum": -1, "maximum": 12},
            "e": {"type": "number", "minimum": 0},
            "f": {"items": {"type": "object"}, "minItems": 1},
        },
        "required": ["d", "a"],
    })
}

#[test]
fn a_schema_that_nothing_fits_is_refused_with_its_fault() {
    for (schema, fault) in [
        (json!({"$ref": "https://example.com/a"}), "not within it"),
        (json!({"properties": {"a": {"enum": []}}}), "empty list"),
        (json!({"type": "text"}), "no type"),
        (json!({"type": "array", "minItems": 3, "maxItems": 2}), "minItems"),
        (json!({"allOf": [{}, {}]}), "allOf"),
    ] {
        assert!(rules(&schema).unwrap_err().to_string().contains(fault), "{schema}");
    }
}
