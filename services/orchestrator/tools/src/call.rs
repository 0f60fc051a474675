//! A call of a tool, from the planner or a model to the action log.

use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ToolCall {
    /// The model's, which it may use again. Empty if it gave none, or no model made the call.
    pub id: String,
    pub name: String,
    arguments: Value,
}

impl ToolCall {
    pub fn new(name: impl Into<String>, arguments: Value) -> Self {
        Self { id: String::new(), name: name.into(), arguments }
    }

    pub fn arguments(&self) -> &Value {
        &self.arguments
    }

    pub fn arguments_json(&self) -> String {
        self.arguments.to_string()
    }

    pub fn with_arguments(&self, arguments: Value) -> Self {
        Self { id: self.id.clone(), name: self.name.clone(), arguments }
    }

    /// Leaves out each argument that is null.
    pub fn without_nulls(mut self) -> Self {
        if let Value::Object(fields) = &mut self.arguments {
            fields.retain(|_, value| !value.is_null());
        }
        self
    }
}
