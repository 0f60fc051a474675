//! Free wording that asks for a new alarm or reminder.

use std::ops::Range;

use antiphon_intents::{Intent, Pending, Scene};
use antiphon_language::{
    cues::Said,
    grammar::{Utterance, tokens},
    times::{self, When},
};

use super::{
    Care,
    cues::{Cue, Cues, cut_out, joined},
    subject::own_words,
};
use crate::spoken_of::lacks_its_day;
use crate::timers::{
    intents::{
        reminders::Draft,
        slots::{MAX_LABEL_WORDS, is_the_houses},
    },
    label::past,
};

/// With no verb before it, a noun asks for a new one if it is one thing: "alarm for six".
pub fn is_wanted(cues: &Cues, noun: &Range<usize>) -> bool {
    let has_a_clock = || times::scan(cues.utterance).is_some_and(|it| it.when.clock.is_some());
    let is_first =
        tokens(cues.utterance.text).first().is_some_and(|it| it.span.start == noun.start);
    let is_one = !cues.has(Cue::Many) && (is_first || cues.has(Cue::New));
    !cues.utterance.asks() && !cues.has(Cue::List) && (is_one || has_a_clock())
}

/// "Nudge me at six about the bins", "I want to be up by seven".
pub fn by_verb(cues: Cues, verb: Range<usize>, scene: &Scene, care: Care) -> Option<Intent> {
    let is = |cue| cues.all(&[cue]).any(|span| span == verb);
    let is_an_order = !is(Cue::Rising) || cues.has(Cue::Set);
    match is(Cue::Waking) || is(Cue::Rising) {
        true => alarm(cues, verb, is_an_order, scene, care),
        false => reminder(cues, verb, true, scene, care),
    }
}

pub fn by_noun(cues: Cues, noun: Range<usize>, scene: &Scene, care: Care) -> Option<Intent> {
    let is_an_order = cues.has_any(&[Cue::Set, Cue::Make]);
    // "Set a reminder, I need to wake up at five".
    let is_to_wake = cues.has_any(&[Cue::Waking, Cue::Rising])
        && cues
            .unknown(0..cues.utterance.text.len(), &spans(&times::mentions(cues.utterance)))
            .is_empty();
    match is_to_wake || cues.all(&[Cue::Alarm]).any(|span| span == noun) {
        true => alarm(cues, noun, is_an_order, scene, care),
        false => reminder(cues, noun, is_an_order, scene, care),
    }
}

fn alarm(
    mut cues: Cues,
    topic: Range<usize>,
    is_an_order: bool,
    scene: &Scene,
    care: Care,
) -> Option<Intent> {
    let (text, language) = (cues.utterance.text, cues.utterance.language);
    let scan = times::scan(cues.utterance)?;
    cues.forget(&scan.spans);
    let name = own_words(&cues, &topic, text.len(), &scan.spans).or_else(|| {
        let before = cues.unknown(1..topic.start, &scan.spans);
        let touches = tokens(&text[before.last()?.span.end..topic.start]).is_empty();
        touches.then(|| before[0].span.start..topic.start)
    });
    cues.forget(Vec::from_iter(name.clone()).as_slice());
    let placed = [&scan.spans[..], &Vec::from_iter(name.clone())].concat();
    let name = name.map(|it| cut_out(text, it, &scan.spans));
    let name = name.map(|it| past(&it, "timers.articles", language).to_owned());
    let is_a_name = |name: &String| {
        let words = Utterance::new(name, language);
        words.tokens().len() <= MAX_LABEL_WORDS
            && words.tokens().iter().all(|it| it.number.is_none())
    };
    let is_plain = is_an_order
        && cues.leads_up_to(text.len(), &placed)
        && name.iter().all(is_a_name)
        && !cues.utterance.asks();
    let is_bare = scan.when.is_empty();
    if cues.has_any(&[Cue::Cancel, Cue::Skip, Cue::Foreign, Cue::Timer])
        || cues.all(&[Cue::Unsure]).any(|it| !is_bare || it.start < topic.start)
        || is_bare && (is_the_houses(cues.utterance, scene) || cues.has(Cue::Rising))
    {
        return None;
    }
    // "About that 6 am alarm" is about one that is set.
    let is_set = |it: &Pending| {
        it.kind == "alarm" && scan.when.time().is_some_and(|(at, _)| at == it.due.time())
    };
    if !is_an_order && scene.pending.iter().any(is_set) {
        return None;
    }
    let is_waking = cues.has(Cue::Waking) || cues.utterance.says("timers.rising");
    let draft = Draft::alarm(name.filter(is_a_name), as_a_start(scan.when), is_waking, language);
    settled(draft.lacking_a_day(lacks_its_day(cues.utterance)), is_plain, scene, care)
}

