//! Checking a call's arguments against its tool's JSON Schema.

use antiphon_language::wording::brief;
use boon::{CompileError, Compiler, SchemaIndex, Schemas, SchemeUrlLoader, ValidationError};
use serde_json::Value;

use crate::{
    call::ToolCall,
    error::{MAX_COMPLAINT_CHARS, SchemaError, ToolError},
    limits::Limit,
};

const MAX_SCHEMA_BYTES: usize = 64 << 10;
const MAX_ARGUMENT_BYTES: usize = 64 << 10;
const PLACE: &str = "tool:///parameters";

pub struct Schema {
    compiled: Schemas,
    root: SchemaIndex,
}

impl Schema {
    pub fn compile(schema: &Value) -> Result<Self, SchemaError> {
        if !schema.is_object() || schema.get("type").is_some_and(|kind| kind != "object") {
            return Err(SchemaError::NotAnObject);
        }
        if schema.to_string().len() > MAX_SCHEMA_BYTES {
            return Err(SchemaError::TooLarge { most_kib: MAX_SCHEMA_BYTES >> 10 });
        }
        let (mut compiler, mut compiled) = (Compiler::new(), Schemas::new());
        // With no scheme registered, a `$ref` can load no file and no URL.
        compiler.use_loader(Box::new(SchemeUrlLoader::new()));
        let invalid = |error: CompileError| SchemaError::Invalid {
            fault: brief(&format!("{error:#}"), MAX_COMPLAINT_CHARS),
        };
        compiler.add_resource(PLACE, schema.clone()).map_err(invalid)?;
        let root = compiler.compile(PLACE, &mut compiled).map_err(invalid)?;
        Ok(Self { compiled, root })
    }

    /// The call with arguments that fit, or what a model should change in them.
    pub fn check(&self, call: &ToolCall) -> Result<ToolCall, ToolError> {
        if call.arguments_json().len() > MAX_ARGUMENT_BYTES {
            return Err(ToolError::TooLarge { most_kib: MAX_ARGUMENT_BYTES >> 10 });
        }
        let arguments = call.parsed().map_err(ToolError::NotJson)?;
        if !arguments.is_object() {
            return Err(ToolError::NotAnObject);
        }
        let call = call.with_arguments(arguments);
        if self.compiled.validate(call.arguments(), self.root).is_ok() {
            return Ok(call);
        }
        // Models write null for an argument that they mean to leave out.
        let call = call.without_nulls();
        self.compiled.validate(call.arguments(), self.root).map_err(|error| mismatch(&error))?;
        Ok(call)
    }
}

fn mismatch(error: &ValidationError) -> ToolError {
    let faults = faults(error);
    let placed = faults.iter().map(|fault| match &*fault.instance_location.to_string() {
        "" => fault.kind.to_string(),
        place => format!("at {place}, {}", fault.kind),
    });
    ToolError::Mismatch {
        faults: brief(&Vec::from_iter(placed).join("; "), MAX_COMPLAINT_CHARS),
        limit: faults.iter().find_map(|fault| Limit::of(fault)).map(Box::new),
    }
}

/// The innermost causes.
fn faults<'a, 's, 'v>(error: &'a ValidationError<'s, 'v>) -> Vec<&'a ValidationError<'s, 'v>> {
    match &error.causes[..] {
        [] => vec![error],
        causes => causes.iter().flat_map(faults).collect(),
    }
}

#[cfg(test)]
mod tests {
    use antiphon_language::Language;
    use serde_json::json;
    use url::Url;

    use super::*;

    #[test]
    fn a_user_hears_the_limit_and_a_model_gets_the_detail() {
        let properties = json!({
            "seconds": {"minimum": 1, "maximum": 7200},
            "dice_count": {"type": "integer", "maximum": 6},
            "label": {"minLength": 1, "maxLength": 3},
            "day": {"enum": ["today", "next_week"]},
            "rooms": {"maxItems": 1, "items": {"required": ["floor_name"]}},
        });
        let schema = Schema::compile(&crate::Spec::object(properties, &[])).unwrap();
        for (arguments, detail, spoken) in [
            (json!({"seconds": 7201}), "<=7200", "The time has to be at most 2 hours."),
            (json!({"seconds": 0.5}), ">=1", "The time has to be at least 1 second."),
            (json!({"dice_count": 7}), "/dice_count", "The dice count has to be at most 6."),
            (json!({"label": "long"}), "/label", "The label is too long. I can take up to 3 char"),
            (json!({"label": ""}), "/label", "I need to be told the label."),
            (json!({"day": "never"}), "/day", "The day has to be today or next week."),
            (json!({"rooms": [1, 2]}), "/rooms", "I can take up to 1 at once."),
            (json!({"rooms": [{}]}), "floor_name", "I need to be told the floor name."),
            (json!({"dice_count": "x"}), "integer", "That did not work."),
            (json!({"colour": 1}), "colour", "That did not work."),
            (json!([]), "JSON object", "That did not work."),
            (json!({"label": "x".repeat(70_000)}), "64 KiB", "That is more than I can take"),
        ] {
            let error = schema.check(&ToolCall::new("any", arguments)).unwrap_err();
            assert!(error.to_string().contains(detail), "{error}");
            let english = error.spoken(Language::ENGLISH);
            assert!(english.starts_with(spoken), "{english}");
            for language in Language::all().filter(|it| it.is_complete() && !it.is_english()) {
                assert_ne!(error.spoken(language), english, "{language}");
            }
        }
        let error = schema.check(&ToolCall::new("any", json!({"label": ""}))).unwrap_err();
        assert_eq!(error.spoken(Language::of("de")), "Mir fehlt die Angabe „Name“.");
    }

    #[test]
    fn a_schema_can_refer_only_to_itself() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, r#"{"type": "integer"}"#).unwrap();
        let with = |place: &str| json!({"properties": {"n": {"$ref": place}}, "$defs": {"n": {"type": "integer"}}});
        let fits =
            |schema: &Schema, arguments| schema.check(&ToolCall::new("add", arguments)).is_ok();
        assert!(Schema::compile(&with(Url::from_file_path(&file).unwrap().as_str())).is_err());
        assert!(Schema::compile(&json!({"type": "string"})).is_err());
        let schema = Schema::compile(&with("#/$defs/n")).unwrap();
        assert!(fits(&schema, json!({"n": 1})) && !fits(&schema, json!({"n": 1.5})));
        let endless = Schema::compile(&json!({"$ref": "#"}));
        assert!(!endless.is_ok_and(|schema| fits(&schema, json!({}))));
    }
}
