//! What a JSON Schema says about each argument: its shape, and what it is called.

use antiphon_language::words::of_name;
use serde_json::Value;

use super::lexicon::{Lexicon, Weight, Word};

const MAX_PARAMETERS: usize = 32;
const MAX_CHOICES: usize = 500;
/// Of objects within objects, and of references to references.
const MAX_DEPTH: usize = 4;
const MAX_DESCRIPTION_BYTES: usize = 300;
const UNITS: [(&str, f64); 5] = [
    ("own.milliseconds", 0.001),
    ("own.seconds", 1.0),
    ("own.minutes", 60.0),
    ("own.hours", 3600.0),
    ("own.days", 86_400.0),
];

pub struct Parameter {
    /// Its key, after those of any objects that it lies in.
    pub path: Vec<String>,
    /// What it is called in a question.
    pub label: String,
    pub shape: Shape,
    pub role: Role,
    pub is_required: bool,
    pub is_a_list: bool,
    /// What a required one is if nothing is said.
    pub usual: Option<Value>,
    pub name: Vec<Word>,
    pub description: Vec<Word>,
}

pub enum Shape {
    Choice(Vec<Choice>),
    /// A boolean that is named to be set: "with sugar".
    Flag,
    /// A boolean for on and off.
    Switch,
    /// `unit` is in seconds, for a length of time.
    Number {
        is_whole: bool,
        least: f64,
        most: f64,
        unit: Option<f64>,
    },
    Date,
    Time {
        has_offset: bool,
    },
    DateAndTime,
    Zone,
    Words,
    /// Such as an object with no listed properties.
    Other,
}

pub struct Choice {
    pub value: Value,
    pub label: String,
    pub wordings: Vec<Vec<Word>>,
}

/// What an argument is to a request, which tells the words that bring it in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Origin,
    Destination,
    Person,
    Author,
    Code,
    Place,
    Text,
    Subject,
    Title,
    Other,
}

/// Each with the lists of its names and of its lead-ins. The first that fits a name is taken.
const ROLES: [(Role, &str, &str); 9] = [
    (Role::Origin, "own.origin_names", "own.origin_leads"),
    (Role::Person, "own.person_names", "own.person_leads"),
    (Role::Destination, "own.destination_names", "own.destination_leads"),
    (Role::Author, "own.author_names", "own.author_leads"),
    (Role::Code, "own.code_names", "own.code_leads"),
    (Role::Place, "own.place_names", "own.place_leads"),
    (Role::Text, "own.text_names", "own.text_leads"),
    (Role::Subject, "own.subject_names", "own.subject_leads"),
    (Role::Title, "own.title_names", "own.title_leads"),
];

impl Role {
    pub fn leads(self) -> Option<&'static str> {
        ROLES.iter().find(|(role, ..)| *role == self).map(|(.., leads)| *leads)
    }

    /// Its value may hold any words at all: numbers, times, negations.
    pub fn is_open_ended(self) -> bool {
        matches!(self, Self::Text | Self::Subject | Self::Title)
    }

    pub fn is_an_end(self) -> bool {
        matches!(self, Self::Origin | Self::Destination)
    }
}

/// The required ones come first, in the order that the schema requires them.
pub fn parameters(schema: &Value, lexicon: &Lexicon) -> Vec<Parameter> {
    let mut reader = Reader { root: schema, lexicon, all: Vec::new() };
    reader.read(schema, &[], true);
    reader.all.sort_by_key(|parameter| !parameter.is_required);
    reader.all.truncate(MAX_PARAMETERS);
    reader.all
}

