# The calendar. It has no templates: a sentence is read by the roles of its words, which are the
# lists below. A word that is in none is part of a title.

replies:
  # An `item` is one event in a list. `when` and `span` are whole phrases, such as "tomorrow at 9".
  item: "{{ title }} {{ when }}"
  at: 'at {% include "times.clock" %}'
  all_day: "all day"
  ending: "{{ start }}, ending {{ end }}"
  more: "{{ count }} more"
  untitled: "An event with no title"
  one: '{{ title }} {{ "was" if is_over else "is" }} {{ when }}{{ ", at " ~ place if place }}.'
  listing: '{{ span | capitalised }} you {{ "had" if is_past else "still have" if is_rest else "have" }} {{ count ~ " events: " if count > 2 }}{{ items | listed }}.'
  nothing: 'There {{ "was" if is_past else "is" }} nothing {{ "more " if is_rest }}in your calendar {{ span }}.'
  coming: '{{ "Most recently you had" if is_past else "Coming up you have" }} {{ items | listed }}.'
  count: 'You {{ "had" if is_past else "have" }} {{ count or "no" }} event{{ "s" if count != 1 }} {{ span or ("in the past year" if is_past else "in the coming year") }}.'
  not_found: 'I found {{ "nothing called “" ~ about ~ "”" if about else "no such event" if is_picked else "nothing" }} in your calendar {{ span or ("in the past year" if is_past else "in the coming year") }}.{{ " The closest is " ~ closest ~ "." if closest }}'
  reminders: 'You have {{ "a reminder" if count == 1 else count ~ " reminders" }}{{ " " ~ span if span }}: {{ items | listed }}.'
  no_reminders: 'You have no reminders{{ " " ~ span if span }}.'
  only_in: "I looked only in {{ names | listed }}."
  unread: "I couldn't read {{ names | listed }}, so there may be more."
  added: 'Added {{ title }} to the {{ name }} calendar, {{ "all day " if is_all_day }}{{ when }}{{ ", at " ~ place if place }}{{ ", repeating " ~ repeat if repeat }}.{{ " It overlaps " ~ clash ~ "." if clash }}'
  is_there: "{{ title }} is already in your calendar {{ when }}, so I added nothing."
  and_its_repeats: "{{ item }} and all its later repeats"
  removed: 'Removed {{ items[0] if count == 1 else count ~ " events" }}.'
  changed: '{{ title }} is now {{ when }}{{ ", at " ~ place if place and not is_moved }}.'
  unchanged: "{{ title }} is {{ when }} already, so I changed nothing."
  in_part: "I removed only {{ done }} of the {{ total }}. {{ cause }}"
  # The first follows "I can", and the rest "Shall I".
  can: "keep your calendar"
  to_read: "check your calendar"
  to_add: "add {{ title }} {{ when }} to your calendar"
  to_remind: 'set a reminder for {{ title }} {{ when }}{{ ", repeating " ~ repeat if repeat }}, since no calendar is connected'
  to_look_and_remove: 'look for {{ about or "events" }}{{ " " ~ when if when }} to remove from your calendar'
  to_look_and_change: 'look for {{ about or "an event" }}{{ " " ~ when if when }} to change in your calendar'
  to_remove: 'remove {{ count ~ " events: " if count > 1 }}{{ items | listed }}'
  to_change: '{% if is_moved %}move {{ old }} so that it is {{ when }}{% else %}change {{ old }} to {{ title }}{{ ", at " ~ place if place }}, {{ when }}{% endif %}'
  # Questions.
  called_what: "What is the event called?"
  when: "When is it?"
  what_time: "At what time, or all day?"
  move_when: "To when?"
  which: 'Which one: {{ items | join(", or ") }}{{ ", or a later one" if has_more }}?'
  which_calendar: 'Which calendar: {{ names | join(" or ") }}?'
  one_or_all: "{{ title }} repeats. Just the one {{ when }}, or all of them?"
  # Refusals.
  not_connected: "No calendar is connected."
  not_exposed: "Home Assistant has not exposed a calendar to me. You can do that in its Settings, under Voice assistants."
  no_such_calendar: "I have no calendar called {{ name }}, only {{ names | listed }}."
  no_time: "I can't tell what time “{{ words }}” is. Please name a day and a time."
  cannot_add: "Home Assistant can't add events to {{ names | listed }}."
  cannot_remove: "Home Assistant can't remove events from the {{ name }} calendar."
  cannot_change: "Home Assistant can't change events in the {{ name }} calendar."
  unauthorized: "My user in Home Assistant may not change that calendar."
  unconfirmed: "Home Assistant did not confirm that. Please check the calendar before you ask again."
  too_many: "That is {{ count }} events, and I remove at most {{ most }} at once. Please name a shorter time."
  too_often: "An event can repeat at most once a day, but a reminder can do that."
  other_zone: "I can't repeat it like that, because it falls on another day in Home Assistant's time zone."
  change_how: "I can move an event, rename it or change its place. Say, for example, “move the dentist to Friday at ten”."

