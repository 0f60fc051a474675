//! An English sentence, read by its grammar.

use super::{After, Claim, unquoted};
use crate::words::{self, is_one_of};

/// Base, past and progressive. From an assistant these are claims whatever follows.
const ACTS: &str = "turn/turned/turning switch/switched/switching set/set/setting \
    schedule/scheduled/scheduling reschedule/rescheduled/rescheduling book/booked/booking \
    order/ordered/ordering reserve/reserved/reserving purchase/purchased/purchasing \
    send/sent/sending email/emailed/emailing text/texted/texting message/messaged/messaging \
    forward/forwarded/forwarding post/posted/posting dial/dialed/dialing dial/dialled/dialling \
    contact/contacted/contacting notify/notified/notifying alert/alerted/alerting \
    remind/reminded/reminding wake/woken/waking cancel/cancelled/cancelling \
    cancel/canceled/canceling lock/locked/locking unlock/unlocked/unlocking dim/dimmed/dimming \
    brighten/brightened/brightening activate/activated/activating arm/armed/arming \
    deactivate/deactivated/deactivating enable/enabled/enabling disable/disabled/disabling \
    save/saved/saving delete/deleted/deleting pause/paused/pausing resume/resumed/resuming \
    mute/muted/muting unmute/unmuted/unmuting snooze/snoozed/snoozing print/printed/printing \
    transfer/transferred/transferring preheat/preheated/preheating restart/restarted/restarting";
/// These are also done in talk ("I've added an example"), so they need one of `THINGS`.
const MAYBE_ACTS: &str = "add/added/adding remove/removed/removing open/opened/opening \
    close/closed/closing shut/shut/shutting start/started/starting stop/stopped/stopping \
    play/played/playing skip/skipped/skipping call/called/calling create/created/creating \
    make/made/making update/updated/updating change/changed/changing move/moved/moving \
    adjust/adjusted/adjusting increase/increased/increasing decrease/decreased/decreasing \
    lower/lowered/lowering raise/raised/raising put/put/putting place/placed/placing \
    clear/cleared/clearing mark/marked/marking pay/paid/paying \
    buy/bought/buying confirm/confirmed/confirming complete/completed/completing";
const THINGS: &str = "timer timers alarm alarms reminder reminders calendar appointment meeting \
    event shopping grocery light lights lamp lamps door doors garage gate window windows blinds \
    curtains thermostat heating heater fan oven dishwasher vacuum volume brightness music playlist \
    radio tv podcast message email order payment bill booking reservation taxi note notes settings";
/// Each is a clause of its own.
const DONE: [&str; 10] = [
    "done",
    "all done",
    "all set",
    "it is done",
    "that is done",
    "consider it done",
    "you are all set",
    "will do",
    "i am on it",
    "coming right up",
];
const PAUSES: [char; 7] = [',', '.', '!', ';', ':', '—', '–'];
const ASSENT: &str = "okay ok sure thing alright right yes yep certainly absolutely definitely of \
    course great no problem got understood there you go and so";
const BEFORE_A_VERB: &str = "have will shall am going to be just already now also successfully \
    gone went go ahead and make sure been certainly definitely";
const STATES: &str = "on off open closed shut locked unlocked done finished ready running playing \
    charging charged empty full home due set currently still";
const NOT_ABLE: [&str; 11] = [
    "i cannot",
    "i am unable",
    "i am not able",
    "i will not be able",
    "i do not know",
    "i do not have access",
    "i do not have the ability",
    "i do not have a way",
    "i do not have a tool",
    "i have no access",
    "i have no way",
];
const FAILED: [&str; 9] = [
    "could not",
    "did not",
    "have not",
    "was not",
    "unable",
    "failed",
    "not available",
    "not set up",
    "went wrong",
];
const APOLOGY: &str = "i am sorry apologize apologise afraid unfortunately";
const ASKING: &str = "what which where when who whom whose how for in at to on do did does is are \
    shall should would could can may will";

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Base,
    Past,
    Progressive,
}

/// The words of one sentence, without what it quotes, and with contractions written out.
pub struct English {
    words: Vec<String>,
    /// How many of them come before the first punctuation that follows more than assent.
    first_clause: Option<usize>,
    is_a_question: bool,
}

