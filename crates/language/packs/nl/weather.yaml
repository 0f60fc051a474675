# Model-written. en/weather.yaml explains the keys.

intents:
  AskWeather:
    data:
      - sentences:
          - "[(hoe|wat) (is|wordt)|vertel me|geef me] [het|de] (weer[bericht|sverwachting|svoorspelling]) [buiten] <weather_given>"
          - "((hoe|wat) (is|wordt)|vertel me|geef me) (het|de) (weer[bericht|sverwachting|svoorspelling]) [buiten]"
          - "[het] weerbericht"
          - "(wat voor|welk) weer (is|wordt) het [buiten] <weather_where>"
          - "(regent|sneeuwt) het [nog] [buiten] <weather_where>"
          - "(gaat|zal) het <weather_where> [nog] (regenen|sneeuwen) [<weather_given>]"
          - "heb ik <weather_where> een paraplu nodig"
      - sentences:
          - "(waait het|hoe hard waait het) [buiten] <weather_where>"
        slots: {measure: wind_speed}
      - sentences:
          - "((hoe <weather_warm>|hoeveel graden) (is|wordt) het|wat (is|wordt) de temperatuur|(is|wordt) het <weather_warm>) (<weather_where> buiten|<weather_given>)"
          - "wat is de buitentemperatuur"
        slots: {measure: temperature}
      - sentences:
          - "(wat is de temperatuur|(hoe <weather_warm>|hoeveel graden) is het)"
        slots: {measure: temperature, indoors_first: true}

expansion_rules:
  weather_warm: "(warm|koud|heet)"
  weather_when: "([op|voor|van] {day}[[ ]{part}]|{part}|[voor|van] {period})"
  weather_in: "(in|voor|op) {weather_place:place}"
  weather_given: "(<weather_when> [<weather_in>]|<weather_in> [<weather_when>])"
  weather_where: "[<weather_given>]"

lists:
  weather_place: {wildcard: true}

words:
  here: ["bij ons", "hier", "buiten", "thuis"]
  no_places: ["en", "of", "maar", "als", "jou", "mij", "zomer", "winter", "lente", "herfst", "week", "weekend", "algemeen"]
  articles: ["voor", "de", "het", "een", "mijn", "onze", "ons"]
  outdoors: ["buiten"]
  itself: ["het weer", "voor weer", "welk weer", weerbericht, weersverwachting, weersvoorspelling,
    verwachting]
  skies: [zon, zonnig, bewolkt, wolken, mist, mistig, onweer, onweren, storm, hagel, "mooi weer",
    "lekker weer"]
  about_sunrise: [zonsopgang, zonsopkomst, "zon op", "het licht wordt"]
  about_sunset: [zonsondergang, "zon onder", "wordt het donker"]
  about_umbrella: [paraplu, regenjas, regenpak]
  about_coat: [jas, trui, sjaal, handschoenen, muts, "korte broek", aantrekken]
  about_snow: [sneeuw, sneeuwt, sneeuwen]
  about_rain: [regen, regent, regenen, bui, buien, neerslag, nat, droog]
  about_wind: [wind, waait, waaien, winderig, windstoten]
  about_humidity: [luchtvochtigheid, benauwd]
  about_uv: [uv, "uv index", zonnebrand, zonkracht]
  about_temperature: [temperatuur, temperaturen, graden, warm, warmer, koud, kouder, heet, fris, vorst,
    vriest, vriezen]
  asking: [is, wordt, gaat, zal, moet, heb, kan, hoe, hoeveel, wat, "welk weer", komt, blijft, regent,
    sneeuwt, schijnt, vertel, geef, waait]
  asking_when: [wanneer, "hoe laat", "welke dag"]
  going_on: [en, "hoe zit het met"]
  before_place: [in, voor, op, bij]
  indoors: [binnen, huis, kamer, oven, koelkast, water, verwarming, koorts]
  around: [het, er, ik, we, me, mij, de, een, mijn, nog, straks, later, veel, erg, te, hard, zijn, worden,
    nodig, mee, meenemen, aan, of, kans, "kans op", verwacht, van, eigenlijk, "op dit moment"]
  not_asked: [waarom, meestal, gemiddeld, gemiddelde, winter, zomer, lente, herfst, ontstaat, betekent,
    mars, maan, gedicht, verhaal, liedje, grap, speel, herinner,
    pollen, luchtkwaliteit, waarschuwing, weeralarm]
  of_the_past: [was]

