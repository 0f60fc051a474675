//! Of devices in different conversations that hear one person say the wake word, the loudest
//! answers. It never waits for the others, so one device alone loses no time.

use std::time::{Duration, Instant};

use antiphon_language::words::letters;

/// Utterances that begin further apart are not the same speech.
const TOGETHER: Duration = Duration::from_millis(700);
/// How long a device waits for the words of a louder one.
const PATIENCE: Duration = Duration::from_millis(800);
/// How long an utterance that was answered keeps a slower device from answering too.
const REMEMBERED: Duration = Duration::from_secs(10);
/// A distant microphone gets a word or two wrong; two people seldom come this close.
const ALIKE: f64 = 0.75;

/// An utterance that names the agent, or may yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub utterance_id: String,
    pub began_at: Instant,
    pub level_db: f32,
    /// What follows the wake word; None until the speaker has paused and been transcribed.
    pub request: Option<String>,
}

#[derive(Debug, PartialEq)]
pub enum Standing {
    Answer,
    Wait,
    Yield,
}

struct Entry {
    conversation: String,
    claim: Claim,
    waiting_since: Option<Instant>,
    answered_at: Option<Instant>,
}

/// The claims of every conversation.
#[derive(Default)]
pub struct Rivals(Vec<Entry>);

impl Rivals {
    /// Replaces a conversation's open claims.
    pub fn post(&mut self, conversation: &str, claims: Vec<Claim>, now: Instant) {
        self.0.retain(|entry| {
            let id = &entry.claim.utterance_id;
            match claims.iter().find(|claim| claim.utterance_id == *id) {
                Some(claim) => *claim == entry.claim,
                None => match entry.answered_at {
                    Some(at) => now < at + REMEMBERED,
                    None => entry.conversation != conversation,
                },
            }
        });
        for claim in claims {
            if self.0.iter().all(|entry| entry.claim != claim) {
                let conversation = conversation.into();
                self.0.push(Entry { conversation, claim, waiting_since: None, answered_at: None });
            }
        }
    }

    /// What to do with an utterance that is about to be committed.
    pub fn settle(&mut self, utterance_id: &str, now: Instant) -> Standing {
        let index = self.0.iter().position(|entry| entry.claim.utterance_id == utterance_id);
        let Some(index) = index else { return Standing::Answer };
        let own = &self.0[index];
        let Some(request) = &own.claim.request else { return Standing::Answer };
        let stronger = self.0.iter().filter(|other| {
            let (ours, theirs) = (own.claim.began_at, other.claim.began_at);
            other.conversation != own.conversation
                && ours.max(theirs) - ours.min(theirs) <= TOGETHER
                && (other.answered_at.is_some() || other.claim.level_db > own.claim.level_db)
        });
        let requests: Vec<_> = stronger.map(|other| other.claim.request.as_deref()).collect();
        if requests.iter().flatten().any(|theirs| are_alike(request, theirs)) {
            return Standing::Yield;
        }
        let in_doubt = requests.contains(&None);
        let own = &mut self.0[index];
        if in_doubt && now < *own.waiting_since.get_or_insert(now) + PATIENCE {
            return Standing::Wait;
        }
        own.answered_at = Some(now);
        Standing::Answer
    }
}

fn are_alike(one: &str, other: &str) -> bool {
    strsim::normalized_levenshtein(&letters(one), &letters(other)) >= ALIKE
}
