use antiphon_store::Wording;
use serde_json::json;

use super::{alone, converse, speaking};
use crate::{
    lists::{ListError, MAX_ITEMS, MAX_LISTS},
    tests::bench::Bench,
};

#[tokio::test]
async fn a_shopping_trip() {
    alone(
        "en",
        "What's on the shopping list? => There's nothing on the Shopping list.
        Add eggs butter and flour to the shopping list => Started the Shopping list with eggs, butter and flour.
        And milk too => Added milk to the Shopping list.
        Take that off => Took milk off the Shopping list.
        Put it back => Added milk to the Shopping list.
        Add an egg, tea and tea to my grocery list => Added tea to the Shopping list. The Shopping list already has eggs.

        What's on my list? => The Shopping list has 5 items: eggs, butter, flour, milk and tea.
        Is there any flour on the list? => The Shopping list has flour.
        What about jam? => I can't find jam on the Shopping list.

        Tick off the eggs and the butter => Ticked eggs and butter off the Shopping list.
        And flour => Ticked flour off the Shopping list.
        Undo that => Put flour back on the Shopping list.
        Cross eggs off the list => You've already ticked eggs off the Shopping list.
        Do we need butter? => You've already ticked butter off the Shopping list.
        Untick butter => Put butter back on the Shopping list.
        Clear the ticked items => Took 1 ticked item off the Shopping list.

        We're out of coffee => ?add coffee to the Shopping list
        Yes => Added coffee to the Shopping list.
        Clear the shopping list => ?remove all 5 items from the Shopping list
        Read the shopping list => The Shopping list has 5 items…
        Remove everything from the list => ?remove all 5 items from the Shopping list
        Yes => Cleared the Shopping list.
        Read my list => There's nothing on the Shopping list.",
    )
    .await;
}

#[tokio::test]
async fn lists_are_made_named_and_deleted() {
    alone(
        "en",
        "What lists do I have? => You have no lists yet.
        Make a new list => ask What would you like to call it?
        Call it camping => Started the Camping list.
        Add a tent and a torch => Added a tent and a torch to the Camping list.

        Put matches on camping => Added matches to the Camping list.
        Make a camping list => You already have the Camping list.
        Add socks to the packing list => ?start a new Packing list with socks
        Yes => Started the Packing list with socks.

        Add call mum and dad to my to-do list => Started the To-do list with call mum and dad.
        Add something to my list => ask What would you like to add?
        Pay the rent and wash the car => Added Pay the rent and wash the car to the To-do list.

        Read my list => Which list: Camping, or Packing, or To-do list?
        The packing one => The Packing list has socks.
        What are my lists? => You have 3 lists: Camping, Packing and To-do list.
        Delete the camping list => ?delete the Camping list and its 3 items
        Yes => Deleted the Camping list.
        What's on my camping list? => You have no Camping list.
        Start a party list with cake and candles => Started the Party list. Added cake and candles to the Party list.",
    )
    .await;
}

#[tokio::test]
async fn it_and_there_are_the_list_that_was_just_used() {
    let caller = antiphon_tools::Caller { conversation_id: "there".into(), ..speaking("en") };
    let script = "Add rice to the shopping list => Started…
        Start a picnic list => Started the Picnic list.
        Rugs, crisps and flasks => Added Rugs, crisps and flasks to the Picnic list.
        Put cups, forks and wet wipes on there => Added cups, forks and wet wipes to the Picnic list.

        Tick off the forks => Ticked forks off the Picnic list.
        What's still on it? => The Picnic list has 5 items…

        Remove cups from the list => Took cups off the Picnic list.
        Add straws to that one => Added straws to the Picnic list.
        What's left? => The Picnic list has 5 items…
        Tick that one off => Which one: Rugs, or crisps…
        The flasks => Ticked flasks off the Picnic list.

        Make a jobs list with sweep the yard and fold the towels => Started the Jobs list. Added sweep the yard and fold the towels to the Jobs list.

        What needs doing? => The Jobs list has sweep the yard and fold the towels.
        I've done the first one => ?tick sweep the yard off the Jobs list
        Yes => Ticked sweep the yard off the Jobs list.

        Which jobs are left? => The Jobs list has fold the towels.
        I did that, so cross it off => Ticked fold the towels off the Jobs list.

        Ugh, put them on the shopping list => ask What would you like to add?
        Printer cartridges => Added Printer cartridges to the Shopping list.";
    converse(&Bench::with(|_, _| ()).await, &caller, script).await;
}

