use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use antiphon_config::LlmProvider;
use antiphon_proto::Capabilities;
use futures::{TryStreamExt, stream};
use tonic::Code;

use super::*;

struct Fake {
    away: AtomicBool,
}

#[tonic::async_trait]
impl Provider for Fake {
    fn capabilities(&self) -> Capabilities {
        Capabilities::default()
    }

    async fn check(&self) -> Result<(), Status> {
        if self.away.load(Relaxed) { Err(Status::unavailable("away")) } else { Ok(()) }
    }

    async fn offers(&self) -> Result<Offers, Status> {
        Ok(Offers::default())
    }
}

type Fakes = Arc<ProviderPool<LlmProvider, Fake>>;

fn overrides(values: &[(&str, &str)]) -> Overrides {
    let values = values.iter().map(|&(key, text)| (key.into(), text.into())).collect();
    Overrides { values, revision: "r".into() }
}

/// "unlisted" is not in use, "broken" does not load, and "slow" takes an hour to.
fn config(fallback: &str) -> Config {
    let mut config = Config::default();
    let others =
        ["spare", "unlisted", "broken", "slow"].map(|it| (it.into(), LlmProvider::embedded(it)));
    config.llm.providers.extend(others);
    config.llm.fallback = vec![fallback.into()];
    config
}

async fn load(config: Config) -> anyhow::Result<Arc<Fake>> {
    anyhow::ensure!(config.llm.chosen().model != "broken", "KEY is not set");
    if config.llm.chosen().model == "slow" {
        tokio::time::sleep(Duration::from_secs(3600)).await;
    }
    Ok(Arc::new(Fake { away: false.into() }))
}

async fn start(fallback: &str, values: &[(&str, &str)]) -> anyhow::Result<Fakes> {
    ProviderPool::start(config(fallback), &overrides(values), load).await
}

/// Who was tried, when `failing` fail.
async fn tried(pool: &Fakes, failing: &[&str], code: Code) -> Vec<String> {
    let mut tried = Vec::new();
    let attempt = |pooled: Arc<PooledProvider<Fake>>| {
        tried.push(pooled.name.clone());
        let fails = failing.contains(&&*pooled.name);
        async move { if fails { Err(Status::new(code, "no")) } else { Ok(()) } }
    };
    let _ = pool.chain().await.first_to_succeed(attempt).await;
    tried
}

#[tokio::test(start_paused = true)]
async fn a_failed_first_choice_is_passed_over_until_it_is_back() {
    let pool = start("spare", &[]).await.unwrap();
    let first = pool.chain().await.first_choice().provider().unwrap().clone();
    first.away.store(true, Relaxed);
    assert_eq!(tried(&pool, &["local"], Code::ResourceExhausted).await, ["local", "spare"]);
    tokio::time::sleep(Duration::from_secs(600)).await;
    assert_eq!(tried(&pool, &[], Code::Ok).await, ["spare"]);
    let can = pool.chain().await.capabilities();
    assert_eq!((&*can.provider, can.problems.len()), ("spare", 1));
    first.away.store(false, Relaxed);
    tokio::time::sleep(Duration::from_secs(6)).await;
    assert_eq!(tried(&pool, &[], Code::Ok).await, ["local"]);
}

#[tokio::test(start_paused = true)]
async fn each_failure_in_a_row_doubles_the_rest() {
    let pool = start("spare", &[]).await.unwrap();
    for rest_s in [5, 10, 20] {
        assert_eq!(tried(&pool, &["local"], Code::DeadlineExceeded).await, ["local", "spare"]);
        tokio::time::sleep(Duration::from_secs(rest_s - 1)).await;
        assert_eq!(tried(&pool, &[], Code::Ok).await, ["spare"]);
        tokio::time::sleep(Duration::from_secs(2)).await;
    }
}

#[tokio::test(start_paused = true)]
async fn only_listed_providers_are_tried_and_a_bad_request_opens_no_breaker() {
    let pool = start("spare", &[]).await.unwrap();
    assert_eq!(tried(&pool, &["local"], Code::InvalidArgument).await, ["local", "spare"]);
    for _ in 0..2 {
        assert_eq!(tried(&pool, &["local", "spare"], Code::Unavailable).await, ["local", "spare"]);
    }
}

#[tokio::test(start_paused = true)]
async fn an_empty_stream_falls_back_and_a_cut_one_sends_the_retry_to_the_spare() {
    for (first, answer) in [
        (vec![], Ok(vec![true])),
        (vec![Ok(false), Err(Status::deadline_exceeded("stalled"))], Err(Code::Unavailable)),
    ] {
        let chain = start("spare", &[]).await.unwrap().chain().await;
        let attempt = |pooled: Arc<PooledProvider<Fake>>| {
            let items = if pooled.name == "local" { first.clone() } else { vec![Ok(true)] };
            async { Ok(stream::iter(items)) }
        };
        let items = chain.first_to_answer(attempt, |&last| last).await.unwrap();
        assert_eq!(items.try_collect::<Vec<_>>().await.map_err(|status| status.code()), answer);
        assert_eq!(chain.head().name, "spare");
    }
}

