//! Everyday sums that are told as a story: so much each, the change, a recipe for more people.
//!
//! Each amount is given a part by the words beside it, and every amount must have one. The answer
//! gives its sum, so that a misreading can be heard.

use super::{
    expression::amount,
    numeral::Numeral,
    term::{Label, Operation::*, Term},
};
use crate::sums::{
    measures::{Kind, unit},
    question::Question,
    words::{Words, after, before, has, is_figure, position, starts},
};

const ASKING: &str = "what|how much|how many|how long";
const EACH: &str =
    "each|apiece|a piece|a head|a person|per person|per head|of each|a go|a pop|a time";
/// With any of these, more is being asked than this can give.
const DOUBTS: &str = "not|no|never|why|who|where|whether|or|good|fair|enough|safe|should i take|dose|mg|milligrams|\
    tablets|pills|except|twice|double|half|quarter|times|minus|less|off|left|between|split|share|divide|percent|\
    remind|remember|note|list|timer|free|than|when|time|interest|tip|vat|tax|dozen";
/// Between an amount and its "each": "3 big glasses each".
const MAX_NOUN_WORDS: usize = 2;

struct Amount<'a> {
    term: Term,
    before: Words<'a>,
    /// Up to the next amount.
    after: Words<'a>,
}

pub fn answer(question: &Question) -> Option<String> {
    has(&question.words, ASKING).then_some(())?;
    let priced = with_prices_joined(&question.words);
    let words = &Vec::from_iter(priced.iter().map(String::as_str))[..];
    let amounts = amounts(words)?;
    let term = rise(&amounts, words).or_else(|| {
        let mut around =
            amounts.iter().map(|it| it.after).chain(amounts.first().map(|it| it.before));
        (!around.any(|words| has(words, DOUBTS))).then_some(())?;
        (change(&amounts, words))
            .or_else(|| at_a_rate(&amounts, words))
            .or_else(|| takings(&amounts))
            .or_else(|| scaled(&amounts, words))
    })?;
    term.number.fault.is_none().then(|| term.stated())
}

/// "Twenty-four fifty a head" is 24.50.
fn with_prices_joined(words: Words) -> Vec<String> {
    let is_whole = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let mut joined = Vec::<String>::new();
    for (at, word) in words.iter().enumerate() {
        let is_cents =
            word.len() == 2 && is_whole(word) && starts(&words[at + 1..], EACH).is_some();
        match joined.last_mut().filter(|last| is_cents && is_whole(last.as_str())) {
            Some(last) => *last += &format!(".{word}"),
            None => joined.push((*word).into()),
        }
    }
    joined
}

fn amounts<'a>(words: Words<'a>) -> Option<Vec<Amount<'a>>> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < words.len() {
        // "A kilo" of "45 minutes a kilo" is no amount of its own.
        let is_one = is_figure(words[at]) || words[at].ends_with("sign");
        match amount(&words[at..]).filter(|_| is_one) {
            Some((term, length)) => {
                found.push((term, at, at + length));
                at += length;
            }
            None if is_one => return None,
            None => at += 1,
        }
    }
    let ends = found.iter().skip(1).map(|(_, start, _)| *start).chain([words.len()]);
    let amounts = found.iter().zip(ends).map(|((term, start, end), next)| Amount {
        term: term.clone(),
        before: &words[..*start],
        after: &words[*end..next],
    });
    Some(amounts.collect())
}

impl Amount<'_> {
    fn follows(&self, phrases: &str) -> bool {
        before(self.before, phrases).len() < self.before.len()
    }

    fn is_a_count(&self) -> bool {
        self.term.label == Label::None
    }

    /// If it is so much each, the words for what it counts.
    fn each(&self) -> Option<Words<'_>> {
        position(self.after, EACH)
            .filter(|at| *at <= MAX_NOUN_WORDS + 1)
            .map(|at| &self.after[..at])
    }
}

