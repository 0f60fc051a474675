//! A server's streamed answer, as text.

use futures::{Stream, TryStreamExt};
use reqwest::Response;

/// The decoder also takes off a byte order mark, at which the parser of events would panic.
pub fn text_stream(response: Response) -> impl Stream<Item = reqwest::Result<String>> {
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    response.bytes_stream().map_ok(move |bytes| {
        let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a chunk fits in memory");
        let mut text = String::with_capacity(room);
        _ = decoder.decode_to_string(&bytes, &mut text, false);
        text
    })
}

#[tokio::test]
async fn a_byte_order_mark_is_no_part_of_the_text() {
    let response = Response::from(http::Response::new("\u{feff}data: é\n\n"));
    let text: String = text_stream(response).try_collect().await.unwrap();
    assert_eq!(text, "data: é\n\n");
}