# A phrase hides the words inside it. An entry such as "-termin" is the end of a compound.
words:
  # With a short name after them, or alone, these ask the calendar though they sound like talk.
  when_is: [when is, when's, what time is, what time's, what day is, what day's]
  what_is_next: [what's next, what is next, what's coming up, what is coming up]
  calendars: [calendar, calendars, calender, calander, calandar, diary, planner, agenda, schedule, schedules, itinerary,
    timetable, roster, rota, programme, datebook, date book, appointment book]
  # Before "calendar", these name none in particular, unless a calendar is called so.
  any_calendar: [google, outlook, icloud, apple, online, digital, personal, shared, family, home, main, own, daily, weekly,
    monthly, whole, entire, full, complete, current, event, events, meeting, phone, social]
  # Words for any event, which are left out of a title. `meetings` stay in it.
  entry: [event, entry, item, thing, slot, plan, engagement, commitment, activity, placeholder, occasion, occurrence,
    listing, calendar event, calendar entry, calendar item, diary entry, this date, that date]
  entries: [events, entries, items, things, slots, plans, engagements, commitments, activities, meetings, appointments,
    appts, arrangements, obligations, clashes, conflicts, occasions, anything, everything, something, whatever,
    calendar events, calendar entries, important dates]
  # Those of `entry` and `entries` that are as often about something else.
  vague: [entry, entries, item, items, thing, things, slot, slots, plan, activity, activities, occasion, occasions,
    occurrence, listing, placeholder, clashes, conflicts, anything, everything, something, whatever, this date, that date]
  meetings: [meeting, appointment, appt, meetup, meet up, rendezvous]
  # Kinds of event.
  occasions: [party, parties, wedding, funeral, christening, baptism, graduation, reunion, ceremony, celebration, reception,
    breakfast, brunch, lunch, luncheon, dinner, supper, drinks, barbecue, bbq, picnic, date night, night out, get together,
    gathering, playdate, play date, sleepover, baby shower, housewarming, conference, conference call, call, calls, seminar,
    webinar, workshop, presentation, interview, interviews, review, standup, stand up, sync, catch up, check in, one to one,
    one on one, briefing, session, sessions, training, class, classes, lesson, lessons, lecture, lectures, exam, exams,
    test, practice, rehearsal, recital, concert, gig, festival, tournament, match, game, flight, trip, visit, checkup,
    check up, dentist, doctor, doctors, vet, physio, therapy, optician, haircut, massage, gym, workout, work out, yoga,
    pilates, swimming, choir, church, book club, parents evening, reservation, reservations, deadline, deadlines, function,
    program, outing, meet, booking, bookings, date with, shift, movie night, school play, open house, banquet, orientation,
    demo, audition, surgery, scan, inspection, competition, race, marathon, retreat, summit, convention, exhibition,
    inauguration]
  # Kinds that need no time of day.
  whole_days: [birthday, birthdays, bday, b day, anniversary, anniversaries, holiday, holidays, vacation, day off, days off,
    annual leave, half term, out of office, working from home, payday, pay day, bin day]
  all_day: [all day, all day long, whole day, the whole day, entire day, the entire day, full day, no time, any time, anytime]

  # Verbs that add to anything, and those that add to a calendar.
  putting: [put, set, set up, setup, make, create, new, save, note, record, register, write, write down, jot, pop, stick,
    chuck, place, book, fix, plan, start a new, update, reserve, hold, keep, input, post, make a note, make note,
    make a note of, make an entry, remember, that ought to be, that should be, that should go, that needs to go, that can go,
    can that go, could that go]
  # With a kind of event and a time, these too can only mean the calendar.
  adding: [add, adding, mark, mark down, enter, insert, include, log, put down, note down, jot down, save the date]
  scheduling: [schedule, calendar, diary, diarise, diarize, pencil, pencil in, slot in, squeeze in, fit in, book in, arrange, organise,
    organize, block, block out, block off, carve out, scheduling]
  removing: [remove, delete, cancel, erase, scrap, drop, ditch, bin, nix, axe, discard, dismiss, eliminate, unschedule,
    call off, get rid of, rid, do away with, annul, abort, trash, scratch, omit, decline, forget about, rub out, cross out,
    cross off, strike out, take off, take out, take away, take down, exclude, deleting, removing, cancelling, canceling,
    disregard, forget, kill, undo, withdraw]
  # These remove many.
  clearing: [clear, clear out, clear off, wipe, wipe out, empty, free up, clean, clean out, clean up, purge, reset, blank]
  # These remove if a word of `away` follows.
  taking: [take, cross, strike, knock, cut]
  away: ["off", from, out, out of, off of]
  moving: [move, reschedule, postpone, push, push back, put back, put off, bring forward, bring, shift, bump, delay, change,
    switch, prepone, rearrange, rebook, edit, modify, alter, amend]
  # Before "it" and a time, these move the event that was just spoken of.
  making: [make, better make]
  renaming: [rename, retitle]
  # A statement with one of these asks for a removal.
  called_off: [cancelled, canceled, called off, is off, deleted, removed, erased, cleared, wiped, not happening, no longer,
    can not attend, can not make, can not go, i can not attend, i can not make, i can not go, will not be able,
    i will not be able, will not attend, i will not attend, i will not be attending, i will not be going, i will not make,
    not going, i am not going, not attending, i am not attending, unable to, i do not want, i do not need, do not need,
    gone, emptied]
  # An event is moved so by a length of time. Without `earlier` it is moved later.
  earlier: [earlier, forward, sooner, prepone, bring forward, up by]
  later: [later, back]

  asking: [what, which, who, whose, whom, how, tell, show, list, read, read out, check, give me, give us, let me know,
    let me see, let me hear, know, see, look, look up, look at, look for, find, find out, search, display, view, get me,
    bring up, pull up, run through, run me through, walk me through, go through, go over, brief me, update me, fill me in,
    inform me, describe, summarise, summarize, recap, confirm, verify, provide, say, whether, anything, wonder, wondering,
    do i, do we, did i, did we, did you, have i, have we, have you, am i, are we, is there, are there, will i, will we,
    hear, are you sure, is it true, remind me what, i want to know, do you know, do you have, do you see]
  # They ask only at the start.
  inverted: [is, are, was, were, does, has, will, any, get, got any, did, do the, do they]
  # They ask about one event.
  seeking: [where, how long, whose]
  # Those that ask for its time.
  dating: [when, what time, which time, what day, which day, what date, which date, how soon, the date of, the date for,
    the time of, the time for, how many days, how long until, how long till]
  # Turns of speech that ask about one's plans. They hide no other word.
  agenda: [do i have, do we have, did i have, did we have, have i got, have we got, i have got, what i have, what we have,
    will i have, if i have, whether i have, what is on, what else is on, what was on, anything on, going on, coming up,
    comes up, lined up, in store, planned, scheduled, booked, am i doing, are we doing, was i doing, will i be doing,
    am i up to, am i free, are we free, am i busy, are we busy, i am free, i am busy, am i available, are we available,
    my availability, am i clear, free time, how busy, how packed, am i meeting, am i seeing, am i having, am i working,
    am i due, my day, my week, my weekend, my morning, my afternoon, my evening, my month, our day, our week, our weekend,
    on my plate, on the books, on tap, the plan, supposed to be, meant to be, have to be, need to be, anywhere to be,
    to attend, look like, looking like, double booked, on the cards, what is happening, what is up for, i have planned,
    do i need to do, should i be, need to do, have to do]
  # Each stands for a time that it does not name.
  implied_times: [my day = today, our day = today, my week = this week, our week = this week, my weekend = this weekend,
    our weekend = this weekend, my month = this month, my morning = this morning, my afternoon = this afternoon,
    my evening = this evening, my night = tonight, the morning = in the morning, the afternoon = in the afternoon,
    the evening = in the evening, the day = today, the week = this week]
  counting: [how many, number of, count]
  details: [details, detail, information, info, description, more about, particulars]
  # They want to know when events end.
  ends: [free, busy, available, availability, gap, gaps, end, ends, finish, finishes, over, done, until, till]
  past: [had, was, were, past, previous, old, older, did i have, did we have, attended, visited, happened, recent, finished,
    completed, expired, missed, when did, did i miss]
  next: [next, upcoming, up coming, forthcoming, pending, future, nearest, soonest, following, latest]
  first: [first, 1st, earliest]
  second: [second, 2nd]
  third: [third, 3rd]
  last: [last, final, most recent]
  all: [all, every, each, both, everything, entire, whole, completely]
  series: [series, recurring, repeating, repeated, repeat, repeats, reoccurring, recurrent, regular, for good, from now on, every time]
  single: [just the one, just that one, just this one, just this, just that, only this, only that, only the one, this occurrence,
    this once, just once, just one, only one, this time, the one only]

  naming: [called, titled, entitled, named, labelled, labeled, title, name, with the title, with the name, that says, saying, call it, name it]
  place: [location, venue, address, located, with location, with the location]
  at: [at]
  to: [to, until, till, as]
  with: [with]
  and: [and, then, so, but, also]
  it: [it, that, this, them, these, those]
  mine: [my, our, mine]
  the: [the, this, that, your]
  a: [a, an, some, another]
  prepositions: [in, into, "on", onto, for, of, about, by, during, regarding, concerning, between, per, according to, under, around, within]
  small: [is, are, am, be, been, being, do, does, did, will, would, should, shall, can, could, there, here, s, up, down,
    back, us, you, any, else, other, much, many, more, got, get, gotten, go, going, happening, happen, occur, occurring,
    taking place, take place, starts, starting, begin, begins, due, set, fixed, listed, saved, marked, added, made, entered,
    stored, known, currently, current, still, yet, already, again, ever, really, exactly, like, looking, looks, true, if,
    or, one, ones, kind of, sort of, important, special, specific, particular, rundown, summary, overview, new, clean,
    which, anymore, any more, now, asap, soon, sometime, ok, okay, has, doing, supposed, need, needs, attend, status, held,
    attending, anywhere, somewhere, sure, confirmed, the list of, a list of, list of, somebody, anybody, someone, anyone,
    involved, invited, people, coming, left, remaining, ahead, instead, tentatively, probably, often, seeing, see if, fall,
    falls, me, that day, the same day, too, as well, altogether, at all, wise, though, actually, say]
  # They tell no event from another, but may begin or end a title.
  time_words: [time, times, date, dates, day, days, hour, hours, start]
  # They may come before the verb of a request.
  wishing: [i want, i want to, i wanna, i need, i need to, we need, we need to, i would like, i would like to, we would like to,
    i would love to, i wish to, i have to, i must, i gotta, i got to, can i, could i, may i, help me, help me to, go ahead, be sure to,
    make sure, make sure to, make sure you, do not forget, do not forget to, do not let me forget, remember to, is it possible to,
    is there a way to, are there ways to, would you mind, are you able to, you can, you should, you need to, try to, time to, need to,
    what about, how about, want to, please do, open, open up, go to, go into, access, alexa, siri, olly, ollie, computer, jarvis, antiphon, assistant,
    hey google, okay google, cortana, pda]
  subjects: [i, we, he, she, they]
  having: [have, i have, we have, i have got, we have got, i got, there is, i am having, we are having, i will have, there will be, having]
  # What follows is reported, or is the speaker's own doing.
  telling: [said, says, told, asked, i will, we will, i am going to, i had, we had, i was, we were, forgot, might, maybe, should have,
    could have, used to, already, i can, let me, hate, love, i think, wish, tried, hope, imagine, pretend, suppose, keeps, never]
  negations: [not, never, do not, did not, can not, will not, nobody, no need, without, unless, stop, quit, i can not,
    i will not, i am not, can not attend, can not make, can not go, i can not attend, i can not make, i can not go,
    will not be able, i will not be able, not going, i am not going, i do not want, i do not need, do not need]
  # The rest is only a reason.
  because: [because, since, cause, as i, as it, i can not, i will not, i am not, i am ill, i am sick, it is cancelled]
  # They ask for knowledge or advice.
  talk: [why, how do i, how to, how can i, how do you, how should, how would, should i, what should, what is a, what is an,
    what does a, what are some, what are good, what can i, explain, translate, spell, define, write me, write a, write an,
    draft, suggest, recommend, who invented, ideas, tips, joke, story, poem, should my, should we, should the, could my,
    guess, accept, rsvp, extend, shorten, swap, restore, subscribe, share, copy, attach, colour, propose, send, where can i,
    where could i, where should i]
  # A reminder ahead of an event starts with one of `reminding`, and has a length and one of `ahead`.
  reminding: [remind me, remind us, set a reminder, set me a reminder, add a reminder, put a reminder, make a reminder,
    give me a reminder, give us a reminder, give me a nudge, give me a shout, give me a heads up, nudge me, warn me, alert me,
    ping me, notify me, let me know, i want a reminder, i need a reminder, "i'd like a reminder", can i have a reminder]
  ahead: [before, beforehand, earlier, early, in advance, ahead, ahead of, prior, prior to]
  a_day_ahead: [the day before]
  around_a_reminder: [about, of, for, "on", in, it, that, this, that one, starts, begins, please, thanks, then, too, as well,
    will you, would you]
  # After an event, "put that" with one of these adds another.
  into: [in, down, add, book]
  # With one of these, "was" does not look back.
  recalling: [did i say, did we say, did you say, did i put, did we put, did i book, did we book, was it again, was that again]
  # Another skill's words.
  others: [remind, reminder, reminders, remainder, reminded, alarm, alarms, timer, timers, notify, notification,
    notifications, alert, alerts, wake me, shopping list, grocery list, to do list, todo list, my list, the list, playlist,
    weather, forecast, my notes, email, emails, e mail, news, tv, television, near me, nearby, in town, in my area,
    in my city, local, in advance, beforehand, minutes before, hour before, hours before, day before, warn me, shorter,
    private, hour longer, minutes longer, time zone, timezone, ticked, checked off, crossed off, update on, updates on,
    an update, the morning of, the night before, the day before]
  # A title with one of the words fits any of them.
  alike: [birthday bday, doctor doctors dr doc gp, dentist dental, mum mom mother, dad father, vacation holiday]