struct Reader<'a> {
    root: &'a Value,
    lexicon: &'a Lexicon,
    all: Vec<Parameter>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, object: &'a Value, path: &[String], is_required: bool) {
        let required = object["required"].as_array().map_or(&[][..], Vec::as_slice);
        let rank = |key: &str| required.iter().position(|it| it == key).unwrap_or(usize::MAX);
        let mut properties = Vec::from_iter(object["properties"].as_object().into_iter().flatten());
        properties.sort_by_key(|(key, _)| rank(key));
        for (key, outer) in properties.into_iter().take(MAX_PARAMETERS) {
            let path = [path, std::slice::from_ref(key)].concat();
            let (inner, is_required) = (self.plain(outer), is_required && rank(key) != usize::MAX);
            let has_room = path.len() < MAX_DEPTH && self.all.len() < MAX_PARAMETERS;
            match inner["properties"].is_object() && has_room {
                true => self.read(inner, &path, is_required),
                false => self.all.push(self.parameter(path, outer, is_required)),
            }
        }
    }

    /// Without a reference, and without the null that an optional argument is often allowed.
    fn plain(&self, mut schema: &'a Value) -> &'a Value {
        for _ in 0..MAX_DEPTH {
            let named = schema["$ref"].as_str().and_then(|it| self.root.pointer(it.get(1..)?));
            let mut choices = alternatives(schema).filter(|it| it["type"] != "null");
            let chosen = choices.next().filter(|it| it["const"].is_null());
            let Some(inner) = named.or(chosen) else { break };
            schema = inner;
        }
        schema
    }

    fn parameter(&self, path: Vec<String>, outer: &'a Value, is_required: bool) -> Parameter {
        let (lexicon, whole) = (self.lexicon, self.plain(outer));
        let is_a_list = is_of_type(whole, "array");
        let item = if is_a_list { self.plain(&whole["items"]) } else { whole };
        let about = outer["description"].as_str().or(whole["description"].as_str());
        let about = about.map_or("", |it| &it[..it.floor_char_boundary(MAX_DESCRIPTION_BYTES)]);
        let label = of_name(path.last().map_or("", |key| key)).join(" ");
        let (name, mut description) = (lexicon.words(&label), lexicon.words(about));
        description.retain(|word| word.weight != Weight::Common);
        let role_of = |words: &[Word]| {
            let has = |list| words.iter().any(|word| lexicon.or_english_lists(list, word));
            ROLES.iter().find(|(_, names, _)| has(names)).map(|(role, ..)| *role)
        };
        // A description says what a thing is in its first words.
        let role = role_of(&name).filter(|role| *role != Role::Title || name.len() == 1);
        let role = role.or_else(|| {
            role_of(&description[..description.len().min(2)]).filter(|it| *it != Role::Title)
        });
        let shape = self.shape(item, &name, &description, about);
        let only = match &shape {
            Shape::Choice(choices) if choices.len() == 1 && !is_a_list => Some(&choices[0].value),
            _ => None,
        };
        let usual = [&outer["default"], &whole["default"]].into_iter().find(|it| !it.is_null());
        // The owner's description is likelier than a key to be in the language that is spoken.
        let is_a_label = !lexicon.language.is_english() && (1..=3).contains(&description.len());
        Parameter {
            path,
            label: if is_a_label { about.trim_end_matches('.').into() } else { label },
            role: role.unwrap_or(Role::Other),
            usual: usual.or(only).cloned(),
            shape,
            is_required,
            is_a_list,
            name,
            description,
        }
    }

    fn shape(&self, schema: &Value, name: &[Word], description: &[Word], about: &str) -> Shape {
        let has =
            |words: &[Word], list| words.iter().any(|it| self.lexicon.or_english_lists(list, it));
        let listed = schema["enum"].as_array().into_iter().flatten();
        let constants = alternatives(schema).chain([schema]).map(|it| &it["const"]);
        let values = listed.chain(constants).filter(|it| !it.is_null()).take(MAX_CHOICES);
        let choices = Vec::from_iter(values.map(|value| self.choice(value)));
        let bound = |keys: [&str; 2]| keys.iter().find_map(|key| schema[*key].as_f64());
        let unit_in = |words| UNITS.iter().find(|(list, _)| has(words, list)).map(|it| it.1);
        let about = about.to_lowercase();
        let (has_date, has_clock) = (about.contains("yyyy-mm-dd"), about.contains("hh:mm"));
        let ends_in = |list| has(&name[name.len().saturating_sub(1)..], list);
        match schema["format"].as_str() {
            _ if !choices.is_empty() => Shape::Choice(choices),
            _ if is_of_type(schema, "boolean") && ends_in("own.switch_names") => Shape::Switch,
            _ if is_of_type(schema, "boolean") => Shape::Flag,
            _ if is_of_type(schema, "integer") || is_of_type(schema, "number") => Shape::Number {
                is_whole: !is_of_type(schema, "number"),
                least: bound(["minimum", "exclusiveMinimum"]).unwrap_or(f64::MIN),
                most: bound(["maximum", "exclusiveMaximum"]).unwrap_or(f64::MAX),
                unit: unit_in(name).or_else(|| unit_in(description)),
            },
            _ if !is_of_type(schema, "string") && !schema["type"].is_null() => Shape::Other,
            Some("date") => Shape::Date,
            Some("time") => Shape::Time { has_offset: true },
            Some("date-time") => Shape::DateAndTime,
            _ if about.contains("iana") || ends_in("own.zone_names") => Shape::Zone,
            _ if has_date && has_clock || ends_in("own.moment_names") => Shape::DateAndTime,
            _ if has_clock => Shape::Time { has_offset: false },
            _ if has_date || ends_in("own.date_names") => Shape::Date,
            _ if about.contains("iso 8601") || about.contains("rfc 3339") => Shape::DateAndTime,
            _ if ends_in("own.time_names") => Shape::Time { has_offset: false },
            _ => Shape::Words,
        }
    }

    fn choice(&self, value: &Value) -> Choice {
        let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let is_a_key = !written.contains(' ') && written.is_ascii() && value.is_string();
        let label = if is_a_key { of_name(&written).join(" ") } else { written.clone() };
        let others = self.lexicon.codes.get(&written.to_lowercase()).map_or(&[][..], Vec::as_slice);
        let wordings = [&label].into_iter().chain(others).map(|it| self.lexicon.words(it));
        Choice {
            value: value.clone(),
            wordings: wordings.filter(|words| !words.is_empty()).collect(),
            label: others.first().unwrap_or(&label).clone(),
        }
    }
}

fn alternatives(schema: &Value) -> impl Iterator<Item = &Value> {
    ["anyOf", "oneOf", "allOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten()
}

fn is_of_type(schema: &Value, kind: &str) -> bool {
    let kinds = &schema["type"];
    kinds == kind || kinds.as_array().is_some_and(|all| all.iter().any(|it| it == kind))
}
