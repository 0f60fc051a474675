# Model-written. en/weather.yaml explains the keys.

intents:
  AskWeather:
    data:
      - sentences:
          - "[wie (ist|wird)|was (macht|sagt)|sag mir] [das|der|die|den] [aktuelle[n]] (wetter[bericht|vorhersage]|vorhersage) [draußen|gerade] <weather_where>"
          - "wie (ist|wird) <weather_given> das wetter [<weather_in>]"
          - "(regnet|schneit) es [gerade|noch] [draußen] <weather_where>"
          - "(wird|soll) es <weather_where> [noch] (regnen|schneien|sonnig [sein|werden])"
          - "(gibt es|brauche ich) <weather_where> (regen|schnee|einen [regen]schirm)"
          - "scheint <weather_where> die sonne"
      - sentences:
          - "(wie windig ist es|wie stark ist der wind) [draußen] <weather_where>"
          - "(ist|wird) es [draußen] <weather_where> windig"
        slots: {measure: wind_speed}
      - sentences:
          - "(wie <weather_warm> (ist|wird) es|wie viel grad (ist|sind|hat|haben|wird|werden) (es|wir)|wie (ist|wird) die temperatur) [gerade] (<weather_where> draußen|<weather_given>)"
          - "(ist|wird) es (<weather_where> draußen|<weather_given>) <weather_warm>"
          - "wie [hoch] ist die außentemperatur"
        slots: {measure: temperature}
      - sentences:
          - "(wie [hoch] ist die [aktuelle] temperatur|wie <weather_warm> ist es)"
        slots: {measure: temperature, indoors_first: true}

expansion_rules:
  weather_warm: "(warm|kalt|heiß)"
  weather_when: "([am|für] {day} [{part}]|{part}|[für] {period})"
  weather_in: "(in|für|auf) {weather_place:place}"
  weather_given: "(<weather_when> [<weather_in>]|<weather_in> [<weather_when>])"
  weather_where: "[<weather_given>]"

lists:
  weather_place: {wildcard: true}

words:
  here: ["bei uns", "bei mir", "hier", "draußen", "zu hause", "daheim"]
  no_places: ["und", "oder", "aber", "wenn", "dich", "mich", "sommer", "winter", "frühling", "herbst", "woche", "wochenende", "stunden", "tagen", "jahr"]
  articles: ["für", "der", "die", "das", "dem", "den", "einem", "einer", "meinem", "meiner", "unserem", "unserer"]
  outdoors: ["außen", "draußen"]
  itself: [wetter, wetterbericht, wettervorhersage, vorhersage, wetteraussichten, wetterprognose]
  skies: [sonnig, sonne, bewölkt, wolken, nebel, neblig, gewitter, sturm, hagel, "schön draußen"]
  about_sunrise: [sonnenaufgang, "sonne auf", "wird es hell", "es hell"]
  about_sunset: [sonnenuntergang, "sonne unter", "wird es dunkel", "es dunkel"]
  about_umbrella: [schirm, regenschirm, regenjacke, gummistiefel]
  about_coat: [jacke, mantel, pullover, pulli, schal, handschuhe, mütze, "kurze hose", shorts, anziehen]
  about_snow: [schnee, schneit, schneien, schneefall]
  about_rain: [regen, regnet, regnen, regnerisch, schauer, niederschlag, nass, trocken,
    regenwahrscheinlichkeit]
  about_wind: [wind, windig, böen, stürmisch, windgeschwindigkeit]
  about_humidity: [luftfeuchtigkeit, schwül]
  about_uv: [uv, "uv index", sonnencreme]
  about_temperature: [temperatur, temperaturen, grad, warm, wärmer, kalt, kälter, heiß, kühl, frost,
    friert, höchsttemperatur, tiefsttemperatur]
  asking: [ist, wird, werden, gibt, soll, sollte, muss, brauche, brauchen, kann, wie, was, welche, sag,
    zeig, gib, regnet, schneit, scheint, haben, bleibt, kommt]
  asking_when: [wann, "um wie viel uhr", "an welchem tag"]
  going_on: [und, "was ist mit", "wie sieht es"]
  before_place: [in, für, auf, bei]
  indoors: [drinnen, haus, zimmer, wohnung, ofen, backofen, kühlschrank, wasser, heizung, fieber]
  around: [es, ich, wir, mir, uns, der, die, das, den, ein, eine, einen, meine, meinen, noch, gerade,
    aktuell, aktuelle, später, bald, viel, viele, sehr, zu, sein, geben, mitnehmen, mit, oder, ob, aus,
    sieht, geht, hoch, stark, erwartet, eigentlich, denn, mal, so]
  not_asked: [warum, normalerweise, durchschnittlich, durchschnitt, winter, sommer, frühling, herbst,
    entsteht, bedeutet, mars, mond, gedicht, geschichte, lied, witz, spiel, spiele, erinnere,
    pollen, luftqualität, warnung, unwetterwarnung]
  of_the_past: [war]