#[tokio::test]
async fn words_about_a_list_are_no_items() {
    alone(
        "en",
        "We've eaten the last of the jam, stick it on the shopping list => Started the Shopping list with jam.

        The rice has run out, so put it on the list => Added rice to the Shopping list.

        Add something to the list => ask What would you like to add?
        To my shopping list => ask What would you like to add?
        Tea => Added Tea to the Shopping list.

        Read me all the things that are on the shopping list => The Shopping list has jam, rice and Tea.
        And some ginger nuts => ?add ginger nuts to the Shopping list

        Give me everything that is on my list => The Shopping list has jam, rice and Tea.
        What about rice? => The Shopping list has rice.

        Make a chores list with mow the lawn => Started…

        Have we got any more errands to do? => The Chores list has mow the lawn.

        Empty the shopping list, Ana's bought the lot => ?remove all 3 items from the Shopping list
        Yes => Cleared the Shopping list.

        Read the chores list => The Chores…
        A wipe that list, Ana's getting it done => ?remove the one item from the Chores list"
    )
    .await;
}

#[tokio::test]
async fn the_wrong_thing_is_never_removed() {
    alone(
        "en",
        "Add oat milk, soy milk, milk chocolate, tape, 2 tins of peas and fish and chips to the shopping list => Started…
        Remove milk from the list => Which one: oat milk, or soy milk, or milk chocolate?
        The oat milk => Took oat milk off the Shopping list.
        Take the peas off the list => ?take 2 tins of peas off the Shopping list
        Remove taps from the list => I can't find taps on the Shopping list.
        Remove peas and tape from the list => Took tape off the Shopping list. I can't find peas on the Shopping list. I did find 2 tins of peas.
        Remove fish and chips from the list => Took fish and chips off the Shopping list.
        Remove the last item from the list => ?take 2 tins of peas off the Shopping list
        Yes => Took 2 tins of peas off the Shopping list.
        Remove item nine from the list => The Shopping list has only 2 items.
        Make a party list with soy milk and cake => Started…
        Take those off => ?take soy milk and cake off the party list

        Take soy milk off the list => Which list: Shopping list, or Party?
        The party list => Took soy milk off the Party list.

        Delete a list => Which list…",
    )
    .await;
}

#[tokio::test]
async fn neither_a_ticked_item_nor_one_with_other_accents_is_taken_for_the_one_meant() {
    alone(
        "en",
        "Add tea to the shopping list => Started…
        Tick off tea => Ticked…
        Add green tea to the shopping list => Added…
        Take tea off the list => ?take green tea off the Shopping list",
    )
    .await;
    let bench = Bench::with(|_, _| ()).await;
    let french = async |tool: &str, item: &str| {
        let call = bench.assess(tool, json!({"items": [item]})).unwrap();
        bench.toolbox.run(call, speaking("fr")).await
    };
    french("list_add", "pâtes").await;
    french("list_remove", "pâté").await;
    french("list_add", "pâté").await;
    let read = bench.say("list_read", json!({})).await;
    assert!(read.contains("pâtes and pâté"), "{read}");
}

#[tokio::test]
async fn a_yes_is_only_for_what_was_asked_about() {
    let bench = Bench::with(|_, _| ()).await;
    bench.call("list_add", json!({"items": ["tea", "jam"]})).await;
    let asked = bench.call("list_clear", json!({})).await.question.unwrap();
    bench.call("list_add", json!({"items": ["rice"]})).await;
    let caller = antiphon_tools::Caller { agreed: Some(asked.subject), ..speaking("en") };
    let again = bench.toolbox.run(bench.assess("list_clear", json!({})).unwrap(), caller).await;
    assert_eq!(again.question.unwrap().action, "remove all 3 items from the Shopping list");
}

