//! A conversation's grammar on the bus. It is named by its hash, and may outgrow one message.

use antiphon_proto::{GrammarPart, GrammarRequest};
use anyhow::ensure;
use sha2::{Digest, Sha256};

use crate::{Bus, subject};

pub const MAX_BYTES: usize = 16 << 20;
/// Well under a server's default limit, and no long wait for the audio behind it.
const PART_BYTES: usize = 128 << 10;

pub fn hash(grammar: &[u8]) -> String {
    Sha256::digest(grammar).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The answer to a request. An unknown grammar has no bytes.
pub fn part(grammar: &[u8], request: &GrammarRequest) -> GrammarPart {
    let rest = grammar.get(request.offset as usize..).unwrap_or_default();
    let data = rest[..rest.len().min(PART_BYTES)].to_vec().into();
    GrammarPart { data, total_bytes: grammar.len() as u32 }
}

pub async fn fetch(bus: &Bus, wanted: &str) -> anyhow::Result<Vec<u8>> {
    let mut grammar = Vec::new();
    loop {
        let request = GrammarRequest { hash: wanted.into(), offset: grammar.len() as u32 };
        let part: GrammarPart = bus.request(subject::ASK_GRAMMAR, &request).await?;
        ensure!(!part.data.is_empty(), "the orchestrator does not have it");
        ensure!(part.total_bytes as usize <= MAX_BYTES, "it is over {MAX_BYTES} bytes");
        grammar.extend(part.data);
        if grammar.len() >= part.total_bytes as usize {
            ensure!(hash(&grammar) == wanted, "its bytes have another hash");
            return Ok(grammar);
        }
    }
}
