//! A small house, and a short way to write what an utterance should come to.

use antiphon_config::Phrase;
use antiphon_intents::{Exchange, Intent, Kind, Matcher, Names, Scene};
use antiphon_language::Language;
use antiphon_tools::{Entity, Spec};
use serde_json::{Value, json};

use crate::registry::RULE_SETS;

/// Id, name, area, floor, state and device class.
const HOUSE: &str = "\
    light.bed,Bed Light,Bedroom,First Floor,on,
    light.reading,Reading Lamp,Bedroom,First Floor,on,
    light.ceiling,Ceiling,Kitchen,Ground Floor,on,
    light.counter,Counter Strip,Kitchen,Ground Floor,on,
    light.office,Ceiling,Office,First Floor,on,
    light.standing,Standing Light,Living Room,Ground Floor,off,
    light.porch_1,Porch 1,,,off,
    light.cafe,Café Sign,,,off,
    switch.coffee,Coffee Maker,Kitchen,Ground Floor,off,
    fan.attic,Attic Fan,,,off,
    climate.ecobee,EcoBee,Living Room,Ground Floor,heat,
    cover.garage,Garage Door,Garage,,closed,garage
    cover.left,Left Blind,Office,First Floor,open,blind
    cover.right,Right Blind,Office,First Floor,open,blind
    lock.front,Front Door,,,locked,
    media_player.tv,TV,Living Room,Ground Floor,playing,tv
    media_player.radio,Radio,Kitchen,Ground Floor,paused,speaker
    scene.mood,Mood Lighting,,,unknown,
    script.party,Party Time,,,off,
    sensor.humidity,Outdoor Humidity,,,54,humidity
    sensor.office,Desk Sensor,Office,First Floor,19,temperature
    sensor.energy,Energy,,,3,energy
    binary_sensor.window,Office Window,Office,First Floor,on,window
    weather.new_york,New York,,,sunny,
    todo.shopping,Shopping List,,,2,
    person.ana,Ana,,,home,";

pub struct World {
    pub matcher: Matcher,
    pub tools: Vec<Spec>,
    pub house: Vec<Entity>,
    pub names: Names,
    pub room: &'static str,
    pub language: Language,
    /// What the classifier is taken to find, for words that are not otherwise read.
    pub kind: Kind,
}

/// Home Assistant's sentences, from the usual model folder.
pub fn find_published() {
    static FOUND: std::sync::Once = std::sync::Once::new();
    let fetch = || {
        let folder = antiphon_config::Config::default().models.dir;
        tokio::runtime::Runtime::new().unwrap().block_on(crate::fetch_sentences(&folder)).unwrap();
    };
    FOUND.call_once(|| std::thread::spawn(fetch).join().unwrap());
}

impl World {
    pub fn new() -> Self {
        find_published();
        let entity = |line: &str| {
            let fields: Vec<_> = line.trim().split(',').map(str::to_owned).collect();
            let given = |at: usize| Some(fields[at].clone()).filter(|field| !field.is_empty());
            Entity {
                id: fields[0].clone(),
                name: fields[1].clone(),
                area: given(2),
                floor: given(3),
                state: fields[4].clone(),
                attributes: given(5)
                    .map(|class| ("device_class".into(), class.into()))
                    .into_iter()
                    .collect(),
                ..Entity::default()
            }
        };
        let house: Vec<_> = HOUSE.lines().map(entity).collect();
        let tools = RULE_SETS.iter().flat_map(|set| set.reads.iter().chain(set.acts)).copied();
        Self {
            matcher: Matcher::new(&[], RULE_SETS, true).unwrap(),
            tools: tools.map(|name| Spec::new(name, "", json!({}))).collect(),
            names: Names::of(&house, Language::ENGLISH),
            house,
            room: "",
            language: Language::ENGLISH,
            kind: Kind::Talk,
        }
    }

    /// As it is when freshly installed.
    pub fn bare() -> Self {
        let mut world = Self { house: Vec::new(), names: Names::default(), ..Self::new() };
        world.tools.retain(|tool| !tool.name.starts_with("home_") && tool.name != "get_weather");
        world
    }

