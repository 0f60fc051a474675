//! Exact arithmetic, which remembers whether anything was rounded on the way.

use std::cmp::Ordering;

use dashu_int::{
    UBig,
    ops::{Abs, BitTest, NthRoot, UnsignedAbs},
};
use dashu_ratio::RBig;

/// A fraction with more than this in either part is carried on as a float.
const MAX_BITS: u64 = 2048;
const LARGEST: f64 = 1e300;
const MAX_WRITTEN_DIGITS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    ByZero,
    TooLarge,
    TooSmall,
    NotReal,
}

impl Fault {
    pub fn predicate(self) -> &'static str {
        match self {
            Self::ByZero => "has no answer, because you can't divide by zero",
            Self::TooLarge => "is too large for me to work out",
            Self::TooSmall => "is too small for me to work out",
            Self::NotReal => "has no answer among the real numbers",
        }
    }
}

#[derive(Clone, Copy)]
pub enum Precision {
    /// Every digit if they end soon, or else five.
    Sum,
    /// Four digits, or five if that is all.
    Measure,
    /// Three digits.
    Rough,
    Places(i32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    ratio: RBig,
    is_exact: bool,
    /// Like a float's NaN, it passes through every later step.
    pub fault: Option<Fault>,
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self::exact(whole.into())
    }
}

impl Number {
    fn exact(ratio: RBig) -> Self {
        Self { ratio, is_exact: true, fault: None }
    }

    pub fn faulty(fault: Fault) -> Self {
        Self { fault: Some(fault), ..Self::from(1) }
    }

    pub fn near(value: f64) -> Self {
        match RBig::try_from(value).ok().filter(|_| value.abs() <= LARGEST) {
            Some(ratio) => Self::exact(ratio).roughly(),
            None => Self::faulty(if value.is_nan() { Fault::NotReal } else { Fault::TooLarge }),
        }
    }

    /// "12", "0.5", ".5", "5/18".
    pub fn parse(written: &str) -> Option<Self> {
        if let Some((above, below)) = written.rsplit_once('/') {
            return Some(Self::parse(above)?.over(&Self::parse(below)?));
        }
        let (whole, decimals) = written.split_once('.').unwrap_or((written, ""));
        let digits = [whole, decimals].concat();
        if digits.len() > MAX_WRITTEN_DIGITS || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let scale = UBig::from(10u8).pow(decimals.len());
        Some(Self::exact(RBig::from_parts(digits.parse().ok()?, scale)))
    }

    pub fn roughly(self) -> Self {
        Self { is_exact: false, ..self }
    }

    pub fn float(&self) -> f64 {
        self.ratio.to_f64().value()
    }

    /// In lowest terms, if it is exact and both parts are small.
    pub fn fraction(&self) -> Option<(i64, i64)> {
        let parts = (
            i64::try_from(self.ratio.numerator()).ok()?,
            i64::try_from(self.ratio.denominator()).ok()?,
        );
        (self.is_exact && self.fault.is_none() && parts.0 != i64::MIN).then_some(parts)
    }

    pub fn whole(&self) -> Option<i64> {
        self.fraction().filter(|(_, below)| *below == 1).map(|(above, _)| above)
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        self.ratio.cmp(&other.ratio)
    }

