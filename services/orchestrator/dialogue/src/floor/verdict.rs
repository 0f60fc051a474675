//! What a transcript means for the conversation.

use antiphon_language::{Language, signs, wake, words};
use antiphon_messages::{Transcript, Utterance, commit_request::Outcome};

use crate::rings::words::is_for_a_ring;

/// A brief sound that the recogniser itself doubts this much came from a noise. Cutting a
/// reply off takes more certainty than starting one. So does a phrase, since the later words of one
/// that is made up follow from its first.
const DOUBTFUL: f32 = 0.1;
const SOMEWHAT_DOUBTFUL: f32 = 0.25;
const BRIEF_MS: u32 = 1000;
const MOST_GARBLED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// A turn, with the words to answer.
    Request(String),
    /// A turn that only asks for silence.
    Hush,
    /// The wake phrase and nothing else.
    Summons,
    Dismiss(Reason),
    /// A turn that could not be transcribed.
    Failure(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    NoWords,
    Unclear,
    Echo,
    Hesitation,
    Acknowledgement,
    NoWakePhrase,
    NotItsTurn,
    Outbid,
}

impl Reason {
    pub fn text(self) -> &'static str {
        match self {
            Self::NoWords => "no words",
            Self::Unclear => "unclear sound",
            Self::Echo => "echo of the reply",
            Self::Hesitation => "hesitation",
            Self::Acknowledgement => "acknowledgement",
            Self::NoWakePhrase => "no wake phrase",
            Self::NotItsTurn => "another device has the floor",
            Self::Outbid => "another device is answering",
        }
    }
}

impl Verdict {
    /// What capture is told with the commit.
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Dismiss(Reason::NoWords | Reason::Unclear | Reason::Echo) => Outcome::FalseAlarm,
            Self::Dismiss(Reason::Outbid) => Outcome::Elsewhere,
            Self::Dismiss(_) | Self::Summons => Outcome::Ignored,
            Self::Request(_) | Self::Hush | Self::Failure(_) => Outcome::Unspecified,
        }
    }
}

/// How things stood when an utterance began.
#[derive(Clone, Debug, Default)]
pub struct Circumstances {
    pub language: Language,
    /// A reply was open.
    pub over_reply: bool,
    /// That reply had just asked something.
    pub asked: bool,
    /// What the microphone may have picked up from a loudspeaker.
    pub playing: String,
    /// All of a reply that asks for consent, while that may still be in the air.
    pub asking_consent: String,
    /// Its question had been heard to the end.
    pub question_heard: bool,
    pub wake_phrase: Option<String>,
    pub asleep: bool,
    /// An alarm or a timer was ringing, in a round or between two.
    pub ringing: bool,
}

/// Clear enough to act on as consent.
pub fn is_clear(transcript: &Transcript) -> bool {
    transcript.confidence.is_none_or(|sure| sure >= DOUBTFUL)
}

pub fn judge(transcript: &Transcript, utterance: &Utterance, was: &Circumstances) -> Verdict {
    let (text, language) = (transcript.text.trim(), was.language);
    let words = words::count(text);
    if words == 0 {
        return Verdict::Dismiss(Reason::NoWords);
    }
    if utterance.deliberate {
        return Verdict::Request(text.into());
    }
    // A short answer often repeats the question's own words: "the blue one".
    let may_answer = was.asked && words <= 3;
    // Where consent is at stake, even one word may be our own.
    let ours = signs::could_be_echo(text, &was.asking_consent);
    if ours || (!may_answer && signs::is_echo(text, &was.playing)) {
        return Verdict::Dismiss(Reason::Echo);
    }
    let addressed = match &was.wake_phrase {
        _ if !utterance.wake_word.is_empty() => {
            Some(wake::request_after_sound(&utterance.wake_word, text, language))
        }
        Some(phrase) if transcript.addressed => {
            Some(wake::request_after_sound(phrase, text, language))
        }
        Some(phrase) => wake::request_with(phrase, text, language),
        None => None,
    };
    let request = addressed.unwrap_or(text);
    let replies = was.asked && signs::is_yes_or_no(request, language);
    let brief = words <= 2 || utterance.voiced_ms < BRIEF_MS;
    let doubtful = if was.over_reply || words > 2 { SOMEWHAT_DOUBTFUL } else { DOUBTFUL };
    let is_for_the_ring = was.ringing && is_for_a_ring(request, language);
    match addressed {
        Some("") => Verdict::Summons,
        // A timer may have any word for its name.
        _ if is_for_the_ring && signs::could_be_echo(text, &was.playing) => {
            Verdict::Dismiss(Reason::Echo)
        }
        _ if is_for_the_ring && is_clear(transcript) => Verdict::Request(request.into()),
        None if was.asleep => Verdict::Dismiss(Reason::NoWakePhrase),
        // A canceller that has heard only bells lets the words after them through, garbled.
        None if was.ringing && !was.playing.is_empty() && words <= MOST_GARBLED => {
            Verdict::Dismiss(Reason::Unclear)
        }
        _ if replies => Verdict::Request(request.into()),
        _ if was.over_reply && signs::is_stop(request, language) => Verdict::Hush,
        Some(_) => Verdict::Request(request.into()),
        None if was.over_reply && signs::is_acknowledgement(text, language) => {
            Verdict::Dismiss(Reason::Acknowledgement)
        }
        None if signs::is_hesitation(text, language) => Verdict::Dismiss(Reason::Hesitation),
        None if brief && transcript.confidence.is_some_and(|sure| sure < doubtful) => {
            Verdict::Dismiss(Reason::Unclear)
        }
        None => Verdict::Request(text.into()),
    }
}
