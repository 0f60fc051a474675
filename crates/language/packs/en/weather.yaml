# Asking about the weather, and the forecast in words.

# `measure` is what a weather entity in the house is asked for, and `ahead` is a length of
# forecast. With `indoors_first`, the house's own temperature is told if it has one.
intents:
  AskWeather:
    data:
      - sentences:
          - "[<weather_what>] [{day}['s]|{period}['s]|{weather_later:ahead}['s]] [current|local] <weather_it> [(going|supposed|likely) to be] [looking] [like] [outside] <weather_where>"
          - "<weather_what> the {weather_place:place} weather [like] [<weather_when>]"
          - "[<weather_what>] what (will <weather_it> be|the weather (is|will be)|does <weather_it> (look|say)) [like] <weather_where>"
          - "what (kind|sort|type) of weather (is it|(can|should) (i|we) expect|will (it be|we have)) <weather_where>"
          - "(what is it|how is it) [like] (outside|out) <weather_where>"
          - "<weather_will> (rain[ing|y]|snow[ing|y]|sunny|cloudy|overcast|foggy|stormy|dry) [outside|out] [later] <weather_where>"
          - "<weather_will> [a] nice [day] (outside|out|<weather_when>)"
          - "(will there be|is there [going to be]|<weather_what>) [any] [chance of] (rain|snow|fog|storm) <weather_given>"
          - "<weather_must> [[to] (bring|take|pack)] (an umbrella|a raincoat) [with me] [to (work|school)] <weather_where>"
          - "(<weather_must> [[to] (wear|bring|take|pack|put on)]|can i wear) <weather_clothes> [with me] <weather_when> [<weather_in>]"
          - "what should i wear (outside|<weather_when>)"
          - "([is] [there] any|are we (expecting|getting|due) [any]) (rain|snow) [expected|forecast|due|coming] <weather_given>"
          - "is {day} [going to be] a (sunny|rainy|dry|wet|nice) day"
          - "<weather_what> ((high|low) [temperature] <weather_when>|{day}['s] (high|low)) [<weather_in>]"
      - sentences:
          - "(<weather_will> windy|how windy is it|<weather_what> the wind [speed]) [outside|out] <weather_where>"
        slots: {measure: wind_speed}
      - sentences:
          - "(<weather_will> <weather_warm>|how <weather_warm> (is it [going to (be|get)]|will it (be|get))|<weather_what> the temperature [going to be]|what temperature is it) ((outside|outdoors|out [there]) <weather_where>|<weather_given>)"
          - "<weather_what> the (outside|outdoor) temperature"
        slots: {measure: temperature}
      - sentences:
          - "(<weather_what> the [current] (temperature|temp)|what temperature is it|how <weather_warm> is it) [[right] now]"
        slots: {measure: temperature, indoors_first: true}

expansion_rules:
  weather_what: "(what is|how is|(what|how) will be|tell me [what is]|give me|show me|check [on]|get [me]|can i (have|get)|do you know)"
  weather_must: "((do|will) (i|we) need|am i going to need|should (i|we))"
  weather_clothes: "(a [warm|light|winter] (coat|jacket|jumper|sweater|scarf)|gloves|shorts|layers|sunscreen|sunblock|sun cream)"
  weather_it: "(weather [forecast|report|update|condition[s]|prediction[s]]|forecast)"
  weather_will: "(will it [be]|is it [still] [(going|supposed) to [be]])"
  weather_warm: "(hot|cold|warm|cool|chilly|freezing)"
  weather_when: "([on|for|of] {day} [{part}]|{part}|[for|of|in] {period})"
  weather_in: "(in|for|at) {weather_place:place}"
  weather_given: "(<weather_when> [<weather_in>]|<weather_in> [<weather_when>])"
  weather_where: "[[around|out] here|near me|where i am] [<weather_given>] [[right] now]"

lists:
  weather_place: {wildcard: true}
  # The argument `day`.
  weather_later:
    values:
      - {in: "(three|3) day", out: "next 3 days"}
      - {in: "(five|5) day", out: "next 5 days"}
      - {in: "((seven|7) day|[one|1] week|weekly|extended|long range)", out: "next 7 days"}
      - {in: "(ten|10) day", out: "next 10 days"}
      - {in: "((fourteen|14) day|(two|2) week)", out: "next 14 days"}

