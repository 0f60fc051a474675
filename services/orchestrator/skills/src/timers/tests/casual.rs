//! Casual talk, read in the light of what is set. Model-written. It is six on a Friday evening.

use super::converse;

/// Each script in `casual.txt` starts with nothing set.
#[tokio::test]
async fn each_conversation_goes_as_it_is_written() {
    for script in include_str!("casual.txt").split("# ").skip(1) {
        converse("en", script.split_once('\n').unwrap().1.trim()).await;
    }
}
