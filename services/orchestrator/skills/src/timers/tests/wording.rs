//! Free wording, model-written. The world's today is Monday, June 15, 2026.

use antiphon_intents::Kind;
use antiphon_tools::Entity;

use crate::tests::world::World;

const WEEKDAYS: &str = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR";

/// As if the classifier were sure of the topic.
fn on_topic() -> World {
    World { kind: Kind::Timers, ..World::new() }
}

#[test]
fn a_repeat_is_read_wherever_it_stands() {
    World::new().check(&format!(
        "Wake me at 7 every day | every day wake me up at seven | set a daily alarm for 7 am => set_reminder true 07:00 FREQ=DAILY
        Set an alarm for 7 am on weekdays | set a weekday alarm for 7 am | wake me at 7 Monday to Friday => set_reminder true 07:00 {WEEKDAYS}
        Set an alarm for every weekday at 6:30 am called gym => set_reminder true 06:30 {WEEKDAYS} gym
        Remind me every Tuesday to put the recycling out => ask At what time?
        Remind me every Tuesday to put the recycling out / 7 pm => set_reminder 19:00 FREQ=WEEKLY;BYDAY=TU put the recycling out
        Remind me to stretch every day at 3 pm | remind me to stretch at 3 pm every day | remind me at 3 pm to stretch daily => set_reminder 15:00 FREQ=DAILY stretch
        Remind me to drink water every two hours => set_reminder FREQ=HOURLY;INTERVAL=2 drink water
        Remind me to take the pills every evening at 8 for five days => set_reminder 20:00 FREQ=DAILY;UNTIL=20260619 take the pills
        Remind me to pay the rent on the first of every month at 9 am => set_reminder 09:00 FREQ=MONTHLY;BYMONTHDAY=1 pay the rent
        Remind me every week at 9 am to water the fern | remind me next week to pay => ask On which day?
        Remind me every week at 9 am to water the fern / Friday => set_reminder 09:00 2026-06-19 FREQ=WEEKLY;BYDAY=FR water the fern
        Remind me to pay next week at 3 pm / Monday => set_reminder 15:00 2026-06-22 pay
        Remind me every night at 1 to check the lambs => set_reminder 01:00 FREQ=DAILY check the lambs"
    ));
}

#[test]
fn an_alarm_is_set_in_many_ways() {
    World::new().check(
        "I'd like to be woken at a quarter past six | I need to be up by 6:15 | make sure I'm awake at 6:15 => set_reminder true 06:15
        Jarvis schedule an alarm at 5 pm | could I have an alarm for five in the afternoon | turn on an alarm for 5 pm => set_reminder true 17:00
        Set alarms for 6 am and 6:30 am => set_reminder true 06:00 + set_reminder true 06:30
        Wake me at 6 every day and at 2 pm on Sundays => set_reminder true 06:00 FREQ=DAILY + set_reminder true 14:00 FREQ=WEEKLY;BYDAY=SU
        Ping me in two hours | program an alarm for two hours => set_reminder true 7200
        Book me a wake up call tomorrow at 5:40 => set_reminder true 05:40 tomorrow
        Schedule an alarm at 4 pm for the school run => set_reminder true 16:00 school run",
    );
    on_topic().check(
        "Alarm please | new alarm => ask When?
        I set an alarm for 7 am | I have to be up at seven => doubt set_reminder true 07:00",
    );
}

#[test]
fn a_reminder_is_set_in_many_ways() {
    World::new().check(
        "Nudge me in twenty minutes about the laundry | send me a notification about the laundry in 20 minutes => set_reminder 1200 the laundry
        I want to be reminded to get milk at 5 pm | notify me at 5 pm to get milk, please | help me remember to get milk at 5 pm => set_reminder 17:00 get milk
        Set a reminder for June 20th to pay the rent at 9 am => set_reminder 09:00 2026-06-20 pay the rent
        Set a reminder for Sundays at 6 pm => ask What should I remind you of?
        Remind me about the train an hour before it leaves at 3 pm | alert me before the bins go out at 7 pm => ask When?
        Let me know at 5 pm to leave | tell me to leave at 5 pm => set_reminder 17:00 leave
        Create an alert for Friday at 9 am to cancel the trial => set_reminder 09:00 friday cancel the trial",
    );
    on_topic().check(
        "I have a piano lesson tomorrow, remind me / 4 pm => set_reminder 16:00 tomorrow piano lesson
        I need to cancel the gym tomorrow, remind me | reminder to cancel the trial tomorrow => ask At what time?
        Remind me about the school play | I'd like a notification about the parcel => ask When?",
    );
}