words:
  here: ["out", "outdoors", "out there", "near me", "where i am", "around here", "me area", "the area", "this area", "my city", "my town", "my location", "at home", "here", "outside", "local", "home", "my area"]
  # What has one of these is no town.
  no_places: ["and", "or", "but", "if", "when", "you", "me", "it", "summer", "winter", "spring", "autumn", "fall", "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december", "best", "worst", "usual", "average", "week", "weekend", "space", "general", "hours", "days", "month", "year", "celsius", "fahrenheit", "kelvin", "now"]
  # Asked of warmth, what follows one of these is no town either.
  articles: ["for", "at", "the", "a", "my", "our"]
  # In the name of a thermometer.
  outdoors: ["outside", "outdoor"]
  # A question that fits no template is read by these lists. It needs a word for the weather `itself`,
  # for `skies` or for a topic (`about_`).
  itself: [weather, forecast, forecasts, "like outside", "like out", "doing outside", "doing out there", "looking outside", "looking out there"]
  skies: [sunny, sunshine, sun, cloudy, clouds, overcast, fog, foggy, mist, misty, storm, storms, stormy,
    thunder, thunderstorm, thunderstorms, lightning, hail, "clear skies", "clear up", sky, skies,
    "nice out", "nice outside", "nice day"]
  about_sunrise: [sunrise, dawn, daybreak, "sun rise", "sun rises", "sun rising", "sun come up",
    "sun comes up", "get light", "gets light", "first light", "sun up", "be light", "getting light"]
  about_sunset: [sunset, sundown, dusk, nightfall, "sun set", "sun sets", "sun setting", "sun go down",
    "sun goes down", "get dark", "gets dark", "sun gone down", "sun going down", "getting dark", "be dark"]
  about_umbrella: [umbrella, umbrellas, brolly, raincoat, "rain coat", "rain jacket", "rain boots",
    "rain gear", wellies, waterproofs, poncho]
  about_coat: [coats, jackets, hats, boots, coat, jacket, jumper, sweater, sweatshirt, hoodie, fleece, scarf, gloves, mittens, hat,
    layers, shorts, sandals, "flip flops", "t shirt", "long sleeves", "bundle up", "wrap up",
    "dress warmly", "to wear", "i wear", "i dress"]
  about_snow: [snow, snowing, snowy, snowfall, snowstorm, sleet, blizzard, flurries, shovel, "snow boots"]
  about_rain: ["hang the washing out", "put the washing out", "hang out the washing", "hang the laundry out", "put the laundry out",
    "peg the washing out", "get the washing out on the line", chucking, bucketing, tipping, spitting, drenched, soaked, rain, raining, rains, rained, rainy, rainfall, drizzle, drizzling, showers, downpour,
    pouring, precipitation, wet, dry]
  about_wind: [wind, winds, windy, breeze, breezy, gusts, gusty, gale, "wind speed"]
  about_humidity: [humidity, humid, muggy]
  about_uv: [uv, "uv index", sunscreen, sunblock, "sun cream", "sun screen", sunburn]
  about_temperature: [scrape, ice, defrost, temperature, temperatures, temp, degrees, hot, hotter, cold, colder, warm, warmer,
    cool, cooler, chilly, mild, freezing, freeze, frost, frosty, icy, heat, high, highs, low, lows,
    "wind chill"]
  # With no such word, the last resort needs one of these, or a forecast just before.
  hints: [outside, outdoors, "out there", outlook, conditions, climate, "it looking", "it look", "it like", "it be like",
    "going to be like", "in for", "nice", "fine day", "good day", celsius, fahrenheit, wear]
  # A question starts with one of these, or has a question mark.
  asking: [is, are, will, would, does, do, should, shall, can, could, am, what, how, any, tell, give,
    show, check, get, "let me know", "i want to know", "i need to know", "i would like to know", "i wonder",
    "chance of", "chances of"]
  asking_when: [when, "what time", "which day", "what day", "which days", "what days"]
  # They open a question that goes on from the last.
  going_on: [and, "what about", "how about"]
  # They stand for the day of the request before, which is asked for if it had none.
  that_day: ["that day", "on that day", "for that day", "the same day", "on the day", "that weekend", "that week"]
  that_part: ["that morning", "that afternoon", "that evening", "that night"]
  # These may be idle.
  then: [then, "for that", "for it"]
  # With one of `ahead` and none of `at_present`, the last forecast's day is meant, or else `today`.
  ahead: [will, "going to", gonna, "supposed to", likely, expected, chance, chances, "the high", "the low"]
  at_present: [now, "at the moment", currently, later, soon, "will you"]
  today: [today]
  before_place: [in, for, at, near, around]
  indoors: [inside, indoors, house, room, oven, fridge, freezer, water, thermostat, heating, fever, body]
  # They may stand in a question, and say nothing.
  around: [it, its, there, be, going, gonna, to, supposed, likely, expected, expect, expecting, due,
    coming, i, we, me, us, you, need, needed, necessary, have, take, bring, pack, carry, wear, with, of, or,
    "or not", if, whether, about, like, look, looks, looking, feel, feels, outlook, report, update,
    conditions, condition, prediction, predictions, predicted, current, currently, local, later, soon,
    still, again, very, too, really, much, many, some, lot, stay, start, stop, chance, chances, probability,
    risk, this, that, know, say, says, see, latest, maximum, minimum, highest, lowest, strong, heavy,
    then, "at the moment", "at all", enough, all, s, good, bad, nice, want, wanting, meant, though, kids, they, their, your, her, his, big,
    "got to", "on the way", "at some point", yet, already, has, nicer, better, worse, quick]
  # With one of these, a forecast is not the answer.
  not_asked: ["over there", received, why, usually, usual, typical, typically, average, normally, annual, yearly, record, ever,
    "in general", "climate change", winter, summer, spring, autumn, causes, cause, "is caused", mean, means,
    meaning, define, form, forms, explain, works, mars, venus, jupiter, moon,
    space, "of the sun", "is the sun", "in the sun", poem, story, song, joke, play, remind, notify, alert, translate,
    spell, interview, wedding,
    pollen, "air quality", smog, warning, warnings, alerts, tide, tides, earthquake]
  # After a forecast, a question with one of these is about something else.
  of_other_things: [done, ready, cooked, finished, for time, left, to go, longer]
  # The same, unless a day is named.
  of_the_past: [was, were, did]

