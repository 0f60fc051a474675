//! The same evening in other languages. It is 18:00 on Friday, March 8.

use antiphon_language::Language;
use serde_json::json;

use super::{converse, open, rung_in, say};
use crate::tests::world::World;

#[tokio::test]
async fn german() {
    let script = "Stell einen Nudeltimer auf zwölf Minuten => Der Timer „Nudel“ ist auf 12 Minuten gestellt.
        Noch einen für die Soße, zwanzig Minuten => Der Timer „Soße“ ist auf 20 Minuten gestellt.
        Wie lange brauchen die Nudeln noch? => Dein Timer „Nudel“ läuft noch 12 Minuten.
        Verlängere den Nudeltimer um zwei Minuten => Dein Timer „Nudel“ ist um 2 Minuten verlängert. Restzeit: 14 Minuten.
        Timer abbrechen => Was ist gemeint: der Timer „Nudel“ oder der Timer „Soße“?
        Halte den zweiten Timer an => Dein Timer „Soße“ ist angehalten.
        +840 => Dein Timer „Nudel“ ist abgelaufen.
        +61
        Stell einen Timer => ask Für wie lange?
        Eine halbe Stunde => Der Timer ist auf 30 Minuten gestellt.
        Lösche alle Timer => Alle 2 sind gelöscht.
        Lösche den Timer => Es gibt keinen Timer.
        Erinnere mich an den Müll => ask Wann?
        Heute um 7 => Ich erinnere dich heute um 19 Uhr: den Müll.
        Erinnere mich morgen um 15 Uhr daran, für Montag zu packen => Ich erinnere dich morgen um 15 Uhr: für Montag zu packen.
        Weck mich morgen um halb sieben => Dein Wecker klingelt morgen um 6:30 Uhr.
        Wann klingelt mein Wecker? => Dein Wecker klingelt morgen um 6:30 Uhr.
        Lösche den Wecker für 6:30 Uhr => Dein Wecker für 6:30 Uhr ist gelöscht.
        +2999 => Hier ist eine Erinnerung von vor 5 Minuten: den Müll.
        Set a timer for one minute => Der Timer ist auf eine Minute gestellt.";
    converse("de", script).await;
}

#[tokio::test]
async fn french() {
    let script = "Mets un minuteur de douze minutes pour les pâtes => Le minuteur « pâtes » est réglé sur 12 minutes.
        Un autre pour la sauce, vingt minutes => Le minuteur « sauce » est réglé sur 20 minutes.
        Il reste combien de temps pour les pâtes ? => Il reste 12 minutes à ton minuteur « pâtes ».
        Ajoute deux minutes au minuteur des pâtes => Ton minuteur « pâtes » a 2 minutes de plus. Il reste 14 minutes.
        Annule le minuteur => Lequel : le minuteur « pâtes », ou le minuteur « sauce » ?
        Mets le deuxième minuteur en pause => Ton minuteur « sauce » est en pause.
        +840 => Ton minuteur « pâtes » est terminé.
        Lance un minuteur => ask Pour combien de temps ?
        Une heure => Minuteur réglé sur une heure.
        Annule le minuteur d'une heure => Ton minuteur d’une heure est annulé.
        Rappelle-moi d'appeler Zoé => ask Quand ?
        Ce soir à 7 heures => Je te le rappellerai aujourd’hui à 19 heures : appeler Zoé.
        Rappelle-moi de sortir les poubelles demain à 8h30 => Je te le rappellerai demain à 8 heures 30 : sortir les poubelles.
        Réveille-moi demain à 6 heures et demie => Ton réveil sonnera demain à 6 heures 30.
        À quelle heure sonne mon réveil ? => Ton réveil sonnera demain à 6 heures 30.
        Annule le réveil de 6h30 => Ton réveil de 6 heures 30 est annulé.
        Annule le réveil => Il n’y a aucun réveil.
        +3060 => Voici un rappel d’il y a 5 minutes : appeler Zoé.";
    converse("fr", script).await;
}

#[tokio::test]
async fn spanish() {
    let script = "Pon un temporizador de doce minutos para la pasta => He puesto el temporizador «pasta» de 12 minutos.
        Otro para la salsa, veinte minutos => He puesto el temporizador «salsa» de 20 minutos.
        ¿Cuánto le queda a la pasta? => Tu temporizador «pasta» termina dentro de 12 minutos.
        Añade dos minutos al temporizador de la pasta => He añadido 2 minutos a tu temporizador «pasta». Tiempo restante: 14 minutos.
        Cancela el temporizador => ¿Cuál: el temporizador «pasta», o el temporizador «salsa»?
        Pausa el segundo temporizador => He pausado tu temporizador «salsa».
        +840 => Tu temporizador «pasta» ha terminado.
        Pon un temporizador => ask ¿De cuánto tiempo?
        Media hora => He puesto un temporizador de 30 minutos.
        Cancela todos los temporizadores => He cancelado 2 en total.
        Recuérdame llamar a Ana => ask ¿Cuándo?
        A las siete de la tarde => Te lo recordaré hoy a las 19:00: llamar a Ana.
        Recuérdame sacar la basura mañana a las 8 de la mañana => Te lo recordaré mañana a las 8:00: sacar la basura.
        Despiértame mañana a las seis y media => Tu alarma sonará mañana a las 6:30.
        ¿Qué alarmas tengo? => Tu alarma sonará mañana a las 6:30.
        Quita la alarma de las 6:30 => He cancelado tu alarma de las 6:30.
        Cancela mi alarma => No hay ninguna alarma.
        +3060 => Aquí tienes un recordatorio de hace 5 minutos: llamar a Ana.";
    converse("es", script).await;
}

