use antiphon_intents::{Kind, Names};
use antiphon_tools::Entity;
use serde_json::json;

use crate::tests::world::World;

/// A TV and a speaker in the lounge, a speaker in the kitchen, and none in the office. Each can
/// search, and is idle.
fn home(code: &str, room: &'static str) -> World {
    let thing = |(id, name, area, class): (&str, &str, &str, &str)| Entity {
        id: id.into(),
        name: name.into(),
        area: Some(area.into()),
        state: "idle".into(),
        attributes: [("device_class", json!(class)), ("supported_features", json!(u32::MAX))]
            .map(|(key, value)| (key.into(), value))
            .into_iter()
            .collect(),
        ..Entity::default()
    };
    let house = [
        ("light.desk", "Desk Lamp", "Office", ""),
        ("media_player.echo", "Boombox", "Kitchen", "speaker"),
        ("media_player.sonos", "Sonos", "Lounge", "speaker"),
        ("media_player.tv", "TV", "Lounge", "tv"),
    ];
    World { house: house.map(thing).into(), names: Names::default(), room, ..World::new() }
        .speaking(code)
}

fn with_state(mut world: World, id: &str, state: &str) -> World {
    world.house.iter_mut().find(|it| it.id.ends_with(id)).unwrap().state = state.into();
    world
}

/// In the table, `@sonos` is a search on that player.
fn check(world: &World, table: &str) {
    let line = |line: &str| match line.rsplit_once(" @") {
        Some((start, player)) => {
            let start = start
                .replace("=> ", "=> home_control ")
                .replace("home_control doubt", "doubt home_control");
            format!("{start} media_player.{player} media_player.play_media")
        }
        None => line.into(),
    };
    world.check(&Vec::from_iter(table.lines().map(line)).join("\n"));
}

#[test]
fn only_what_is_wanted_is_searched_for() {
    let table = "Play jazz | Play some jazz | play me some jazz music please | Put on some jazz | Put some jazz on => jazz @sonos
        I want to listen to jazz | I'm in the mood for some jazz | Can we have a bit of jazz? | alexa put jazz on | Play jazz on Spotify => jazz @sonos
        Play Queen | play something by Queen | Play some songs by Queen | Let's hear some music by Queen | Play a Queen song | play a song by Queen => Queen @sonos
        Play Lady by Kenny Rogers now => Lady by Kenny Rogers @sonos
        Play Don't Stop Me Now => Don't Stop Me Now @sonos
        Play The Sound of Music => The Sound of Music @sonos
        Play Some Like It Hot => Some Like It Hot @sonos
        play poker face => poker face @sonos
        Play the album Thriller | Put on the album Thriller | I'd like to hear the Thriller album => album Thriller @sonos
        Play my workout playlist | Start my workout playlist | shuffle the playlist workout => playlist workout @sonos
        Play BBC Radio 4 | Play BBC Radio four | Tune in to BBC Radio 4 | Put BBC Radio 4 on => channel BBC Radio 4 @sonos
        Tune to 95.5 | Set the radio to ninety five point five | Change the station / 95.5 => channel 95.5 @sonos
        Play a country station | play country on the radio => channel country @sonos
        I would like to listen to pop music => pop @sonos
        Play Get Lucky | Alexa play Get Lucky => Get Lucky @sonos
        Play the movie Inception => movie Inception @tv";
    check(&home("en", "Lounge"), table);
}

#[test]
fn a_player_is_chosen_or_asked_for() {
    let table = "Play jazz in the kitchen | Put some jazz on in the kitchen | I want to hear jazz on the Boombox => jazz @echo
        Play jazz on the TV => jazz @tv
        Play jazz in the office => unable…";
    check(&home("en", "Lounge"), table);
    let table = "Play jazz => ask Which one: Boombox, or Sonos?
        Play jazz / the kitchen => jazz @echo";
    check(&home("en", "Office"), table);
    check(&with_state(home("en", "Office"), "echo", "playing"), "Play jazz => jazz @echo");
    let mut one_left = home("en", "Kitchen");
    one_left.house[1].attributes.remove("supported_features");
    check(&one_left, "Play jazz => doubt jazz @sonos");
}

#[test]
fn with_no_title_it_goes_on_or_asks() {
    let table = "Play some music | Put on some music | Turn on my music | Put the music on | I want some music | Play something | play my favourite song => ask What would you like to hear?
        Put the radio on | Play the radio | I'd like to listen to the radio => ask Which station?
        Play some music / something by Queen => Queen @sonos
        Play some music / anything => music @sonos
        Play some music in the kitchen / jazz please => jazz @echo
        Put the radio on in ten minutes / Jazz FM => home_control channel Jazz FM media_player.sonos 600 media_player.play_media
        Put the radio on / Jazz FM => channel Jazz FM @sonos
        Play some music / what is the capital of France? | Play some music / I think it will be fun => chat";
    check(&home("en", "Lounge"), table);
    let resumed = "Play some music => home_control media_player.sonos media_player.media_play";
    with_state(home("en", "Lounge"), "sonos", "paused").check(resumed);
    with_state(home("en", "Kitchen"), "echo", "playing")
        .check("Pause / play some music => home_control media_player.echo media_player.media_play");
    with_state(home("en", "Lounge"), "tv", "paused").check("Play some music => ask What…");
}

