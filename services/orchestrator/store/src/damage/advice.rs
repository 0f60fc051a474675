//! What to tell the owner of a damaged database.

use std::{
    env,
    path::{self, Path},
};

use crate::snapshots::Snapshots;

/// The database cannot be used. The message is one line, and holds the fix.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Damaged(pub String);

/// Compose runs the restore in a container that has both the orchestrator's and the gateway's files.
pub const COMPOSE_RESTORE: &str = "docker compose stop && docker compose -f docker-compose.yml \
                                   -f deploy/restore.yml run --rm -T --no-deps gateway";

/// `account` says what became of the file.
pub fn advise(home: &Path, account: &str) -> Damaged {
    let (command, backup) = match env::var_os("ANTIPHON_CONTAINER") {
        Some(_) => (COMPOSE_RESTORE.into(), "- < FILE"),
        None => (native_restore(home), "FILE"),
    };
    let snapshots = Snapshots::at(home);
    let fix = match snapshots.all().unwrap_or_default().last() {
        Some(newest) => {
            let newest = quoted(newest);
            format!(
                "The newest snapshot is {newest}. To go on from it, run `{command} {newest}`. To \
                 go on from a backup, end that command with `{backup}` instead, and to begin with \
                 nothing stored, with `--afresh`"
            )
        }
        None => format!(
            "There is no snapshot in {}. To go on from a backup, run `{command} {backup}`. To begin \
             with nothing stored, run `{command} --afresh`",
            snapshots.folder().display()
        ),
    };
    Damaged(format!("{account}. {fix}"))
}

fn native_restore(home: &Path) -> String {
    // systemd sets this one, and runs us as an account of our own.
    let account = env::var_os("STATE_DIRECTORY").and_then(|_| env::var("USER").ok());
    let sudo = account.map(|account| format!("sudo -u {account} ")).unwrap_or_default();
    let chosen = env::var_os("ANTIPHON_HOME").map(|_| format!("ANTIPHON_HOME={} ", quoted(home)));
    format!("{sudo}{}antiphon restore", chosen.unwrap_or_default())
}

/// As one word of a shell's, from any folder.
fn quoted(path: &Path) -> String {
    let path = path::absolute(path).unwrap_or_else(|_| path.into()).display().to_string();
    match path.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
        true => path,
        false => format!("'{}'", path.replace('\'', r"'\''")),
    }
}

#[test]
fn a_path_stays_one_word_of_the_command() {
    assert_eq!(quoted("/var/lib/antiphon".as_ref()), "/var/lib/antiphon");
    assert_eq!(quoted("/Ana's $files".as_ref()), r"'/Ana'\''s $files'");
}
