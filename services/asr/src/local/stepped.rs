//! Live transcription for a caller that keeps its own time, such as a test on a simulated clock.
//!
//! It follows the same policy as `live`, but the model runs only when the caller says so.

use antiphon_audio::pcm;
use antiphon_config::Config;
use antiphon_onnx::{Detector, VAD_FRAME};
use antiphon_proto::{Mark, Transcript, UtteranceAudio};

use super::{
    Local,
    buffer::Framer,
    engine::Engine,
    policy::{AudioUpdate, Step, StreamingPolicy},
    queue::Urgency,
};
use crate::model::Task;

type Judge = Box<dyn FnMut(&[f32; VAD_FRAME]) -> anyhow::Result<f32>>;

pub struct SteppedRecognizer(Local);

pub struct SteppedUtterance<'a> {
    engine: &'a Engine,
    framer: Framer<Judge>,
    policy: StreamingPolicy,
    work: Option<Task>,
}

#[derive(Default)]
pub struct Progress {
    pub transcripts: Vec<Transcript>,
    /// There is new work for [`SteppedUtterance::finish_work`], in place of any before it.
    pub began_work: bool,
}

impl SteppedRecognizer {
    /// Loads the chosen provider, which must be a model.
    pub async fn load(config: &Config) -> anyhow::Result<Self> {
        Local::load(config).await.map(Self)
    }

    pub fn begin(&self, language: &str) -> anyhow::Result<SteppedUtterance<'_>> {
        let mut vad = Detector::new(&self.0.vad);
        let judge: Judge = Box::new(move |frame| vad.speech_probability(frame));
        Ok(SteppedUtterance {
            engine: &self.0.engine,
            framer: Framer::new(judge),
            policy: StreamingPolicy::new(&self.0.languages.choose(language)?),
            work: None,
        })
    }
}

impl SteppedUtterance<'_> {
    /// Takes the utterance's next piece.
    pub fn hear(&mut self, piece: &UtteranceAudio) -> anyhow::Result<Progress> {
        let samples = piece.audio.as_ref().map(|audio| pcm::decode(&audio.pcm)).unwrap_or_default();
        let (mark, surely_speech, lull) = (piece.mark(), piece.surely_speech, piece.lull);
        let frames = self.framer.push(&samples, mark != Mark::Unspecified)?;
        self.policy.hear(AudioUpdate { frames, mark, surely_speech, lull });
        let retraction = self.policy.retraction();
        Ok(self.go_on(retraction))
    }

    /// Runs the model, unless its work has been abandoned.
    pub async fn finish_work(&mut self) -> anyhow::Result<Progress> {
        let Some(task) = self.work.take() else { return Ok(Progress::default()) };
        // At this urgency other utterances can neither interrupt it nor have it shed.
        let hypothesis = self.engine.submit(Urgency::Pause, task).hypothesis().await?;
        let partial = self.policy.finished(hypothesis);
        Ok(self.go_on(partial))
    }

    fn go_on(&mut self, partial: Option<Transcript>) -> Progress {
        let transcripts = partial.into_iter().chain(self.policy.answer()).collect();
        let step = self.policy.step(false);
        let began_work = matches!(step, Step::Start(..));
        match step {
            Step::Continue => {}
            Step::Abandon => self.work = None,
            Step::Start(_, task) => self.work = Some(task),
        }
        Progress { transcripts, began_work }
    }
}