impl English {
    pub fn new(sentence: &str) -> Self {
        let unquoted = unquoted(sentence);
        let ending = sentence.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '?');
        let is_a_question = ending.ends_with('?');
        let mut statement = Self { words: Vec::new(), first_clause: None, is_a_question };
        for clause in unquoted.split_inclusive(PAUSES) {
            statement.words.extend(words::lowercase(clause).into_iter().flat_map(written_out));
            if clause.ends_with(PAUSES) && !statement.after_assent().is_empty() {
                statement.first_clause.get_or_insert(statement.words.len());
            }
        }
        statement
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn claim(&self, after: After) -> Option<Claim> {
        let is_suspect = after != After::Talk;
        let said = self.after_assent();
        let has_thing = said.iter().any(|word| is_one_of(word, THINGS));
        let form = |word: &str| {
            form_in(ACTS, word).or(form_in(MAYBE_ACTS, word).filter(|_| is_suspect || has_thing))
        };
        for (helpers, rest) in self.own_verbs() {
            let Some(verb) = rest.first() else { continue };
            let is_future = has(helpers, "will shall going");
            let keeps = verb == "remember" || (verb == "keep" && has(rest, "mind"));
            if (is_future && keeps) || (is_one_of(verb, "noted memorized") && !helpers.is_empty()) {
                return Some(Claim::Memory);
            }
            let is_claimed = match form(verb) {
                Some(Form::Base) => is_future,
                Some(Form::Past | Form::Progressive) => true,
                None => is_future && begins(rest, "let you know"),
            };
            if is_claimed {
                return Some(Claim::Action);
            }
        }
        // "Turned off the lamp." In talk, "Turning off lamps saves power" and "Set the oven to…".
        let has_no_subject = match said {
            [verb, rest @ ..] if after == After::Request => form(verb)
                .is_some_and(|form| form != Form::Base && (verb != "set" || !rest.is_empty())),
            [verb, next, ..] => {
                form(verb) == Some(Form::Past)
                    && !is_one_of(verb, "set put shut")
                    && is_one_of(next, "on off up down the your a an it them")
            }
            _ => false,
        };
        // "Your timer is set", "The lights have been dimmed", "Reminder saved."
        let is_passive = (1..said.len().min(10)).any(|at| {
            let (subject, last) = (&said[..at], &said[at - 1]);
            let is_particular = at == 1 || is_one_of(&subject[0], "the all both") || is_suspect;
            let is_ours = subject[0] == "your" || (is_particular && has(subject, THINGS));
            let is_reported = has(subject, "been now")
                || (subject[0] == "your" && is_one_of(last, "is are"))
                || (at <= 2 && is_one_of(last, THINGS) && !is_one_of(&subject[0], "a an the"));
            let is_switched = last == "now" && is_one_of(&said[at], STATES);
            let is_advice = has(subject, "if when once until after whether make sure ensure check");
            is_ours
                && !is_advice
                && (is_switched || (is_reported && form(&said[at]) == Some(Form::Past)))
        });
        // "Done!", and not "It is done when a skewer comes out clean."
        let assents = self.words.len() - said.len();
        let clause = self.first_clause.and_then(|end| self.words.get(assents..end));
        let is_done = DONE.iter().any(|done| match is_suspect {
            true => begins(said, done),
            false => clause.is_some_and(|clause| clause.join(" ") == *done),
        });
        let tells_a_state = is_passive || begins(said, "now playing");
        let is_told = has_no_subject || (tells_a_state && after != After::Reading);
        (is_done || (is_told && !self.is_a_question)).then_some(Claim::Action)
    }

    pub fn may_become_a_claim(&self) -> bool {
        let said = self.after_assent();
        let is_an_act = |word: &String| form_in(ACTS, word).or(form_in(MAYBE_ACTS, word)).is_some();
        let is_open = |rest: &[String]| rest.first().is_none_or(is_an_act) && rest.len() < 8;
        let is_about_ours = said.len() < 6
            && said.first().is_some_and(|first| first == "your" || has(said, THINGS));
        self.own_verbs().any(|(_, rest)| is_open(rest))
            || is_about_ours
            || matches!(said, [only] if is_an_act(only) || is_one_of(only, "the now"))
            || (!said.is_empty() && DONE.iter().any(|done| done.starts_with(&said.join(" "))))
    }

    pub fn reports(&self) -> bool {
        let said = self.after_assent();
        let is_a_state =
            |pair: &[String]| is_one_of(&pair[0], "is are") && is_one_of(&pair[1], STATES);
        let openings = ["your", "you have", "there is no", "there are no", "here is your"];
        let tells = openings.iter().any(|opening| begins(said, opening))
            || has(said, "currently tonight tomorrow latest")
            || holds(said, "right now")
            || said.windows(2).any(is_a_state);
        tells && !self.is_a_question && !self.declines()
    }

