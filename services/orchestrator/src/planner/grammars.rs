//! Each conversation's grammar. It is made and kept fresh off the turn's path, and served on the bus.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use antiphon_bus::{Bus, grammar, subject};
use antiphon_config::Config;
use antiphon_dialogue::Expected;
use antiphon_intents::{Matcher, Scene, Stock};
use antiphon_language::{
    Language,
    grammar::{Ending, Sayable},
};
use antiphon_proto::{GrammarRequest, RecognizeRequest, Tool};
use antiphon_skills::names_of;
use futures::StreamExt;
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::{sync::Notify, task::spawn_blocking, time::timeout};

use super::{Planner, spec};

/// Fewer than a recogniser keeps.
const MAX_KEPT: usize = 6;
/// A name that changes, or a replica that starts, is caught up with this soon.
const CHECK_EVERY: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Grammars {
    /// The last to be asked for is first. Each has no grammar until its first is made.
    kept: Mutex<VecDeque<(Key, Option<Arc<Made>>)>>,
    check_now: Notify,
}

/// Conversations that have these in common share a grammar.
#[derive(Clone, PartialEq)]
struct Key {
    language: Language,
    wake_phrase: Option<String>,
    /// Those that a phrase calls.
    client_tools: Vec<Tool>,
}

struct Made {
    matcher: Arc<Matcher>,
    stock: Stock,
    sayable: Sayable,
    /// Both are empty if it is too large to send.
    bytes: Vec<u8>,
    hash: String,
}

impl Grammars {
    /// What the templates for a client with these tools say of some words, which are without any
    /// wake phrase.
    pub fn ending(
        &self,
        text: &str,
        language: Language,
        tools: &[Tool],
        matcher: &Matcher,
    ) -> Ending {
        let called = called_by_phrases(tools, matcher);
        let made = self.find(|key, _| key.language == language && key.client_tools == called);
        made.map_or(Ending::NoCommand, |made| made.sayable.ending(text))
    }

    fn find(&self, fits: impl Fn(&Key, &Made) -> bool) -> Option<Arc<Made>> {
        let kept = self.kept.lock();
        kept.iter().find_map(|(key, made)| made.as_ref().filter(|made| fits(key, made))).cloned()
    }

    fn want(&self, key: Key) -> Option<Arc<Made>> {
        let mut kept = self.kept.lock();
        let known = kept.iter().position(|(it, _)| *it == key).and_then(|at| kept.remove(at));
        kept.push_front(known.unwrap_or((key, None)));
        kept.truncate(MAX_KEPT);
        kept[0].1.clone()
    }
}

impl Planner {
    /// Has a device's grammar made before it speaks.
    pub fn expect(&self, expected: &Expected) {
        self.grammar_for(expected);
        self.check_grammars();
    }

    /// For when a name may have changed, such as a timer's.
    pub fn check_grammars(&self) {
        self.grammars.check_now.notify_one();
    }

    /// Tells the recogniser what may be said. It never waits for a grammar to be made.
    pub fn prime(&self, request: &mut RecognizeRequest, expected: &Expected) {
        match self.grammar_for(expected) {
            Some(made) => {
                request.grammar.clone_from(&made.hash);
                request.key_terms = made.stock.key_terms(&expected.room);
            }
            None => self.check_grammars(),
        }
    }

    /// Makes those of the configured languages first, so that the first turn does not wait.
    pub async fn serve_grammars(
        self: &Arc<Self>,
        bus: &Bus,
        config: &Config,
    ) -> anyhow::Result<()> {
        let usual = config.languages().into_iter().chain([config.conversation.language.clone()]);
        for language in usual.map(|code| Language::of(&code)) {
            let wake_phrase = config.wake.phrase.clone();
            self.expect(&Expected { language, wake_phrase, ..Expected::default() });
        }
        let mut asked = bus.subscribe::<GrammarRequest>(subject::ASK_GRAMMAR).await?;
        self.refresh_grammars(bus).await;
        tokio::spawn(self.clone().keep_grammars(bus.clone()));
        let (planner, bus) = (self.clone(), bus.clone());
        tokio::spawn(async move {
            while let Some(request) = asked.next().await {
                let Some(reply_to) = request.reply_to else { continue };
                let made = planner.grammars.find(|_, made| made.hash == request.message.hash);
                let bytes = made.as_ref().map_or(&[][..], |made| &made.bytes);
                bus.publish(&reply_to, &grammar::part(bytes, &request.message), "").await;
            }
        });
        Ok(())
    }

    fn grammar_for(&self, expected: &Expected) -> Option<Arc<Made>> {
        let matcher = Some(self.matcher.lock().clone()).filter(|it| it.has_commands())?;
        self.grammars.want(Key {
            language: expected.language,
            wake_phrase: expected.wake_phrase.clone(),
            client_tools: called_by_phrases(&expected.client_tools, &matcher),
        })
    }

