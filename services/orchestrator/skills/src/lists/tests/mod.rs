//! Conversations from the matcher through the toolbox, on a real database.

mod conversations;
mod home_assistant;
mod languages;
mod requests;

use antiphon_intents::{FollowUp, Intent, Matcher, Names, Scene};
use antiphon_language::{
    Language,
    answers::{Answer, judge},
};
use antiphon_tools::{Caller, ToolCall};

use super::intents::answers::which_list;
use crate::{
    registry::RULE_SETS,
    tests::{
        bench::{Bench, until},
        world::{find_published, in_short},
    },
};

/// What one turn leaves for the next.
#[derive(Default)]
struct Standing {
    last_calls: Vec<ToolCall>,
    follow_up: Option<FollowUp>,
    /// A call that waits for a yes, with the subject of its own question.
    offered: Option<(ToolCall, Option<String>)>,
}

/// Each line is `words => reply`, and a reply that ends in `…` is a prefix. A question for a yes is
/// written `?action`. A blank line ends the conversation, and starts another.
pub async fn converse(bench: &Bench, caller: &Caller, script: &str) {
    find_published();
    let (matcher, language) = (Matcher::new(&[], RULE_SETS, true).unwrap(), caller.language);
    let (mut standing, mut faults) = (Standing::default(), Vec::new());
    for line in script.lines().map(str::trim) {
        let before = std::mem::take(&mut standing);
        let Some((text, wanted)) = line.split_once(" => ") else { continue };
        names_are_known(bench).await;
        let armed = bench.toolbox.armed();
        let (tools, names) = (Vec::from_iter(armed.specs()), Names::of(armed.house(), language));
        let scene = Scene {
            tools: &tools,
            house: armed.house(),
            names: &names,
            room: "",
            today: jiff::Timestamp::now().to_zoned_datetime(caller.zone()).date(),
            language,
            last_calls: &before.last_calls,
            time: Default::default(),
            earlier: &[],
            pending: &[],
        };
        let (intent, agreed) = match before.offered {
            Some((call, subject)) if judge(text, language) == Some(Answer::Yes) => {
                (Some(Intent::Call(call)), subject)
            }
            _ => (matcher.recognize(text, before.follow_up.as_ref(), &scene), None),
        };
        let mut said = Vec::new();
        for part in intent.map(Intent::into_parts).unwrap_or_default() {
            let caller = Caller { agreed: agreed.clone(), ..caller.clone() };
            said.push(carry_out(bench, part, caller, &mut standing).await);
        }
        let got = if said.is_empty() { "chat".into() } else { said.join(" ") };
        if !wanted.strip_suffix('…').map_or(got == wanted, |start| got.starts_with(start)) {
            faults.push(format!("{text:?} gave `{got}`, not `{wanted}`"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

async fn carry_out(bench: &Bench, intent: Intent, caller: Caller, next: &mut Standing) -> String {
    let (Intent::Call(call) | Intent::Doubt(call)) = &intent else {
        next.follow_up = intent.follow_up().cloned();
        return in_short(Some(intent));
    };
    let assessed = match bench.toolbox.armed().assess(call, caller.language) {
        Ok(assessed) => assessed,
        Err(refusal) => return refusal.spoken(caller.language),
    };
    if let Intent::Doubt(_) = intent {
        next.offered = Some((call.clone(), None));
        return format!("?{}", assessed.spoken_action);
    }
    let outcome = bench.toolbox.run(assessed, caller).await;
    if let Some(question) = outcome.question {
        next.offered = Some((call.clone(), Some(question.subject)));
        return format!("?{}", question.action);
    }
    next.last_calls.extend((!outcome.failed).then(|| call.clone()));
    next.follow_up = which_list(call).filter(|_| outcome.failed && outcome.content.ends_with('?'));
    outcome.spoken.unwrap_or(outcome.content)
}

async fn names_are_known(bench: &Bench) {
    let lists = bench.toolbox.lists().all().await.unwrap().lists;
    let own =
        Vec::from_iter(lists.into_iter().filter(|it| !it.is_home_assistant).map(|it| it.name));
    until(|| {
        let armed = bench.toolbox.armed();
        armed.specs().iter().any(|spec| spec.name == "list_add" && spec.names == own)
    })
    .await;
}

fn speaking(code: &str) -> Caller {
    Caller { language: Language::of(code), ..Caller::default() }
}

/// In a new household with no Home Assistant.
async fn alone(code: &str, script: &str) {
    converse(&Bench::with(|_, _| ()).await, &speaking(code), script).await;
}