#[tokio::test]
async fn dutch() {
    let script = "Zet een pastatimer op twaalf minuten => De timer “pasta” staat op 12 minuten.
        Nog een voor de saus, twintig minuten => De timer “saus” staat op 20 minuten.
        Hoe lang moet de pasta nog? => Je timer “pasta” loopt nog 12 minuten.
        Verleng de pastatimer met twee minuten => Je timer “pasta” is met 2 minuten verlengd. Nog 14 minuten te gaan.
        Annuleer de timer => Welke: de timer “pasta”, of de timer “saus”?
        Pauzeer de tweede timer => Je timer “saus” is gepauzeerd.
        +840 => Je timer “pasta” is afgelopen.
        Zet een timer => ask Voor hoe lang?
        Een kwartier => De timer staat op 15 minuten.
        Stop alle timers => Alle 2 zijn geannuleerd.
        Herinner me eraan om Sam te bellen => ask Wanneer?
        Vanavond om 7 uur => Ik herinner je er vandaag om 19 uur aan: Sam te bellen.
        Herinner me morgen om 15 uur aan de tandarts => Ik herinner je er morgen om 15 uur aan: de tandarts.
        Maak me morgen om half zeven wakker => Je wekker gaat morgen om 6 uur 30.
        Hoe laat gaat mijn wekker? => Je wekker gaat morgen om 6 uur 30.
        Verwijder de wekker van half zeven => Je wekker van 6 uur 30 is geannuleerd.
        Zet de wekker uit => Er is geen wekker.
        +3060 => Hier is een herinnering van 5 minuten geleden: Sam te bellen.";
    converse("nl", script).await;
}

#[tokio::test]
async fn portuguese() {
    let script = "Põe um temporizador de doze minutos para a massa => O temporizador “massa” foi definido para 12 minutos.
        Outro para o molho, vinte minutos => O temporizador “molho” foi definido para 20 minutos.
        Quanto falta para o temporizador da massa? => O temporizador “massa” termina daqui a 12 minutos.
        Adiciona dois minutos ao temporizador da massa => Acrescentei 2 minutos ao temporizador “massa”. Tempo restante: 14 minutos.
        Cancela o temporizador => Qual: o temporizador “massa”, ou o temporizador “molho”?
        Pausa o segundo temporizador => Pausei o temporizador “molho”.
        +840 => O temporizador “massa” terminou.
        Coloca um timer => ask De quanto tempo?
        Meia hora => Temporizador definido para 30 minutos.
        Cancela todos os temporizadores => Cancelei os 2.
        Lembra-me de ligar à Ana => ask Quando?
        Às sete da noite => Vou lembrar hoje às 19:00: ligar à Ana.
        Me lembra de tirar o lixo amanhã às 8 da manhã => Vou lembrar amanhã às 8:00: tirar o lixo.
        Acorda-me amanhã às seis e meia => O alarme vai tocar amanhã às 6:30.
        Que alarmes tenho? => O alarme vai tocar amanhã às 6:30.
        Cancela o alarme das 6:30 => Cancelei o alarme das 6:30.
        Cancela o meu alarme => Não há nenhum alarme.
        +3060 => Aqui está um lembrete de há 5 minutos: ligar à Ana.";
    converse("pt", script).await;
}

#[test]
fn a_clause_that_ends_with_its_verb_has_its_time_first() {
    World::new().speaking("de").check(
        "Erinnere mich daran, morgen um 15 Uhr Sam anzurufen => set_reminder 15:00 tomorrow Sam anzurufen",
    );
    World::new().speaking("nl").check(
        "Herinner me eraan om morgen om 15 uur Sam te bellen => set_reminder 15:00 tomorrow Sam te bellen",
    );
}

#[test]
fn a_remark_or_a_question_changes_no_timer() {
    for (code, texts) in [
        ("en", "The timer is for ten minutes | Timer off? | Cancel the timer in ten minutes"),
        ("de", "Der Timer geht aus | Wecker aus? | Der Timer läuft 5 Minuten"),
        ("fr", "Le minuteur dure 5 minutes | J'ai mis un minuteur de 5 minutes"),
        ("es", "El temporizador dura 5 minutos | El temporizador ha terminado"),
        ("nl", "De timer staat uit | Timer uit? | De timer duurt 5 minuten"),
        ("pt", "O temporizador dura 5 minutos | O temporizador terminou"),
    ] {
        let world = World::new().speaking(code);
        for text in texts.split(" | ") {
            let heard = world.hear(text);
            assert!(!heard.contains("_timer"), "{text} gave {heard}");
        }
    }
}

#[tokio::test]
async fn a_language_with_no_sentences_of_ours_has_home_assistants() {
    let script = "Start en nedtælling på 10 minutter => Nedtælling startet
        +60
        Status på nedtællingen => 9 minutter…
        Stop alle nedtællinger => En nedtælling afbrudt
        Stop nedtællingen => Undskyld…
        Start en nedtælling på 10 minutter => Nedtælling startet
        +600 => Tiden er gået.";
    converse("da", script).await;
}

#[tokio::test]
async fn it_rings_in_the_language_of_whoever_hears_it() {
    let home = tempfile::tempdir().unwrap();
    let alarms = open(home.path());
    for (code, late_s, words) in [
        ("de", 0, "Dein Timer für 5 Minuten ist abgelaufen."),
        (
            "fr",
            7200,
            "Ton minuteur de 5 minutes s’est terminé il y a 2 heures, aujourd’hui à 18 heures 5.",
        ),
        ("fi", 120, "Aika on kulunut (18:05)."),
        ("tlh", 0, "Your 5 minute timer is done."),
    ] {
        say(&alarms, 0, "set_timer", json!({"seconds": 300})).await;
        assert_eq!(rung_in(Language::of(code), &alarms, 300 + late_s, true).await, [words]);
    }
}
