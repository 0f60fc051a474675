//! The words of a sentence that bear on alarms and reminders, and those that are left over.

use std::ops::Range;

use antiphon_language::{
    PerLanguage,
    cues::Said,
    grammar::{Phrasebook, Slot, Token, Utterance, tokens},
    times::{self, When},
};

/// The English pack says what each list holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Alarm,
    Reminder,
    Timer,
    Many,
    Waking,
    Rising,
    Reminding,
    Alerting,
    Set,
    Make,
    Correct,
    Cancel,
    Off,
    Skip,
    Move,
    Snooze,
    More,
    List,
    Ask,
    Later,
    Earlier,
    To,
    Opener,
    New,
    Glue,
    Unsure,
    Foreign,
}

const LISTS: [(&str, Cue); 29] = [
    ("timers.alarm_names", Cue::Alarm),
    ("timers.reminder_names", Cue::Reminder),
    ("timers.timer_nouns", Cue::Timer),
    ("timers.many", Cue::Many),
    ("timers.waking", Cue::Waking),
    ("timers.rising", Cue::Rising),
    ("timers.reminding", Cue::Reminding),
    ("timers.alerting", Cue::Alerting),
    ("timers.setting", Cue::Set),
    ("timers.making", Cue::Make),
    ("timers.correcting", Cue::Correct),
    ("timers.cancelling", Cue::Cancel),
    ("timers.turning_off", Cue::Off),
    ("timers.skipping", Cue::Skip),
    ("timers.moving", Cue::Move),
    ("timers.snoozing", Cue::Snooze),
    ("timers.more_time", Cue::More),
    ("timers.listing", Cue::List),
    ("timers.asking", Cue::Ask),
    ("timers.later", Cue::Later),
    ("timers.earlier", Cue::Earlier),
    ("timers.towards", Cue::To),
    ("timers.openers", Cue::Opener),
    ("timers.new", Cue::New),
    ("timers.glue", Cue::Glue),
    ("timers.small", Cue::Glue),
    ("timers.unsure", Cue::Unsure),
    ("common.negations", Cue::Unsure),
    ("timers.foreign", Cue::Foreign),
];

#[derive(Clone)]
pub struct Cues<'a> {
    pub utterance: &'a Utterance<'a>,
    /// In the order of the text. A phrase may be several cues, but no two phrases overlap.
    pub marks: Vec<(Range<usize>, Cue)>,
}

impl<'a> Cues<'a> {
    pub fn of(utterance: &'a Utterance<'a>) -> Self {
        static KEPT: PerLanguage<Phrasebook<Cue>> = PerLanguage::new();
        let language = utterance.language;
        let book = KEPT.get(language, || {
            let own = LISTS.iter().map(|(list, cue)| (language.words(list), *cue));
            let skipped = language.sentences().map_or(&[][..], |it| &it.skip_words);
            let polite = ["common.openings", "common.closings", "common.polite_openings"];
            let glue = polite.map(|list| language.words(list)).into_iter().chain([skipped]);
            let lists = own.chain(glue.map(|words| (words, Cue::Glue)));
            Phrasebook::new(lists.flat_map(|(words, cue)| words.iter().map(move |it| (it, cue))))
        });
        let mut found = utterance.find(&book);
        found.sort_by_key(|(span, _)| std::cmp::Reverse(span.len()));
        let mut marks: Vec<(Range<usize>, Cue)> = Vec::new();
        for (span, cue) in found {
            if marks.iter().all(|(other, _)| *other == span || !overlap(other, &span)) {
                marks.push((span, *cue));
            }
        }
        marks.sort_by_key(|(span, _)| span.start);
        Self { utterance, marks }
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.first(&[cue]).is_some()
    }

    pub fn has_any(&self, cues: &[Cue]) -> bool {
        self.first(cues).is_some()
    }

    pub fn first(&self, cues: &[Cue]) -> Option<Range<usize>> {
        self.all(cues).next()
    }

    pub fn all(&self, cues: &[Cue]) -> impl Iterator<Item = Range<usize>> {
        self.marks.iter().filter(|(_, cue)| cues.contains(cue)).map(|(span, _)| span.clone())
    }

    /// Its words there mean something else, such as a time or an errand.
    pub fn forget(&mut self, spans: &[Range<usize>]) {
        let is_inside =
            |mark: &Range<usize>, it: &Range<usize>| it.start <= mark.start && mark.end <= it.end;
        self.marks.retain(|(mark, _)| !spans.iter().any(|it| is_inside(mark, it)));
    }

    /// In "a reminder to cancel the trial", the deed is the errand's, and so is any after it.
    pub fn forget_errand_deeds(&mut self, topic: &Range<usize>) {
        use Cue::{Cancel, List, Make, Move, Off, Set, Skip};
        let deeds = [Cancel, List, Make, Move, Off, Set, Skip];
        let is_led_in = |deed: &Range<usize>| {
            self.all(&[Cue::Opener]).any(|it| it.start >= topic.end && it.end + 1 == deed.start)
        };
        let Some(first) = self.all(&deeds).find(is_led_in) else { return };
        let theirs = Vec::from_iter(self.all(&deeds).filter(|it| it.start >= first.start));
        self.forget(&theirs);
    }

    /// The words within `part` that are no cue, and in none of the `placed` spans.
    pub fn unknown(&self, part: Range<usize>, placed: &[Range<usize>]) -> Vec<Token> {
        let known = || self.marks.iter().map(|(span, _)| span).chain(placed);
        let mut words = tokens(self.utterance.text);
        words.retain(|word| {
            part.contains(&word.span.start) && !known().any(|span| overlap(span, &word.span))
        });
        words
    }

    /// Whether only courtesies, cues, times and perhaps a name for the assistant come before.
    pub fn leads_up_to(&self, at: usize, times: &[Range<usize>]) -> bool {
        self.unknown(0..at, times).iter().all(|word| self.may_be_our_name(word))
    }

    pub fn may_be_our_name(&self, word: &Token) -> bool {
        let Utterance { text, language, .. } = *self.utterance;
        tokens(text).first() == Some(word) && !Said::new(text, language).begins("dialogue.subjects")
    }

    /// "The first", "the next", with its place.
    pub fn order(&self, times: &[Range<usize>]) -> Option<(Range<usize>, String)> {
        let read = |slots: &[Slot]| Some(slots.last()?.value.as_str()?.to_owned());
        let mut orders = times::find("timers_order", self.utterance, read).into_iter();
        orders.find(|(span, _)| !times.iter().any(|time| overlap(time, span)))
    }
}

pub fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

/// All that some mentions say, unless they clash.
pub fn joined<'m>(mentions: impl IntoIterator<Item = &'m (Range<usize>, When)>) -> Option<When> {
    mentions.into_iter().try_fold(When::default(), |all, (_, when)| all.and(when.clone()))
}

/// Part of the text, without the times in it.
pub fn cut_out(text: &str, part: Range<usize>, times: &[Range<usize>]) -> String {
    times::without(text, &[times, &[0..part.start, part.end..text.len()]].concat())
}