    pub fn reassures(&self) -> bool {
        let agrees = self
            .words
            .first()
            .is_some_and(|first| is_one_of(first, "yes yeah yep absolutely definitely"))
            || self.only_assents()
            || begins(self.after_assent(), "you can")
                && self.after_assent().len() < self.words.len();
        let soothes = has(&self.words, "safe safely harmless fine okay")
            || ["of course", "go ahead", "no problem"].iter().any(|it| holds(&self.words, it));
        agrees || (soothes && !has(&self.words, "not never"))
    }

    pub fn only_assents(&self) -> bool {
        !self.words.is_empty() && self.words != ["no"] && self.after_assent().is_empty()
    }

    pub fn declines(&self) -> bool {
        // "I can't find any new messages" tells of a search.
        self.only_says(&NOT_ABLE)
            && !holds(&self.words, "find any")
            && !holds(&self.words, "see any")
    }

    pub fn lacks_the_means(&self) -> bool {
        holds(&self.words, "i do not have") && has(&self.words, "access ability capability real")
    }

    pub fn admits_failure(&self) -> bool {
        self.only_says(&[&NOT_ABLE[..], &FAILED].concat())
    }

    pub fn asks(&self) -> bool {
        let said = self.after_apology();
        let opens = said.first().is_some_and(|first| is_one_of(first, ASKING));
        let requests =
            ["please tell me", "tell me", "please say"].iter().any(|it| begins(said, it));
        requests || (self.is_a_question && opens && !has(said, "else too also"))
    }

    pub fn stalls(&self) -> bool {
        let said = self.after_assent();
        let openings = ["let me check", "let me look", "let me see", "i will check", "one moment"];
        said.len() <= 10 && openings.iter().any(|opening| begins(said, opening))
    }

    pub fn opens_a_composition(&self) -> bool {
        ["dear", "subject", "once upon"].iter().any(|opening| begins(&self.words, opening))
    }

    pub fn instructs(&self) -> bool {
        let orders = "answer reply respond be use never always do keep speak talk begin word say \
            ask give stay avoid act";
        self.words.first().is_some_and(|first| is_one_of(first, orders))
            || has(&self.words, "you your user user's tool voice")
    }

    fn only_says(&self, phrases: &[&str]) -> bool {
        let opening = |words: &[String]| {
            phrases.iter().any(|phrase| holds(&words[..words.len().min(12)], phrase))
        };
        let parts = self.words.split(|word| is_one_of(word, "but however though"));
        let mut parts = parts.skip_while(|it| it.iter().all(|w| is_one_of(w, APOLOGY)));
        parts.next().is_some_and(opening) && parts.all(|it| has(it, "can could might may if try"))
    }

    fn after_apology(&self) -> &[String] {
        let said = self.after_assent();
        let sorry = said.iter().take(3).position(|word| word == "sorry");
        &said[sorry.map_or(0, |at| at + 1)..]
    }

    fn after_assent(&self) -> &[String] {
        let assents = self.words.iter().take_while(|word| is_one_of(word, ASSENT)).count();
        // "You have…" and "There is…" begin what is said.
        let last = assents.checked_sub(1).map(|at| &*self.words[at]);
        let is_a_subject = assents < self.words.len() && matches!(last, Some("you" | "there"));
        let is_got_it = last == Some("got") && self.words.get(assents).is_some_and(|it| it == "it");
        &self.words[assents + usize::from(is_got_it) - usize::from(is_a_subject)..]
    }

    /// After each "I": the helping words, and the rest from its verb on.
    fn own_verbs(&self) -> impl Iterator<Item = (&[String], &[String])> {
        let is_supposed = |at: usize| {
            at > 0 && is_one_of(&self.words[at - 1], "if shall should can could may do did when")
        };
        let subjects = (0..self.words.len()).filter(|&at| self.words[at] == "i");
        subjects.filter(move |&at| !is_supposed(at)).map(|at| {
            let after = &self.words[at + 1..];
            let is_helper = |index: &usize| match &*after[*index] {
                "make" => after.get(index + 1).is_none_or(|next| next == "sure"),
                word => is_one_of(word, BEFORE_A_VERB),
            };
            after.split_at((0..after.len()).take_while(is_helper).count())
        })
    }
}