#[tokio::test(start_paused = true)]
async fn a_switch_uses_what_was_tried_and_frees_what_it_leaves() {
    let pool = start("spare", &[]).await.unwrap();
    let left = Arc::downgrade(pool.chain().await.first_choice());
    let (wanted, changed) = (overrides(&[("llm.provider", "unlisted")]), ["llm.provider".into()]);
    pool.try_overrides(&wanted, &changed).await.unwrap();
    assert_eq!(tried(&pool, &[], Code::Ok).await, ["local"]);
    pool.switch(&wanted).await;
    assert_eq!(tried(&pool, &["unlisted"], Code::Unavailable).await, ["unlisted", "spare"]);
    assert_eq!((pool.loaded.lock().len(), left.strong_count()), (3, 0));
    for (name, cause) in [("broken", "KEY is not set"), ("absent", "use one of")] {
        let refusal = pool.try_overrides(&overrides(&[("llm.provider", name)]), &changed).await;
        assert!(refusal.unwrap_err().message().contains(cause));
    }
}

#[tokio::test(start_paused = true)]
async fn only_the_files_own_choices_stop_the_start() {
    let error = start("broken", &[]).await.err().unwrap().to_string();
    assert_eq!(error, "the llm provider \"broken\" cannot start: KEY is not set");
    let pool = start("spare", &[("llm.provider", "broken")]).await.unwrap();
    assert_eq!(pool.chain().await.head().name, "spare");
}

#[tokio::test(start_paused = true)]
async fn neither_calls_nor_later_changes_wait_for_a_download() {
    let pool = start("spare", &[]).await.unwrap();
    let (settings, followed) = watch::channel(Overrides::default());
    tokio::spawn(pool.clone().follow(followed));
    for (chosen, answering) in [("slow", "local"), ("unlisted", "unlisted")] {
        settings.send_replace(overrides(&[("llm.provider", chosen)]));
        tokio::time::sleep(Duration::from_secs(1)).await;
        assert_eq!(tried(&pool, &[], Code::Ok).await, [answering]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_start_that_fails_waits_to_hear_of_the_owners_choice() {
    let mut config = config("spare");
    config.llm.provider = "broken".into();
    let elsewhere = overrides(&[("llm.provider", "unlisted")]);
    for (stored, starts) in
        [(elsewhere, true), (overrides(&[]), false), (Overrides::default(), false)]
    {
        let (settings, mut followed) = watch::channel(Overrides::default());
        let late =
            tokio::time::sleep(Duration::from_secs(2)).map(|()| settings.send_replace(stored));
        let start = ProviderPool::<LlmProvider, Fake>::start_chosen(&config, &mut followed, load);
        assert_eq!(tokio::join!(start, late).0.is_ok(), starts);
    }
}

/// It has English alone, and leaves any other language to a provider of that name.
struct Linguist(String);

#[tonic::async_trait]
impl Provider for Linguist {
    fn capabilities(&self) -> Capabilities {
        let own = vec![self.0.clone()];
        Capabilities { languages: own.clone(), models: own, ..Capabilities::default() }
    }

    fn for_language(&self, config: &Config, language: &str) -> Option<Config> {
        let mut own = config.choosing::<LlmProvider>(language);
        own.llm.providers.insert(language.into(), LlmProvider::embedded(language));
        (language != "en").then_some(own)
    }

    async fn offers(&self) -> Result<Offers, Status> {
        Ok(Offers::default())
    }
}

#[tokio::test(start_paused = true)]
async fn a_languages_provider_blocks_nothing_and_is_taken_up_when_it_can_be_had() {
    static ONLINE: AtomicBool = AtomicBool::new(false);
    let load = async |config: Config| {
        let name = config.llm.provider.replace("local", "en");
        anyhow::ensure!(name == "en" || ONLINE.load(Relaxed), "no network");
        Ok(Arc::new(Linguist(name)))
    };
    let chosen = overrides(&[("devices.hall.language", "de"), ("devices.shed.language", "en")]);
    let pool =
        ProviderPool::<LlmProvider, _>::start(Config::default(), &chosen, load).await.unwrap();
    let leader = async |language| pool.chain().await.for_language(language).head().name.clone();
    let (settings, followed) = watch::channel(chosen);
    tokio::spawn(pool.clone().follow(followed));

    tokio::time::sleep(Duration::from_secs(1)).await;
    assert_eq!(pool.chain().await.missing_for("DE"), Some("no network"));
    assert_eq!(leader("de").await, "local");

    ONLINE.store(true, Relaxed);
    tokio::time::sleep(Duration::from_secs(60)).await;
    let can = pool.chain().await.capabilities();
    assert_eq!(
        (can.languages, can.missing_for_language.len()),
        (vec!["en".into(), "de".into()], 0)
    );
    for (language, name) in [("de", "de"), ("de_AT", "de"), ("en", "local"), ("", "local")] {
        assert_eq!(leader(language).await, name);
    }

    let german = Arc::downgrade(&pool.chain().await.for_language("de").head());
    settings.send_replace(overrides(&[]));
    tokio::time::sleep(Duration::from_secs(60)).await;
    assert!(german.upgrade().is_none());
}
