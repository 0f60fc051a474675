//! Checking a call's arguments against its tool's JSON Schema.

use antiphon_language::wording::brief;
use boon::{CompileError, Compiler, SchemaIndex, Schemas, SchemeUrlLoader, ValidationError};
use serde_json::Value;

const MAX_SCHEMA_BYTES: usize = 64 << 10;
const MAX_ARGUMENT_BYTES: usize = 64 << 10;
const MAX_COMPLAINT_CHARS: usize = 600;
const PLACE: &str = "tool:///parameters";

pub struct Schema {
    compiled: Schemas,
    root: SchemaIndex,
}

impl Schema {
    pub fn compile(schema: &Value) -> Result<Self, String> {
        if !schema.is_object() || schema.get("type").is_some_and(|kind| kind != "object") {
            return Err("its parameters are not the schema of an object".into());
        }
        if schema.to_string().len() > MAX_SCHEMA_BYTES {
            return Err(format!("its schema is over {} KiB", MAX_SCHEMA_BYTES >> 10));
        }
        let (mut compiler, mut compiled) = (Compiler::new(), Schemas::new());
        // With no scheme registered, a `$ref` can load no file and no URL.
        compiler.use_loader(Box::new(SchemeUrlLoader::new()));
        let invalid = |error: CompileError| {
            let error = brief(&format!("{error:#}"), MAX_COMPLAINT_CHARS);
            format!("its schema is not valid ({error})")
        };
        compiler.add_resource(PLACE, schema.clone()).map_err(invalid)?;
        let root = compiler.compile(PLACE, &mut compiled).map_err(invalid)?;
        Ok(Self { compiled, root })
    }

    /// The arguments, or what a model should change in them.
    pub fn read(&self, json: &str) -> Result<Value, String> {
        if json.len() > MAX_ARGUMENT_BYTES {
            return Err(format!("The arguments are over {} KiB.", MAX_ARGUMENT_BYTES >> 10));
        }
        let json = if json.trim().is_empty() { "{}" } else { json };
        let mut arguments: Value = serde_json::from_str(json)
            .map_err(|error| format!("The arguments are not valid JSON ({error})."))?;
        let suits = self.compiled.validate(&arguments, self.root).is_ok();
        let fields = arguments.as_object_mut().ok_or("The arguments must be a JSON object.")?;
        if !suits {
            // Models write null for an argument that they mean to leave out.
            fields.retain(|_, value| !value.is_null());
            self.compiled.validate(&arguments, self.root).map_err(|error| {
                let faults = brief(&faults(&error).join("; "), MAX_COMPLAINT_CHARS);
                format!("The arguments do not fit the tool's schema: {faults}.")
            })?;
        }
        Ok(arguments)
    }
}

fn faults(error: &ValidationError) -> Vec<String> {
    match (&error.causes[..], &*error.instance_location.to_string()) {
        ([], "") => vec![error.kind.to_string()],
        ([], place) => vec![format!("at {place}, {}", error.kind)],
        (causes, _) => causes.iter().flat_map(faults).collect(),
    }
}