    /// What it is to the other, in words.
    pub fn relation(&self, other: &Self) -> &'static str {
        match self.compare(other) {
            Ordering::Less => "less than",
            Ordering::Equal => "the same as",
            Ordering::Greater => "more than",
        }
    }

    pub fn is_zero(&self) -> bool {
        self.ratio.is_zero()
    }

    pub fn is_negative(&self) -> bool {
        self.ratio < RBig::ZERO
    }

    fn after(self, first: &Self, second: &Self) -> Self {
        let is_exact = self.is_exact && first.is_exact && second.is_exact;
        let is_long = self.bits() > MAX_BITS || self.bits() > 900 && self.float().abs() > LARGEST;
        match first.fault.or(second.fault).or(self.fault) {
            Some(fault) => Self::faulty(fault),
            None if is_long && self.float() == 0.0 => Self::faulty(Fault::TooSmall),
            None if is_long => Self::near(self.float()),
            None => Self { is_exact, ..self },
        }
    }

    fn bits(&self) -> u64 {
        self.ratio.numerator().bit_len().max(self.ratio.denominator().bit_len()) as u64
    }

    pub fn plus(&self, other: &Self) -> Self {
        Self::exact(&self.ratio + &other.ratio).after(self, other)
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self::exact(&self.ratio - &other.ratio).after(self, other)
    }

    pub fn times(&self, other: &Self) -> Self {
        Self::exact(&self.ratio * &other.ratio).after(self, other)
    }

    pub fn over(&self, other: &Self) -> Self {
        match other.is_zero() {
            true => Self::faulty(Fault::ByZero).after(self, other),
            false => Self::exact(&self.ratio / &other.ratio).after(self, other),
        }
    }

    pub fn modulo(&self, other: &Self) -> Self {
        self.minus(&self.over(other).floor().times(other))
    }

    pub fn floor(&self) -> Self {
        Self { ratio: self.ratio.floor().into(), ..*self }
    }

    pub fn ceiling(&self) -> Self {
        Self { ratio: self.ratio.ceil().into(), ..*self }
    }

    /// A half goes away from zero.
    pub fn nearest(&self) -> Self {
        Self { ratio: self.ratio.round().into(), ..*self }
    }

    pub fn abs(&self) -> Self {
        Self { ratio: self.ratio.clone().abs(), ..*self }
    }

    /// A function that only floats have. It is exact where its value is plainly so.
    pub fn through(&self, function: impl Fn(f64) -> f64) -> Self {
        let value = function(self.float());
        let is_plain = value.abs() < 1e3 && (2.0 * value - (2.0 * value).round()).abs() < 1e-14;
        let halves = || Self::from((2.0 * value).round() as i64).over(&2.into());
        if is_plain { halves() } else { Self::near(value) }.after(self, self)
    }

    pub fn power(&self, exponent: &Self) -> Self {
        let fits = |times: i64| times.unsigned_abs().saturating_mul(self.bits()) <= 2 * MAX_BITS;
        match exponent.fraction() {
            _ if self.is_zero() && exponent.is_negative() => Self::faulty(Fault::ByZero),
            Some((times, 1)) if fits(times) && times.abs() <= 4096 => {
                Self::exact(self.ratio.pow(times as isize))
            }
            Some((times, degree @ 2..=12)) => self.root(degree).power(&times.into()),
            _ => match self.float().powf(exponent.float()) {
                value if value == 0.0 && !self.is_zero() => Self::faulty(Fault::TooSmall),
                value => Self::near(value),
            },
        }
        .after(self, exponent)
    }

    fn root(&self, degree: i64) -> Self {
        if self.is_negative() && degree % 2 == 0 {
            return Self::faulty(Fault::NotReal);
        }
        let (above, below) = (self.ratio.numerator(), self.ratio.denominator());
        let guess = RBig::from_parts(
            NthRoot::nth_root(above, degree as usize),
            NthRoot::nth_root(below, degree as usize),
        );
        match guess.pow(degree as isize) == self.ratio {
            true => Self::exact(guess),
            false => {
                Self::near(self.float().abs().powf(1.0 / degree as f64).copysign(self.float()))
            }
        }
    }

    pub fn factorial(&self) -> Self {
        match self.whole() {
            Some(last @ 0..=170) => (1..=last).fold(1.into(), |all: Self, n| all.times(&n.into())),
            _ if self.float() > 170.0 => Self::faulty(Fault::TooLarge),
            _ => Self::faulty(Fault::NotReal),
        }
        .after(self, self)
    }

    /// The power of ten of its first digit.
    pub fn magnitude(&self) -> i32 {
        if self.is_zero() { 0 } else { self.float().abs().log10().floor().max(-400.0) as i32 }
    }

    pub fn shifted(&self, places: i32) -> Self {
        Self { ratio: &self.ratio * RBig::from(10u8).pow(places as isize), ..*self }
    }

    pub fn rounded(&self, places: i32) -> Self {
        let rounded = self.shifted(places).nearest().shifted(-places);
        Self { is_exact: self.is_exact && rounded.ratio == self.ratio, ..rounded }
    }

    /// With commas, and with exactly this many decimals.
    pub fn digits(&self, places: usize) -> String {
        let scaled = self.shifted(places as i32).nearest();
        let digits =
            format!("{:0>1$}", scaled.ratio.numerator().unsigned_abs().to_string(), places + 1);
        let (whole, decimals) = digits.split_at(digits.len() - places);
        let mut text = String::from(if scaled.is_negative() { "-" } else { "" });
        for (at, digit) in whole.chars().enumerate() {
            text.extend((at > 0 && (whole.len() - at).is_multiple_of(3)).then_some(','));
            text.push(digit);
        }
        if places == 0 { text } else { format!("{text}.{decimals}") }
    }

    /// To at most this many decimals, without noughts at the end.
    pub fn trimmed(&self, places: usize) -> String {
        let digits = self.digits(places);
        if places == 0 { digits } else { digits.trim_end_matches('0').trim_end_matches('.').into() }
    }

    /// As it was given.
    pub fn plain(&self) -> String {
        self.trimmed(MAX_WRITTEN_DIGITS)
    }

    /// "113.4", or "about 113.4" if that is not all of it.
    pub fn about(&self, precision: Precision) -> String {
        if self.fault.is_some() {
            return "more than I can work out".into();
        }
        let magnitude = self.magnitude();
        if self.is_far() && !matches!(precision, Precision::Places(_)) {
            let first = self.shifted(-magnitude).about(Precision::Measure);
            return format!("{first} times 10 to the power of {magnitude}");
        }
        match self.figures(precision) {
            (digits, true) => format!("about {digits}"),
            (digits, false) => digits,
        }
    }

    /// It has too many digits, or noughts, to be said in full.
    pub fn is_far(&self) -> bool {
        !(-9..if self.is_exact { 21 } else { 15 }).contains(&self.magnitude())
    }

    /// The digits, and whether they were rounded.
    pub fn figures(&self, precision: Precision) -> (String, bool) {
        let magnitude = self.magnitude();
        let (all, some) = match precision {
            Precision::Sum => (10, (4 - magnitude).max(2)),
            Precision::Measure => (4 - magnitude, 3 - magnitude),
            Precision::Rough => (2 - magnitude, 2 - magnitude),
            Precision::Places(places) => (places, places),
        };
        match self.rounded(all.max(0)).is_exact {
            true => (self.trimmed(all.max(0) as usize), false),
            false => (self.trimmed(some.max(0) as usize), true),
        }
    }
}
