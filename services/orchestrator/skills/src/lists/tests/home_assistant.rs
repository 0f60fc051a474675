//! On the fake Home Assistant, whose lists each start with oat milk and bread.

use antiphon_config::HomeAssistant;
use antiphon_tools::Risk;
use serde_json::{Value, json};

use super::{converse, speaking};
use crate::{house::tests::Fake, tests::bench::Bench};

fn list(id: &str, name: &str, state: &str, features: u32) -> Value {
    let attributes = json!({"friendly_name": name, "supported_features": features});
    json!({"entity": id, "state": state, "attributes": attributes})
}

async fn connect(bench: &mut Bench, fake: &Fake, set: impl FnOnce(&mut HomeAssistant)) {
    let mut settings = fake.settings(bench.folder.path(), "fake-token");
    set(&mut settings);
    bench.config.tools.home_assistant = Some(settings);
    bench.toolbox.reload(&bench.config).await.unwrap();
    bench.armed("home_control").await;
}

#[tokio::test]
async fn its_lists_and_ours_are_used_alike() {
    let mut secret = list("todo.gifts", "Gifts", "2", 7);
    secret["exposed"] = false.into();
    let things = [
        list("todo.jobs", "Jobs", "2", 7),
        list("todo.feed", "School", "2", 0),
        list("todo.cloud", "Work", "unavailable", 7),
        secret,
    ];
    let fake = Fake::with(things.into()).await;
    let script = "Add eggs, bread and flour to the shopping list => Added eggs and flour to the Shopping List. The Shopping List already has Bread.
        Check off the oat milk from the shopping list => Ticked Oat milk off the Shopping List.
        Remove eggs from the shopping list => Took eggs off the Shopping List.
        Read it back => The Shopping List has Bread and flour.
        Add call mum and dad to jobs => Added call mum and dad to the Jobs list.
        What's on jobs? => The Jobs list has Oat milk, Bread and call mum and dad.
        Clear the jobs list => ?remove all 3 items from the Jobs list
        Yes => Cleared the Jobs list.
        Delete the jobs list => That list is Home Assistant's…
        Add glue to the school list => That list doesn't let me do that.
        Add a report to the work list => Home Assistant can't reach Work at the moment.
        What's on my gifts list? => You have no Gifts list.
        Make a camping list => Started the Camping list.
        What lists do I have? => You have 5 lists: Shopping List, Work, School, Jobs and Camping.

        Tick off flour => Ticked flour off the Shopping List.
        Clear the ticked items => Took 2 ticked items off the Shopping List.";
    converse(&fake.bench("fake-token").await, &speaking("en"), script).await;
    let ticked = json!({"entity_id": "todo.shopping_list", "item": "i0", "status": "completed"});
    assert_eq!(fake.get("calls").await[2], json!({"service": "todo.update_item", "data": ticked}));
}

#[tokio::test]
async fn what_was_kept_here_before_it_came_is_read_with_its_list_and_then_moves_there() {
    let (mut bench, fake) = (Bench::with(|_, _| ()).await, Fake::with(json!([])).await);
    converse(
        &bench,
        &speaking("de"),
        "Setze Tee, Reis und Bread auf die Einkaufsliste => Ich habe…",
    )
    .await;
    connect(&mut bench, &fake, |_| ()).await;
    let script = "What's on the shopping list? => The Shopping List has 5 items: Oat milk, Bread, Tee, Reis and Bread.
        What lists do I have? => You have 1 list: Shopping List.
        Take Reis off the list => Took Reis off the Shopping List.
        Add jam to the list => Added jam to the Shopping List. I also moved 2 items that I had kept here to Home Assistant.";
    converse(&bench, &speaking("en"), script).await;
    let theirs = bench.toolbox.lists().items("todo.shopping_list", "", 0, 9).await.unwrap().items;
    assert_eq!(
        Vec::from_iter(theirs.iter().map(|it| &it.text)),
        ["Oat milk", "Bread", "jam", "Tee"]
    );
    assert_eq!(bench.store.lists().await.unwrap()[0].open, 0);
}

#[tokio::test]
async fn while_it_is_away_nothing_goes_to_another_list_unsaid() {
    let fake = Fake::with(json!([])).await;
    let bench = fake.bench("fake-token").await;
    converse(&bench, &speaking("en"), "Make a camping list => Started the Camping list.").await;
    drop(fake);
    bench.off("home_control", "Home Assistant").await;
    let unread = bench.call("list_read", json!({})).await;
    assert!(unread.failed && unread.content.contains("Home Assistant"), "{unread:?}");
    let script = "Add a lamp to my list => ?keep a lamp on a Shopping list of my own, since I can't reach Home Assistant

        Add milk to the shopping list => ?keep milk on a Shopping list of my own…
        Yes => Started the Shopping list with milk. I can't reach Home Assistant, so that is only the lists that I keep here.
        Read the shopping list => The Shopping list has milk. I can't reach Home Assistant, so…";
    converse(&bench, &speaking("en"), script).await;
    assert_eq!(bench.store.lists().await.unwrap()[0].open, 0);
}

#[tokio::test]
async fn the_owners_limits_on_the_house_bind_its_lists() {
    let (mut bench, fake) = (Bench::with(|_, _| ()).await, Fake::with(json!([])).await);
    connect(&mut bench, &fake, |it| it.services = Some(vec!["light.*".into()])).await;
    let script = "Add tea to the shopping list => I'm not allowed to use todo.add_item…
        Remove bread from the shopping list => I'm not allowed to use todo.remove_item…
        Read the shopping list => The Shopping List has Oat milk and Bread.";
    converse(&bench, &speaking("en"), script).await;
    assert_eq!(fake.get("calls").await, json!([]));
    assert_eq!(bench.store.lists().await.unwrap(), []);

    connect(&mut bench, &fake, |it| it.guarded = vec!["todo.shopping_list".into()]).await;
    for (list, risk) in [("", Risk::High), ("groceries", Risk::High), ("camping", Risk::Safe)] {
        assert_eq!(bench.risk("list_remove", json!({"items": ["bread"], "list": list})), risk);
    }
}

#[tokio::test]
async fn home_control_still_takes_its_services() {
    let fake = Fake::with(json!([])).await;
    let bench = fake.bench("fake-token").await;
    for (service, item, said) in [
        ("todo.add_item", json!(["tea", "jam"]), "Added tea and jam to the Shopping List."),
        ("todo.remove_item", json!("the bread"), "Removed the bread from the Shopping List."),
    ] {
        let call = json!({"service": service, "entity_ids": ["todo.shopping_list"], "data": {"item": item}});
        assert_eq!(bench.say("home_control", call).await, said);
    }
    assert_eq!(
        bench.say("list_read", json!({})).await,
        "The Shopping List has Oat milk, tea and jam."
    );
}

#[tokio::test]
async fn a_language_with_only_its_sentences_gets_its_replies() {
    let fake = Fake::with(json!([list("todo.casa", "Casa", "2", 7)])).await;
    let script = "Aggiungi latte alla lista della spesa => latte aggiunto alla lista della spesa.
        Spunta latte dalla lista della spesa => Spuntato latte.
        Aggiungi viti alla lista Casa => Aggiunto viti.
        Togli viti dalla lista Casa => Rimosso viti.";
    converse(&fake.bench("fake-token").await, &speaking("it"), script).await;
    assert_eq!(fake.get("calls").await.as_array().unwrap().len(), 4);
    super::alone("it", &script[..script.find("Aggiungi viti").unwrap()]).await;
}