#[test]
fn other_playing_plays_nothing() {
    let world = with_state(home("en", "Lounge"), "sonos", "paused");
    world.check(
        "Play a game | Let's play a game | Can we play a game? | Play me a game | Play a trick on Sam | Play a role => chat
        Play it cool | Play it again | Play chess with me | Play rock paper scissors | Play the piano | play football | Play the fool | Play dumb => chat
        They play jazz on Sundays | I used to listen to jazz | Do you like jazz? | Put on your coat | I want to hear your opinion => chat
        Open the book so I can read the music | I want a song about cats | Put the music book down => chat
        Don't play jazz => say All right…",
    );
}

#[test]
fn what_is_missing_is_named() {
    World::bare().check(
        "Play some jazz | Put the radio on | Play my workout playlist => off home_control
        Play Hamlet => chat",
    );
    World::new().check("Play some jazz => unable None of your players can search…");
    let mut none = home("en", "");
    none.house.truncate(1);
    none.speaking("en").check("Play some jazz => unable I have no player…");
}

#[test]
fn the_classifier_lets_vaguer_words_through_with_a_question() {
    let table = "I want to hear Chopin | Put on Chopin => Chopin @sonos
        jeeves play Chopin | I could do with some Chopin => doubt Chopin @sonos
        heavy metal now => doubt heavy metal @sonos
        I love this song | Who invented jazz? | we played jazz all night => chat";
    check(&World { kind: Kind::Media, ..home("en", "Lounge") }, table);
}

#[test]
fn what_plays_is_asked_of_the_players() {
    let here = with_state(home("en", "Kitchen"), "echo", "playing").hear("Who sings this?");
    assert!(here.contains("Kitchen"), "{here}");
    for (code, texts) in [
        (
            "en",
            "Who sings this? | Who is this by? | What's this song called? | What am I listening to? | which album is this from",
        ),
        ("de", "Wer singt das? | Was läuft gerade? | Wie heißt dieses Lied?"),
        ("fr", "Qui chante ça ? | C'est quoi cette chanson ?"),
        ("es", "¿Quién canta esto? | ¿Qué canción es esta?"),
        ("nl", "Wie zingt dit? | Wat speelt er nu?"),
        ("pt", "Quem canta isto? | Que música é esta?"),
    ] {
        home(code, "Lounge").check(&format!("{texts} => home_list media_player which playing"));
    }
}

#[test]
fn in_other_languages() {
    for (code, queen, jazz, music, radio, talk) in [
        (
            "de",
            "Spiel Queen | Kannst du Queen abspielen?",
            "Jazz",
            "Spiel Musik | Kannst du Musik anmachen?",
            "Mach das Radio an",
            "Spiel ein Spiel mit mir | Spiel draußen",
        ),
        (
            "fr",
            "Joue Queen | Je veux écouter une chanson de Queen",
            "jazz",
            "Mets de la musique | Je veux écouter de la musique",
            "Mets la radio",
            "Joue aux échecs | Mets la table",
        ),
        (
            "es",
            "Pon algo de Queen | Quiero escuchar música de Queen",
            "jazz",
            "Pon algo de música | Quiero escuchar música",
            "Pon la radio",
            "Pon la mesa | Toca madera",
        ),
        (
            "nl",
            "Speel iets van Queen | Ik wil muziek van Queen horen",
            "jazz",
            "Speel wat muziek | Ik wil muziek horen",
            "Zet de radio aan",
            "Speel een spelletje met mij | Speel buiten",
        ),
        (
            "pt",
            "Toca algo dos Queen | Quero ouvir músicas dos Queen",
            "jazz",
            "Toca alguma música | Quero ouvir música",
            "Põe a rádio",
            "Toca a campainha | Põe a mesa",
        ),
    ] {
        let world = home(code, "Lounge");
        let [what, which] = ["what_to_play", "which_station"]
            .map(|key| world.language.line(&format!("media.{key}")));
        let first = music.split(" | ").next().unwrap();
        let table = format!(
            "{queen} => Queen @sonos
            {music} => ask {what}
            {first} / {jazz} => {jazz} @sonos
            {radio} => ask {which}
            {talk} => chat"
        );
        check(&world, &table);
    }
}

#[test]
fn enough_music_stops_it() {
    let world = with_state(home("en", "Kitchen"), "echo", "playing");
    world.check(
        "No more songs tonight, thanks | That's enough music | We've had enough of the radio for now | No more music in the kitchen => home_control media_player.echo media_player.media_pause",
    );
    check(&world, "Play No More Tears => No More Tears @echo");
}
