use antiphon_tools::{Schema, ToolCall};
use proptest::prelude::*;
use serde_json::json;

use super::*;

#[test]
fn a_tool_gets_the_arguments_that_were_said() {
    Owner::usual().check(
        r#"
        Roll two dice | Could you roll a pair of dice? => roll_dice {"dice":2}
        Roll three six-sided dice | Roll 3 dice with 6 sides => roll_dice {"dice":3,"sides":6}
        Which bin goes out this week? => bin_day {}
        When is the next bus to town? => next_bus {"destination":"town"}
        Trains to Hull from Stoke on Trent on Friday at 9 am => train_times {"date":"2030-03-08","destination":"Hull","origin":"Stoke on Trent","time":"09:00"}
        Water the lawn for half an hour => water_garden {"minutes":30,"zone":"lawn"}
        Convert 5 dollars into yen => convert_currency {"amount":5,"from_currency":"USD","to_currency":"JPY"}
        How many Swiss francs is 30 euros? => convert_currency {"amount":30,"from_currency":"EUR","to_currency":"CHF"}
        Brew a small latte without sugar => brew_coffee {"drink":"latte","size":"small","sugar":false}
        Switch off the guest wifi => guest_wifi {"enabled":false}
        Find vegetarian recipes with kale, red rice and tofu => find_recipes {"ingredients":["kale","red rice","tofu"],"vegetarian":true}
        Send a text to Ana saying don't wait up, I'm back at 11 => send_text {"message":"don't wait up, I'm back at 11","recipient":"Ana"}
        Book court 4 tomorrow at 6 pm for two hours => book_court {"court":4,"duration_minutes":120,"start":"2030-03-05T18:00:00+01:00"}
        trains from hull to new york => train_times {"destination":"new york","origin":"hull"}
        Next bus to Hull / And to Selby? => next_bus {"destination":"Selby"}
        "#,
    );
}

#[test]
fn what_is_missing_is_asked_for_one_thing_at_a_time() {
    Owner::usual().check(
        r#"
        Look up trains => From where?
        Look up trains / York => Where to?
        Look up trains / From York / New Mills => train_times {"destination":"New Mills","origin":"York"}
        Water the garden => Which zone: lawn, vegetable beds or greenhouse?
        Water the garden / The beds => water_garden {"zone":"vegetable_beds"}
        Send a text / Ana / Is it raining? => send_text {"message":"Is it raining","recipient":"Ana"}
        Book a court on Friday => At what time?
        Book a court on Friday / 7 pm => book_court {"start":"2030-03-08T19:00:00+01:00"}
        Roll 4 => That sounds like your tool roll dice. Is 4 the dice, or the sides?
        Roll 4 / The sides => doubt roll_dice {"sides":4}
        When is the next bus? / No => Okay.
        When is the next bus? / Roll two dice => roll_dice {"dice":2}
        When is the next bus? / Who wrote Emma? | Water the garden / The roses => talk
        "#,
    );
}

#[test]
fn nothing_that_was_said_is_silently_dropped() {
    Owner::usual().check(
        r#"
        Which bin is collected next week? => That tool has no place for “next week”. Shall I run bin day anyway?
        Which bin is collected next week? / Yes => bin_day {}
        Feed the cat at 6 pm => That tool has no place for “at 6 pm”. Shall I run feed cat anyway?
        Water the lawn in ten minutes => That tool has no place for “in ten minutes”. Shall I run water garden with zone: lawn anyway?
        Water the lawn and the greenhouse => That tool has no place for “greenhouse”. Shall I run water garden with zone: lawn anyway?
        Feed the cat and roll two dice => feed_cat {} + roll_dice {"dice":2}
        Roll fifty dice => roll_dice {"dice":50}
        Log my weight as 150 pounds => doubt log_weight {"kilograms":150}
        Text Ana I'm on my way => doubt send_text {"message":"I'm on my way","recipient":"Ana"}
        "#,
    );
}

