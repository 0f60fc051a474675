//! Tips, tax, discounts and shared bills.
//!
//! These are asked in too many orders for templates. Each number is given a part by the words
//! beside it, and the answer has both the change and the total, since either may have been meant.

use super::{
    expression::amount,
    number::Number,
    term::{Label, Term, money},
};
use crate::sums::{
    question::Question,
    words::{Words, before, has, is_figure, position, starts, without},
};

const TIP: &str = "tip|tips|tipping|gratuity|service|service charge";
const TAX: &str = "vat|v a t|tax|sales tax|gst|hst";
const DISCOUNT: &str = "off|discount|discounted|reduced|reduction|markdown|marked down|decrease|\
    cut|drops|goes down|down|cheaper";
const RISE: &str = "increase|increased|increases|raise|rise|rises|markup|goes up|went up|going up";
const SPLIT: &str = "split|splitting|divide|divided|share|shared|sharing|each|per person|a head|\
    per head|between|among|amongst";
const HEADS: &str = "people|ways|way|of us|friends|persons|guests|diners|roommates|housemates";
/// A question that has no "what" or "how much" has only these besides.
const BARE: &str = "a|on|of|to|at|for|with|and|plus|add|take|from|bill|check|total|price|by|in|\
    evenly|equally|including|include|inc|without|excluding|remove|minus|less|after|before|meal|\
    rate|dinner|apply|up|it|then|into|out|ex";
const ASKING: &str = "what|how much|is|are|was|will|would|be|do|does|did|should|i|we|you|my|our|\
    us|that|if|when|there|am|want|need|leave|pay|pays|owe|owes|cost|costs|come|comes|came|have|\
    has|get|got|give|save|saving|new|final|sale|amount|now|everyone|person|1|something|item|\
    original|originally|full|normally|usually|priced|includes|included|added|adding|so|but|go|\
    altogether|paid|left|restaurant|net|they|buy|buying|earn|salary|rent|work out";
/// With any of these, more is being asked than this can give.
const DOUBTS: &str = "not|no|never|why|who|where|whether|or|good|fair|enough|rude|think|extra|\
    another|already|only|except|twice|double|half|quarter|times|years|months|weeks|days|interest|\
    margin|profit|remind|remember|note|list|and me|me and|and i split|myself|other|others|many|\
    percent|round|rounded|nearest|more|income|free|second|both|coupon|dozen";
const UK_VAT: &str = "20";
/// For the thing that is bought.
const MAX_OTHER_WORDS: usize = 3;

#[derive(Default)]
struct Bill<'a> {
    amount: Option<Term>,
    rate: Option<Term>,
    heads: Option<i64>,
    /// The words that are not numbers, and how many of them came before the amount.
    rest: Vec<&'a str>,
    amount_at: usize,
}

pub fn answer(question: &Question) -> Option<String> {
    let words = &question.words[..];
    let is_split = has(words, SPLIT);
    let kinds = [TIP, TAX, DISCOUNT, RISE].map(|kind| has(words, kind));
    if !is_split && !kinds.contains(&true) {
        return None;
    }
    let mut bill = Bill::of(words)?;
    // The answer says which rate was taken.
    if bill.rate.is_none() && has(words, "plus vat|with vat") && question.country() == "GB" {
        bill.rate = amount(&[UK_VAT, "percent"]).map(|(rate, _)| rate);
    }
    let mut other = bill.rest.clone();
    for known in [TIP, TAX, DISCOUNT, RISE, SPLIT, HEADS, BARE] {
        other = without(&other, known);
    }
    let unknown = without(&other, ASKING).len();
    let is_order = starts(words, "share|split|divide").is_some();
    let asks = question.is_request || is_order || has(words, "what|how much");
    let amount = bill.amount.clone()?.priced();
    // Bare numbers among strange words may be anything: "meetings between 8 and 10".
    let is_price = matches!(amount.label, Label::Money(_));
    let most = if is_price || is_order || bill.rate.is_some() { MAX_OTHER_WORDS } else { 0 };
    let is_known = if asks { unknown <= most } else { other.is_empty() };
    let is_shared = is_price || has(words, "split|splitting|divide|divided|share|shared|each");
    if !is_known || has(&bill.rest, DOUBTS) || is_split && bill.heads.is_none() {
        return None;
    }
    let show = |number: &Number| match amount.label {
        Label::None => money(number, ""),
        _ => amount.label.show(number),
    };
    let (base, said) = (&amount.number, &amount.said);
    let Some(rate) = &bill.rate else {
        return match (kinds, bill.heads) {
            ([false, false, false, false], Some(heads)) if is_split && is_shared => {
                let each = show(&base.over(&heads.into()));
                Some(format!("{said} split {heads} ways is {each} each."))
            }
            ([true, false, false, false], None)
                if asks && unknown == 0 && has(words, "on|for|bill") && is_price =>
            {
                let [low, high] = [15, 20].map(|rate| show(&base.times(&rate.into()).shifted(-2)));
                Some(format!("on {said}, a 15 percent tip is {low}, and 20 percent is {high}."))
            }
            _ => None,
        };
    };
    let (part, percent) = (base.times(&rate.number), &rate.said);
    let (more, less) = (base.plus(&part), base.minus(&part));
    let (sentence, total) = match kinds {
        [true, false, false, false] if !has(words, "includes|included|without|before|was") => (
            format!("a tip of {percent} on {said} is {}, making {}", show(&part), show(&more)),
            more,
        ),
        [false, true, _, false] => {
            let tax = if has(words, "vat|v a t") { "VAT" } else { "tax" };
            if bill.includes_tax(tax == "VAT" || has(words, "sales|gst|hst"))? {
                let net = base.over(&rate.number.plus(&1.into()));
                let (before, paid) = (show(&net), show(&base.minus(&net)));
                (format!("{said} is {before} before {tax} at {percent}, and {paid} {tax}"), net)
            } else {
                let (total, part) = (show(&more), show(&part));
                (format!("{said} plus {percent} {tax} is {total}, of which {part} is {tax}"), more)
            }
        }
        [false, false, true, false] if rate.number.float() <= 1.0 => {
            if bill.is_after_the_change()? {
                let full = base.over(&Number::from(1).minus(&rate.number));
                (format!("{said} after {percent} off was {} before", show(&full)), full)
            } else {
                let (left, saved) = (show(&less), show(&part));
                (format!("{percent} off {said} is {left}, a saving of {saved}"), less)
            }
        }
        [false, false, false, true] if !bill.is_after_the_change()? => {
            (format!("{said} plus {percent} is {}, a rise of {}", show(&more), show(&part)), more)
        }
        _ => return None,
    };
    total.fault.is_none().then(|| match bill.heads {
        Some(heads) => {
            format!("{sentence}, or {} each for {heads}.", show(&total.over(&heads.into())))
        }
        None => format!("{sentence}."),
    })
}

