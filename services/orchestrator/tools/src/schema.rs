//! Checking a call's arguments against its tool's JSON Schema.

use antiphon_language::wording::brief;
use boon::{CompileError, Compiler, SchemaIndex, Schemas, SchemeUrlLoader, ValidationError};
use serde_json::Value;

use crate::{
    call::ToolCall,
    error::{SchemaError, ToolError},
};

const MAX_SCHEMA_BYTES: usize = 64 << 10;
const MAX_ARGUMENT_BYTES: usize = 64 << 10;
const MAX_COMPLAINT_CHARS: usize = 600;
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
        self.compiled.validate(call.arguments(), self.root).map_err(|error| {
            ToolError::Mismatch { faults: brief(&faults(&error).join("; "), MAX_COMPLAINT_CHARS) }
        })?;
        Ok(call)
    }
}

fn faults(error: &ValidationError) -> Vec<String> {
    match (&error.causes[..], &*error.instance_location.to_string()) {
        ([], "") => vec![error.kind.to_string()],
        ([], place) => vec![format!("at {place}, {}", error.kind)],
        (causes, _) => causes.iter().flat_map(faults).collect(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use url::Url;

    use super::*;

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
