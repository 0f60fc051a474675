//! Hearing an utterance through an API that takes one stretch of sound in each request.

use std::convert::Infallible;

use tonic::Status;

use super::{
    line::{Line, Report},
    stretch::Stretch,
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
    /// Reads all of `stretch`. It may report interim words after those that came `before`.
    async fn ask(
        &self,
        stretch: &mut Stretch,
        before: &Report,
        line: &Line<'_>,
    ) -> Result<Answer, Status>;
}

pub async fn listen(server: &impl Requests, line: &Line<'_>) -> Result<Infallible, Status> {
    let (mut feed, mut before, mut asked_to) = (line.feed.clone(), Report::default(), 0);
    loop {
        feed.until(|spoken| (spoken.end() > asked_to).then_some(())).await;
        let mut stretch = Stretch::new(&feed, before.complete_to);
        let Answer { text, confidence, language } = server.ask(&mut stretch, &before, line).await?;
        asked_to = stretch.end();
        // Many of these servers run Whisper.
        let text = without_remarks(&text);
        let again = line.resends && asked_to - before.complete_to < RESENT_UP_TO;
        let mut report = if again { before.and_interim(&text) } else { before.and_final(&text) };
        report.complete_to = asked_to;
        if !text.is_empty() {
            (report.confidence, report.language) = (confidence, language);
        }
        if !again {
            before = report.clone();
        }
        line.report(report)?;
    }
}