replies:
  sky: >-
    {{ {
    "clear": "clear", "clear-night": "clear", "sunny": "sunny", "mostly_clear": "mostly clear",
    "partlycloudy": "partly cloudy", "cloudy": "cloudy", "overcast": "overcast", "fog": "foggy",
    "drizzle": "drizzly", "freezing_rain": "icy with freezing rain", "rainy": "rainy",
    "pouring": "very rainy", "showers": "showery", "snowy": "snowy", "snowy-rainy": "sleety",
    "hail": "hailing", "lightning": "stormy", "lightning-rainy": "stormy with rain",
    "windy": "windy", "windy-variant": "windy with clouds", "exceptional": "extreme"
    }[sky] or sky }}
  degrees: '{{ "minus " if number < 0 }}{{ number | abs }}'
  stale: "This is stale: my latest report is {{ age }} old."
  now: >-
    It {{ "was" if is_past else "is" }} {{ say("weather.degrees", number=degrees) }} degree{{ "s" if degrees | abs != 1 }}
    {%- if sky %} and {{ say("weather.sky", sky=sky) }}{% endif %}{% if place %} in {{ place }}{% endif %}
    {%- if felt is not none %}, feeling like {{ say("weather.degrees", number=felt) }}{% endif %}.
  # A `low` may be unknown, and a `chance` is given only if it is worth telling.
  range: >-
    {% if low is none %}up to {{ say("weather.degrees", number=high) }}{% elif low == high %}around {{ say("weather.degrees", number=high) }}{% else %}between {{ say("weather.degrees", number=low) }} and {{ say("weather.degrees", number=high) }}{% endif %} degree{{ "s" if high | abs != 1 or low not in [none, high] }}
    {%- if chance %}, and the chance of {{ "snow" if is_snow else "rain" }} is {{ chance }} percent{% endif %}
  rest_of_day: 'Today will be {% include "weather.range" %}.'
  # `when` is such as "tomorrow morning", "on Friday" or "this week".
  day: '{{ when | capitalised }}{% if place %} in {{ place }}{% endif %} it will be {% if sky %}{{ say("weather.sky", sky=sky) }}, {% endif %}{% include "weather.range" %}.'
  days: >-
    {{ when | capitalised }}{% if place %} in {{ place }}{% endif %} it will be {% if sky %}{{ "mainly " if sky != "mostly_clear" }}{{ say("weather.sky", sky=sky) }}, {% endif %}with highs of
    {% if lowest_high != high %}{{ say("weather.degrees", number=lowest_high) }} to {% endif %}{{ say("weather.degrees", number=high) }} degrees{% if low is not none %} and lows down to {{ say("weather.degrees", number=low) }}{% endif %}.
  on_weekday: 'on {% include "times.weekday" %}'
  # The `odds` are dry, possible or likely.
  wet: >-
    {{ "Snow" if is_snow else "Rain" }} is {{ odds }}{% if place %} in {{ place }}{% endif %} {{ when }}{% if from %}, from about {{ from }}{% endif %}.
    {%- if chance %} The chance is {{ chance }} percent.{% endif %}
    {%- if amount %} Expect about {{ amount }} {{ ("inch" if amount == "1" else "inches") if in_inches else "millimetre" ~ ("s" if amount != "1" else "") }}.{% endif %}
  dry: 'No {{ "snow" if is_snow else "rain" }} is expected{% if place %} in {{ place }}{% endif %} {{ when }}.'
  drying: 'The forecast has no more of it {{ when }}.'
  whole_day: 'I have no forecast for just those hours.'
  umbrella: >-
    {{ "Take an umbrella: it's wet out now." if is_wet_now else {"likely": "Take an umbrella.", "possible": "You might need an umbrella.", "dry": "You won't need an umbrella."}[odds] }}
  clothes: >-
    {{ {"coat": "Dress warmly, with a coat.", "jacket": "Take a jacket.", "none": "It's mild, so you won't need a coat.", "light": "Light clothes will do."}[clothes] }}
  # With no `when`, these two are about now.
  wind: >-
    {% if when %}{{ when | capitalised }} the wind{% if place %} in {{ place }}{% endif %} will be {{ force }}, at up to{% else %}The wind{% if place %} in {{ place }}{% endif %} {{ "was" if is_past else "is" }} {{ force }}, at{% endif %}
    {{ speed }} {{ "mile" if in_miles else "kilometre" }}{{ "s" if speed != 1 }} an hour.
  humidity: '{% if when %}{{ when | capitalised }} the humidity{% if place %} in {{ place }}{% endif %} will reach{% else %}The humidity{% if place %} in {{ place }}{% endif %} {{ "was" if is_past else "is" }}{% endif %} {{ humidity }} percent.'
  uv: '{{ when | capitalised }} the UV index{% if place %} in {{ place }}{% endif %} will reach {{ uv }}{{ ", so protect your skin" if uv >= 3 }}.'
  sun: 'The sun {{ ("rose" if rises else "set") if is_past else ("rises" if rises else "sets") }}{% if place %} in {{ place }}{% endif %} {{ when }} at {{ clock }}.'
  no_sun: 'There is no {{ "sunrise" if rises else "sunset" }}{% if place %} in {{ place }}{% endif %} {{ when }}.'
  ends: '{% if last %}My forecast only goes up to {{ last }}.{% else %}I have no forecast, only the present weather.{% endif %}'
  # The argument `day` for "When will it rain?".
  which_day: "For which day?"
  coming_days: "the next 7 days"
  past: "I only have the forecast, and not past weather."
  no_figure: "The forecast that I have doesn't say."
  no_day: "I can't tell which day {{ day }} is."
  at_home: "This is the weather at home."
  only_at_home: "I only have the weather at home. For other places, switch on the weather in my settings."
  not_exposed: "The weather is not exposed to Assist. In Home Assistant, add it under Settings, Voice assistants, Expose."
  no_station: "There is no forecast in Home Assistant. Add one there and expose it to Assist, or switch on the weather in my settings."
  unavailable: "Home Assistant's weather is unavailable at the moment."
  nowhere: "I don't know where you are. Ask again with a place."
  no_place: "I can't find a place called {{ place }}."
  # To follow "Shall I".
  action: "look up the weather{% if place %} in {{ place }}{% endif %}"