/// "75 grams each for five people", "2 kilos at 45 minutes a kilo plus 20".
fn at_a_rate(amounts: &[Amount], words: Words) -> Option<Term> {
    let (first, second, extra) = match amounts {
        [first, second] => (first, second, None),
        [first, second, extra]
            if extra.follows("plus|plus another|plus a extra|and then|and a extra") =>
        {
            (first, second, Some(extra))
        }
        [first, extra, second] if extra.follows("plus|plus another|plus a extra") => {
            (first, second, Some(extra))
        }
        _ => return None,
    };
    let product = |rate: &Amount, count: &Amount| {
        let per = starts(rate.after, "a|per|every").and_then(|at| unit(rate.after.get(at..=at)?));
        let times = match (&count.term.label, per, rate.each()) {
            (Label::Unit(own), Some(per), _)
                if own.kind == per.kind && (*own == per || per.kind != Kind::Time) =>
            {
                count.term.number.times(&own.size).over(&per.size).rounded(3)
            }
            (Label::None, None, Some(noun)) => {
                // "How many bottles" is not answered in glasses.
                let asked = position(words, "how many").and_then(|at| words.get(at + 2));
                let is_another = asked.is_some_and(|it| {
                    it.ends_with('s')
                        && !has(&[it], "is|does")
                        && !noun.contains(it)
                        && unit(&[it]).is_none_or(|unit| rate.term.label != Label::Unit(unit))
                });
                (!is_another).then(|| count.term.number.clone())?
            }
            _ => return None,
        };
        let rate = if has(words, "cost|costs|pay|price|come to") {
            rate.term.clone().priced()
        } else {
            rate.term.clone()
        };
        rate.with(Times, &Numeral::plain(times).into())
    };
    let all = match (product(first, second), product(second, first)) {
        (Some(all), None) | (None, Some(all)) => all,
        _ => return None,
    };
    extra.map_or(Some(all.clone()), |extra| all.with(Plus, &extra.term))
}

/// "20 scones at 80p and 12 slices at £1.50".
fn takings(amounts: &[Amount]) -> Option<Term> {
    (amounts.len() >= 4 && amounts.len().is_multiple_of(2)).then_some(())?;
    let product = |pair: &[Amount]| {
        let price = pair[1].term.clone().priced();
        let is_priced =
            pair[0].is_a_count() && pair[1].follows("at") && matches!(price.label, Label::Money(_));
        is_priced.then(|| pair[0].term.with(Times, &price))?
    };
    let products: Vec<_> = amounts.chunks(2).map(product).collect::<Option<_>>()?;
    super::expression::folded(&products, Plus)
}

/// "It came to £11.35 and I gave her a twenty, what do I get back?"
fn change(amounts: &[Amount], words: Words) -> Option<Term> {
    let [one, other] = amounts else { return None };
    let is_given = |it: &Amount| {
        let last = &it.before[it.before.len().saturating_sub(4)..];
        has(last, "gave|give|handed|paid with|pay with|out of|from")
    };
    let (given, price) = match (is_given(one), is_given(other)) {
        (true, false) => (one, other),
        (false, true) => (other, one),
        _ => return None,
    };
    let (given, price) = (given.term.clone().priced(), price.term.clone().priced());
    let is_money = [&given, &price].iter().any(|it| matches!(it.label, Label::Money(_)));
    let change = given.with(Minus, &price).filter(|it| !it.number.is_negative());
    change.filter(|_| is_money && has(words, "change|back"))
}

/// "It makes 8 and I need 20, what do I multiply by?", or with an amount to scale.
fn scaled(amounts: &[Amount], words: Words) -> Option<Term> {
    let counted = |phrases| amounts.iter().filter(move |it| it.is_a_count() && it.follows(phrases));
    let made = counted("makes|serves|feeds|is for|recipe for").next()?;
    let wanted = counted("need|want|for|feeding|are|making|have|got")
        .rfind(|it| !std::ptr::eq(*it, made))?;
    let mut others =
        amounts.iter().filter(|it| !std::ptr::eq(*it, made) && !std::ptr::eq(*it, wanted));
    match (others.next(), others.next()) {
        (None, _) => wanted.term.with(Over, &made.term).filter(|_| has(words, "multiply|scale")),
        (Some(only), None) => only.term.with(Times, &wanted.term)?.with(Over, &made.term),
        _ => None,
    }
}

/// "From 42 to 51 is what percent up?"
fn rise(amounts: &[Amount], words: Words) -> Option<Term> {
    let [from, to] = amounts else { return None };
    let is_asked = from.follows("from")
        && after(from.after, "up|down") == ["to"]
        && has(words, "what percent|as a percent|in percent");
    is_asked.then_some(())?;
    let share = to.term.with(Minus, &from.term)?.with(Over, &from.term)?;
    let way = if share.number.is_negative() { "fall" } else { "rise" };
    let said = format!("the {way} from {} to {}", from.term.said, to.term.said);
    Some(Term { number: share.number.abs(), label: Label::Percent, ..share }.called(said))
}
