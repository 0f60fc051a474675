//! `stop`: ending a reply before the first of some strings, whichever model writes it.

use std::mem::take;

use antiphon_proto::generate_event::{Done, Kind};
use futures::{Stream, StreamExt, TryStreamExt, stream};
use tonic::Status;

struct Stops {
    marks: Vec<String>,
    /// Text that may be the start of a mark.
    held: String,
}

impl Stops {
    /// The events to send for this one, and whether they end the reply.
    fn pass(&mut self, event: Kind) -> (Vec<Kind>, bool) {
        let Kind::Text(text) = event else {
            return (vec![Kind::Text(take(&mut self.held)), event], false);
        };
        self.held += &text;
        if let Some(end) = self.marks.iter().filter_map(|mark| self.held.find(mark)).min() {
            return (vec![Kind::Text(self.held[..end].into()), Kind::Done(Done::default())], true);
        }
        let may_stop = |at: &usize| self.marks.iter().any(|it| it.starts_with(&self.held[*at..]));
        let sure = self.held.char_indices().map(|(at, _)| at).find(may_stop);
        let held = self.held.split_off(sure.unwrap_or(self.held.len()));
        (vec![Kind::Text(std::mem::replace(&mut self.held, held))], false)
    }
}

/// At a mark `events` is dropped, which stops the model.
pub fn until(
    marks: Vec<String>,
    events: impl Stream<Item = Result<Kind, Status>> + Unpin,
) -> impl Stream<Item = Result<Kind, Status>> {
    let stops = Stops { marks, held: String::new() };
    let passed = stream::try_unfold(Some((stops, events)), |state| async {
        let Some((mut stops, mut events)) = state else { return Ok(None) };
        let Some(event) = events.try_next().await? else { return Ok(None) };
        let (mut passed, is_over) = stops.pass(event);
        passed.retain(|event| !matches!(event, Kind::Text(text) if text.is_empty()));
        Ok::<_, Status>(Some((stream::iter(passed).map(Ok), (!is_over).then_some((stops, events)))))
    });
    passed.try_flatten()
}

#[tokio::test]
async fn a_reply_ends_before_the_first_mark_however_it_is_split() {
    for (pieces, kept) in [
        (&["Un é", "té\nUs", "er: no", "END"][..], "Un été"),
        (&["a END b\nUser:"], "a "),
        (&["EN", "ough\nUs"], "ENough\nUs"),
    ] {
        let events = pieces.iter().map(|&piece| Kind::Text(piece.into()));
        let events = stream::iter(events.chain([Kind::Done(Done::default())]).map(Ok));
        let passed = until(vec!["\nUser:".into(), "END".into()], events);
        let passed: Vec<_> = passed.try_collect().await.unwrap();
        let [texts @ .., Kind::Done(_)] = &passed[..] else { panic!("{passed:?}") };
        let text = |it: &Kind| if let Kind::Text(text) = it { text.clone() } else { panic!() };
        assert_eq!(String::from_iter(texts.iter().map(text)), kept);
    }
}
