//! What the speech provider can do about voices.

use antiphon_bus::{Directory, Service};
use antiphon_proto::{
    DeleteVoiceRequest, DesignVoiceRequest, ListOffersRequest, Offers, SpeakRequest,
    providers_client::ProvidersClient, tts_client::TtsClient, voices_client::VoicesClient,
};
use async_trait::async_trait;

#[async_trait]
pub trait Studio: Send + Sync {
    async fn offers(&self) -> anyhow::Result<Offers>;

    /// Has one of its voices say something unheard, which fetches and loads it.
    async fn try_out(&self, speaker: &str, text: String) -> anyhow::Result<()>;

    /// Returns the new voice's id.
    async fn design(&self, description: &str) -> anyhow::Result<String>;

    async fn delete(&self, id: &str) -> anyhow::Result<()>;
}

#[async_trait]
impl Studio for Directory {
    async fn offers(&self) -> anyhow::Result<Offers> {
        let mut providers = ProvidersClient::new(self.channel(Service::Tts)?);
        Ok(providers.list_offers(ListOffersRequest::default()).await?.into_inner())
    }

    async fn try_out(&self, speaker: &str, text: String) -> anyhow::Result<()> {
        let request = SpeakRequest { text, voice: speaker.into(), ..SpeakRequest::default() };
        let mut tts = TtsClient::new(self.channel(Service::Tts)?);
        let mut events = tts.speak(request).await?.into_inner();
        while events.message().await?.is_some() {}
        Ok(())
    }

    async fn design(&self, description: &str) -> anyhow::Result<String> {
        let request = DesignVoiceRequest { description: description.into() };
        let mut voices = VoicesClient::new(self.channel(Service::Tts)?);
        Ok(voices.design_voice(request).await?.into_inner().id)
    }

    async fn delete(&self, id: &str) -> anyhow::Result<()> {
        let mut voices = VoicesClient::new(self.channel(Service::Tts)?);
        Ok(voices.delete_voice(DeleteVoiceRequest { voice: id.into() }).await.map(drop)?)
    }
}