    async fn keep_grammars(self: Arc<Self>, bus: Bus) {
        loop {
            _ = timeout(CHECK_EVERY, self.grammars.check_now.notified()).await;
            self.refresh_grammars(&bus).await;
        }
    }

    async fn refresh_grammars(self: &Arc<Self>, bus: &Bus) {
        let kept = self.grammars.kept.lock().clone();
        let lists = self.toolbox.lists().all().await.map(|it| it.lists).unwrap_or_default();
        let lists = Vec::from_iter(lists.into_iter().map(|list| list.name));
        for (key, old) in kept {
            let (planner, lists) = (self.clone(), lists.clone());
            let refresh = move || planner.refresh_grammar(&key, lists, old);
            let Ok(hash) = spawn_blocking(refresh).await else { continue };
            bus.publish(subject::GRAMMAR, &GrammarRequest { hash, offset: 0 }, "").await;
        }
    }

    /// Makes it anew if what it is made from has changed. Returns its hash.
    fn refresh_grammar(&self, key: &Key, lists: Vec<String>, old: Option<Arc<Made>>) -> String {
        let (armed, matcher) = (self.toolbox.armed(), self.matcher.lock().clone());
        let client_tools = Vec::from_iter(key.client_tools.iter().map(spec));
        let tools = Vec::from_iter(client_tools.iter().chain(armed.specs()));
        let now = Timestamp::now().to_zoned_datetime(self.toolbox.zone(None));
        // A reminder's label is all of its text.
        let named = self.alarms.pending(&now).into_iter().filter(|it| it.kind != "reminder");
        if old.is_none() {
            let scene = Scene {
                tools: &tools,
                house: armed.house(),
                names: &names_of(armed.house(), key.language),
                room: "",
                today: now.date(),
                time: now.time(),
                language: key.language,
                last_calls: &[],
                earlier: &[],
                pending: &[],
            };
            // Words that no reader takes meet them all, and each builds its tables.
            matcher.recognize("It is late, so when does the ferry leave?", None, &scene);
        }
        let mut stock = matcher.stock(&tools, armed.house(), key.language);
        stock.labels.extend(named.map(|it| it.label).filter(|label| !label.is_empty()));
        stock.lists.extend(lists);
        stock.wake_phrase.clone_from(&key.wake_phrase);
        if let Some(old) =
            old.filter(|old| Arc::ptr_eq(&old.matcher, &matcher) && old.stock == stock)
        {
            return old.hash.clone();
        }
        let made = Arc::new(Made::of(matcher, stock));
        if let Some((_, kept)) = self.grammars.kept.lock().iter_mut().find(|(it, _)| it == key) {
            *kept = Some(made.clone());
        }
        made.hash.clone()
    }
}

fn called_by_phrases(tools: &[Tool], matcher: &Matcher) -> Vec<Tool> {
    tools.iter().filter(|tool| matcher.has_phrases_for(&tool.name)).cloned().collect()
}

impl Made {
    fn of(matcher: Arc<Matcher>, stock: Stock) -> Self {
        let sayable = matcher.sayable(&stock);
        // The first question has the most to work out.
        sayable.ending("");
        let bytes = sayable.to_bytes();
        if bytes.len() > grammar::MAX_BYTES {
            tracing::warn!("hearing without a grammar, since it is too large; expose fewer things");
            return Self { matcher, stock, sayable, bytes: Vec::new(), hash: String::new() };
        }
        Self { matcher, stock, sayable, hash: grammar::hash(&bytes), bytes }
    }
}

#[test]
fn a_command_ends_by_its_own_clients_grammar() {
    let phrases = serde_json::json!([{"tool": "gong", "say": ["ring the gong"]}]);
    let phrases: Vec<antiphon_config::Phrase> = serde_json::from_value(phrases).unwrap();
    let matcher = Arc::new(Matcher::new(&phrases, &[], false).unwrap());
    let [gong, other] = ["gong", "other"].map(|name| Tool { name: name.into(), ..Tool::default() });
    let (grammars, language) = (Grammars::default(), Language::ENGLISH);
    for client_tools in [vec![gong.clone()], Vec::new()] {
        let specs = Vec::from_iter(client_tools.iter().map(spec));
        let stock = matcher.stock(&Vec::from_iter(&specs), &[], language);
        let made = Arc::new(Made::of(matcher.clone(), stock));
        let key = Key { language, wake_phrase: None, client_tools };
        grammars.kept.lock().push_front((key, Some(made)));
    }
    let ending = |tools: &[Tool]| grammars.ending("Ring the", language, tools, &matcher);
    assert_eq!(ending(&[gong, other.clone()]), Ending::MustGoOn);
    assert_eq!(ending(&[other]), Ending::NoCommand);
}
