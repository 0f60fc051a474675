use crate::tests::world::World;

/// The TV plays in the living room, and the radio is paused in the kitchen.
fn in_room(room: &'static str) -> World {
    World { room, ..World::new() }
}

#[test]
fn with_nothing_playing_there_the_volume_is_antiphons() {
    let table = "Louder | Volume up | Turn it up a bit | turn the sound up please | I can't hear, increase the volume => voice_volume 1
        Quieter | softer | Lower the volume | Turn it down | Not so loud => voice_volume -1
        Much louder => voice_volume 3
        Volume five | Change the volume / five | Set the volume to 5 | set volume to 50 percent | Volume 50 | turn the volume down to five => voice_volume 5
        Volume one | Minimum volume | turn the volume all the way down => voice_volume 1
        Full volume | volume ten | Volume 100 => voice_volume 10
        Turn the volume down by two | volume down 20 percent => voice_volume -2
        Volume 300 => say My volume goes from 1 to 10.
        Mute | Volume zero | Turn the sound off | mute until I say so => voice_volume true
        Mute for ten minutes | Be quiet for 10 minutes please => voice_volume 10 true
        Unmute | Turn the sound back on => voice_volume false
        What's the volume? => voice_volume
        Quieter / a bit more | Quieter / again => voice_volume -1
        Louder / make it four => voice_volume 4";
    for world in [World::bare(), in_room("Office"), in_room("Kitchen")] {
        world.check(table);
    }
}

#[test]
fn a_player_that_is_heard_or_named_comes_first_unless_antiphon_is_named() {
    in_room("Living Room").check(
        "Louder | Volume up | Turn it up => home_control media_player.tv media_player.volume_up
        Volume four | Set the TV volume to 4 | Volume 40 => home_control 0.4 media_player.tv media_player.volume_set
        Volume four percent | Set the volume to 4% => home_control 0.04 media_player.tv media_player.volume_set
        Volume nine => doubt home_control 0.9 media_player.tv media_player.volume_set
        Mute => home_control true media_player.tv media_player.volume_mute
        Speak up | Can you speak up? | I can't hear you | Talk louder | Turn your volume up | Speak up / louder => voice_volume 1
        You're too loud | Lower your voice | Speak more quietly => voice_volume -1
        Mute yourself => voice_volume true
        Mute yourself / unmute => voice_volume false",
    );
    in_room("Office").check(
        "Turn the music up | Turn the TV up => home_control media_player.tv media_player.volume_up
        pause the radio / louder => home_control media_player.radio media_player.volume_up
        turn on the bed light / louder => voice_volume 1
        turn on the bed light / turn it up => home_control 20 light.bed light.turn_on",
    );
}

#[test]
fn a_voice_is_described_kept_and_left() {
    World::bare().check(
        "Talk like a grumpy lighthouse keeper | Can you speak like a grumpy lighthouse keeper? => voice_change a grumpy lighthouse keeper
        Use a deeper, slower voice | Make your voice deeper, slower => voice_change deeper, slower
        Speak more slowly => voice_change more slowly
        You talk too fast => voice_change too fast
        Use the Keeper voice | Switch to the voice called Keeper => voice_change Keeper
        Change your voice / deeper please => voice_change deeper
        Go back to your normal voice | Talk normally | Use your own voice | Reset your voice | Stop talking like that => voice_change
        Keep this voice, call it Keeper | Save this voice as Keeper | Keep this voice / call it Keeper => voice_library keep Keeper
        Which voices do you have? | List your voices => voice_library list
        Delete the Keeper voice | Forget the voice called Keeper => voice_library delete Keeper",
    );
}

#[test]
fn talk_changes_no_sound() {
    World::bare().check(
        "Actions speak louder than words | What is the volume of a sphere? | The volume is fine | Sounds like a plan | Talk to me => chat
        Use the passive voice | Speak French | I like your voice | My neighbours talk like pirates | up | five | more | you | What's up? => chat
        Don't speak louder | Don't talk like a pirate | Do not mute => say All right…",
    );
}

#[test]
fn in_other_languages() {
    for (code, [louder, quieter, five, mute, unmute, deeper, usual, keep, again, list, delete]) in [
        (
            "de",
            [
                "Lauter | Sprich bitte lauter | Ich höre dich nicht",
                "Etwas leiser",
                "Lautstärke fünf",
                "Ton aus",
                "Ton an",
                "Sprich tiefer | Sprich wie ein Pirat",
                "Sprich wieder normal | Benutze deine normale Stimme",
                "Speichere diese Stimme als Otto",
                "Benutze die Stimme Otto",
                "Welche Stimmen hast du?",
                "Lösche die Stimme Otto",
            ],
        ),
        (
            "fr",
            [
                "Plus fort | Monte le son | Je ne t'entends pas",
                "Un peu moins fort",
                "Volume cinq",
                "Coupe le son",
                "Remets le son",
                "Prends une voix plus grave | Parle comme un pirate",
                "Reprends ta voix normale | Parle normalement",
                "Garde cette voix, appelle-la Otto",
                "Utilise la voix Otto",
                "Quelles voix as-tu ?",
                "Supprime la voix Otto",
            ],
        ),
        (
            "es",
            [
                "Más alto | Sube el volumen | No te oigo",
                "Habla más bajo",
                "Volumen cinco",
                "Quita el sonido",
                "Activa el sonido",
                "Usa una voz más grave | Habla como un pirata",
                "Vuelve a tu voz normal | Habla normal",
                "Guarda esta voz como Otto",
                "Usa la voz Otto",
                "¿Qué voces tienes?",
                "Borra la voz Otto",
            ],
        ),
        (
            "nl",
            [
                "Harder | Volume omhoog | Ik hoor je niet",
                "Praat wat zachter",
                "Volume vijf",
                "Geluid uit",
                "Geluid aan",
                "Gebruik een lagere stem | Praat als een piraat",
                "Gebruik je normale stem | Praat weer normaal",
                "Bewaar deze stem als Otto",
                "Gebruik de stem Otto",
                "Welke stemmen heb je?",
                "Verwijder de stem Otto",
            ],
        ),
        (
            "pt",
            [
                "Mais alto | Aumenta o volume | Não te ouço",
                "Fala mais baixo",
                "Volume cinco",
                "Desliga o som",
                "Liga o som",
                "Usa uma voz mais grave | Fala como um pirata",
                "Volta à tua voz normal | Fala normalmente",
                "Guarda esta voz como Otto",
                "Usa a voz Otto",
                "Que vozes tens?",
                "Apaga a voz Otto",
            ],
        ),
    ] {
        let world = World::bare().speaking(code);
        world.check(&format!(
            "{louder} => voice_volume 1
            {quieter} => voice_volume -1
            {five} => voice_volume 5
            {mute} => voice_volume true
            {unmute} => voice_volume false
            {usual} => voice_change
            {keep} => voice_library keep Otto
            {again} => voice_change Otto
            {list} => voice_library list
            {delete} => voice_library delete Otto"
        ));
        for text in deeper.split(" | ") {
            let asked = world.hear(text);
            let to =
                asked.strip_prefix("voice_change ").unwrap_or_else(|| panic!("{text}: {asked}"));
            let mut voice = Default::default();
            crate::voice::traits::Traits::of(to, world.language).shift(&mut voice, false, false);
            assert_eq!(voice.pitch, -2, "{text}");
        }
    }
}
