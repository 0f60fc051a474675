# The owner's own tools: the words by which a request is matched to a description, and its arguments
# are read. Unless a list says otherwise, its entries are single words.

replies:
  # `name` is the argument's, from its schema.
  ask: 'What should the {{ name }} be?'
  ask_choice: 'Which {{ name }}: {% for it in choices %}{{ "" if loop.first else " or " if loop.last else ", " }}{{ it }}{% endfor %}?'
  ask_switch: "On or off?"
  ask_flag: '{{ name | capitalised }}: yes or no?'
  ask_length: "For how long?"
  ask_day: "For which day?"
  ask_time: "At what time?"
  ask_moment: "For which day and time?"
  ask_end: "Until when?"
  ask_zone: "For which city or time zone?"
  ask_person: "To whom?"
  ask_text: "What should it say?"
  ask_origin: "From where?"
  ask_destination: "Where to?"
  if_meant: "That sounds like your tool {{ tool }}. {{ question }}"
  whose: 'Is {{ number | decimal }} the {{ names | join(", or the ") }}?'
  without: "That tool has no place for “{{ said }}”. Shall I {{ action }} anyway?"
  # For reading out a result that is data.
  "yes": "yes"
  "no": "no"
  nothing: "Nothing was found."
  none: "none"
  more: "And {{ count }} more."
  and_more: "{{ count }} more"

