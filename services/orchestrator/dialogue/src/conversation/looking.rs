//! A picture that a tool has found. It goes to the reply that waits for it, and nowhere else.

use std::time::Instant;

use antiphon_language::replies;
use antiphon_messages::Image;
use antiphon_tools::{Outcome, Picture};

use super::Conversation;
use crate::sight::MAX_IMAGES;

/// Those that came with the message, and as many again.
const MAX_IN_A_REPLY: usize = 2 * MAX_IMAGES;

impl Conversation {
    /// Gives the outcome that is kept, which has no picture.
    pub(super) fn show_picture(
        &mut self,
        call_id: &str,
        mut outcome: Outcome,
        now: Instant,
    ) -> Outcome {
        let Some(picture) = outcome.picture.take() else { return outcome };
        let asker = self.calls.reply_of(call_id);
        let reply = self.replies.current_mut();
        let Some(reply) = reply.filter(|reply| Some(reply.id()) == asker && reply.awaits_tools())
        else {
            return Outcome::failure("The reply had ended, so nobody saw the picture.");
        };
        let language = reply.brief().language;
        if !self.setup.model.images || !reply.rounds().are_by_model() {
            return Outcome::failure(replies::CANNOT_SEE.said_in(language));
        }
        let (image, source) = match picture {
            Picture::Taken { camera, media_type, data } => {
                (Image { media_type: media_type.into(), data: data.into() }, camera)
            }
            Picture::Shared => match self.sight.frame_of(&reply.origin().device_id, now) {
                Some(frame) => (frame.clone(), "the user's device".into()),
                None => return outcome,
            },
        };
        let mut images = reply.brief().images.clone();
        let place = images.iter().position(|shown| *shown == image).unwrap_or(images.len());
        if place == MAX_IN_A_REPLY {
            let content = format!("One reply can hold only {MAX_IN_A_REPLY} pictures.");
            return Outcome {
                spoken: Some(replies::TOO_MANY_STEPS.said_in(language)),
                ..Outcome::failure(content)
            };
        }
        if place == images.len() {
            images.push(image);
            reply.show_images(&images);
        }
        // Only a user's message may hold an image in every provider's API.
        let content = format!(
            "The view from {source} is now image {} of the user's message, for this reply only.",
            place + 1
        );
        Outcome { spoken: Some(language.line("camera.looked")), ..Outcome::said(content) }
    }
}