#[tokio::test]
async fn a_long_list_is_read_in_parts_and_a_full_one_says_so() {
    let bench = Bench::with(|_, _| ()).await;
    let lists = bench.toolbox.lists();
    let long = lists.create("Parts").await.unwrap().id;
    let numbered = |range: std::ops::RangeInclusive<usize>| {
        Vec::from_iter(range.map(|n| Wording { text: format!("p{n}"), key: format!("p {n}") }))
    };
    let fill =
        |range| bench.store.add_list_items(long.parse().unwrap(), numbered(range), MAX_ITEMS);
    fill(1..=21).await.unwrap();
    let script = "Read the parts list => The Parts list has 21 items, starting with p1, p2, p3, p4, p5, p6, p7, p8, p9 and p10. Say “more” for the other 11.
        More => P11, p12, p13, p14, p15, p16, p17, p18, p19 and p20. Say “more” for the last one.
        Go on => P21. That's all.
        More => There's no more on the Parts list.
        What's next on the parts list? => Number 1 on the Parts list is p1.
        Read the whole parts list => The Parts list has 21 items: p1…";
    converse(&bench, &speaking("en"), script).await;

    fill(22..=MAX_ITEMS).await.unwrap();
    let script = "Add bolts to the parts list => Your lists are full, at 20000 items…
        Remove p19999 from the parts list => Took p19999 off the Parts list.
        Add bolts to the parts list => Added bolts to the Parts list.";
    converse(&bench, &speaking("en"), script).await;
    let page = lists.items(&long, "P1999", 1, usize::MAX).await.unwrap();
    assert_eq!((page.open, page.items.len(), &*page.items[0].text), (10, 9, "p19990"));

    for number in 1..MAX_LISTS {
        bench.store.add_list(format!("Box {number}")).await.unwrap();
    }
    let refusal = bench.say("list_create", json!({"list": "more"})).await;
    assert!(refusal.starts_with("You already have 200 lists"), "{refusal}");
}

#[tokio::test]
async fn the_cockpit_edits_by_id_and_is_told_what_is_wrong() {
    let bench = Bench::with(|_, _| ()).await;
    let (lists, mut changes) = (bench.toolbox.lists(), bench.toolbox.lists().changes());
    let list = lists.create(" Café\nrun ").await.unwrap();
    assert_eq!(list.name, "Café run");
    let (tea, odd) = (lists.add(&list.id, "Tea"), lists.add(&list.id, "{{ x }} '; --"));
    let (tea, odd) = (tea.await.unwrap(), odd.await.unwrap());
    assert!(matches!(lists.add(&list.id, "the TEA").await, Err(ListError::Exists(_))));
    assert!(matches!(lists.rename_item(&list.id, &odd.id, "tea").await, Err(ListError::Exists(_))));
    assert!(matches!(lists.create("my cafe run list").await, Err(ListError::Exists(_))));
    assert!(matches!(lists.create("the list").await, Err(ListError::Blank)));
    let too_long = lists.add(&list.id, &"x".repeat(201)).await;
    assert!(matches!(too_long, Err(ListError::TooLong { most: 200 })));
    assert!(matches!(lists.tick(&list.id, "x", true).await, Err(ListError::NoItem)));
    assert!(matches!(lists.clear("99", false).await, Err(ListError::NoList)));
    lists.tick(&list.id, &tea.id, true).await.unwrap();
    changes.mark_unchanged();
    let said = bench.say("list_add", json!({"items": ["tea"], "list": "cafe"})).await;
    assert_eq!(said, "Added tea to the Café run list.");
    assert!(changes.has_changed().unwrap());
    assert_eq!(
        bench.say("list_read", json!({})).await,
        "The Café run list has tea and {{ x }} '; --."
    );
}
