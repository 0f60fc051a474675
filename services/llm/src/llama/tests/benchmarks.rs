//! Timings for an idle machine. `ANTIPHON_BENCHMARK_MODEL` names a model other than the default.

use std::{
    process::{Child, Command},
    time::Instant,
};

use antiphon_proto::PREAMBLE;

use super::*;

struct BusyProcess(Child);

impl BusyProcess {
    fn start(count: usize) -> Vec<Self> {
        let start = |_| Command::new("sh").args(["-c", "while :; do :; done"]).spawn();
        (0..count).map(start).map(|child| Self(child.unwrap())).collect()
    }
}

impl Drop for BusyProcess {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

async fn with_threads(threads: usize) -> Llama {
    let mut config = Config::default();
    if let Ok(model) = std::env::var("ANTIPHON_BENCHMARK_MODEL") {
        config.llm.providers.insert("local".into(), LlmProvider::embedded(&model));
    }
    (config.llm.threads, config.conversation.instructions) = (threads, SYSTEM.into());
    Llama::start(&crate::auto::fetched(config).await.unwrap()).await.unwrap()
}

/// Seconds from now to each token of a reply.
async fn token_times(llama: &Llama, request: GenerateRequest) -> Vec<f32> {
    let start = Instant::now();
    let reply = llama.generate(request, Attempt::default()).await.unwrap();
    let texts = reply.try_filter(|event| future::ready(matches!(event.kind, Some(Kind::Text(_)))));
    texts.map_ok(|_| start.elapsed().as_secs_f32()).try_collect().await.unwrap()
}

/// Seconds for ten tokens, in answer to a question that is not cached.
async fn short_reply(llama: &Llama, number: usize) -> f32 {
    let question = format!("{number} sheep went to Rome. Tell me a long story about them.");
    let request = GenerateRequest { max_tokens: 10, ..request("short", &[SYSTEM, &question]) };
    *token_times(llama, request).await.last().unwrap()
}

/// Seconds for the first and the next reply after `processes` begin to spin.
async fn beside(processes: usize, llama: &Llama, round: usize) -> [f32; 2] {
    let (_busy, number) = (BusyProcess::start(processes), round * 10 + processes * 2);
    [short_reply(llama, number).await, short_reply(llama, number + 1).await]
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn benchmark_threads_beside_busy_processes() {
    const ROUNDS: usize = 5;
    let all = cores::thread_budget(0, MOST_THREADS);
    let default = with_threads(0).await;
    let mut ratios = Vec::new();
    // Idle times jump by a quarter from one reply to the next, so they are only printed.
    for (processes, threads, most) in [(0, all, f32::INFINITY), (4, 1, 1.2), (1, 1, f32::INFINITY)]
    {
        let (fixed, mut rounds) = (with_threads(threads).await, Vec::new());
        for round in 0..ROUNDS {
            let adapting = beside(processes, &default, round).await;
            rounds.push([adapting, beside(processes, &fixed, round).await]);
        }
        for (reply, name) in ["first", "next"].into_iter().enumerate() {
            let [adapting, fixed] = [0, 1].map(|which| {
                let mut times = Vec::from_iter(rounds.iter().map(|round| round[which][reply]));
                times.sort_by(f32::total_cmp);
                times
            });
            let ratio = adapting[ROUNDS / 2] / fixed[ROUNDS / 2];
            println!(
                "{processes} busy, {name} reply: {ratio:.2} of the time with threads = {threads}"
            );
            println!("  seconds: {adapting:.2?} against {fixed:.2?}");
            ratios.push(ratio / most);
        }
    }
    assert!(ratios.iter().all(|ratio| *ratio <= 1.0));
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn benchmark_a_spoken_reply_beside_a_long_prompt() {
    let llama = with_threads(0).await;
    let story = |name: &str| {
        let question = format!("{name} wants a long story about a dragon. Tell it.");
        GenerateRequest { spoken: true, max_tokens: 80, ..request(name, &[SYSTEM, &question]) }
    };
    let report = |title: &str, times: &[f32]| {
        // The voice starts at the sixth token, and takes five a second.
        let late = |(index, time): (usize, &f32)| time - times[5] - index as f32 * 0.2;
        let late = times.iter().enumerate().map(late).fold(0.0, f32::max);
        let pace = (times.len() - 1) as f32 / (times[times.len() - 1] - times[0]);
        println!(
            "{title}: first phrase {:.2} s, {pace:.1} tokens a second, {late:.2} s late",
            times[5]
        );
        late
    };
    report("alone", &token_times(&llama, story("Ann")).await);

    let long = "one two three four five ".repeat(300);
    let prompt = GenerateRequest { max_tokens: 1, ..request("long", &[SYSTEM, &long]) };
    let (took, spoken) = tokio::join!(token_times(&llama, prompt), async {
        tokio::time::sleep(Duration::from_secs(2)).await;
        token_times(&llama, story("Bob")).await
    });
    let late = report("beside 1,500 tokens", &spoken);
    println!("the long prompt: {:.1} s", took[0]);

    let (preamble, start) = ("six seven eight nine ten ".repeat(300), Instant::now());
    prefill(&llama, PREAMBLE, &[&preamble]).await;
    println!("a preamble of 1,500 tokens: {:.1} s", start.elapsed().as_secs_f32());
    let first = token_times(&llama, request("new", &[&preamble, FRANCE])).await[0];
    println!("a new conversation's first token after it: {first:.2} s");
    assert_eq!(late, 0.0);
}
