//! From a JSON Schema to the GBNF grammar of the texts that fit it. Keywords that are not read
//! here, such as `pattern`, are not enforced.

use serde_json::Value;

/// One optional space is the only white space, so that a model cannot fill its reply with it.
const COMMON: &str = r#"root ::= " "? ref0
comma ::= "," " "?
colon ::= ":" " "?
char ::= [^"\\\x00-\x1F\x7F] | "\\" (["\\bfnrt] | "u00" [0-9a-fA-F]{2})
natural ::= "0" | [1-9] [0-9]{0,14}
fraction ::= ("." [0-9]{1,15})?
string ::= "\"" char* "\""
any ::= string | "-"? natural fraction | "true" | "false" | "null" | any-object | "[" (any (comma any)*)? "]"
any-object ::= "{" (string colon any (comma string colon any)*)? "}"
"#;
/// llama.cpp unrolls a counted repetition, and refuses a long one.
const MOST_COUNTED: u64 = 1000;
/// A range of integers that is no longer than this is listed.
const MOST_LISTED: i64 = 256;

/// Why a schema cannot be followed.
#[derive(Debug, thiserror::Error)]
pub enum SchemaError {
    #[error("{0:.64} is not within it")]
    ForeignReference(String),
    #[error("allOf joins several schemas")]
    SeveralInAllOf,
    #[error("it has an empty list of choices")]
    NoChoices,
    #[error("\"{0:.32}\" is no type")]
    UnknownType(String),
    #[error("{least} is above {most} or {MOST_COUNTED}")]
    CountTooHigh { least: String, most: String },
    #[error("it contains itself")]
    LeftRecursive,
}

pub fn rules(schema: &Value) -> Result<String, SchemaError> {
    let mut writer = Rules { text: COMMON.into(), count: 0, references: vec!["#".into()] };
    let mut written = 0;
    while let Some(reference) = writer.references.get(written) {
        let target = reference.strip_prefix('#').and_then(|pointer| schema.pointer(pointer));
        let target = target.ok_or_else(|| SchemaError::ForeignReference(reference.clone()))?;
        let rule = writer.rule(target)?;
        writer.text += &format!("ref{written} ::= {rule}\n");
        written += 1;
    }
    Ok(writer.text)
}

struct Rules {
    text: String,
    count: usize,
    /// The rule of each is named for its place here.
    references: Vec<String>,
}

impl Rules {
    /// The name of a rule for `schema`.
    fn rule(&mut self, schema: &Value) -> Result<String, SchemaError> {
        let either = schema["anyOf"].as_array().or(schema["oneOf"].as_array());
        let choices = if let Some(reference) = schema["$ref"].as_str() {
            if !self.references.iter().any(|known| known == reference) {
                self.references.push(reference.into());
            }
            let place = self.references.iter().position(|known| known == reference);
            Vec::from_iter(place.map(|place| format!("ref{place}")))
        } else if let Some(value) = schema.get("const") {
            vec![literal(value)]
        } else if let Some(values) = schema["enum"].as_array() {
            values.iter().map(literal).collect()
        } else if let Some(all) = schema["allOf"].as_array() {
            let [only] = &all[..] else { return Err(SchemaError::SeveralInAllOf) };
            vec![self.rule(only)?]
        } else if let Some(schemas) = either.filter(|_| schema["properties"].is_null()) {
            schemas.iter().map(|schema| self.rule(schema)).collect::<Result<_, _>>()?
        } else if let Some(kinds) = schema["type"].as_array() {
            kinds.iter().map(|kind| self.typed(schema, kind.as_str())).collect::<Result<_, _>>()?
        } else {
            vec![self.typed(schema, schema["type"].as_str())?]
        };
        if choices.is_empty() {
            return Err(SchemaError::NoChoices);
        }
        Ok(self.named(choices.join(" | ")))
    }