#[test]
fn talk_about_a_tools_subject_is_left_alone() {
    Owner::usual().check(
        "Who invented dice? | I rolled two dice | Don't feed the cat | Did you feed the cat? => talk
        The guest wifi is off | Stop watering the lawn | Feed the cat if it rains => talk
        Create a new list | Send an email to my boss | Keep the kids busy | How is the day going? => talk
        How do I brew a latte? | Cancel the next bus | Book a train to York | And to Selby? => talk",
    );
}

#[test]
fn schemas_are_read_as_generators_write_them() {
    let zone = json!({"type": "string", "description": "IANA timezone name"});
    let size = json!({"oneOf": [{"const": "a4"}, {"const": "letter"}], "default": "a4"});
    let job = json!({"type": "object", "required": ["paper"], "properties": {
        "copies": {"anyOf": [{"type": "integer"}, {"type": "null"}]}, "paper": {"$ref": "#/$defs/size"}}});
    let day = json!({"type": "string", "format": "date"});
    let tools = json!([
        {"name": "convert_time", "description": "Convert time between timezones", "parameters": {
            "required": ["source_timezone", "time", "target_timezone"],
            "properties": {"source_timezone": zone, "target_timezone": zone,
                "time": {"type": "string", "description": "In 24-hour format (HH:MM)"}}}},
        {"name": "printTimetable", "description": "Print the timetable.", "parameters": {
            "$defs": {"job": job, "size": size}, "required": ["job"],
            "properties": {"job": {"$ref": "#/$defs/job"}}}},
        {"name": "cabin_prices", "description": "What the cabin costs.", "parameters": {
            "properties": {"start_date": day, "end_date": day}}},
    ]);
    Owner::of("en", &tools).check(
        r#"
        Convert 3 pm from London to Tokyo time => convert_time {"source_timezone":"Europe/London","target_timezone":"Asia/Tokyo","time":"15:00"}
        Convert 16:30 to New York time => convert_time {"source_timezone":"Europe/Paris","target_timezone":"America/New_York","time":"16:30"}
        Convert 3 pm to Narnia time | Convert 3 pm between timezones => For which city or time zone?
        Print two copies of the timetable => printTimetable {"job":{"copies":2,"paper":"a4"}}
        Cabin prices from Friday to Sunday => cabin_prices {"end_date":"2030-03-10","start_date":"2030-03-08"}
        "#,
    );
}

#[test]
fn a_number_that_is_joined_to_another_word_is_no_value() {
    let count = serde_json::json!({"type": "integer", "description": "How many dice"});
    let parameters = serde_json::json!({"type": "object", "properties": {"count": count}});
    let tool = serde_json::json!([{"name": "roll_dice", "description": "Roll dice", "parameters": parameters}]);
    Owner::of("en", &tool).check(
        r#"Roll two twelve-sided dice => That tool has no place for “twelve-sided”. Shall I run roll dice with count: 2 anyway?
        Roll the eight-sided dice => That tool has no place for “eight-sided”. Shall I run roll dice anyway?
        Roll twenty-one dice => roll_dice {"count":21}"#,
    );
}

#[test]
fn the_last_call_is_made_again() {
    Owner::usual().check(
        r#"Roll two dice / Once more | Roll two dice / Roll again, please | Roll two dice / Can I have another go? => roll_dice {"dice":2}
        Feed the cat / Again => doubt feed_cat {}
        Again | Roll two dice / Not again | Roll two dice / It's raining again => talk"#,
    );
}

#[test]
fn the_whole_answer_is_the_value() {
    Owner::usual().check(
        r#"When is the next bus? / Mill Road | When is the next bus? / Probably Mill Road, please => next_bus {"destination":"Mill Road"}
        When is the next bus? / Victoria coach station => next_bus {"destination":"Victoria coach station"}
        When is the next bus? / Bus Depot => next_bus {"destination":"Bus Depot"}
        When is the next bus? / The bus to Selby => next_bus {"destination":"Selby"}"#,
    );
}

