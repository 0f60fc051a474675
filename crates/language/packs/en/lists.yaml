# Shopping lists, to-do lists and any others.

replies:
  # It follows "I can".
  can: "keep lists"
  shopping_name: "Shopping list"
  to_do_name: "To-do list"
  # A list's name with no article, which is `list` below. `name` is empty if none was said.
  called: '{{ name if has_noun else name ~ " list" if name else "list" }}'
  added: "Added {{ items | listed }} to the {{ list }}."
  started_with: "Started the {{ list }} with {{ items | listed }}."
  there: "The {{ list }} already has {{ items | listed }}."
  moved: "I also moved {{ count }} item{{ 's' if count != 1 }} that I had kept here to Home Assistant."
  ticked: "Ticked {{ items | listed }} off the {{ list }}."
  unticked: "Put {{ items | listed }} back on the {{ list }}."
  removed: "Took {{ items | listed }} off the {{ list }}."
  is_on: "The {{ list }} has {{ items | listed }}."
  is_ticked: "You've already ticked {{ items | listed }} off the {{ list }}."
  # In these two, `list` is missing if several were searched.
  not_on: "I can't find {{ item }} on {{ 'the ' ~ list if list else 'any of your lists' }}."
  not_found: '{% include "lists.not_on" %}{% if near %} I did find {{ near | listed }}.{% endif %}'
  on_several: "I left {{ items | listed }}, which is on more than one list."
  # `rest` is how many are still unread.
  rest: "{% if rest %} Say “more” for the {{ 'last one' if rest == 1 else 'other ' ~ rest }}.{% endif %}"
  has: "The {{ list }} has {% if rest %}{{ count }} items, starting with {% elif count > 3 %}{{ count }} items: {% endif %}{{ items | listed }}.{% include 'lists.rest' %}"
  goes_on: "{{ items | listed }}.{% include 'lists.rest' %}{{ \" That's all.\" if not rest }}"
  one: "Number {{ position }} on the {{ list }} is {{ items | listed }}."
  only: "The {{ list }} has only {{ count }} item{{ 's' if count != 1 }}."
  no_more: "There's no more on the {{ list }}."
  empty: "There's nothing on the {{ list }}."
  none_ticked: "Nothing is ticked on the {{ list }}."
  cleared: "Cleared the {{ list }}."
  cleared_ticked: "Took {{ count }} ticked item{{ 's' if count != 1 }} off the {{ list }}."
  started: "Started the {{ list }}."
  exists: "You already have the {{ list }}."
  deleted: "Deleted the {{ list }}."
  names: "You have {{ count }} list{{ 's' if count != 1 }}{{ ', among them' if count > lists | length else ':' }} {{ lists | listed }}."
  none: "You have no lists yet."
  no_list: "You have no {{ list }}."
  which_list: "Which list: {{ lists | join(', or ') }}?"
  which_item: "Which one: {{ items | join(', or ') }}?"
  what_to_add: "What would you like to add?"
  what_item: "Which item?"
  what_name: "What would you like to call it?"
  away: "I can't reach Home Assistant, so that is only the lists that I keep here."
  unavailable: "Home Assistant can't reach {{ name }} at the moment."
  unable: "That list doesn't let me do that."
  not_ours: "That list is Home Assistant's, so it can only be deleted there. I can clear it."
  changed_meanwhile: "The list changed in the meantime. Please ask again."
  needs_a_name: "A list needs a name of its own."
  too_long: "That's too long. I can take up to {{ most }} characters."
  full: "Your lists are full, at {{ most }} items. Clear the ticked ones, or a list, first."
  too_many: "You already have {{ most }} lists, which is the most I can keep. Delete one first."
  # Each follows "Shall I". `count` is zero if it is not known.
  to_add: "add {{ items | listed }} to the {{ list }}"
  to_start_with: "start a new {{ list }} with {{ items | listed }}"
  to_keep_here: "keep {{ items | listed }} on a {{ list }} of my own, since I can't reach Home Assistant"
  to_read: "read the {{ list }}"
  to_tick: "tick {{ items | listed }} off the {{ list }}"
  to_untick: "put {{ items | listed }} back on the {{ list }}"
  to_remove: "take {{ items | listed }} off the {{ list }}"
  to_clear: "remove {{ 'the one item' if count == 1 else 'all ' ~ count ~ ' items' if count else 'everything' }} from the {{ list }}"
  to_clear_ticked: "take the ticked items off the {{ list }}"
  to_create: "start a new {{ list }}"
  to_delete: "delete the {{ list }}{% if count %} and its {{ 'one item' if count == 1 else count ~ ' items' }}{% endif %}"