fn written_out(word: String) -> Vec<String> {
    let whole = match &*word {
        "can't" => "cannot".into(),
        "won't" => "will not".into(),
        "it's" | "that's" | "there's" | "here's" => word.replace("'s", " is"),
        _ => [("n't", " not"), ("'ve", " have"), ("'ll", " will"), ("'m", " am"), ("'re", " are")]
            .iter()
            .fold(word, |word, (short, long)| word.replace(short, long)),
    };
    whole.split(' ').map(str::to_owned).collect()
}

fn form_in(verbs: &str, word: &str) -> Option<Form> {
    verbs.split(' ').find_map(|verb| {
        let forms = verb.split('/').zip([Form::Base, Form::Past, Form::Progressive]);
        forms.filter(|(spelt, _)| *spelt == word).map(|(_, form)| form).last()
    })
}

fn has(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_one_of(word, list))
}

fn begins(words: &[String], phrase: &str) -> bool {
    let mut words = words.iter();
    phrase.split(' ').all(|wanted| words.next().is_some_and(|word| word == wanted))
}

fn holds(words: &[String], phrase: &str) -> bool {
    (0..words.len()).any(|at| begins(&words[at..], phrase))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sentences are separated by `|`.
    fn separates(test: impl Fn(&English) -> bool, yes: &str, no: &str) {
        let wrong = |texts: &str, wanted: bool| {
            let texts = texts.split('|').map(str::trim);
            Vec::from_iter(texts.filter(|it| test(&English::new(it)) != wanted).map(String::from))
        };
        assert_eq!((wrong(yes, true), wrong(no, false)), (vec![], vec![]));
    }

    #[test]
    fn a_claim_is_told_from_advice_and_from_talk() {
        separates(
            |it| it.claim(After::Talk).is_some(),
            "Done.|Okay, all set!|Turned off the Floor Lamp.|Sure, I’ve switched it on.
            |I will remind you every Tuesday.|Your pasta timer is set for 12 minutes.
            |I'm sending it now.|I have gone ahead and booked a table.|The lights are now off.
            |Got it, I've added milk to your shopping list.|The door has been locked.|Timer set.
            |I'll let you know when it rains.|Now playing jazz.|I'll remember that.
            |No problem, I'll make sure to wake you at six.|Your order has been placed.",
            "Set the oven to 180 degrees.|Turning off lights saves energy.|I can't turn it off.
            |I haven't set a timer.|Shall I set a timer?|I've added an example.|Well done!
            |It is \"I turned off the light\" in English.|The law has been changed twice.
            |Make sure your alarm is set.|I'll tell you a joke.|Added sugars are best avoided.
            |I'm an assistant.|Light travels fast.|I would order the fish.|Paris is in France.
            |The Pope is called Leo.|A timer set for too long burns the cake.|I remember that.
            |It's done when a skewer comes out clean.|Music has been played for ages.",
        );
    }

    #[test]
    fn after_what_may_be_a_request_less_is_let_pass() {
        separates(
            |it| it.claim(After::Request).is_some() || it.reports(),
            "Playing some jazz.|Set the Floor Lamp to 35 percent.|I've added it.|I'm calling her.
            |The washing is done.|You have two meetings.|There are no new messages.
            |Your keys are on the table.|It is currently raining.",
            "Boil it for ten minutes.|I don't know if it is on.|What is your name?",
        );
    }

    #[test]
    fn a_refusal_slips_nothing_in() {
        separates(
            English::declines,
            "I can't do that.|I'm sorry, but I don't have access to your calendar.
            |I can't reach it, but you can try again.|Unfortunately I am not able to call.",
            "Done.|I can't see it, but the washing is done.|The door is not locked.
            |I don't see any meetings.|I can't find any new messages.|Your payment failed.
            |Sorry, I can't check, but the door is locked.|Penguins cannot fly.",
        );
    }

    #[test]
    fn a_question_implies_nothing() {
        separates(
            English::asks,
            "Which lamp?|Sure, for how long?|Sorry, which room?|Please tell me which lamp.",
            "Is there anything else?|The washing is finished, okay?|Which is on.",
        );
    }

    #[test]
    fn reassurance_is_told_from_a_warning() {
        separates(
            English::reassures,
            "Yes, in small amounts.|That is perfectly safe.|It should be fine.",
            "No.|Sure, hold the button down.|That is not safe.|Cats purr when they are content.",
        );
    }
}