words:
  prepositions: [to, from, in, into, at, "on", for, with, without, by, about, of, near, between, under, over, as, using, via, onto, upon]
  articles: [a, an, the, my, our, some, any]
  and: [and]
  joiners: [and, or]
  # Between an argument's name and its number: "court number 3", "a weight of 80".
  links: [number, of, is, as, to]
  # What follows one of these narrows a request down.
  narrowing: [in, at, for, to, from, near, with]
  # Before a length, they say when and not for how long.
  delays: [in, after]
  # A tool that takes no time is taken to be about these.
  present: [today, now, right, currently, time]
  periods: [week, weekend, month, year, morning, afternoon, evening, night]
  # With only `around_again` and words of its name, they repeat the last call.
  again: [again, once more, one more, one more time, another, another one, another go, another time, my turn, my go, reroll, re roll]
  around_again: [please, do, it, that, them, the, a, go, try, have, give, me, us, can i, same, just, check]
  # A tool with one of these in its name is repeated without a question.
  games: [dice, die, coin, random, joke, riddle]
  # After a game, "do one" "for" "Ana" repeats it too. A player is a name, or one of `players`.
  a_go: [same thing, the same thing, one, the same, same, and, now]
  # So does a player with one of these.
  a_turn: ["'s go$", "'s turn", his go, her go, his turn, her turn, your go, your turn]
  around_a_turn: ["it's", is, next]
  for_player: [for]
  players: [me, us, him, her, them, you, yourself, mum, mom, mummy, dad, daddy, granny, grandma, grandad, grandpa, nan, brother, sister, friend]
  going_on: [and, what, how, now, also]
  # They may be in any request, and show nothing of its subject.
  idle: [get, gets, got, getting, give, show, see, check, look, find, search, fetch, make, made, making, run, running, start, put, go, goes, going,
    gone, come, comes, coming, leave, leaves, due, doing, done, being, having, need, want, wanted, needed, like, let, use, uses, take, read, says, up, out,
    much, many, long, far, along, left, until, till, yet, already, still, soon, nearly, almost, currently, current, latest, next, new, today,
    time, times, day, status, info, information, report, quick, quickly, really, very, more, thing, things, one, ready, finished, tool, whether, idea,
    wonder, only, each, every]
  # Without one of these, the forms of a word are the same.
  endings: [s, es, e, ed, d, ing]
  # These must leave five letters.
  long_endings: [ies, "y", ied, er, ers, ion, ions, tion, al, ment, age]
  # They say where to, with no "to".
  bare_places: [home, downtown, uptown, north, south, east, west, northbound, southbound, eastbound, westbound]
  # Idle words that begin the names of places.
  name_starts: [new, long, far]
  # Around an answer, they are no part of it.
  hedges: [probably, maybe, perhaps, think, suppose, reckon, guess, try, say, said, mean, meant, called, actually, um, uh, er, erm]
  # Each line is of one meaning. They are for words that the encoder cannot vouch for.
  synonyms:
    - add append insert log record save enter store
    - create open file raise new
    - send post
    - text message sms
    - book reserve booking reservation
    - delete remove erase clear
    - stop halt cancel abort
    - start begin launch boot
    - restart reboot
    - switch turn toggle enable disable shut
    - convert exchange change
    - measure test
    - produce generate generation production output yield
    - roll throw toss flip
    - dice die
    - price cost worth
    - speed fast slow quick
    - space storage capacity
    - disk drive
    - computer pc laptop
    - internet broadband
    - parcel package delivery shipment
    - rubbish trash garbage waste bin recycling
    - issue ticket bug
    - task todo chore
    - film movie
    - photo picture image
    - car vehicle
    - mail email
    - phone mobile
    - article page
    - summary summarise summarize
    - meal menu lunch dinner
    - water irrigate
    - kg kilo kilogram
    - km kilometre kilometer
    - lb pound
    - ml millilitre milliliter
  # A tool's name or description that starts with one of these only reads, or else acts.
  readings: [get, list, show, read, fetch, find, search, look, lookup, check, query, report, tell, count, describe, measure, calculate, convert,
    translate, return, returns, gets, lists, shows, retrieve, retrieves, what, which, when, where, who, how, whether, is, are, next, current]
  deeds: [add, append, book, brew, buy, call, cancel, change, clear, close, create, delete, disable, dispense, edit, enable, feed, install, lock, log,
    move, open, order, pause, pay, play, post, print, publish, reboot, record, remove, rename, reserve, reset, restart, run, save, schedule, sell,
    send, set, start, stop, switch, toggle, turn, unlock, update, upload, wake, water, write, adds, creates, deletes, sends, sets, starts, updates,
    remind, remember, note]
  # A tool that lacks such a word of the request would do the opposite.
  undoing: [stop, cancel, delete, remove, undo, pause, "off", disable, clear, erase, end, close, unlock]
  "on": ["on", enable, activate, start]
  "off": ["off", disable, deactivate, stop]
  with: [with, and, but]
  without: [without, "no", not, non, skip, exclude, excluding]
  # These lists may hold phrases. Signs of a story, or of a general question:
  talk: [why, ago, he, she, usually, always, history, invented, founded, wrote, explain, story, poem, joke, sing, recommend, imagine, pretend,
    "should i", "should we", "how do i", "how do you", "how can i", "how to", "how often", difference, "mean$", "work$", "stand for", causes, world,
    ever, best, better, "^what is a", "^what's a", "^what is an"]
  # With one of these, a remark asks for something.
  wishes: [want, need, "would like", "d like", wonder, "can i have", "could i have", "may i have", "can i get", "could i get", let's]
  # With one of these, a sentence that is no question only tells how things are.
  stating: [is, are, was, were, has, had, can't]
  # With one of these, a clause before a request only leads up to it.
  lead_ins: [is, are, it's, that's, i'm, we're, turn$, go$]
  whether: [if, whether, what, which, when, where, how, who, that]
  conditions: [if, unless, whenever, when, once, until]
  orders: ["do a", "do an", "do the", "have the"]
  no_matter: [any, either, whichever, whatever, "doesn't matter", "don't mind", "don't care", default, usual, skip]

  # The words of an argument's name or description that tell what it is. English's count in every language.
  milliseconds: [ms, millisecond, milliseconds]
  seconds: [second, seconds, secs, sec]
  minutes: [minute, minutes, mins]
  hours: [hour, hours, hrs]
  days: [day, days]
  switch_names: [enabled, enable, "on", state, active, power, value]
  zone_names: [timezone, tz]
  moment_names: [datetime, when, at, deadline]
  date_names: [date, day]
  time_names: [time]
  # Each role has the names that give it, and the words that bring its value in.
  origin_names: [from, origin, source, departure, start, src]
  origin_leads: [from, between]
  person_names: [recipient, contact, person, user, assignee, who]
  person_leads: [to, for]
  destination_names: [to, destination, target, arrival, end, dest, until]
  destination_leads: [to, into, in, and, for]
  author_names: [author, artist, director, sender]
  author_leads: [by, from]
  code_names: [number, id, code, route, line, reference]
  code_leads: [number]
  place_names: [place, location, city, town, station, stop, room, area, shop, store, country, address, where, timezone]
  place_leads: [in, at, near, for, from]
  # The lead-ins of these three may be phrases, and all that follows one is the value.
  text_names: [message, text, body, content, note, comment, announcement, phrase]
  text_leads: [saying, that, "that says", "which says", "to say", "with the text", "with the message"]
  subject_names: [query, q, topic, subject, search, term, keyword, keywords, question, prompt]
  subject_leads: [about, for, regarding]
  title_names: [title, name, summary, label, task, item]
  title_leads: [called, named, titled, entitled, about, "with the title"]

counts: {couple: 2, pair: 2, twice: 2, dozen: 12}

# What is said for a value that a schema lists as a code. The first is also how it is offered.
codes:
  "on": ["on", enable]
  "off": ["off", disable]
  eur: [euros]
  usd: [dollars, us dollars]
  gbp: [pounds, sterling, british pounds]
  jpy: [yen, japanese yen]
  chf: [Swiss francs, francs]
  cad: [Canadian dollars]
  aud: [Australian dollars]
  inr: [rupees]
  cny: [yuan]
  btc: [bitcoin]
  en: [English]
  de: [German]
  fr: [French]
  es: [Spanish]
  nl: [Dutch]
  pt: [Portuguese]
  ja: [Japanese]
  zh: [Chinese]
  kg: [kilograms, kilos]
  lb: [pounds]
  km: [kilometres, kilometers]
  mi: [miles]
