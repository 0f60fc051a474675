//! A call of a tool, from the planner or a model to the action log.

use std::sync::Arc;

use antiphon_language::published::Reply;
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ToolCall {
    /// The model's, which it may use again. Empty if it gave none, or no model made the call.
    pub id: String,
    pub name: String,
    /// Home Assistant's words for the result, in a language whose pack lacks our own.
    pub reply: Option<Arc<Reply>>,
    arguments: Value,
    /// Arguments that came as text are kept word for word, so that even bad ones can be logged.
    written: Option<String>,
    /// The arguments that it came with, if its tool has put others in their place.
    unsettled: Option<Box<Value>>,
}

impl ToolCall {
    pub fn new(name: impl Into<String>, arguments: Value) -> Self {
        Self { name: name.into(), arguments, ..Self::default() }
    }

    /// Takes any text. It is [`Schema::check`](crate::Schema::check) that refuses bad JSON.
    pub fn from_json(
        id: impl Into<String>,
        name: impl Into<String>,
        arguments_json: impl Into<String>,
    ) -> Self {
        let written = arguments_json.into();
        let arguments = serde_json::from_str(&written).unwrap_or_default();
        Self {
            id: id.into(),
            name: name.into(),
            arguments,
            written: Some(written),
            ..Self::default()
        }
    }

    /// Null if what was written is not JSON.
    pub fn arguments(&self) -> &Value {
        &self.arguments
    }

    pub fn arguments_json(&self) -> String {
        self.written.clone().unwrap_or_else(|| self.arguments.to_string())
    }

    pub fn with_arguments(&self, arguments: Value) -> Self {
        let (id, name, reply) = (self.id.clone(), self.name.clone(), self.reply.clone());
        Self { id, name, reply, arguments, ..Self::default() }
    }

    /// With the arguments that its own come to. It is still the same as a call that has those.
    pub(crate) fn settled(self, arguments: Value) -> Self {
        let settled = self.with_arguments(arguments).without_nulls();
        Self { unsettled: Some(self.without_nulls().arguments.into()), ..settled }
    }

    /// However each was written.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let arguments = |call: &Self| match call.parsed() {
            Ok(parsed) => call.with_arguments(parsed).without_nulls().arguments,
            Err(_) => call.arguments_json().into(),
        };
        let theirs = arguments(other);
        self.name == other.name
            && (arguments(self) == theirs || self.unsettled.as_deref() == Some(&theirs))
    }

    /// Leaves out each argument that is null.
    pub fn without_nulls(mut self) -> Self {
        if let Value::Object(fields) = &mut self.arguments {
            fields.retain(|_, value| !value.is_null());
            self.written = None;
        }
        self
    }

    /// The arguments, or why they are not JSON. Blank text stands for no arguments.
    pub(crate) fn parsed(&self) -> serde_json::Result<Value> {
        match &self.written {
            Some(text) if text.trim().is_empty() => Ok(Value::Object(Default::default())),
            Some(text) if self.arguments.is_null() => serde_json::from_str(text),
            _ => Ok(self.arguments.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn what_a_model_wrote_is_kept_word_for_word_until_it_is_replaced() {
        for written in ["", "{\"b\": 1,  \"a\": 2}", "{\"cut\": "] {
            let call = ToolCall::from_json("call_1", "add", written);
            assert_eq!(call.arguments_json(), written);
            let mended = call.with_arguments(json!({"a": 2}));
            assert_eq!((&*mended.id, &*mended.arguments_json()), ("call_1", "{\"a\":2}"));
        }
    }
}
