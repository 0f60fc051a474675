//! Hearing an utterance through an API that takes one segment of sound in each request.

use std::convert::Infallible;

use tonic::Status;

use super::{
    segment::Segment,
    session::{Report, Session},
};
use crate::{model::SECOND, whisper::without_remarks};

/// Speech of this length has context enough, and is not sent again.
const RESENT_UP_TO: usize = 10 * SECOND;

#[derive(Default)]
pub struct Answer {
    pub text: String,
    pub confidence: Option<f32>,
    pub language: String,
}

#[tonic::async_trait]
pub trait Requests: Sync {
    /// Reads all of `segment`. It may report interim words after those that came `before`.
    async fn ask(
        &self,
        segment: &mut Segment,
        before: &Report,
        session: &Session<'_>,
    ) -> Result<Answer, Status>;
}

pub async fn listen(server: &impl Requests, session: &Session<'_>) -> Result<Infallible, Status> {
    let (mut feed, mut before, mut asked_to) = (session.feed.clone(), Report::default(), 0);
    loop {
        feed.until(|received| (received.end() > asked_to).then_some(())).await;
        let mut segment = Segment::new(&feed, before.complete_to);
        let Answer { text, confidence, language } =
            server.ask(&mut segment, &before, session).await?;
        asked_to = segment.end();
        // Many of these servers run Whisper.
        let text = without_remarks(&text);
        let again = session.resends && asked_to - before.complete_to < RESENT_UP_TO;
        let mut report = if again { before.and_interim(&text) } else { before.and_final(&text) };
        report.complete_to = asked_to;
        if !text.is_empty() {
            report.confidence = confidence;
            report.language = language;
        }
        if !again {
            before = report.clone();
        }
        session.report(report)?;
    }
}
