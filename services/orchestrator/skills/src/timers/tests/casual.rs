//! Casual talk, read in the light of what is set. Model-written. It is six on a Friday evening.

use super::converse;

/// Each script in `casual.txt` starts with nothing set.
#[tokio::test]
async fn each_conversation_goes_as_it_is_written() {
    for script in include_str!("casual.txt").split("# ").skip(1) {
        converse("en", script.split_once('\n').unwrap().1.trim()).await;
    }
}

/// After the turns before the colon, each of the rest is tried alone.
const UNCLEAR: &str = "\
    Set a gym alarm for 6 am on weekdays: Her flight is late, lose the early alarm
    Set a rice timer for 20 minutes: The rice can go in now | Drop the rice in | I'm nearly done with the rice | Chuck it in | Hang on a minute | Wait a second | Sorry, one second | Wait ten minutes | Take the rice off in five minutes | Take the rice off for five minutes
    Set a rice timer for 20 minutes: We don't need the rice yet | I don't want the rice to burn | Chuck the rice in | Don't, whatever you do, scrap the rice | Don't, whatever you do, scrap the rice one | Ditch the rice one, only joking | Provided it's soft, ditch the rice one | As soon as it boils, ditch the rice one
    Set a rice timer for 20 minutes: Scrap the rice later | Add the rice in ten minutes | Two more eggs | More rice in ten minutes | Hold on one second | Sorry, she is five | Oh, it's six | Is the rice timer done? If so, cancel it | He goes, just cancel the timer
    Set a rice timer for 20 minutes / Set an egg timer for 10 minutes: Keep the rice, ditch the other | Keep the rice, ditch that one | Ditch the one after the rice | Apart from the rice, ditch it | The rice is fine but the other can go | Two more eggs
    Set an egg timer for 10 minutes / Set a rice timer for 20 minutes: I'm leaving in ten minutes so scrap that one
    Set a rice timer for 20 minutes / Set an egg timer for 10 minutes / Set a tea timer for 3 minutes: Ditch both timers | Cancel both timers
    Remind me on Monday at 4 pm about the bins: I don't need a reminder about the bins | No need for a reminder about the bins
    Wake me at 7 am: Oops, it's eleven o'clock | Sorry, it's Tuesday | Also Sam at eight | He goes, just cancel the alarm | Cancel all my alarms, I still need the gym one
    Wake me at 7 am on weekdays: I don't need the alarm next week | We don't need the alarm this week | No need for the alarm on Monday and Tuesday | No need for the alarm, I'm going on Tuesday
    Remind me on Monday at 4 pm to pay the milkman: No need for the milkman reminder on Tuesday";

#[tokio::test]
async fn unclear_talk_changes_nothing_unasked() {
    let mut faults = Vec::new();
    for (before, texts) in UNCLEAR.lines().filter_map(|line| line.trim().split_once(": ")) {
        for text in texts.split(" | ") {
            let turns = before.split(" / ").chain([text]);
            let script = String::from_iter(turns.map(|turn| format!("{turn} => …\n")));
            let changes = converse("en", &script).await;
            faults.extend(changes.last().filter(|it| **it).map(|_| format!("{before} / {text}")));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
