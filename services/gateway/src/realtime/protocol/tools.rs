//! The tools that the client declares, and runs itself.

use antiphon_proto as proto;
use antiphon_wire::settings::Tool;
use serde_json::json;

use crate::{convert::parsed, error::ApiError, limits::within};

const MAX_TOOLS: usize = 128;
const MAX_NAME_BYTES: usize = 64;
const MAX_DECLARED_BYTES: usize = 256 << 10;

pub fn checked(tools: Vec<Tool>) -> Result<Vec<proto::Tool>, ApiError> {
    within("the number of tools", tools.len(), 0..=MAX_TOOLS)?;
    let mut checked: Vec<proto::Tool> = Vec::new();
    for Tool { kind, name, description, parameters } in tools {
        if kind.is_some_and(|kind| kind != "function") {
            let fix = "give MCP servers to [tools.mcp] in the configuration";
            return Err(ApiError::unsupported(format!(
                "a tool's type must be \"function\"; {fix}"
            )));
        }
        let name = checked_name(name)?;
        if checked.iter().any(|tool| tool.name == name) {
            return Err(ApiError::invalid(format!("two tools are named {name}; rename one")));
        }
        let parameters = parameters.unwrap_or_else(|| json!({"type": "object", "properties": {}}));
        if !parameters.is_object() {
            return Err(ApiError::invalid(format!("give {name}'s parameters as a JSON Schema")));
        }
        let description = description.unwrap_or_default();
        let parameters_json = parameters.to_string();
        checked.push(proto::Tool { name, description, parameters_json });
    }
    let bytes = checked.iter().map(|tool| tool.description.len() + tool.parameters_json.len());
    within("the size of the tools, in bytes,", bytes.sum(), 0..=MAX_DECLARED_BYTES)?;
    Ok(checked)
}

pub fn checked_name(name: String) -> Result<String, ApiError> {
    let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    if plain && (1..=MAX_NAME_BYTES).contains(&name.len()) {
        return Ok(name);
    }
    Err(ApiError::invalid(format!(
        "\"{name:.64}\" cannot name a tool; use 1 to {MAX_NAME_BYTES} letters, digits, hyphens or \
         underscores"
    )))
}

pub fn describe(tool: &proto::Tool) -> Tool {
    Tool {
        kind: Some("function".into()),
        name: tool.name.clone(),
        description: Some(tool.description.clone()),
        parameters: Some(parsed(&tool.parameters_json)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_functions_with_their_own_plain_names_are_taken() {
        let count =
            |tools| checked(serde_json::from_value(tools).unwrap()).ok().map(|tools| tools.len());
        assert_eq!(
            count(json!([{"type": "function", "name": "nod"}, {"name": "look-up"}])),
            Some(2)
        );
        for bad in [
            json!([{"type": "mcp", "server_label": "x"}]),
            json!([{"name": "nod"}, {"name": "nod"}]),
            json!([{"name": "a b"}]),
            json!([{"name": "nod", "parameters": []}]),
            json!([{"name": "nod", "description": "x".repeat(MAX_DECLARED_BYTES)}]),
        ] {
            assert_eq!(count(bad), None);
        }
    }
}
