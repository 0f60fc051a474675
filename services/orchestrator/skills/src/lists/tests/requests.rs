use antiphon_intents::{Kind, Names};
use antiphon_language::{Language, words};
use antiphon_tools::Entity;
use proptest::prelude::*;

use crate::{
    lists::{item, split::split, title::Title},
    tests::world::World,
};

#[test]
fn things_are_told_apart() {
    for (said, are_tasks, wanted) in [
        ("eggs, butter and flour", false, "eggs|butter|flour"),
        ("eggs butter and flour", false, "eggs|butter|flour"),
        ("macaroni and cheese", false, "macaroni and cheese"),
        ("salt and vinegar crisps and milk", false, "salt and vinegar crisps|milk"),
        ("salt and vinegar", false, "salt|vinegar"),
        ("milk and tomato soup", false, "milk|tomato soup"),
        ("peanut butter apple juice apples juice", false, "peanut butter|apple juice|apples|juice"),
        (
            "two pints of milk a dozen eggs and some brown bread",
            false,
            "two pints of milk|a dozen eggs|brown bread",
        ),
        ("one and a half kilos of rice", false, "one and a half kilos of rice"),
        ("egg cups and milk chocolate buttons", false, "egg cups|milk chocolate buttons"),
        ("soup, bread and butter, and jam", false, "soup|bread and butter|jam"),
        ("1,5 kg rice, M&M's & C++ books", false, "1,5 kg rice|M&M's|C++ books"),
        ("The Hobbit", false, "The Hobbit"),
        ("call Ana and Ben", false, "call Ana and Ben"),
        ("wash and dry the car", true, "wash and dry the car"),
        ("call the bank and pay the rent", true, "call the bank|pay the rent"),
        ("War and Peace", true, "War and Peace"),
    ] {
        assert_eq!(split(said, Language::ENGLISH, are_tasks).join("|"), wanted);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_lazy_key_answers_as_the_key_does(
        text in "(The |the )?[abAB1 ,.'éÉß-]{0,8}",
        part in "[abes1 .]{0,3}",
    ) {
        let (lazy, key) = (item::LazyKey::of(&text), item::key(&text));
        assert_eq!((lazy.contains(&part), lazy.is(&part)), (key.contains(&part), key == part));
        assert!(lazy.is(&key));
    }

    #[test]
    fn splitting_loses_no_word_of_a_thing(
        said in "((milk|eggs|and|salt|vinegar|crisps|of|some|2|,|&|é|語|call|-|'s) ?){0,12}",
        are_tasks: bool,
    ) {
        let telling = |text: &str| {
            let words = words::parts(text).into_iter();
            words.collect::<String>().replace("and", "").replace("some", "")
        };
        let parts = split(&said, Language::ENGLISH, are_tasks);
        prop_assert_eq!(telling(&parts.join(" ")), telling(&said));
    }
}

#[test]
fn a_request_names_its_things_and_its_list() {
    World::new().check(
        "Add a trip to Rome to my travel list => list_add a trip to Rome travel
        Add Kyoto to my places to visit list => list_add Kyoto places to visit
        Put Dune on my list of films | Add to my films list Dune => list_add Dune films
        Add Lego to Ava's wish list => list_add Lego Ava's wish
        Add a kite to my wishlist => list_add a kite wishlist
        Add milk | Could you add some milk to the list, please? => list_add milk
        Add macaroni and cheese => list_add macaroni and cheese
        Check if milk is on the list | Have we got milk on the list? => list_read milk
        Check what's on my list | Show me my list | How many things are on my list? => list_read
        We're out of milk, can you add it to the list? | We need milk so put it down => list_add milk
        I've got the eggs, tick them off => list_tick the eggs
        We bought tea, so take it off the list => list_remove tea
        Add a few things to my list => ask What would you like to add?
        Delete the last item I added => list_remove -1
        Check the fifth item on the list | Check number 5 on the list => list_read 1 5
        Remove the completed items from my to do list => list_clear to do true
        Mark the hoovering as done => list_tick the hoovering
        Add milk to the party list and eggs to the camping list => list_add milk party + list_add eggs camping
        Add milk and eggs to the camping list => list_add milk eggs camping
        Add milk to the list and turn on the bed light => list_add milk + home_control light.bed light.turn_on
        Tick off milk and turn on the bed light => list_tick milk + home_control light.bed light.turn_on
        Add milk / And the bed light off => home_control light.bed light.turn_off
        Add milk / And quinoa => doubt list_add quinoa
        Add milk / Delete that => list_remove milk",
    );
}

#[test]
fn a_thing_may_come_first_or_alone_and_a_reason_may_follow() {
    let mut world = World::new();
    let chores = Entity { id: "todo.chores".into(), name: "Chores".into(), ..Entity::default() };
    world.house.push(chores);
    world.names = Names::of(&world.house, Language::ENGLISH);
    world.check(
        "Brown rice has to go on the shopping list | I think Brown rice needs adding to the shopping list => list_add Brown rice shopping
        Gaffer tape should go on the shopping list => doubt list_add Gaffer tape shopping
        Tea, jam and rice need to go on the shopping list => list_add Tea jam rice shopping
        Add soap / Tea, jam and rice too | Add something to the list / Tea, jam and rice | Add something to the list / Um, Tea, jam and rice => list_add Tea jam rice
        We've run out of foil, pop it on the list => list_add foil
        Make a shed list / We also need twine => doubt list_add twine shed
        Jam can come off the shopping list => list_remove Jam shopping
        Does jam need to go on the list? | Nothing needs to go on the list => chat
        Have I got any chores to do? | Are there any chores left? | Any jobs outstanding? => list_read Chores
        What needs doing? | Which chores still need doing? | How are the chores? => list_read Chores
        Add tea / Take the tea off, we've found a box | Add tea / Good, remove the tea, we don't need it => list_remove the tea
        Add tea / Jam and rice => list_add Jam rice
        Add tea / Honey => doubt list_add Honey
        Add tea / Add nails, glue and tape to the whatsit over here => doubt list_add nails glue…
        Make a shed list / Twine and pegs => doubt list_add Twine pegs shed
        Make a shed list / Lovely | Make a shed list / Leo, sit down | Jam and rice | I've done that one => chat
        Read the shopping list / I've bought the jam | I picked up the jam => doubt list_tick the jam…
        Read the shopping list / I've done that one | Read the shopping list / That's done => list_tick shopping 0
        Read the shopping list / Got it | Read the shopping list / I've got it => chat",
    );
}

#[test]
fn a_list_may_come_first_and_a_thing_may_replace_another() {
    World::new().check(
        "Shopping list, add rice and jam | Shopping list: rice, jam | Shopping list rice jam => list_add rice jam Shopping…
        To-do list, ring the vet => list_add ring the vet To-do
        To-do list needs empty the bins, take the sofa away => doubt list_add empty the bins take the sofa away To-do
        Shopping list, remove the rice => list_remove the rice Shopping
        The shopping list is far too long | Shopping list on the fridge => chat
        Put Jaws and Alien on my films list => list_add Jaws Alien films
        Put Beauty and the Beast on my films list => list_add Beauty and the Beast films
        Add soap, the green one to the shopping list => list_add soap, the green one Shopping List
        We need rice, jam and those tiny gherkin things => doubt list_add rice jam those tiny gherkin things…
        Add tea / Oh and jam => list_add jam
        Add tea / O and jam. => doubt list_add jam
        Add tea / And jam while you're there => list_add jam
        Add tea / Swap the tea for cocoa => list_remove the tea + list_add cocoa
        Add tea / I mean green tea => doubt list_remove tea + doubt list_add green tea",
    );
    World { kind: Kind::Lists, ..World::new() }.check(
        "What plays did we put on our list? => list_read plays
        The tax form is done => doubt list_tick tax form
        Spin the wheel, loser cooks | Make the jam apricot jam => chat",
    );
}

#[test]
fn a_list_with_more_in_its_name_is_not_the_usual_one() {
    let names = [Title::of("Christmas shopping")];
    assert_eq!(Title::of("shopping").likeness(&names), None);
    assert!(Title::of("Christmas").likeness(&names).is_some());
}

#[test]
fn talk_changes_no_list() {
    World::new().check(
        "What's on the Forbes list? | Make a list of ten Roman emperors | Give me a list of dog breeds => chat
        Add this song to my playlist | Put me on the waiting list | Cancel the specialist | Add some humour => chat
        We're out of time | I'm out of shape | I need a holiday | I put milk on the list yesterday => chat
        How do I remove wine from a carpet? | Should I add salt to the pasta? | My list is so long => chat
        Add milk / And who was Napoleon? | Add milk / I love you too | Take that off | And milk too => chat
        Don't add milk to the list | Don't clear the shopping list => say All right…
        Add milk to the list if we run out => unable…",
    );
}

#[test]
fn free_wording_reads_at_once_and_asks_before_it_changes_anything() {
    World { kind: Kind::Lists, ..World::new() }.check(
        "Bung crumpets on the hardware list => doubt list_add crumpets hardware
        The list needs some kitchen roll | kitchen roll on the list, thanks => doubt list_add kitchen roll
        Go to my groceries and insert soap => doubt list_add soap groceries
        We have plenty of rice so get rid of it from the list => list_remove the rice
        The pears are sorted so erase them => list_remove the pears
        Twine is wanted for grandad so bung on the list => ask What would you like to add?
        Gaffer tape is to go on the list => doubt list_add Gaffer tape
        Help me get an entry off, just erase it => ask Which item?
        I no longer need the wedding list => doubt list_delete wedding
        Throw out the ticked ones => doubt list_clear true
        I'd like to build a blank list => ask What would you like to call it?
        Prepare a list of birthday guests => doubt list_create birthday guests
        Open up a fresh list and call it shed => doubt list_create shed
        I need a list for wrapping paper => doubt list_create wrapping paper
        Make sure there's rice on the list => doubt list_add rice
        Hal bin my party list | Throw the party list away => list_delete party
        Delete all my lists | Remove the oldest list => list_delete
        Bad flour sand the pegs to my shopping list | Sad hat gaffer tape onto the list => ask What would you like to add?
        Take me to my shopping list => list_read shopping
        Tell me about the jobs => list_read To-do list
        Hal what's next on my list => list_read 1 1
        Which lists did I set up last week? | Any lists? => list_names
        Where's that packing list got to? => list_read packing
        Did anybody add bananas? => list_read bananas
        Never remove the bread from there | I already added the bread | Rename my list to DIY => chat",
    );
}
