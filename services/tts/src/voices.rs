//! `Voices`: cloning, designing, naming and deleting voices on a provider's server.

use std::sync::Arc;

use antiphon_bus::Service;
use antiphon_proto::{
    CloneVoiceRequest, DeleteVoiceRequest, DesignVoiceRequest, MadeVoice, SaveVoiceRequest, offers,
    voices_server::Voices,
};
use antiphon_providers::{Tab, cost};
use tonic::{Request, Response, Status};

use crate::{
    provider::{Voice, VoicePool, find_voice},
    voice_manager::{Made, VoiceManager},
};

pub const MAX_RECORDING_BYTES: usize = 10 << 20;
const MAX_NAME_CHARS: usize = 64;
const MAX_DESCRIPTION_CHARS: usize = 1000;
const MAX_TRANSCRIPT_CHARS: usize = 8000;

pub struct VoicesService(pub Arc<VoicePool>);

/// The first choice of provider.
struct Maker {
    name: String,
    provider: Arc<dyn Voice>,
    in_use: String,
    /// Of making a voice, for which no section has a price.
    cost: Option<u64>,
    /// What it is asked to do, for messages.
    task: &'static str,
}

type Answer = Result<Response<MadeVoice>, Status>;

#[tonic::async_trait]
impl Voices for VoicesService {
    async fn clone_voice(&self, request: Request<CloneVoiceRequest>) -> Answer {
        let (request, maker) = (request.into_inner(), self.maker("clone a voice").await?);
        let (voice_manager, name) =
            (maker.voice_manager()?, plain("a name", &request.name, MAX_NAME_CHARS)?);
        if !request.consent {
            let fix = "ask them, and then confirm it with `consent`";
            return Err(Status::invalid_argument(format!(
                "cloning needs the speaker's consent; {fix}"
            )));
        }
        if !request.recording.starts_with(b"RIFF") || request.recording.len() > MAX_RECORDING_BYTES
        {
            return Err(Status::invalid_argument(
                "send the recording as a WAV file of at most 10 MiB",
            ));
        }
        let transcript = match request.transcript.trim() {
            "" => String::new(),
            words => plain("a transcript", words, MAX_TRANSCRIPT_CHARS)?,
        };
        // Some servers would replace the voice that has the name.
        is_free(&maker.voices().await?, &name)?;
        let request = CloneVoiceRequest { name: name.clone(), transcript, ..request };
        maker.answer(maker.pay_for(voice_manager.clone_voice(request)).await?, name)
    }

    async fn design_voice(&self, request: Request<DesignVoiceRequest>) -> Answer {
        let maker = self.maker("design a voice").await?;
        let description = &request.get_ref().description;
        let description = plain("a description", description, MAX_DESCRIPTION_CHARS)?;
        maker.answer(
            maker.pay_for(maker.voice_manager()?.design(&description)).await?,
            String::new(),
        )
    }

    async fn save_voice(&self, request: Request<SaveVoiceRequest>) -> Answer {
        let maker = self.maker("rename this voice").await?;
        let (voice_manager, name) =
            (maker.voice_manager()?, plain("a name", &request.get_ref().name, MAX_NAME_CHARS)?);
        let mut voices = maker.voices().await?;
        let id = custom(&voices, &maker.in_use)?;
        voices.retain(|voice| voice.id != id);
        is_free(&voices, &name)?;
        maker.answer(voice_manager.rename(&id, &name).await?, name)
    }

    async fn delete_voice(&self, request: Request<DeleteVoiceRequest>) -> Answer {
        let (maker, wanted) = (self.maker("delete a voice").await?, request.get_ref().voice.trim());
        let (voice_manager, voices) = (maker.voice_manager()?, maker.voices().await?);
        let id = custom(&voices, wanted)?;
        if custom(&voices, &maker.in_use).is_ok_and(|in_use| in_use == id) {
            let fix = "choose another first, or run `antiphon voices restore`";
            return Err(Status::invalid_argument(format!("that voice is in use; {fix}")));
        }
        maker.answer(voice_manager.delete(&id).await?, wanted.into())
    }
}

impl VoicesService {
    async fn maker(&self, task: &'static str) -> Result<Maker, Status> {
        let chain = self.0.chain().await;
        let (first, in_use) = (chain.first_choice(), chain.config.tts.chosen().voice.trim().into());
        let (provider, cost) = (first.provider()?.clone(), cost::unmeasured(&first.price));
        Ok(Maker { name: first.name.clone(), provider, in_use, cost, task })
    }
}

impl Maker {
    fn voice_manager(&self) -> Result<&dyn VoiceManager, Status> {
        self.provider.voice_manager().ok_or_else(|| self.unable())
    }

    async fn pay_for(&self, making: impl Future<Output = Made>) -> Made {
        let bill = Tab::default().open(Service::Tts);
        bill.set(self.cost);
        let made = making.await;
        if !matches!(made, Ok(Some(_))) {
            bill.set(Some(0));
        }
        made
    }

    async fn voices(&self) -> Result<Vec<offers::Voice>, Status> {
        Ok(self.provider.offers().await?.voices)
    }

    fn answer(&self, id: Option<String>, name: String) -> Answer {
        let id = id.ok_or_else(|| self.unable())?;
        Ok(Response::new(MadeVoice { id, name, provider: self.name.clone() }))
    }

    fn unable(&self) -> Status {
        let (name, task, fix) = (&self.name, self.task, "choose one whose server can");
        Status::unimplemented(format!("the tts provider \"{name}\" cannot {task}; {fix}"))
    }
}

/// The id of a voice that was cloned or designed.
fn custom(voices: &[offers::Voice], wanted: &str) -> Result<String, Status> {
    let by_name = voices.iter().filter(|voice| voice.name.to_lowercase() == wanted.to_lowercase());
    let problem = match find_voice(voices, wanted) {
        Some(voice) if voice.id != wanted && by_name.count() > 1 => "names several; use an id",
        Some(voice) if voice.custom => return Ok(voice.id.clone()),
        _ => "is no cloned or designed voice; `antiphon voices list` marks those",
    };
    Err(Status::invalid_argument(format!("\"{wanted:.64}\" {problem}")))
}

fn is_free(voices: &[offers::Voice], name: &str) -> Result<(), Status> {
    let taken = || format!("a voice is called \"{name}\" already; choose another name");
    find_voice(voices, name).map_or(Ok(()), |_| Err(Status::invalid_argument(taken())))
}

/// On one line, with single spaces.
fn plain(what: &str, text: &str, most: usize) -> Result<String, Status> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || c == '\u{FEFF}');
    let text = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    match text.contains(char::is_alphanumeric) && text.chars().count() <= most {
        true => Ok(text),
        false => Err(Status::invalid_argument(format!("give {what} in 1 to {most} characters"))),
    }
}

#[cfg(test)]
mod tests;