impl<'a> Bill<'a> {
    /// None if there is a number too many.
    fn of(words: &[&'a str]) -> Option<Self> {
        let (mut bill, mut at) = (Self::default(), 0);
        while at < words.len() {
            let is_pronoun = words[at] == "1" && at > 0 && words[at - 1] == "each";
            let found = amount(&words[at..]).filter(|(term, length)| {
                let is_each =
                    words[at] == "a" && matches!(term.label, Label::Unit(_)) && *length == 2;
                !is_pronoun && !is_each
            });
            let Some((term, length)) = found else {
                (!is_figure(words[at]) || is_pronoun).then_some(())?;
                bill.rest.push(words[at]);
                at += 1;
                continue;
            };
            let (earlier, later) = (&words[..at], &words[at + length..]);
            let is_free = if term.label == Label::Percent
                || term.has_fraction && later.first() == Some(&"off")
            {
                bill.rate.replace(term).is_none()
            } else if let Some(heads) = heads(&term, earlier, later, bill.amount.is_some()) {
                // "With 3 friends" makes four.
                earlier.last() != Some(&"with") && bill.heads.replace(heads).is_none()
            } else {
                // "75 grams each for five" is already one person's share.
                starts(later, "each|apiece|a piece|per|a head").is_none().then_some(())?;
                bill.amount_at = bill.rest.len();
                term.number.fault.is_none() && bill.amount.replace(term).is_none()
            };
            is_free.then_some(())?;
            at += length;
        }
        Some(bill)
    }

    /// None if the words leave it open. A tax that is not on sales may be one that is deducted.
    fn includes_tax(&self, is_on_sales: bool) -> Option<bool> {
        const WITH: &str = "including|includes|included|include|inc|with|after|plus|add|added";
        const WITHOUT: &str = "without|excluding|ex|before|net";
        let (words, later) = (&self.rest[..], &self.rest[self.amount_at..]);
        let removes = has(words, "remove|minus|less|off|out of|from");
        if !is_on_sales && (removes || has(words, "after|earn|salary"))
            || has(words, "discount|reduced")
        {
            return None;
        }
        let asks_later = |at: usize| has(&later[at..], "what|how much");
        Some(match (position(later, WITH), position(later, WITHOUT)) {
            _ if removes => true,
            _ if has(words, "plus|add") => false,
            (Some(with), Some(without)) => with < without,
            (Some(_), None) if has(words, WITHOUT) || has(words, "includes|included") => true,
            (Some(at), None) if later[at].starts_with("inc") => {
                asks_later(at)
                    || starts(words, "how much vat|what is vat|how much is vat").is_some()
            }
            (None, Some(at)) => !asks_later(at) && !has(words, WITH) && !has(words, "total"),
            (None, None) if has(words, WITHOUT) || has(words, "included|vat in|vat is in") => {
                return None;
            }
            _ => false,
        })
    }

    /// Whether the amount is the changed one, and the first is asked for. None if that is unclear.
    fn is_after_the_change(&self) -> Option<bool> {
        let asked = position(&self.rest, "what|how much").map_or(&[][..], |at| &self.rest[at..]);
        let asked = &asked[..position(asked, "if|when").unwrap_or(asked.len())];
        let wants_first = has(asked, "original|originally|before|full");
        let is_changed = has(&self.rest, "paid|now|after");
        match (wants_first, is_changed) {
            (true, true) => Some(true),
            (true, false) => None,
            (false, _) if has(&self.rest, "paid") || has(asked, "was") => None,
            _ => Some(false),
        }
    }
}

fn heads(term: &Term, earlier: Words, later: Words, has_amount: bool) -> Option<i64> {
    let follows = |phrases| before(earlier, phrases).len() < earlier.len();
    let is_count = starts(later, HEADS).is_some()
        || follows("between|among|amongst|party of|table of")
        || has_amount && follows("by|in|into|for");
    term.number
        .whole()
        .filter(|heads| is_count && term.label == Label::None && (2..=1000).contains(heads))
}