    fn typed(&mut self, schema: &Value, kind: Option<&str>) -> Result<String, SchemaError> {
        let implied = [("properties", "object"), ("items", "array")];
        let implied = implied.into_iter().find(|(keyword, _)| schema.get(keyword).is_some());
        let sign = if schema["minimum"].as_f64() >= Some(0.0) { "" } else { "\"-\"? " };
        Ok(match kind.or(implied.map(|(_, kind)| kind)) {
            None => "any".into(),
            Some("null") => "\"null\"".into(),
            Some("boolean") => "\"true\" | \"false\"".into(),
            Some("number") => format!("{sign}natural fraction"),
            Some("integer") => listed_range(schema).unwrap_or(format!("{sign}natural")),
            Some("string") => {
                let (least, most) = counts(schema, "minLength", "maxLength")?;
                format!(r#""\"" {} "\"""#, repeated("char", least, most))
            }
            Some("array") => self.array(schema)?,
            Some("object") => self.object(schema)?,
            Some(kind) => return Err(SchemaError::UnknownType(kind.into())),
        })
    }

    fn array(&mut self, schema: &Value) -> Result<String, SchemaError> {
        let (least, most) = counts(schema, "minItems", "maxItems")?;
        if most == Some(0) {
            return Ok("\"[]\"".into());
        }
        let item = self.rule(&schema["items"])?;
        let further = self.named(format!("comma {item}"));
        let rest = repeated(&further, least.saturating_sub(1), most.map(|most| most - 1));
        Ok(format!(r#""[" ({item} {rest}){} "]""#, if least == 0 { "?" } else { "" }))
    }

    /// The required properties in the order of `required`, then any of the others.
    fn object(&mut self, schema: &Value) -> Result<String, SchemaError> {
        let required = schema["required"].as_array().into_iter().flatten();
        let required = Vec::from_iter(required.filter_map(Value::as_str));
        if schema["properties"].is_null() && required.is_empty() {
            let closed = schema["additionalProperties"] == false;
            return Ok(if closed { "\"{}\"" } else { "any-object" }.into());
        }
        let declared = schema["properties"].as_object().into_iter().flat_map(|all| all.keys());
        let optional = declared.map(String::as_str).filter(|name| !required.contains(name));
        // Built from the end: what may follow a property, and what may stand first.
        let (mut after, mut first) = ("\"}\"".to_owned(), "\"}\"".to_owned());
        for name in required.iter().copied().chain(optional).rev() {
            let value = self.rule(&schema["properties"][name])?;
            let taken = self.named(format!("{} colon {value} {after}", literal(&name.into())));
            (after, first) = match required.contains(&name) {
                true => (self.named(format!("comma {taken}")), taken),
                false => (
                    self.named(format!("comma {taken} | {after}")),
                    self.named(format!("{taken} | {first}")),
                ),
            };
        }
        Ok(format!("\"{{\" {first}"))
    }

    fn named(&mut self, rule: String) -> String {
        self.count += 1;
        self.text += &format!("rule{} ::= {rule}\n", self.count);
        format!("rule{}", self.count)
    }
}

/// JSON's escapes, which leave no control character, serve GBNF too.
fn literal(value: &Value) -> String {
    Value::from(value.to_string()).to_string()
}

fn listed_range(schema: &Value) -> Option<String> {
    let (least, most) = (schema["minimum"].as_i64()?, schema["maximum"].as_i64()?);
    let numbers = (least..=most).map(|number| format!("\"{number}\""));
    let short = (0..MOST_LISTED).contains(&most.checked_sub(least)?);
    short.then(|| Vec::from_iter(numbers).join(" | "))
}

fn counts(schema: &Value, least: &str, most: &str) -> Result<(u64, Option<u64>), SchemaError> {
    let (low, high) = (schema[least].as_u64().unwrap_or(0), schema[most].as_u64());
    match low <= high.unwrap_or(MOST_COUNTED).min(MOST_COUNTED) {
        true => Ok((low, high.filter(|&high| high <= MOST_COUNTED))),
        false => Err(SchemaError::CountTooHigh { least: least.into(), most: most.into() }),
    }
}

fn repeated(rule: &str, least: u64, most: Option<u64>) -> String {
    match most {
        Some(0) => String::new(),
        Some(most) => format!("{rule}{{{least},{most}}}"),
        None => format!("{rule}{{{least},}}"),
    }
}

#[cfg(test)]
pub mod tests;
