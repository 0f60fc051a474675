use antiphon_intents::Kind;

use crate::tests::world::World;

#[test]
fn requests() {
    World::new().check(
        "What's the weather? | How's the weather outside | What's the weather at home? | What's the weather in the garage? => get_weather
        What's the weather here? | What is the forecast near me | Are we in for a storm? => get_weather
        What's the weather like in New York? | What is the New York weather like => get_weather New York
        Is it sunny in São Paulo now | could you check the forecast for São Paulo => get_weather São Paulo
        What's the temperature in São Paulo? => get_weather temperature São Paulo
        Is it raining? | does it look like rain => get_weather rain
        How cold is it outside? => get_weather temperature
        Will it rain tomorrow? | Any rain expected tomorrow? | what are the chances of showers tomorrow => get_weather rain tomorrow
        When will it rain? | when is it going to rain again => get_weather rain the next 7 days
        What's tomorrow's forecast? => get_weather tomorrow's
        What's the weather for tomorrow morning? => get_weather for tomorrow morning
        How warm will it be tomorrow? | What will be the temperature tomorrow? => get_weather temperature tomorrow
        Weather in Oslo tomorrow | What's the weather tomorrow in Oslo? => get_weather tomorrow Oslo
        What's the weather on Friday? => get_weather on Friday
        What's the weather next Friday in Snow Hill? => get_weather next Friday Snow Hill
        What's the weather for the weekend? => get_weather for the weekend
        Is there any snow coming to us next week in Oslo? => get_weather snow next week Oslo
        how strong will the wind be at 5 pm => get_weather wind at 5 pm
        Do I need a coat today? | What should I wear today? | is it too cold for shorts today => get_weather coat today
        should we bring umbrellas this evening => get_weather umbrella this evening
        When is sunset? | what time does the sun go down | when does it get dark => get_weather sunset
        What time is sunrise tomorrow in Oslo? => get_weather sunrise tomorrow Oslo
        Show me the five day forecast => get_weather next 5 days
        Will it rain in Oslo? / And on Friday? | Will it rain on Friday? / what about in Oslo => get_weather rain on Friday Oslo
        What's the weather tomorrow? / How about the wind? => get_weather wind tomorrow
        Should I wear a jacket to an interview? | Do I need gloves for boxing? | And on Friday? => chat
        It is raining | I love this weather | Why does it rain? | How hot is the sun? | What is snow? => chat
        What's the weather? / It is raining | What's the weather? / I'll go tomorrow => chat
        What is weather? | What is a forecast? | What's the weather like in winter? => chat",
    );
}

#[test]
fn free_wording_that_the_classifier_knows() {
    World { kind: Kind::Weather, ..World::new() }.check(
        "will our picnic on saturday be rained off => get_weather rain on saturday
        i'm cycling to work, is a jacket a good idea => get_weather coat
        planning a barbecue in Leeds this weekend, how's it looking => get_weather this weekend Leeds
        got to walk the dog, what am i in for => get_weather
        when will the paint be hard | and the gravy | when is the parcel coming then => chat
        Will it rain? / and would that spoil a picnic => get_weather
        was it raining last night => get_weather rain last night
        what's the pollen count | are there any weather warnings | was it raining => chat
        how much does it usually rain in Bergen | is it hot in the oven | how cold was the moon => chat",
    );
}

#[test]
fn a_misheard_request() {
    World::new().check("What's the whether like? => get_weather");
}