#[test]
fn a_reminder_may_be_of_anything_but_a_question_is_none() {
    World { kind: Kind::Personal, ..World::new() }.check(
        "Remind me about Sam's birthday => ask When?
        Remind me of the wifi password | Remind me where the key is | What is my alarm code? => chat",
    );
}

#[test]
fn they_are_listed_by_day_span_name_or_repeat() {
    World::new().check(&format!(
        "Let me know my alarms | go through my current alarms | how many alarms are active? | when will you wake me? => timer_status alarm
        Which reminders are due next week? | read out my reminders for next week => timer_status 2026-06-22 reminder 2026-06-28
        Any reminders for the weekend? => timer_status 2026-06-20 reminder 2026-06-21
        What are you reminding me of tomorrow? => timer_status tomorrow reminder
        What time does my alarm ring on weekdays? => timer_status alarm {WEEKDAYS}
        Did I set a reminder about the dentist? => timer_status reminder the dentist"
    ));
}

#[test]
fn they_are_moved_skipped_snoozed_and_cancelled() {
    World::new().check(
        "Move my 7 o'clock alarm to 7:30 | change my alarm from seven to half past seven => move_alarm 07:00 alarm 19:00 19:30 07:30
        Push my alarm back half an hour | make my alarm 30 minutes later | delay the alarm by thirty minutes => move_alarm 1800 alarm
        Bring the gym alarm forward by ten minutes => move_alarm -600 alarm gym
        Move tomorrow's alarm to a quarter to eight in the morning => move_alarm tomorrow alarm 07:45
        Reschedule the reminder to call Sam to Friday at 5 pm => move_alarm reminder call Sam 17:00 friday
        Make my alarm repeat daily => move_alarm alarm FREQ=DAILY
        Postpone the dentist reminder => ask To when?
        Postpone the dentist reminder / tomorrow => move_alarm reminder dentist tomorrow
        Wake me at 7 / make it half an hour later | wake me at 7 / half an hour later => move_alarm 1800 alarm last
        Wake me at 7 / no, 8 am | wake me at 7 / actually make it 8 am | wake me at 7 / change it to 8 am => move_alarm alarm last 08:00
        Skip my alarm tomorrow | don't wake me tomorrow | no alarm tomorrow | skip tomorrow's alarm => cancel_timer tomorrow alarm true
        Skip just the next alarm => cancel_timer alarm next true
        Snooze | hit snooze please | remind me later => snooze_alarm
        Snooze for five minutes | five more minutes | snooze 5 | remind me again in five minutes => snooze_alarm 300
        Snooze the alarm for 15 minutes => snooze_alarm alarm 900
        Erase every alarm | drop any alarms that I have set => cancel_timer true alarm
        I don't need the gym alarm anymore | ditch the alarm called gym => cancel_timer alarm gym
        Erase the reminder to take out the trash => cancel_timer reminder take out the trash
        Stop reminding me to water the fern => cancel_timer reminder water the fern
        Disable my 6 am alarm | switch my 6 am alarm off => cancel_timer 06:00 alarm true",
    );
}

#[test]
fn talk_about_them_changes_nothing() {
    let talk = "My alarm went off late | The alarm is off | I cancel my alarm every Sunday
        Cancel all alarms except the 7 am one | Cancel the alarm in ten minutes | Erase all alarms after 9 am
        Don't move my alarm to 8 | Don't snooze | Should I skip my alarm tomorrow? | She wants to snooze
        Silence the smoke alarm | How do I snooze an alarm on my phone? | Why did you cancel my alarm?
        Remind me what a prime number is | Alert me if it rains tomorrow | Notify me when Sam gets home at 5 pm
        I wake up at six every day and hate it | Make it half an hour later
        Erase my reminders for the next two hours | Give me five reasons";
    for world in [World::new(), on_topic()] {
        for text in talk.lines().flat_map(|line| line.trim().split(" | ")) {
            let heard = world.hear(text);
            let tools = ["cancel_timer", "move_alarm", "snooze_alarm", "set_reminder", "ask"];
            assert!(!tools.iter().any(|tool| heard.starts_with(tool)), "{text} gave {heard}");
        }
    }
}

#[test]
fn a_panel_keeps_the_bare_alarm_but_is_never_snoozed() {
    let mut world = on_topic();
    let (id, name) = ("alarm_control_panel.home".into(), "Alarm".into());
    world.house.push(Entity { id, name, ..Entity::default() });
    let world = world.speaking("en");
    world.check("Skip my swim alarm on Thursday => cancel_timer thursday alarm swim true");
    world.check(
        "Snooze the alarm => snooze_alarm alarm\nDisable my alarm => cancel_timer alarm true",
    );
    for text in
        ["Disable the alarm", "Deactivate alarm", "Activate the alarm", "Turn the alarm off"]
    {
        let heard = world.hear(text);
        assert!(!heard.starts_with("cancel_timer") && heard != "ask When?", "{text} gave {heard}");
    }
}

