//! What a turn of ordinary talk needs in its prompt. Signs in the words add up to scores.

use antiphon_language::{JOINERS, PADDING, SMALL, tokenize};

/// The best score must reach this, and lead the next by `MARGIN`, to be sure.
const CONFIDENT: u32 = 60;
const MARGIN: u32 = 20;
const MAX_SCORED_BYTES: usize = 2000;

/// Phrases separated by `|`, and what any of them adds to the score.
type Signs = &'static [(&'static str, u32)];

/// Only someone who wants the agent to look says these.
const LOOK: &str = "do you see|can you see|are you seeing|look at this|look at that|look at me\
    |take a look|have a look|am i holding|am i wearing|am i showing|am i pointing|am i looking at\
    |on my screen|on the screen|in front of you|in front of me|how do i look|this picture\
    |this image|this photo|how many fingers";
/// Here "see" and "look" take no eyes.
const FIGURES_OF_SPEECH: &str = "see what i|see why|see how|see that|see my point|see the point\
    |see yourself|see the difference|see the problem|see it as|see any reason|see a way|look into";
const VIEW: Signs = &[
    (LOOK, 80),
    ("page|paragraph|figure|diagram|chart|table|equation|picture|image|photo|screen|camera", 40),
    ("label|sign|slide|window|tab|error|shirt|room|behind me", 20),
    ("this|these|here|that", 25),
    ("what is this|what is that|what are these|who is this|who is that|this say|read this", 40),
    ("describe this|describe what|what color is|what color are|how many people|this 1", 40),
    ("the picture|the image|the photo|the screen|the camera|the frame|the scene|behind me", 40),
    ("left|right|top|bottom|corner|middle|color|wearing|holding|look|looks", 20),
    ("read|describe|summarize|summarise|identify|translate|count|see|happening|going on", 20),
];
const DEFINITION: Signs = &[
    ("define|definition of|meaning of the word|meaning of the term|what is meant by", 90),
    ("what does", 40),
    ("mean|stand for", 45),
    ("what is a|what is an", 40),
];
/// These lean on what was said or shown, so the turn does not stand alone.
const LEANING: &str = "it|that|this|these|those|they|them|he|she|his|her|their|you|your|i|my|we\
    |again|also|too|then|there|here|instead|other|last|earlier|same|and|so|but";
const NOTES: &str = "my notes|my note|our notes|my notebook|my vault|i wrote|i noted|i jotted";
const PLEASANTRIES: &str = "hi hello hey thanks thank bye goodbye good morning evening night okay \
    yes yeah no great cool nice very much";
const CAPS: [(&str, u32); 3] = [
    ("in 1 sentence|in a sentence|in a single sentence|in a word|in 1 word|yes or no", 1),
    ("in 2 sentences|briefly|be brief|concisely|in short|short answer|keep it short|quickly", 2),
    ("in 3 sentences", 3),
];
const AT_LENGTH: &str = "in detail|in depth|at length|step by step|example|examples";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// A word's meaning, which needs nothing else.
    Definition,
    /// Something in front of the camera or on the screen.
    View,
    Conversation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Route {
    pub subject: Subject,
    /// Otherwise a model's opinion is worth having.
    pub is_sure: bool,
    wants_notes: bool,
    is_pleasantry: bool,
    cap: Option<u32>,
    is_at_length: bool,
}

impl Route {
    /// With no image to hand, only a plain request to look is about the view.
    pub fn of(text: &str, has_image: bool) -> Self {
        let words = tokenize(&text[..text.floor_char_boundary(MAX_SCORED_BYTES)]);
        let spaced = words.iter().fold(" ".to_owned(), |all, word| all + &word.letters + " ");
        let has = |phrases: &str| {
            phrases.split('|').any(|phrase| {
                let first = phrase.split(' ').next().unwrap_or_default();
                words.iter().any(|word| word.letters == first)
                    && spaced.contains(&format!(" {phrase} "))
            })
        };
        let score =
            |signs: Signs| signs.iter().filter(|sign| has(sign.0)).map(|sign| sign.1).sum::<u32>();
        let is_looking =
            has(LOOK) && words.len() <= 10 && !has("if|when|i will|i can|from|at night|yourself");
        let view = match has_image || is_looking {
            true if !has(FIGURES_OF_SPEECH) => score(VIEW),
            _ => 0,
        };
        let definition = if has(LEANING) { 0 } else { score(DEFINITION) };
        let (subject, best, next) = match view >= definition {
            true => (Subject::View, view, definition),
            false => (Subject::Definition, definition, view),
        };
        let is_clear = best >= CONFIDENT && best - next >= MARGIN;
        Self {
            subject: if is_clear { subject } else { Subject::Conversation },
            is_sure: is_clear || best < CONFIDENT / 2,
            wants_notes: has(NOTES),
            is_pleasantry: words.iter().all(|word| word.is(PLEASANTRIES) || word.is("you")),
            cap: CAPS.iter().find(|(phrases, _)| has(phrases)).map(|(_, most)| *most),
            is_at_length: has(AT_LENGTH),
        }
    }

    pub fn about(self, subject: Subject) -> Self {
        Self { subject, is_sure: true, ..self }
    }

    pub fn needs_image(&self) -> bool {
        self.subject == Subject::View
    }

    pub fn needs_history(&self) -> bool {
        self.subject != Subject::Definition
    }

    pub fn needs_memory(&self) -> bool {
        self.subject != Subject::Definition && !self.is_pleasantry
    }

    pub fn needs_notes(&self) -> bool {
        self.wants_notes
    }

    pub fn max_sentences(&self) -> Option<u32> {
        self.cap.or((self.subject == Subject::Definition && !self.is_at_length).then_some(2))
    }
}

/// The words of a question that are worth searching the notes for.
pub fn topic(text: &str) -> String {
    let asking = "notes note notebook vault wrote noted jotted down according based did say says \
        tell where when why from was were have";
    let words = tokenize(&text[..text.floor_char_boundary(MAX_SCORED_BYTES)]);
    let telling = words
        .iter()
        .filter(|word| ![PADDING, SMALL, JOINERS, asking].iter().any(|list| word.is(list)));
    Vec::from_iter(telling.map(|word| &text[word.span.clone()])).join(" ")
}