# Each is a singular's ending, and its plural's, without accents.
plurals: [["", s], [s, ses], [x, xes], [ch, ches], [sh, shes], [o, oes], ["y", ies], [f, ves], [fe, ves]]
ordinals: {first: 1, top: 1, next: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7,
  eighth: 8, ninth: 9, tenth: 10, last: -1, bottom: -1, final: -1}

# In a list that is not of goods, "^" is the start of a clause, "$" its end, and "word-" any ending.
words:
  # A list's name: "my" "shopping" "list", "the" "list" "of" "films".
  nouns: [list, checklist]
  # Names that end in one. A language that has `house.compounds` needs none.
  joined_names: [wishlist, watchlist, todolist]
  determiners: [the, a, an, my, our, this, that, these, those, whole, entire, specific, particular, current, separate]
  owning: [my, our]
  links: [of, for, called, named, titled, entitled]
  # The names of the two usual lists. Each is the same list as the others in its row.
  shopping: [shopping, grocery, groceries, grocery shopping, food shopping, supermarket, to buy, things to buy]
  to_do: [to do, to dos, things to do, task, tasks]
  # On a list with one of these in its name, "and" parts only whole tasks.
  of_tasks: [chore, chores, job, jobs, errand, errands, task, tasks, to do, work, homework]
  # With no to-do list, a list with one of these in its name has what "needs doing".
  chores: [chore, chores, job, jobs, errand, errands, housework]
  # Straight after a request about a list, and after one of `before_same_list`, they are that list.
  same_list: [it, there, that, that one, this one, that same one]
  before_same_list: [to$, on$, onto$, in$, into$, from$, off$, of$]
  # These belong to other skills.
  no_lists: [play list, contact list, contacts list, mailing list, email list, alarm list, reminder list, reminders list,
    list of reminders, list of alarms, list of timers, list of my reminders, list of my alarms, list of contacts,
    list of events, list of my events, list of songs, song list, event list, events list, calendar]
  # Unless a list is called so, these name none.
  vague: [next time, later, blank, empty, fresh, brand new, first, second, last, old, oldest, older, new, newest, latest, previous, recent, most recent, existing, available,
    saved, other, same, main, usual, full, complete, said, above, selected, open]
  not_in_names: ["on", "off", from, in, into, onto, out, and, or, is, are, was, it, me, you, i, what, which, if, when,
    not, with, everything, all, please, lists]
  towards: [to, "on", from, "off", in]
  # Before the answer to a question.
  answering: [call it, name it, it is called, let's call it, add, put]

  # After "and", they show that a thing is wanted.
  some: [some, more, a few, a couple of]
  # Around a list's name that opens a request: "for" "the shopping list" "add" "rice".
  before_a_heading: [for, "on"]
  before_items: [add, put on, put down, needs, also needs, we need, i need, wants, should have]

  # What may stand in an item's place.
  it: [it, that, this, them, those, these]
  all: [everything, all, it all, them all, every, the lot, contents]
  # "Everything" "that is", "the things" "we have".
  around_all: [that, that's, which, is, are, there, there's, i, we, i've, we've, have, got, still, left, else, currently]
  entries: [item, items, thing, things, one, ones, entry, entries, line, task, tasks, stuff, something, anything, new, another, more,
    some, any, few, couple, certain, single]
  numbering: [item, number, item number, entry, line]
  of: [of]
  done: [ticked, checked, crossed, completed, complete, done, finished, bought, purchased]
  around_done: ["off", out, already, i, we, i've, we've, have, is, are, that's, what, what's, been]
  # With one of these, the words are no item.
  no_item: [^if, ^whether, ^what, ^what's, ^how, ^not, not$, ^nothing, ^to, to$, from$, off$, ^me$, ^us$, ^him$, ^her$, ^you$,
    that$, ^i've, ^i'm, ^i need, ^we're, ^we've, ^we need, ^it's, ^he's, ^she's, ^they're, ^that's, because, while you're, ^found, ^thanks$]
  # The same, in a sentence that has no word for a list.
  not_in_things: [i, you, he, she, we, they, me, us, it, is, are, was, were, am, be, do, does, did, can, will, would,
    what, who, why, how, when, where, which, if, unless, because, not, "no", "yes", "on", "off", then, thanks, okay,
    that, this, there, here, time, luck, idea, ideas, options, money, cash, patience, trouble, danger, town, touch,
    control, reach, range, practice, shape, breath, order, ways, space, room, minute, minutes, hour, hours, second,
    seconds, timer, timers, alarm, alarms, reminder, reminders, event, meeting, appointment, note, notes, song,
    music, volume, email, emails, message, goodbye, good night]

  # An item is the same with or without one of these before it.
  articles: [the, a, an, some, any, my, our]
  # These are left out of an item that is added.
  unsaid: [the, some, more, also]
  and: [and, "&", plus, and also, as well as]
  # The "and" of these parts nothing, nor does that of a paired flavour before a base.
  pairs: [macaroni and cheese, mac and cheese, fish and chips, half and half, gin and tonic, rum and coke,
    sweet and sour, hot and sour, black and white, head and shoulders, arm and hammer, ben and jerry's,
    m and m's, pork and beans, cookies and cream, fruit and nut, bubble and squeak, hundreds and thousands,
    surf and turf, spaghetti and meatballs, mum and dad, mom and dad, nuts and bolts, hook and loop,
    dustpan and brush, bed and breakfast, rock and roll, war and peace, pride and prejudice, sense and sensibility,
    crime and punishment, romeo and juliet, mice and men, tom and jerry, wallace and gromit, lilo and stitch,
    thelma and louise, fast and furious, dumb and dumber, angels and demons, snakes and ladders, bonnie and clyde]
  paired_flavours: [salt and vinegar, cheese and onion, sour cream and onion, sour cream and chive, salt and pepper,
    steak and kidney, steak and ale, chicken and mushroom, chicken and leek, leek and potato, tomato and basil,
    carrot and coriander, pea and ham, ham and cheese, ham and pineapple, sage and onion, honey and lemon,
    lemon and ginger, lemon and lime, honey and mustard, garlic and herb, apple and blackcurrant,
    orange and mango, spinach and ricotta, peanut butter and jelly, rum and raisin, bread and butter]
  # A task starts with one of `tasks`, or ends with one of `tasks_last`.
  tasks: [call, phone the, ring, email, text, write, send, post the, pay, buy, get, pick up, drop off, collect, fetch,
    return, renew, cancel, book the, book a, order, fix, repair, mend, clean, tidy, wash the, wash my, wash and, wash up,
    mow, water the, feed, walk the, take, empty, change, replace, check, finish, make, do, go, visit, see, ask, tell,
    sort, paint the, iron the, vacuum the, hoover the, defrost, descale, prepare, cook, bake, study, read, learn,
    print, sign, submit, schedule, plan, arrange, organise, organize, find, put, bring, pack the, charge, sell,
    hang, tidy up, clear, sweep, scrub, wipe the, wipe down, mop the, dust the, polish the, dry the, fold, unload, unpack,
    load the, strip the, weed the, rake the, trim, prune, cut the, plant the, dig, fill, refill, top up, throw, chuck, move,
    wrap the, wrap up, brush the, bath the, air the, oil the, bleed, hoover, vacuum up, lay the, set the, set up, lock the,
    close the, open the, shut, turn, give, update, install, chase, confirm, apply, register, practise, revise, recycle,
    declutter, de-ice, unblock, service the, test the, measure, sew, invite, reply, contact, pump up, pick the, look]
  tasks_last: []

  # What shops sell, in either number. Words that are all goods are told apart with no commas.
  goods: [milk, bread, egg, butter, flour, sugar, salt, pepper, rice, pasta, spaghetti, macaroni, coffee, cereal,
    oats, porridge, muesli, granola, cornflakes, margarine, cream, sour cream, double cream, single cream, cream cheese,
    cottage cheese, cheddar, mozzarella, parmesan, feta, halloumi, custard, bacon, ham, salami, mince, steak, fish,
    salmon, tuna, cod, prawn, shrimp, tofu, hummus, fish finger, hot dog, carrot, lettuce, cucumber, broccoli,
    cauliflower, cabbage, spinach, kale, celery, leek, pea, bean, baked bean, coffee bean, kidney bean, lentil, chickpea,
    sweetcorn, courgette, zucchini, aubergine, eggplant, avocado, asparagus, beetroot, radish, parsnip, squash,
    spring onion, sweet potato, bell pepper, basil, parsley, coriander, cilantro, thyme, rosemary, oregano, cumin,
    paprika, cinnamon, nutmeg, herb, spice, yeast, baking powder, baking soda, cocoa, ketchup, mayonnaise, mayo,
    mustard, pesto, salsa, pickle, marmalade, peanut butter, garlic bread, banana bread, garlic butter, almond milk,
    oat milk, soy milk, soya milk, coconut milk, rice milk, chocolate milk, milk chocolate, corn flour, rice flour,
    almond flour, bread flour, icing sugar, sugar cube, egg white, tomato ketchup, cherry tomato, plum tomato,
    chicken breast, chicken thigh, chicken wing, pork chop, lamb chop, beef mince, coconut water, tonic water, bagel,
    baguette, croissant, crumpet, tortilla, pitta, naan, toast, popcorn, pretzel, nut, ginger nut, walnut, cashew, raisin, date, fig,
    melon, watermelon, kiwi, plum, pear, nectarine, satsuma, clementine, water, wine, beer, cider, lemonade, cola, coke,
    soda, gin, vodka, whisky, rum, ice, sweets, candy, gum, meat, veg, tea bag, coffee filter, toilet paper, toilet roll,
    loo roll, kitchen roll, paper towel, tissue, napkin, foil, tin foil, cling film, baking paper, bin bag, bin liner,
    trash bag, sponge, bleach, detergent, laundry detergent, washing powder, washing up liquid, dish soap,
    dishwasher tablet, fabric softener, soap, hand soap, shampoo, conditioner, shower gel, toothpaste, toothbrush,
    floss, mouthwash, deodorant, razor, sunscreen, plaster, paracetamol, ibuprofen, aspirin, vitamin, nappy, diaper,
    wipe, tampon, battery, light bulb, candle, match, stamp, envelope, cat food, dog food, baby food, cat litter, charcoal]
  # Goods that are one thing with a base after them: "tomato" "soup".
  flavours: [apple, orange, lemon, lime, grape, grapefruit, pineapple, mango, peach, apricot, cherry, strawberry,
    raspberry, blueberry, blackberry, cranberry, banana, coconut, fruit, tomato, potato, onion, garlic, ginger, mushroom,
    pumpkin, vegetable, olive, sunflower, sesame, corn, chilli, chili, mint, vanilla, chocolate, caramel, honey, maple,
    almond, peanut, hazelnut, oat, soy, cheese, chicken, beef, pork, lamb, turkey, curry, pasta, rice, egg, fish, tuna,
    carrot, coffee, wine, cider, lentil, tortilla, sausage, burger, pizza, dog, cat, baby]
  bases: [juice, soup, sauce, paste, puree, oil, vinegar, syrup, jam, jelly, spread, stock, stock cube, broth, powder,
    extract, seed, flake, tea, smoothie, yoghurt, yogurt, ice cream, cake, pie, tart, pudding, biscuit, cookie, cracker,
    muffin, bar, bun, roll, crisp, chip, noodle, salad, sandwich, pizza, sausage, burger, nugget, dressing, dip, stuffing]
  # They may stand before goods, after them, or join two into one.
  before_goods: [and a half, strong, mature, mild, fresh, frozen, organic, free range, large, small, big, whole, skimmed, semi skimmed, skim, plain,
    self raising, white, brown, red, green, black, yellow, dark, wholemeal, whole wheat, sliced, ground, minced, smoked,
    tinned, canned, dried, chopped, grated, salted, unsalted, sparkling, still, greek, baby, diet, decaf, gluten free,
    low fat, extra, more, new, few, couple, half, dozen, one, two, three, four, five, six, seven, eight, nine, ten,
    twelve, pint, litre, liter, gallon, kilo, kg, gram, g, pound, lb, ounce, bag, box, bottle, can, tin, jar, pack,
    packet, carton, loaf, bunch, tub, tube, head, block]
  after_goods: []
  between_goods: [of]

  # The reader of free wording. It runs only in English, as the classifier does. The other packs need
  # only `ticking` and `removing`, which tell apart Home Assistant's sentences.
  adding: [add, adding, putting, to go on, can go on, should go on, must go on, goes on, addition, append, include, insert, put, put down, stick, pop, bung, chuck, jot, jot down, write,
    write down, enter, save, place, list it, needs, update, edit, extend, include in, make sure]
  reading: [read, read out, show, display, open, view, see, check, tell, give, send, find, bring up, pull up, recite,
    go to, go back to, listen to, switch to, navigate to, take me to, access to, happened to, look at, go through, hear, know, review]
  ticking: [tick, tick off, check off, cross, cross off, cross out, mark, "off as done"]
  unticking: [untick, uncheck, unmark, uncross]
  removing: [abort, remove, removed, removing, delete, deleted, deleting, erase, erased, drop, cancel, discard, scrap, scratch, strike,
    throw, toss, come off, comes off, taking, can go, gone, take, take away, take out, knock, get rid of, throw away, throw out, trash, bin, dump, ditch, eliminate, exclude,
    destroy, kill, lose, forget, abolish, do away with]
  unwanting: [don't want, do not want, don't need, do not need, no longer need, no longer want, won't need, no need for,
    not needed, no longer needed, no longer on, not on, done with, finished with]
  clearing: [clear, cleared, clear out, empty, wipe, reset, clean, clean up, clean out, purge, start over]
  creating: [create, created, creating, make, made, making, start, begin, set up, setup, build, prepare, generate, compile,
    draw up, put together, produce, need a list, want a list, like a list]
  new: [^new, a new, fresh, blank, empty list, another, new list]
  # With no verb, what comes before one of these and a list was to be added.
  into: [to, onto, "on"]
  several: [lists, checklists]
  of_an_item: [item, items, entry, line, something, from, "off", out of]
  asking: [^what, what's, what is, what are, what do, what have, what was, what were, which, ^is, ^are, is there, are there,
    did, ^have, ^has, ^does, do i, do we, how many, how much, how long, ^any, ^anything, whether, check if, check that, see if,
    ^who, ^where, ^when]
  # An unknown first word before one of these, or before a verb, is a name for the assistant.
  opening: [i, we, please, can, could, would, will, what, what's, which, how, do, did, let's]
  # The word after one of these may be a list's name.
  which: [what, which]
  # What is said to be so is offered to be ticked.
  told_done: ["'s done", is done, are done, "'s paid", is paid, "'s sorted", is sorted, "'s finished", is finished]
  asking_how: [how can, how do, how to]
  # Nothing is done with one of these, unless it only tells that something has run out.
  denying: [apart from, except, everything but, don't, didn't, shouldn't, won't, stop, already added, i added, i removed, i deleted, i put, i made a, i created a]
  lacking: [no more, there's no, there is no, haven't got any, don't have any, don't forget]
  # No tool does these.
  beyond: [rename, share, copy, duplicate, move, swap, change, replace, sort, print, archive, merge, playlist, calendar,
    appointment, appointments, meeting, meetings, event, events, schedule, reminder, reminders, alarm, alarms]
  # With no word for a list, these leave a question to the calendar.
  dated: [today, tomorrow, tonight, week, weekend, month, morning, afternoon, evening]
  idle: [plenty, enough, lots, the, a, an, my, our, your, some, any, of, and, for, new, fresh, blank, another, more, item, items, thing, things,
    entry, line, one, something, anything, stuff, specific, particular, current, whole, entire, available, existing, with, up]
  breaks: [to, "on", onto, in, into, from, "off", out, at, as, under, down, back, away, i, i'd, i've, i'm, we, we're, we've, you,
    me, us, it, them, this, that, these, those, there, is, are, was, were, be, been, am, do, does, did, have, has, had,
    bought, got, get, can, could, would, will, shall, should, must, may, let's, want, need, like, wish, please, kindly, just,
    now, today, tomorrow, yesterday, earlier, recently, last week, last night, think, reckon, maybe, probably, really, too, also, as well, again, any more, anymore, already, still, so, then, but, because, if,
    what, what's, which, how, many, much, all, everything, lists, called, named, call it, name it, titled, contents, names, added, last added, done, complete, completed, help, sure,
    hey, hi, hello, ok, okay, thanks, thank you, "no", not, don't forget, remember, alexa, siri, google, computer, jarvis]

lists:
  lists_item: {wildcard: true}
  lists_list: {wildcard: true}

expansion_rules:
  lists_it: "{lists_item:item}"
  lists_of: "{lists_list:list} [[for] (today|tomorrow|this week)|too|as well|instead]"
  lists_add: "[(remember|do not forget|i want|i need|i would like|we need) to] (add|put|stick|pop|write|jot|include|insert|append|place|enter)"
  lists_remove: "[(i want|i need|i would like) to] (remove|delete|erase|drop|cancel|eliminate|scratch|strike|get rid of)"
  lists_tick: "(tick|check|cross|mark)"
  lists_done: "[as] (done|complete|completed|finished|bought)"
  lists_make: "[(i want|i need|i would like) to|help me|can i] (make|create|start|begin|set up) [me|us]"
  lists_read: "[(i want|i need|i would like) to|can i|let me] (read|show|open|check|display|view|see|hear|recite|bring up|pull up|go through|tell|give|list) [me|us] [out|back]"
  lists_tell: "[tell me|show me|read [me]|check|see|do you know|remind me]"
  lists_we: "(i|we)"
  lists_out_of: "(we are ([all|almost|nearly] out of|[getting] low on)|<lists_we> (have run|ran|are running|am running) (out of|low on|short of))"
  lists_used: "(<lists_we> [have] [just] (used|finished|eaten|ate|drunk|drank|had|opened) [up|off]|that (is|was)|(we are|i am) (on|down to)) (the last [of]|the rest of|all [of])"
  lists_gone: "((has|have) (run out|[all] gone)|(is|are) ([all|nearly|almost] (gone|finished|used up)|running (low|out)))"
  lists_got: "<lists_we> ([have] [already] (bought|got|finished|done|did)|(do not|no longer) need) <lists_it> [any more|already]"
  lists_how: "[tell me] how (do i|can i|to)"
  lists_so: "[so|and] [can you|could you|you can]"
  lists_them: "(it|that|them|those)"
  lists_one: "(it|that [one]|this one)"
  lists_think: "[i (think|reckon|suppose)]"
  lists_must: "((needs|need|has|have|has got|have got|ought) to|should|must|can|had better)"
  lists_left: "(is [still] left|is still|is there|else is [there|left]|have <lists_we> [still] got [left]|do <lists_we> [still] have [left])"
  lists_jobs: "(chores|jobs|tasks|errands|housework)"
  lists_undone: "([still] (need|needs) (doing|to be done)|(is|are) [there] [still] (left [to do]|to do|outstanding)|(do <lists_we> [still] (have|need)|have <lists_we> [still] got) [left] to do)"

# `item` and `list` take any words, and the word lists above judge them. A block's `slots` may have:
#   needs_noun         a list's bare name is not enough
#   needs              the sentence names no list, so it counts only for `goods`, for any short `things`,
#                      straight after a request about a list (`before`), or for `goods_or_before`.
#                      With `subject`, the item comes first: it must be short, and is asked about unless it is goods
#   tasks, same_list   it is about the household's list of tasks, or the list of the request before
#   may_ask_for_facts  with a word of `of`, it counts only for a list of the speaker's own
#   offer              it is only a hint, so ask first
#   shopping           it is about the shopping list
#   it, ticked, whole, position   what it is about, in place of an `item`
#   replaces           the item takes the place of `old`, or else of the last that was added
#   is_marked          it plainly goes on from the request before
intents:
  ListAdd:
    data:
      - sentences:
          - "<lists_add> [down] <lists_it> [down|back] (to|on|onto|in|into) <lists_of>"
          - "(add|put) (to|on) {lists_list:list} <lists_it>"
          - "add to <lists_of>"
          - "<lists_we> need <lists_it> on <lists_of>"
      - sentences:
          - "<lists_think> <lists_it> [also] <lists_must> (go [back]|be [put]) (on|onto) <lists_of>"
          - "<lists_think> <lists_it> [also] (<lists_must> be added|(needs|need|wants|want) (adding|putting)) (to|on) <lists_of>"
        slots: {needs: subject}
      - sentences: ["(stick|pop|put) <lists_it> on (too|as well)"]
        slots: {needs: goods}
      - sentences: ["(add|put down) <lists_it> [too|as well]"]
        slots: {needs: goods_or_before}
      - sentences: ["((<lists_out_of>|<lists_used>|<lists_we> (need|[have] (used [up]|finished))) <lists_it>|<lists_it> <lists_gone>) <lists_so> (add|put|stick|pop) (<lists_them>|some|more) [down|(to|on) <lists_of>]"]
        slots: {needs: things}
      - sentences: ["(change|swap|switch|replace) {lists_item:old} (to|for|with) <lists_it> [(on|in) <lists_of>]"]
        slots: {replaces: true}
      - sentences: ["(i tell a lie|i mean|i meant|make that|better make that) <lists_it> [instead]", "<lists_it> instead"]
        slots: {replaces: true, offer: true}
      - sentences: ["put <lists_it> back [on]"]
        slots: {needs: before}
      - sentences: ["<lists_out_of> <lists_it>"]
        slots: {needs: things, offer: true, shopping: true}
      - sentences:
          - "<lists_used> <lists_it>"
          - "[i am] [all|almost|nearly] (out of|low on) <lists_it>"
          - "(run|ran|running) (out of|low on) <lists_it>"
          - "<lists_it> (need|needs) (buying|getting)"
          - "<lists_we> (need|need to (buy|get)|have to (buy|get)|must (buy|get)) <lists_it>"
          - "(there is|there are|we have) no [more] <lists_it> [left]"
        slots: {needs: goods, offer: true, shopping: true}
      - sentences: ["we [will] [also] need <lists_it> [too|as well]"]
        slots: {needs: before, offer: true}
  ListAlso:
    data:
      - sentences: ["and <lists_it> [while you are (there|at it)]", "(also|plus) <lists_it>", "(what|how) about <lists_it>", "and <lists_it> (to|on) <lists_of>"]
      - sentences: ["[and] <lists_it> (too|as well)"]
        slots: {is_marked: true}
  ListRead:
    data:
      - sentences:
          - "<lists_tell> what [else] (is|is left|is still|is there|do <lists_we> have|have <lists_we> got|<lists_we> have) (on|in) <lists_of>"
          - "<lists_tell> (what|which) (items|things) are (on|in) <lists_of>"
          - "how many (items|things) (are [there|left]|do <lists_we> have) (on|in) <lists_of>"
          - "what (is|are) my <lists_of>"
          - "read [me|us] [out|back] <lists_of> [out|back|aloud] [to (me|us)]"
          - "(is|are) [there] <lists_it> [already|still] (on|in) <lists_of> [already|yet]"
          - "(do <lists_we> have|have <lists_we> got) <lists_it> (on|in) <lists_of>"
          - "did (i|we|you) [already] (add|put) <lists_it> (to|on|in) <lists_of>"
          - "(check|see|tell me) (if|whether) <lists_it> (is|are) (on|in) <lists_of>"
          - "(read|show|tell|give|list) [me|us] [out] <lists_it> (on|in|from|of) <lists_of>"
      - sentences: ["<lists_read> <lists_of>", "how long is <lists_of>", "what does <lists_of> say"]
        slots: {needs_noun: true}
      - sentences: ["read [me|us] [out] (the whole|the entire|all of) <lists_of>"]
        slots: {whole: true}
      - sentences: ["what is (next|first|at the top) (on|in|of) <lists_of>", "what is the (first|next) (item|thing) (on|in) <lists_of>"]
        slots: {position: 1}
      - sentences: ["what is [the] last [item|thing] (on|in) <lists_of>"]
        slots: {position: -1}
      - sentences: ["what [else] do <lists_we> (need|have) to buy", "what [else] do <lists_we> need [to get] (from|at) the (shop|shops|store|supermarket|grocery store)"]
        slots: {shopping: true}
      - sentences: ["did <lists_we> (say|mention|add|put down) <lists_it> [already]"]
        slots: {needs: goods}
      - sentences: ["do <lists_we> [still] need [to (buy|get)] <lists_it>"]
        slots: {needs: goods, shopping: true}
      - sentences:
          - "read (it|that|them) (back|out) [to me]"
          - "read it [to me]"
          - "(what is|how many (items|things) are [there]) on (it|there) [now]"
          - "what (is [still] left|have <lists_we> got left|does that leave) [to (do|get|buy)]"
          - "what (have <lists_we> got|do <lists_we> have|is there) so far"
          - "(is there anything|anything|how many are|how many things are) left"
        slots: {needs: before, same_list: true}
      - sentences:
          - "what <lists_left> [to (do|get|buy)] (on|in) <lists_of>"
          - "[is there] anything [else|left] (on|in) <lists_of>"
          - "(what|which) {lists_list:list} (<lists_undone>|are there|have <lists_we> got [left]|do <lists_we> have [left]) [today]"
          - "what <lists_undone> on <lists_of>"
          - "[are there|have <lists_we> got|do <lists_we> have] any {lists_list:list} (left [to do]|to do) [today]"
      - sentences: ["what [else] [still] needs (doing|to be done) [today|(around|round|in) the house]", "what is [still] left to do", "(what|which) <lists_jobs> <lists_undone> [today]"]
        slots: {tasks: true}
      - sentences:
          - "[(are|is) there|have <lists_we> got|do <lists_we> have] [still] any [more|other] <lists_jobs> [still] (left [to do]|to do|outstanding|that need doing) [today]"
          - "how (is|are) [the|my|our] <lists_jobs> [looking|going|coming along]"
          - "(what|which|how many) <lists_jobs> (are there|have <lists_we> got|do <lists_we> have|are) [left] [to do] [today]"
        slots: {tasks: true}
      - sentences: ["what (shopping|groceries) do <lists_we> need", "what [else] [still] needs (buying|getting)", "what is [still] left to (buy|get)"]
        slots: {shopping: true}
  ListMore:
    data:
      - sentences: ["[read|tell me] (more|the rest|the next ones)", "next", "go on", "carry on", "keep going", "continue", "what else [is there|is on it]"]
  ListTick:
    data:
      - sentences:
          - "<lists_tick> (off|out) <lists_it> (from|on|in) <lists_of>"
          - "<lists_tick> <lists_it> off [of|from|on] <lists_of>"
          - "(tick|complete) <lists_it> (from|on|in) <lists_of>"
          - "mark <lists_it> <lists_done> (on|in) <lists_of>"
      - sentences: ["<lists_tick> off <lists_it>", "<lists_tick> <lists_it> off", "cross out <lists_it>", "mark <lists_it> <lists_done>"]
        slots: {needs: things}
      - sentences: ["[<lists_we> [have]] [already] (bought|picked up) <lists_it> [already|earlier|today|on the way (home|back)]", "<lists_we> [have] [already] got the <lists_it> [already]"]
        slots: {needs: goods, offer: true}
      - sentences: ["<lists_we> [have] [already] (done|did|finished|bought) <lists_it> [already]"]
        slots: {needs: before, offer: true}
      - sentences: ["<lists_it> (is|are|'s|has been|have been) [all|already] (done|bought|paid|sorted) [too|as well]"]
        slots: {needs: before, offer: true}
      - sentences: ["<lists_one> is [already] (done|bought)", "[already] done <lists_one> [already]"]
        slots: {needs: before, offer: true, it: true}
      - sentences: ["(<lists_we> [have] [already] (done|did|finished|bought|got) <lists_one>|<lists_one> is done) [already|now] <lists_so> <lists_tick> <lists_one> off [[of] <lists_of>]"]
        slots: {needs: before, it: true}
      - sentences: ["<lists_we> [have] [already] (done|did|finished) <lists_it> <lists_so> <lists_tick> <lists_them> off [[of] <lists_of>]"]
        slots: {needs: things}
      - sentences: ["<lists_got> <lists_so> <lists_tick> <lists_them> off [[of] <lists_of>]"]
        slots: {needs: things}
      - sentences: ["tick <lists_it>"]
        slots: {needs: goods_or_before}
  ListUntick:
    data:
      - sentences: ["(untick|uncheck|unmark) <lists_it> (on|in|from) <lists_of>"]
      - sentences: ["(untick|uncheck|unmark) <lists_it>", "mark <lists_it> as not (done|bought|finished)"]
        slots: {needs: things}
  ListRemove:
    data:
      - sentences:
          - "<lists_remove> <lists_it> (from|off [of]|on|in|out of) <lists_of>"
          - "(take|knock|clear|wipe) <lists_it> (off [of|from]|from|out of) <lists_of>"
          - "take (off|out|away) <lists_it> from <lists_of>"
          - "get <lists_it> off [of] <lists_of>"
          - "<lists_how> (delete|remove) (item|something|things) [from list]"
      - sentences: ["<lists_think> <lists_it> (<lists_must> (come|go|be taken)|(needs|need) taking) off [of] <lists_of>"]
        slots: {needs: subject}
      - sentences: ["(scrap|get rid of) <lists_it>", "<lists_it> can come off"]
        slots: {needs: goods, offer: true}
      - sentences: ["(remove|delete|erase|scratch|drop|take off) <lists_it> [[that] (i|we|you) [just] added]", "take <lists_it> [back] off"]
        slots: {needs: goods_or_before}
      - sentences: ["<lists_got> <lists_so> (take <lists_them> off|(remove|delete) <lists_them>) [[of|from] <lists_of>]"]
        slots: {needs: things}
      - sentences: ["(remove|delete) <lists_them>", "take <lists_them> [back] off"]
        slots: {needs: before, it: true}
      - sentences: ["<lists_we> (do not|no longer) need <lists_it> [any more|after all]"]
        slots: {needs: goods, offer: true}
  ListClear:
    data:
      - sentences: ["(clear|empty|wipe|reset) [out] <lists_of> [out]"]
        slots: {needs_noun: true}
      - sentences: ["(clear|remove|delete) [all] (ticked|checked|crossed|completed) [off] (items|things|ones)"]
        slots: {ticked: true}
      - sentences: ["(clear|empty) it"]
        slots: {needs: before, same_list: true}
  ListCreate:
    data:
      - sentences: ["(<lists_make>|add|open|i (need|want)) (new|fresh|another) {lists_list:list}", "new {lists_list:list}", "<lists_make> [new] {lists_list:list} with <lists_it> [on it]"]
        slots: {needs_noun: true}
      - sentences: ["<lists_make> {lists_list:list}"]
        slots: {needs_noun: true, may_ask_for_facts: true}
  ListDelete:
    data:
      - sentences: ["(<lists_remove>|discard|scrap|trash|throw (away|out)) <lists_of>"]
        slots: {needs_noun: true}
      - sentences: ["<lists_how> (delete|remove) list"]
  ListNames:
    data:
      - sentences:
          - "<lists_tell> (what|which) lists (do <lists_we> have|have <lists_we> (got|made)|<lists_we> have [made]|are there|are available)"
          - "(what are|name|<lists_read>) [all [of]] lists"
          - "(how many|do <lists_we> have any) lists [do <lists_we> have|are there]"
  ListUndo:
    data:
      - sentences: ["undo [that|it]"]