#[test]
fn requests_in_other_languages() {
    for (code, table) in [
        (
            "de",
            "Wie ist das Wetter? => get_weather
            Wie wird das Wetter morgen in Oslo? => get_weather morgen Oslo
            Wird es am Wochenende in Oslo regnen? => get_weather rain am Wochenende Oslo
            Muss ich morgen eine Jacke mitnehmen? => get_weather coat morgen
            Wann geht die Sonne unter? => get_weather sunset
            Regnet es? / Und morgen? => get_weather rain morgen
            Ich mag den Regen | Warum regnet es? => chat",
        ),
        (
            "fr",
            "Quel temps fait-il ? => get_weather
            Quelle est la météo à Oslo demain ? => get_weather demain Oslo
            Va-t-il pleuvoir ce week-end à Oslo ? => get_weather rain ce week-end Oslo
            Dois-je prendre une veste demain ? => get_weather coat demain
            À quelle heure se couche le soleil ? => get_weather sunset
            Est-ce qu'il pleut ? / Et demain ? => get_weather rain demain
            J'aime la pluie | Pourquoi il pleut ? => chat",
        ),
        (
            "es",
            "¿Qué tiempo hace? => get_weather
            ¿Qué tiempo hará mañana en Oslo? => get_weather mañana Oslo
            ¿Va a llover en Oslo este fin de semana? => get_weather rain este fin de semana Oslo
            ¿Tengo que llevar abrigo mañana? => get_weather coat mañana
            ¿A qué hora se pone el sol? => get_weather sunset
            ¿Está lloviendo? / ¿Y mañana? => get_weather rain mañana
            Me gusta la lluvia | ¿Por qué llueve? => chat",
        ),
        (
            "nl",
            "Wat voor weer is het? => get_weather
            Hoe wordt het weer morgen in Oslo? => get_weather morgen Oslo
            Gaat het dit weekend in Oslo regenen? => get_weather rain dit weekend Oslo
            Moet ik morgen een jas aan? => get_weather coat morgen
            Hoe laat gaat de zon onder? => get_weather sunset
            Regent het? / En morgen? => get_weather rain morgen
            Ik hou van regen | Waarom regent het? => chat",
        ),
        (
            "pt",
            "Como está o tempo? => get_weather
            Qual é a previsão para amanhã em Oslo? => get_weather para amanhã Oslo
            Vai chover no fim de semana em Oslo? => get_weather rain no fim de semana Oslo
            Preciso levar casaco amanhã? => get_weather coat amanhã
            A que horas é o pôr do sol? => get_weather sunset
            Está chovendo? / E amanhã? => get_weather rain amanhã
            Eu gosto de chuva | Por que chove? => chat",
        ),
    ] {
        World::new().speaking(code).check(table);
    }
}

#[test]
fn the_house_answers_where_it_knows_better() {
    let mut world = World::new();
    world.check("How windy is it? => get_weather wind");
    world.tools.retain(|tool| tool.name != "get_weather");
    world.check("How windy is it? => home_state wind_speed weather.new_york");
    world.check(
        "What's the weather? | What's the weather like in New York? | How cold is it outside? => home_state weather.new_york
        What's the weather in Oslo? | Will it rain tomorrow? => off get_weather",
    );
    let mut world = World::new();
    world.house.iter_mut().find(|it| it.id == "sensor.office").unwrap().name =
        "Outdoor Probe".into();
    world.speaking("en").check(
        "How cold is it outside? => home_state sensor.office
        Is it warm in here? => home_state current_temperature climate.ecobee
        How cold will it be tomorrow? => get_weather temperature tomorrow",
    );
}

#[test]
fn the_temperature_is_the_forecasts_if_the_house_has_none() {
    let mut world = World::new();
    world.house.retain(|entity| entity.domain() == "light");
    world.speaking("en").check("What's the temperature? => get_weather temperature");
}

#[test]
fn the_day_may_be_that_of_the_turn_before() {
    World::new().check(
        "What's on my calendar on Friday? / Is it going to snow that day? => get_weather snow on June 19 2026
        What's on my calendar on Friday? / will it snow then => get_weather snow Friday
        What's on my calendar on Friday? / What's the weather like that evening? => get_weather on June 19 2026 in the evening
        What's on my calendar this weekend? / Do I need a coat for that? => get_weather coat this weekend
        Will it snow that day? | When is my next appointment? / Will it snow then? => ask For which day?
        Will it snow that day? / Friday => get_weather snow Friday
        Will it snow tomorrow? / How cold is it going to get? | Will it snow tomorrow? / what's the low => get_weather temperature tomorrow
        Will it snow in Oslo tomorrow? / Will it be windy? => get_weather wind tomorrow Oslo
        Will it snow tomorrow? / Do I need a coat? => get_weather coat tomorrow
        Will it snow tomorrow? / Is it raining? | Will it snow tomorrow? / Is it going to rain soon? => get_weather rain
        How hot will it get? => get_weather temperature today
        It will be cold that day | How hot will the oven get? => chat",
    );
}
