//! Pairing codes, each good once and briefly. They are short enough to type.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use super::token::{self, Hash};

pub const MINUTES: u64 = 10;
const MAX_OPEN: usize = 16;
/// Without I, L, O and U, which are misread. Twelve of them are 60 bits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Default)]
pub struct Codes(VecDeque<Offer>);

pub struct Offer {
    pub name: Option<String>,
    pub admin: bool,
    hash: Hash,
    ends: Instant,
}

impl Codes {
    pub fn issue(&mut self, name: Option<String>, admin: bool, now: Instant) -> String {
        let letter = |byte: u8| char::from(ALPHABET[usize::from(byte % 32)]);
        let groups = [(); 3].map(|()| String::from_iter(token::random::<4>().map(letter)));
        let (code, ends) = (groups.join("-"), now + Duration::from_secs(MINUTES * 60));
        self.put(Offer { name, admin, hash: hash(&code), ends });
        code
    }

    pub fn take(&mut self, typed: &str, now: Instant) -> Option<Offer> {
        self.0.retain(|offer| now < offer.ends);
        let hash = hash(typed);
        self.0.remove(self.0.iter().position(|offer| offer.hash == hash)?)
    }

    pub fn put(&mut self, offer: Offer) {
        self.0.push_front(offer);
        self.0.truncate(MAX_OPEN);
    }
}

fn hash(typed: &str) -> Hash {
    let code = typed.to_ascii_uppercase().replace(|c: char| !c.is_alphanumeric(), "");
    token::hash(&code.replace('O', "0").replace(['I', 'L'], "1"))
}

#[test]
fn a_code_works_once_in_its_time_however_it_is_typed() {
    let (mut codes, now) = (Codes::default(), Instant::now());
    let [forgotten, code, late, ..] = [(); MAX_OPEN + 1].map(|()| codes.issue(None, true, now));
    let typed = format!(" {}\n", code.to_lowercase().replace('-', " ").replace('0', "o"));
    assert!(["", &forgotten, &code[1..]].iter().all(|wrong| codes.take(wrong, now).is_none()));
    assert!(codes.take(&typed, now).unwrap().admin && codes.take(&code, now).is_none());
    assert!(codes.take(&late, now + Duration::from_secs(MINUTES * 60)).is_none());
}
