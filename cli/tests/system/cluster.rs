//! Who may join a cluster.

use antiphon_bus::{Bus, Trust};

use crate::{
    harness::on_another_host,
    systems::{self, CLUSTER_TOKEN},
};

#[tokio::test]
async fn only_a_host_with_the_token_joins() {
    let system = systems::guarded().await;
    let (nats, home) = (system.gateway.status().await.unwrap().nats, tempfile::tempdir().unwrap());
    let join = ["asr", "--nats", &nats, "--priority", "1"];
    for (token, tls) in [("", false), (CLUSTER_TOKEN, false), ("another-token-that-is-long", true)]
    {
        let refusal = on_another_host(home.path(), token, tls).args(join).output().unwrap();
        let message = String::from_utf8(refusal.stderr).unwrap();
        assert!(!refusal.status.success() && message.contains("same cluster token"), "{message}");
    }
    let cluster = antiphon_config::Cluster {
        token: Some(antiphon_config::Secret(CLUSTER_TOKEN.into())),
        tls: true,
        token_file: None,
    };
    let (member, local) = (Trust::load(&cluster).unwrap(), system.replica("asr").await);
    let tokenless = Trust { token: None, ..member.clone() };
    antiphon_service::probe(&local.address, &member).await.unwrap();
    let refusal = antiphon_service::probe(&local.address, &tokenless).await.unwrap_err();
    assert!(refusal.to_string().contains("cluster token"), "{refusal}");
    assert!(antiphon_service::probe(&local.address, &Trust::default()).await.is_err());
    assert!(Bus::join(&nats, tokenless).await.is_err());
    assert!(!String::from_utf8(system.run(&["config"]).stdout).unwrap().contains(CLUSTER_TOKEN));
}