replies:
  sky: >-
    {{ {
    "clear": "helder", "clear-night": "helder", "sunny": "zonnig",
    "mostly_clear": "overwegend helder", "partlycloudy": "half bewolkt", "cloudy": "bewolkt",
    "overcast": "zwaar bewolkt", "fog": "mistig", "drizzle": "miezerig",
    "freezing_rain": "glad door ijzel", "rainy": "regenachtig", "pouring": "erg nat",
    "showers": "buiig", "snowy": "winters met sneeuw", "snowy-rainy": "guur met natte sneeuw",
    "hail": "guur met hagel", "lightning": "onweerachtig",
    "lightning-rainy": "onweerachtig met regen", "windy": "winderig",
    "windy-variant": "winderig en bewolkt", "exceptional": "extreem weer"
    }[sky] or sky }}
  degrees: '{{ "min " if number < 0 }}{{ number | abs }}'
  stale: 'Dit is niet actueel: mijn laatste bericht is {{ age }} oud.'
  now: >-
    Het {{ "was" if is_past else "is" }} {{ say("weather.degrees", number=degrees) }} {{ "graad" if degrees | abs == 1 else "graden" }}
    {%- if sky %} en {{ say("weather.sky", sky=sky) }}{% endif %}{% if place %} in {{ place }}{% endif %}
    {%- if felt is not none %}, met een gevoelstemperatuur van {{ say("weather.degrees", number=felt) }}{% endif %}.
  range: >-
    {% if low is none %}maximaal {{ say("weather.degrees", number=high) }}{% elif low == high %}ongeveer {{ say("weather.degrees", number=high) }}{% else %}tussen {{ say("weather.degrees", number=low) }} en {{ say("weather.degrees", number=high) }}{% endif %} graden
    {%- if chance %}, en de kans op {{ "sneeuw" if is_snow else "regen" }} is {{ chance }} procent{% endif %}
  rest_of_day: 'Vandaag wordt het {% include "weather.range" %}.'
  day: '{{ when | capitalised }} wordt het{% if place %} in {{ place }}{% endif %} {% if sky %}{{ say("weather.sky", sky=sky) }}, {% endif %}{% include "weather.range" %}.'
  days: >-
    {{ when | capitalised }} wordt het{% if place %} in {{ place }}{% endif %} {% if sky %}het vaakst {{ say("weather.sky", sky=sky) }}, en {% endif %}overdag
    {% if lowest_high != high %}{{ say("weather.degrees", number=lowest_high) }} tot {% endif %}{{ say("weather.degrees", number=high) }} graden{% if low is not none %}, met een minimum van {{ say("weather.degrees", number=low) }}{% endif %}.
  on_weekday: '{% include "times.weekday" %}'
  wet: >-
    {{ when | capitalised }} gaat het{% if place %} in {{ place }}{% endif %} {{ "waarschijnlijk" if odds == "likely" else "misschien" }} {{ "sneeuwen" if is_snow else "regenen" }}{% if from %}, vanaf ongeveer {{ from }}{% endif %}.
    {%- if chance %} De kans is {{ chance }} procent.{% endif %}
    {%- if amount %} Er valt ongeveer {{ amount | decimal }} {{ "inch" if in_inches else "millimeter" }}.{% endif %}
  dry: '{{ when | capitalised }} wordt er{% if place %} in {{ place }}{% endif %} geen {{ "sneeuw" if is_snow else "regen" }} verwacht.'
  drying: 'Volgens de verwachting valt er {{ when }} niets meer.'
  whole_day: 'Voor precies die uren heb ik geen verwachting.'
  umbrella: >-
    {{ "Neem een paraplu mee, het is nu nat buiten." if is_wet_now else {"likely": "Neem een paraplu mee.", "possible": "Misschien heb je een paraplu nodig.", "dry": "Je hebt geen paraplu nodig."}[odds] }}
  clothes: >-
    {{ {"coat": "Kleed je warm aan.", "jacket": "Neem een jas mee.", "none": "Het is zacht, je hebt geen jas nodig.", "light": "Luchtige kleding is genoeg."}[clothes] }}
  wind: >-
    {% if when %}{{ when | capitalised }} is de wind{% if place %} in {{ place }}{% endif %}{% else %}De wind{% if place %} in {{ place }}{% endif %} {{ "was" if is_past else "is" }}{% endif %}
    {{ {"light": "zwak", "moderate": "matig", "strong": "krachtig"}[force] }}, {{ "tot " if when }}{{ speed }} {{ "mijl" if in_miles else "kilometer" }} per uur.
  humidity: '{% if when %}{{ when | capitalised }} loopt de luchtvochtigheid{% if place %} in {{ place }}{% endif %} op tot{% else %}De luchtvochtigheid{% if place %} in {{ place }}{% endif %} {{ "was" if is_past else "is" }}{% endif %} {{ humidity }} procent.'
  uv: '{{ when | capitalised }} loopt de zonkracht{% if place %} in {{ place }}{% endif %} op tot {{ uv }}{{ ", dus bescherm je huid" if uv >= 3 }}.'
  sun: 'De zon {{ ("kwam" if rises else "ging") if is_past else ("komt" if rises else "gaat") }} {{ when }}{% if place %} in {{ place }}{% endif %} om {{ clock }} {{ "op" if rises else "onder" }}.'
  no_sun: '{{ when | capitalised }} is er{% if place %} in {{ place }}{% endif %} geen {{ "zonsopgang" if rises else "zonsondergang" }}.'
  ends: '{% if last %}Mijn verwachting gaat maar tot {{ last }}.{% else %}Ik heb geen verwachting, alleen het weer van nu.{% endif %}'
  which_day: "Voor welke dag?"
  coming_days: "de komende 7 dagen"
  past: "Ik heb alleen de verwachting, niet het weer dat geweest is."
  no_figure: "Daar zegt mijn verwachting niets over."
  no_day: "Ik weet niet welke dag {{ day }} is."
  at_home: "Dit is het weer thuis."
  only_at_home: "Ik heb alleen het weer van thuis. Zet voor andere plaatsen het weer aan in mijn instellingen."
  not_exposed: "Het weer is niet ontsloten voor Assist. Voeg het in Home Assistant toe bij Instellingen, Spraakassistenten, Ontsluiten."
  no_station: "Home Assistant heeft geen verwachting. Voeg er daar een toe en ontsluit die voor Assist, of zet het weer aan in mijn instellingen."
  unavailable: "Het weer van Home Assistant is nu niet beschikbaar."
  nowhere: 'Ik weet niet waar je bent. Vraag het nog eens met een plaats.'
  no_place: 'Ik kan geen plaats vinden die {{ place }} heet.'
  action: 'het weer{% if place %} in {{ place }}{% endif %} opzoeken'