replies:
  sky: >-
    {{ {
    "clear": "klar", "clear-night": "klar", "sunny": "sonnig",
    "mostly_clear": "überwiegend klar", "partlycloudy": "teils bewölkt", "cloudy": "bewölkt",
    "overcast": "bedeckt", "fog": "neblig", "drizzle": "nieselig",
    "freezing_rain": "glatt durch Eisregen", "rainy": "regnerisch", "pouring": "sehr regnerisch",
    "showers": "wechselhaft mit Schauern", "snowy": "winterlich mit Schneefall",
    "snowy-rainy": "nasskalt mit Schneeregen", "hail": "ungemütlich mit Hagel",
    "lightning": "gewittrig", "lightning-rainy": "gewittrig mit Regen", "windy": "windig",
    "windy-variant": "windig und bewölkt", "exceptional": "extrem"
    }[sky] or sky }}
  degrees: '{{ "minus " if number < 0 }}{{ number | abs }}'
  stale: 'Das ist nicht aktuell: Mein letzter Bericht ist {{ age }} alt.'
  now: >-
    {% if place %}In {{ place }}{% else %}Draußen{% endif %}
    {% if sky %}{{ "war" if is_past else "ist" }} es {{ say("weather.sky", sky=sky) }} bei{% else %}{{ "waren" if is_past else "sind" }} es{% endif %}
    {{ say("weather.degrees", number=degrees) }} Grad{% if felt is not none %}, gefühlt {{ say("weather.degrees", number=felt) }}{% endif %}.
  range: >-
    {% if low is none %}bei bis zu {{ say("weather.degrees", number=high) }}{% elif low == high %}bei etwa {{ say("weather.degrees", number=high) }}{% else %}zwischen {{ say("weather.degrees", number=low) }} und {{ say("weather.degrees", number=high) }}{% endif %} Grad
    {%- if chance %}, und es {{ "schneit" if is_snow else "regnet" }} mit {{ chance }} Prozent Wahrscheinlichkeit{% endif %}
  rest_of_day: 'Heute liegen die Werte {% include "weather.range" %}.'
  day: '{{ when | capitalised }} {% if sky %}wird es{% if place %} in {{ place }}{% endif %} {{ say("weather.sky", sky=sky) }}. Die Werte liegen{% else %}liegen die Werte{% if place %} in {{ place }}{% endif %}{% endif %} {% include "weather.range" %}.'
  days: >-
    {{ when | capitalised }} {% if sky %}wird es{% if place %} in {{ place }}{% endif %} am häufigsten {{ say("weather.sky", sky=sky) }}. Die Höchstwerte liegen{% else %}liegen die Höchstwerte{% if place %} in {{ place }}{% endif %}{% endif %} bei
    {% if lowest_high != high %}{{ say("weather.degrees", number=lowest_high) }} bis {% endif %}{{ say("weather.degrees", number=high) }} Grad{% if low is not none %}, der Tiefstwert bei {{ say("weather.degrees", number=low) }}{% endif %}.
  on_weekday: 'am {% include "times.weekday" %}'
  wet: >-
    {{ when | capitalised }} ist{% if place %} in {{ place }}{% endif %} {{ "Schnee" if is_snow else "Regen" }} {{ "wahrscheinlich" if odds == "likely" else "möglich" }}{% if from %}, etwa ab {{ from }}{% endif %}.
    {%- if chance %} Die Wahrscheinlichkeit liegt bei {{ chance }} Prozent.{% endif %}
    {%- if amount %} Rechne mit etwa {{ amount | decimal }} {{ "Zoll" if in_inches else "Millimeter" }}.{% endif %}
  dry: '{{ when | capitalised }} ist{% if place %} in {{ place }}{% endif %} kein {{ "Schnee" if is_snow else "Regen" }} zu erwarten.'
  drying: 'Laut Vorhersage kommt {{ when }} nichts mehr dazu.'
  whole_day: 'Für genau diese Stunden habe ich keine Vorhersage.'
  umbrella: >-
    {{ "Nimm einen Schirm mit, draußen ist es gerade nass." if is_wet_now else {"likely": "Nimm einen Schirm mit.", "possible": "Vielleicht brauchst du einen Schirm.", "dry": "Du brauchst keinen Schirm."}[odds] }}
  clothes: >-
    {{ {"coat": "Zieh dich warm an.", "jacket": "Nimm eine Jacke mit.", "none": "Es ist mild, du brauchst keine Jacke.", "light": "Leichte Kleidung reicht."}[clothes] }}
  wind: >-
    {% if when %}{{ when | capitalised }} weht der Wind{% else %}Der Wind {{ "wehte" if is_past else "weht" }}{% endif %}{% if place %} in {{ place }}{% endif %}
    {{ {"light": "schwach", "moderate": "mäßig", "strong": "stark"}[force] }}, mit {{ "bis zu " if when }}{{ speed }} {{ "Meilen" if in_miles else "Kilometern" }} pro Stunde.
  humidity: '{% if when %}{{ when | capitalised }} erreicht die Luftfeuchtigkeit{% if place %} in {{ place }}{% endif %}{% else %}Die Luftfeuchtigkeit{% if place %} in {{ place }}{% endif %} {{ "lag" if is_past else "liegt" }} bei{% endif %} {{ humidity }} Prozent.'
  uv: '{{ when | capitalised }} erreicht der UV-Index{% if place %} in {{ place }}{% endif %} {{ uv }}{{ ", denk also an Sonnenschutz" if uv >= 3 }}.'
  sun: 'Die Sonne {{ "ging" if is_past else "geht" }} {{ when }}{% if place %} in {{ place }}{% endif %} um {{ clock }} {{ "auf" if rises else "unter" }}.'
  no_sun: '{{ when | capitalised }} gibt es{% if place %} in {{ place }}{% endif %} keinen {{ "Sonnenaufgang" if rises else "Sonnenuntergang" }}.'
  ends: '{% if last %}Meine Vorhersage reicht nur bis {{ last }}.{% else %}Ich habe keine Vorhersage, nur das aktuelle Wetter.{% endif %}'
  which_day: "Für welchen Tag?"
  coming_days: "die nächsten 7 Tage"
  past: "Ich habe nur die Vorhersage, nicht das vergangene Wetter."
  no_figure: "Dazu sagt meine Vorhersage nichts."
  no_day: "Ich weiß nicht, welcher Tag mit {{ day }} gemeint ist."
  at_home: "Das ist das Wetter zu Hause."
  only_at_home: "Ich habe nur das Wetter für zu Hause. Für andere Orte schalte das Wetter in meinen Einstellungen ein."
  not_exposed: "Das Wetter ist nicht für Assist freigegeben. Füge es in Home Assistant unter Einstellungen, Sprachassistenten, Verfügbarkeit hinzu."
  no_station: "Home Assistant hat keine Vorhersage. Richte dort eine ein und gib sie für Assist frei, oder schalte das Wetter in meinen Einstellungen ein."
  unavailable: "Das Wetter von Home Assistant ist gerade nicht verfügbar."
  nowhere: 'Ich weiß nicht, wo du bist. Frag noch einmal mit einem Ort.'
  no_place: 'Ich finde keinen Ort namens {{ place }}.'
  action: 'das Wetter{% if place %} für {{ place }}{% endif %} nachsehen'