#[test]
fn each_language_repeats_moves_skips_snoozes_and_lists() {
    let wanted = [
        format!("set_reminder true 07:00 {WEEKDAYS}"),
        "set_reminder 19:00 FREQ=WEEKLY;BYDAY=TU…".into(),
        "move_alarm alarm 19:30".into(),
        "move_alarm 1800 alarm".into(),
        "move_alarm -600 alarm last".into(),
        "cancel_timer tomorrow alarm true".into(),
        "snooze_alarm".into(),
        "snooze_alarm 300".into(),
        "timer_status 2026-06-22 reminder 2026-06-28".into(),
    ];
    for (code, said) in [
        (
            "de",
            "Weck mich werktags um 7 Uhr | Stell einen Wecker für 7 Uhr morgens von Montag bis Freitag
            Erinnere mich jeden Dienstag um 19 Uhr an den Müll | Erinnere mich daran, jeden Dienstag um 19 Uhr zu gießen
            Verschieb meinen Wecker auf 19:30 Uhr | Den Wecker auf 19:30 Uhr verschieben
            Stell den Wecker eine halbe Stunde später
            Weck mich um 7 Uhr / Lieber zehn Minuten früher
            Überspring den Wecker morgen | Morgen keinen Wecker | Lass den Wecker morgen ausfallen
            Schlummern | Erinnere mich später
            Noch fünf Minuten | Fünf Minuten schlummern
            Welche Erinnerungen habe ich nächste Woche?",
        ),
        (
            "fr",
            "Réveille-moi à 7 heures en semaine | Réveille-moi du lundi au vendredi à 7 heures
            Rappelle-moi tous les mardis à 19 heures de sortir les poubelles
            Déplace mon réveil à 19h30 | Change le réveil pour 19h30
            Repousse mon réveil d'une demi-heure | Mets le réveil 30 minutes plus tard
            Réveille-moi à 7 heures / Plutôt dix minutes plus tôt
            Saute le réveil de demain | Ne me réveille pas demain | Pas de réveil demain
            Snooze | Rappelle-le-moi plus tard
            Encore cinq minutes | Laisse-moi dormir cinq minutes
            Quels sont mes rappels de la semaine prochaine ?",
        ),
        (
            "es",
            "Despiértame a las 7 entre semana | Despiértame de lunes a viernes a las siete
            Recuérdame todos los martes a las 19:00 sacar la basura
            Cambia mi alarma a las 19:30 | Pasa la alarma a las siete y media de la tarde
            Retrasa la alarma media hora
            Despiértame a las 7 / Adelántala diez minutos
            Salta la alarma de mañana | No me despiertes mañana
            Posponer | Recuérdamelo más tarde
            Cinco minutos más | Posponla cinco minutos
            ¿Qué recordatorios tengo la semana que viene?",
        ),
        (
            "nl",
            "Maak me doordeweeks om 7 uur wakker | Wek me elke werkdag om 7 uur
            Herinner me elke dinsdag om 19 uur aan het afval | Herinner me eraan om elke dinsdag om 19 uur te bellen
            Verzet mijn wekker naar 19:30 | De wekker naar 19:30 verplaatsen
            Zet de wekker een half uur later
            Wek me om 7 uur / Doe maar tien minuten eerder
            Sla de wekker morgen over | Morgen geen wekker
            Snooze | Herinner me later
            Nog vijf minuten | Sluimer vijf minuten
            Welke herinneringen heb ik volgende week?",
        ),
        (
            "pt",
            "Acorda-me às 7 nos dias úteis | Me acorda de segunda a sexta às sete
            Lembra-me todas as terças às 19:00 de tirar o lixo
            Muda o meu alarme para as 19:30
            Atrasa o alarme meia hora
            Acorda-me às 7 / Adianta dez minutos
            Salta o alarme de amanhã | Não me acordes amanhã
            Soneca | Lembra-me mais tarde
            Mais cinco minutos | Adia cinco minutos
            Que lembretes tenho na próxima semana?",
        ),
    ] {
        let table = said.lines().zip(&wanted).map(|(said, wanted)| format!("{said} => {wanted}\n"));
        World::new().speaking(code).check(&String::from_iter(table));
    }
}
