//! The answer to "Which list?" or "Which one?", which a tool asks once it has found several.

use antiphon_intents::{FollowUp, ask_back, call};
use antiphon_language::cues::Said;
use antiphon_tools::ToolCall;
use serde_json::json;

use super::{
    mention::{Mention, quote},
    order::answered,
    what::What,
};
use crate::lists::tools::{Deed, THE_ONLY_ONE};

/// None unless the call is about a list.
pub fn which_list(asked: &ToolCall) -> Option<FollowUp> {
    let (deed, asked) = (Deed::of(&asked.name)?, asked.clone());
    let question = ask_back("", move |answer, scene| {
        let (said, language) = (answered(answer)?, answer.language);
        let mut arguments = asked.arguments().clone();
        let named = Said::new(said, language).after(&["lists.towards"]);
        let named = quote(said, named.words())?;
        // "The camping one".
        let short = Said::new(named, language).without(&["lists.entries"]);
        let short = quote(named, short.words())?;
        let list = [named, short].iter().find_map(|it| Mention::read(it, language, scene, false));
        if let Some(list) = list {
            arguments["list"] = list.name?.into();
        } else {
            let what = What::read(short, language).filter(|it| it.is_short(language))?;
            match (what, deed) {
                (What::Things(item), Deed::Tick | Deed::Remove) => {
                    arguments["items"] = json!([item]);
                    arguments.as_object_mut()?.remove("position");
                }
                // The choices were the list's own items, in their order.
                (What::Position(at), _) if arguments["position"] == THE_ONLY_ONE => {
                    arguments["position"] = at.into();
                }
                _ => return None,
            }
        }
        call(&asked.name, arguments)
    });
    question.follow_up().cloned()
}
