//! The newest thing that a client has shown. Images go with one reply's prompts, and no further.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use antiphon_messages::Image;
use antiphon_tools::MAX_IMAGE_BYTES;

pub const MAX_IMAGES: usize = 4;
/// An older frame may show something that is no longer there.
const FRAME_IS_FRESH: Duration = Duration::from_secs(30);
/// A picture that was sent on purpose is asked about for longer.
const PICTURE_IS_FRESH: Duration = Duration::from_secs(300);

#[derive(Default)]
pub struct Sight {
    /// Of the devices that shared one last.
    frames: BTreeMap<String, (Image, Instant)>,
    pictures: Option<(Vec<Image>, Instant)>,
    /// The pictures belong to a message that no reply has answered, and whether that had words.
    attached: Option<bool>,
}

#[derive(Debug, thiserror::Error)]
#[error("send at most four images at once, none empty or over 8 MiB")]
pub struct InvalidImages;

pub fn check(images: &[Image]) -> Result<(), InvalidImages> {
    let fits = |image: &Image| (1..=MAX_IMAGE_BYTES).contains(&image.data.len());
    if images.len() <= MAX_IMAGES && images.iter().all(fits) { Ok(()) } else { Err(InvalidImages) }
}

impl Sight {
    pub fn frame(
        &mut self,
        device_id: &str,
        image: Image,
        now: Instant,
    ) -> Result<(), InvalidImages> {
        check(std::slice::from_ref(&image))?;
        self.frames.retain(|_, (_, at)| now < *at + FRAME_IS_FRESH);
        self.frames.insert(device_id.into(), (image, now));
        let oldest = self.frames.iter().min_by_key(|(id, (_, at))| (*at, *id == device_id));
        if let Some(oldest) =
            oldest.filter(|_| self.frames.len() > MAX_IMAGES).map(|it| it.0.clone())
        {
            self.frames.remove(&oldest);
        }
        Ok(())
    }

    pub fn frame_of(&self, device_id: &str, now: Instant) -> Option<&Image> {
        let frame = self.frames.get(device_id).filter(|(_, at)| now < *at + FRAME_IS_FRESH);
        frame.map(|(image, _)| image)
    }

    pub fn attach(&mut self, images: Vec<Image>, with_words: bool, now: Instant) {
        self.pictures = Some((images, now));
        self.attached = Some(with_words);
    }

    pub fn drop_older_than(&mut self, age: Duration, now: Instant) {
        self.frames.retain(|_, (_, at)| now.duration_since(*at) <= age);
        if self.pictures.take_if(|(_, at)| now.duration_since(*at) > age).is_some() {
            self.attached = None;
        }
    }

    pub fn attached(&self) -> Option<bool> {
        self.attached
    }

    pub fn answered(&mut self) {
        self.attached = None;
    }

    pub fn newest(&self, now: Instant) -> &[Image] {
        let frame = self
            .frames
            .values()
            .max_by_key(|(_, at)| *at)
            .filter(|(_, at)| now < *at + FRAME_IS_FRESH);
        let pictures = self.pictures.as_ref();
        let pictures =
            pictures.filter(|(_, at)| self.attached.is_some() || now < *at + PICTURE_IS_FRESH);
        match (pictures, frame) {
            (Some((_, sent)), Some((image, at))) if at > sent && self.attached.is_none() => {
                std::slice::from_ref(image)
            }
            (Some((images, _)), _) => images,
            (None, Some((image, _))) => std::slice::from_ref(image),
            (None, None) => &[],
        }
    }
}