fn reminder(
    mut cues: Cues,
    topic: Range<usize>,
    is_an_order: bool,
    scene: &Scene,
    care: Care,
) -> Option<Intent> {
    let (text, language) = (cues.utterance.text, cues.utterance.language);
    let mentions = times::mentions(cues.utterance);
    let times = spans(&mentions);
    cues.forget(&times);
    // "Remind me what that means", "alert me if it rains".
    let opens_as_talk = Said::new(&text[topic.end..], language).begins("timers.no_errands");
    let is_talk = opens_as_talk || cues.all(&[Cue::Unsure]).any(|it| it.start < topic.start);
    // "..., set a reminder for Tuesday": the time after a second request is the reminder's own.
    let again = cues
        .all(&[Cue::Reminder, Cue::Reminding])
        .last()
        .filter(|last| *last != topic && cues.unknown(last.end..text.len(), &times).is_empty());
    let end = again.as_ref().unwrap_or(&(text.len()..text.len())).start;
    let is_after = !cues.unknown(topic.end..end, &times).is_empty();
    let errand = match is_after {
        true => {
            // "Before the bins go out" is kept whole, since its time is not the reminder's.
            let relative = cues.all(&[Cue::Unsure]).find(|it| it.start == topic.end + 1);
            let led_in =
                relative.or_else(|| own_words(&cues, &topic, end, &times)).map(|it| it.start);
            let start = led_in
                .or_else(|| Some(cues.unknown(topic.end..end, &times).first()?.span.start))?;
            let last = cues.unknown(start..end, if again.is_some() { &times } else { &[] }).pop();
            let closes = last.filter(|_| again.is_some()).map(|word| word.span.end);
            Some(start..closes.unwrap_or_else(|| request_end(cues.utterance)).max(start))
        }
        // "I have a test tomorrow, remind me", "a weekly pill reminder".
        false => {
            let words = cues.unknown(0..topic.start, &times);
            let is_a_name = |at: usize| cues.leads_up_to(topic.start, &times) && at == 0;
            let words = words.first().zip(words.last()).filter(|(it, _)| !is_a_name(it.span.start));
            words.map(|(first, last)| first.span.start..last.span.end)
        }
    };
    cues.forget(Vec::from_iter(errand.clone()).as_slice());
    let is_inside =
        |span: &Range<usize>| errand.as_ref().is_some_and(|it| it.contains(&span.start));
    let lead = as_a_start(joined(mentions.iter().filter(|(span, _)| !is_inside(span)))?);
    let is_plain = is_an_order && cues.leads_up_to(topic.start, &times) && !cues.utterance.asks();
    if is_talk || care == Care::Strict && mentions.is_empty() {
        return None;
    }
    let draft = match errand {
        Some(errand) => Draft::reminder(lead).with_errand(&text[errand], !is_after, language)?,
        None if cues.has(Cue::Alerting) && !lead.is_empty() => {
            Draft::alarm(None, lead, false, language)
        }
        None => Draft::reminder(lead),
    };
    let draft = draft.lacking_a_day(lacks_its_day(cues.utterance));
    let is_requested = is_an_order && !cues.utterance.asks();
    settled(draft, if care == Care::Strict { is_plain } else { is_requested }, scene, care)
}

/// What is not plainly an order is left to the last resort, which asks first.
fn settled(draft: Draft, is_plain: bool, scene: &Scene, care: Care) -> Option<Intent> {
    match draft.settle(scene)? {
        intent if is_plain => Some(intent),
        _ if care == Care::Strict => None,
        Intent::Call(call) => Some(Intent::Doubt(call)),
        other => Some(other),
    }
}

/// "An alarm for twenty minutes" does not last that long.
fn as_a_start(when: When) -> When {
    match when.lasting {
        Some(_) if when == (When { lasting: when.lasting, ..When::default() }) => {
            When { seconds: when.lasting, ..When::default() }
        }
        _ => when,
    }
}

/// Where the courtesies at its end begin.
fn request_end(utterance: &Utterance) -> usize {
    let text = utterance.text;
    let end = |request: &str| text.rfind(request).map(|start| start + request.len());
    utterance.requests().filter_map(end).min().unwrap_or(text.len())
}

fn spans(mentions: &[(Range<usize>, When)]) -> Vec<Range<usize>> {
    mentions.iter().map(|(span, _)| span.clone()).collect()
}
