# Remembering, recalling and forgetting. The English file explains the sections.

replies:
  fact: "{{ fact }}"
  quoted: "‘{{ fact }}’"
  after: '{{ ":" if fact[:4] != "dat " }} {{ fact }}'
  what: "Wat moet ik onthouden?"
  kept: 'Ik onthoud{% include "memory.after" %}.'
  known: 'Ik weet al{% include "memory.after" %}.'
  told: '{% for fact in facts %}{{ "Je hebt me verteld" if loop.first else " En daarvoor" }}{% include "memory.after" %}.{% endfor %}'
  closest: 'Dit komt het dichtst in de buurt. {% include "memory.told" %}'
  some: 'Ik heb {{ total }} dingen onthouden. {% include "memory.told" %}'
  nothing_about: "Daar heb ik niets over onthouden."
  nothing_yet: "Je hebt me nog niet gevraagd iets te onthouden."
  ask_by_topic: "Sinds dit apparaat is gekoppeld, heb ik niets onthouden. Vraag me voor oudere dingen naar een onderwerp."
  forgotten: 'Ik ben vergeten{% include "memory.after" %}.'
  unclear: "Ik weet niet wat je bedoelt, dus ik ben niets vergeten. Zeg me wat ik moet vergeten."
  no_match: "Zoiets heb ik niet onthouden, dus ik ben niets vergeten."
  which: 'Ik weet niet welke je bedoelt, dus ik ben niets vergeten. {% include "memory.told" %} Zeg me met die woorden wat ik moet vergeten.'
  not_all: "Met spraak vergeet ik één ding tegelijk. Op de opdrachtregel kun je alles wissen."
  no_words: "Dat kan ik niet onthouden, want er staan geen woorden in."
  too_long: "Ik kan hoogstens {{ most }} tekens tegelijk onthouden."
  full: "Dat kan ik niet onthouden, want alle {{ most }} plaatsen zijn bezet."
  broken: "Mijn geheugen werkt niet. In het logboek staat waarom."
  to_remember: "‘{{ words }}’ onthouden"
  to_forget: "‘{{ words }}’ vergeten"
  to_forget_about: "vergeten wat ik over ‘{{ words }}’ weet"
  to_forget_latest: "het laatste vergeten"
  to_recall: "in mijn geheugen zoeken"

# A subject would need its verb changed too.
said_back:
  unsafe: [ik, k, wij, we, ons, jij, je, jou, jouw, u, uw, jullie, mijne, mezelf, mijzelf]
  swaps: {mijn: je, m'n: je, mij: jou, me: je, onze: jullie}

# A fact keeps its "dat", since its verb then comes last.
intents:
  Remember:
    data:
      - sentences: ["(onthou[d]|onthouden|vergeet niet) {text}"]
        slots: {min_words: 3, first: [dat], not_first: [dat maar]}
      - sentences: ["onthou[d] [dit] {text}"]
        slots: {min_words: 3, not_first: [dat, niet, niets, je, jij, hoe, waar, wanneer, wat, wie, waarom, of]}
      - sentences: ["onthou[d] (dit|iets)", "iets [voor me] onthouden"]
  Forget:
    data:
      - sentences:
          - "vergeet (dat [maar] [weer]|het laatste|wat ik [je] [net] (zei|heb gezegd|gezegd heb))"
          - "onthou[d] dat [maar] niet"
          - "vergeet (wat je over {text} weet|wat je weet over {text}|alles over {text})"
          - "(wis|verwijder) {text} uit je geheugen"
      # "Vergeet dat niet" is a negation.
      - sentences: ["vergeet [maar] {text}"]
        slots: {min_words: 3, first: [dat], not_first: [dat niet, dat nooit, dat vooral niet, dat maar niet, dat dus niet]}
      - sentences: ["vergeet {text} [maar]"]
        slots: {first: [mijn, onze, ons, waar, wanneer, de naam, de code], has_not: [niet, nooit]}
      - sentences: ["vergeet alles [over mij|wat je [over mij] weet]", "wis je [hele] geheugen"]
        slots: {all: true}
  Recall:
    data:
      - sentences:
          - "wat heb je [allemaal] (onthouden [over (mij|{text})]|over (mij|{text}) onthouden)"
          - "wat weet je [allemaal|nog] (over|van) (mij|me)"
          - "wat heb ik je (verteld over {text}|over {text} verteld)"
          - "wat (herinner je je|moest je onthouden)"
      - sentences: ["wat weet je [nog] (over|van) {text}"]
        slots: {first: [mijn, onze, ons]}