#[test]
fn a_request_may_follow_a_remark_and_a_game_goes_round() {
    Owner::usual().check(
        r#"It's Ana's turn, roll two dice | We are ready, throw two dice => roll_dice {"dice":2}
        Roll two dice / And one for Ana | Roll two dice / Do the same for my brother, please => roll_dice {"dice":2}
        It's late, feed the cat => doubt feed_cat {}
        If it is late, feed the cat | Feed the cat / Do one for Ana | Roll two dice / And one for the road => talk"#,
    );
}

#[test]
fn a_clients_tool_that_acts_is_always_asked_about() {
    let mut owner = Owner::usual();
    owner.clients = std::mem::take(&mut owner.specs);
    owner.check("Feed the cat => doubt feed_cat {}\nHow full is the disk? => disk_space {}");
}

#[test]
fn a_clients_tool_that_only_sounds_like_a_reading_is_asked_about_unless_a_question_was_put() {
    let tools =
        json!([{"name": "check_in", "description": "Check in to the hotel.", "parameters": {}}]);
    let mut owner = Owner::of("en", &tools);
    owner.check("Check in to the hotel => check_in {}");
    owner.clients = std::mem::take(&mut owner.specs);
    owner.check("Check in to the hotel => doubt check_in {}");
}

#[test]
fn a_game_goes_round_and_a_journey_goes_elsewhere() {
    let to = json!({"type": "object", "properties": {"destination": {"type": "string"}}, "required": ["destination"]});
    let tools = json!([
        {"name": "flip_coin", "description": "Flip a coin.", "parameters": {}},
        {"name": "next_ferry", "description": "When the next ferry leaves for a place.", "parameters": to},
    ]);
    Owner::of("en", &tools).check(
        r#"Flip a coin / Now it's Ana's go | Flip a coin / Her turn => flip_coin {}
        Flip a coin / Whose turn is it? | Ana's turn => talk
        Next ferry downtown => next_ferry {"destination":"downtown"}
        When is the next ferry to Mull? / And the mainland? => next_ferry {"destination":"mainland"}"#,
    );
}

#[test]
fn a_command_that_took_the_tools_name_for_a_value_gives_way() {
    let found = Owner::usual().tools().by_words("Search Wikipedia for otters").unwrap();
    let search = |query| ToolCall::new("web_search", json!({"query": query}));
    assert!(
        found.is_named_in(&search("Wikipedia for otters")) && !found.is_named_in(&search("otters"))
    );
}

const PIECES: &str = "roll dice two 3.5 -1 to from and saying : , \" “ called text Ana bus train the on \
    off without sugar latte tomorrow at 6 pm for hour Wi-Fi I'm é 東京 book court issue recipes with ? 3D";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_call_has_only_words_that_were_said_in_arguments_of_the_right_type(
        words in prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES.split(' '))), 0..12),
    ) {
        let (owner, text) = (Owner::usual(), words.join(" "));
        let intent = owner.tools().find(&text, Signs::default()).map(|found| found.intent);
        if let Some(Intent::Call(call) | Intent::Doubt(call)) = intent {
            let schema = &owner.specs.iter().find(|spec| spec.name == call.name).unwrap().parameters;
            for (name, value) in call.arguments().as_object().unwrap() {
                let property = &schema["properties"][name];
                if *property == json!({"type": "string", "description": property["description"]}) && name != "date" && name != "time" {
                    prop_assert!(text.contains(value.as_str().unwrap()), "{call:?}");
                }
            }
            // A number out of range is passed on, so that the user hears the limit.
            let has_a_number = call.arguments().as_object().unwrap().values().any(Value::is_number);
            prop_assert!(has_a_number || Schema::compile(schema).unwrap().check(&call).is_ok(), "{call:?}");
        }
    }
}
