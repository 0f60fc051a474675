# Asking about the weather, and the forecast in words.

# `measure` is what a weather entity in the house is asked for, and `ahead` is a day that needs no
# {day}. With `indoors_first`, the house's own temperature is told if it has one.
intents:
  AskWeather:
    data:
      - sentences:
          - "[<weather_what>] [{day}['s]|{weather_later:ahead}['s]] [current|local] <weather_it> [(going|supposed|likely) to be] [looking] [like] [outside] <weather_where>"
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
  weather_when: "([on|for|of] {day} [{part}]|{part}|{weather_later:ahead})"
  weather_in: "(in|for|at) {weather_place:place}"
  weather_given: "(<weather_when> [<weather_in>]|<weather_in> [<weather_when>])"
  weather_where: "[[around|out] here|near me|where i am] [<weather_given>] [[right] now]"

lists:
  weather_place: {wildcard: true}
  weather_later:
    values:
      - {in: "[for|of|at|over|in] ((this|next|the|[the] coming) (week|weekend)|the next few days)", out: 2}
      - {in: "((three|five|seven|ten|3|5|7|10|14) day|one week|weekly)", out: 2}

words:
  here: ["here", "outside", "local", "home", "my area"]
  # What has one of these is no town.
  no_places: ["and", "or", "but", "if", "when", "you", "me", "it", "summer", "winter", "spring", "autumn", "fall", "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december", "best", "worst", "usual", "average", "week", "weekend", "space", "general", "hours", "days", "month", "year", "celsius", "fahrenheit", "kelvin", "now"]
  # Asked of warmth, what follows one of these is no town either.
  articles: ["for", "at", "the", "a", "my", "our"]
  # In the name of a thermometer.
  outdoors: ["outside", "outdoor"]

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
  range: >-
    between {{ say("weather.degrees", number=low) }} and {{ say("weather.degrees", number=high) }} degrees
    {%- if chance %}, and the chance of {{ "snow" if sky == "snowy" else "rain" }} is {{ chance }} percent{% endif %}
  rest_of_day: 'Today will be {% include "weather.range" %}.'
  day: >-
    {{ "Tomorrow" if tomorrow else "Today" }}{% if place %} in {{ place }}{% endif %} will be
    {% if sky %}{{ say("weather.sky", sky=sky) }}, {% endif %}{% include "weather.range" %}.
  too_far: "I only have the weather for today and tomorrow."
  not_covered: "The forecast that I have does not cover that day."
  nowhere: "I don't know where you are. Ask again with a place."
  no_place: "I can't find a place called {{ place }}."
  # To follow "Shall I".
  action: "look up the weather{% if place %} in {{ place }}{% endif %}"