    pub fn speaking(self, code: &str) -> Self {
        let language = Language::of(code);
        Self { language, names: Names::of(&self.house, language), ..self }
    }

    pub fn with_phrases(mut self, phrases: Value, tools: Vec<Spec>) -> Self {
        let phrases: Vec<Phrase> = serde_json::from_value(phrases).unwrap();
        self.matcher = Matcher::new(&phrases, RULE_SETS, true).unwrap();
        self.tools.extend(tools);
        self
    }

    pub fn in_scene<T>(&self, then: impl FnOnce(&Matcher, &Scene) -> T) -> T {
        let (tools, today) = (Vec::from_iter(&self.tools), jiff::civil::date(2026, 6, 15));
        let Self { house, names, room, .. } = self;
        let scene = Scene {
            tools: &tools,
            house,
            names,
            room,
            today,
            language: self.language,
            last_calls: &[],
            time: jiff::civil::time(12, 0, 0, 0),
            earlier: &[],
            pending: &[],
        };
        then(&self.matcher, &scene)
    }

    pub fn hear(&self, turns: &str) -> String {
        in_short(self.intent(turns))
    }

    /// Turns are separated by " / ", and the last one counts. Our reply may follow a " >> ".
    pub fn intent(&self, turns: &str) -> Option<Intent> {
        let mut last: Option<Intent> = None;
        let mut earlier = Vec::new();
        for turn in turns.split(" / ") {
            let (text, reply) = turn.split_once(" >> ").unwrap_or((turn, ""));
            let last_calls = &Vec::from_iter(last.iter().flat_map(Intent::calls).cloned());
            let follow_up = last.as_ref().and_then(Intent::follow_up);
            last = self.in_scene(|matcher, scene| {
                let scene = &Scene { last_calls, earlier: &earlier, ..*scene };
                let intent = matcher.recognize(text, follow_up, scene);
                intent.or_else(|| matcher.of_kind(self.kind, text, scene))
            });
            let calls = last.iter().flat_map(Intent::calls).cloned().collect();
            earlier.insert(0, Exchange { asked: text.into(), replied: reply.into(), calls });
        }
        last
    }

    /// Each line is `utterance | another => outcome`. An outcome ending in `…` is a prefix.
    pub fn check(&self, table: &str) {
        let mut faults = Vec::new();
        for line in table.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (texts, wanted) = line.split_once(" => ").unwrap();
            for text in texts.split(" | ") {
                let got = self.hear(text);
                if !wanted.strip_suffix('…').map_or(got == wanted, |start| got.starts_with(start))
                {
                    faults.push(format!("{text:?} gave `{got}`, not `{wanted}`"));
                }
            }
        }
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    }
}

/// A call is its name and its arguments' values, in the order of their names.
pub fn in_short(intent: Option<Intent>) -> String {
    fn values(value: &Value) -> Vec<String> {
        match value {
            Value::Object(fields) => {
                let fields = std::collections::BTreeMap::from_iter(fields);
                fields.into_values().flat_map(values).collect()
            }
            Value::Array(items) => items.iter().flat_map(values).collect(),
            Value::String(text) => vec![text.clone()],
            other => vec![other.to_string()],
        }
    }
    match intent {
        None => "chat".into(),
        Some(Intent::Call(call)) => {
            [vec![call.name.clone()], values(call.arguments())].concat().join(" ")
        }
        Some(Intent::Doubt(call)) => {
            format!("doubt {}", in_short(Some(Intent::Call(call))))
        }
        Some(Intent::Say(words)) => format!("say {words}"),
        Some(Intent::Ask { question, .. }) => format!("ask {question}"),
        Some(Intent::Unable(reason)) => format!("unable {reason}"),
        Some(Intent::Off(tool)) => format!("off {tool}"),
        Some(Intent::Several(parts)) => {
            Vec::from_iter(parts.into_iter().map(|part| in_short(Some(part)))).join(" + ")
        }
    }
}
