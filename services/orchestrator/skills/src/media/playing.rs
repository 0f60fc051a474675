//! What is done about a wish: a search, going on with what was paused, or a question.

use antiphon_intents::{Intent, Scene, ask_back};
use antiphon_language::grammar::Utterance;

use super::wish::{Phrase, STATION, Wish, words_of};
use crate::{
    house::{
        self,
        request::{Deed, Request, Target},
    },
    support::tagged::has,
};

/// A longer answer to "What would you like to hear?" is talk.
const MAX_ANSWER_TOKENS: usize = 16;

impl Wish {
    pub fn deed(&self) -> Deed {
        Deed::Play { query: self.query.clone(), class: self.class.clone() }
    }

    /// None if the words need not be about music, and nothing could play it.
    pub fn intent(self, scene: &Scene) -> Option<Intent> {
        if self.query.is_empty()
            && let Some(resumed) = self.resumed(scene)
        {
            return Some(resumed);
        }
        if !house::can_do(&self.deed(), scene) {
            return (self.has_a_cue || self.target != Target::default()).then(|| lack(scene));
        }
        let intent = house::resolve(&Request::new(self.deed(), self.target.clone()), scene)?;
        Some(if self.query.is_empty() && !intent.is_refusal() { self.ask(scene) } else { intent })
    }

    /// "Play some music" goes on with what a speaker there has paused, but not with a film.
    fn resumed(&self, scene: &Scene) -> Option<Intent> {
        let found = house::players_for(&Deed::Resume, &self.target, scene);
        let [player] = found[..] else { return None };
        let is_there = self.target != Target::default()
            || house::players_nearby(scene).any(|near| near.id == player.id);
        let is_meant = match self.class.as_deref() {
            None => player.text("device_class") != Some("tv"),
            Some(STATION) => player.text("media_channel").is_some(),
            Some(_) => false,
        };
        // The states here may be a second old.
        let was_just_paused = scene.last_calls.iter().any(|call| {
            call.arguments()["service"] == "media_player.media_pause"
                && house::things_of_call(call.arguments(), scene.house) == [player]
        });
        let target = Target { ids: vec![player.id.clone()], ..Target::default() };
        ((player.state == "paused" || was_just_paused) && is_there && is_meant)
            .then(|| house::resolve(&Request::new(Deed::Resume, target), scene))?
    }

    fn ask(self, scene: &Scene) -> Intent {
        let is_radio = self.class.as_deref() == Some(STATION);
        let question = if is_radio { "media.which_station" } else { "media.what_to_play" };
        ask_back(scene.language.line(question), move |answer: &Utterance, scene: &Scene| {
            if answer.asks() || answer.tokens().len() > MAX_ANSWER_TOKENS {
                return None;
            }
            let words = words_of(answer);
            let start =
                words.iter().position(|word| !word.is("filler start want") || word.is("lead"));
            let (phrase, target) = Phrase { said: answer, words: &words[start?..] }.placed(scene);
            if phrase.words.first()?.is("prose") && !has(phrase.words, "by") {
                return None;
            }
            let target = if target == Target::default() { self.target.clone() } else { target };
            let mut wish = Wish { has_a_cue: true, ..phrase.wish(target) };
            let kept = self.class.clone().filter(|class| class != "track");
            wish.class = wish.class.or(kept);
            // "Anything" leaves it to the player's search.
            if wish.query.is_empty() {
                let any = if is_radio { "media.any_station" } else { "media.any_music" };
                wish.query = scene.language.line(any);
            }
            wish.intent(scene)
        })
    }
}

/// What would enable it.
fn lack(scene: &Scene) -> Intent {
    if scene.tool(house::CONTROL).is_none() {
        return Intent::Off(house::CONTROL.into());
    }
    let has_a_player = scene.house.iter().any(|entity| entity.domain() == "media_player");
    let key = if has_a_player { "media.no_search" } else { "media.no_player" };
    Intent::Unable(scene.language.line(key))
}
