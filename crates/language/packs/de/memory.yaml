# Remembering, recalling and forgetting. The English file explains the sections.

replies:
  fact: "{{ fact }}"
  quoted: "„{{ fact }}“"
  after: '{{ "," if fact[:5] == "dass " else ":" }} {{ fact }}'
  what: "Was soll ich mir merken?"
  kept: 'Ich merke mir{% include "memory.after" %}.'
  known: 'Ich weiß schon{% include "memory.after" %}.'
  told: '{% for fact in facts %}{{ "Du hast mir gesagt" if loop.first else " Und davor" }}{% include "memory.after" %}.{% endfor %}'
  closest: 'Das kommt dem am nächsten. {% include "memory.told" %}'
  some: 'Ich habe mir {{ total }} Dinge gemerkt. {% include "memory.told" %}'
  nothing_about: "Dazu habe ich mir nichts gemerkt."
  nothing_yet: "Du hast mich noch nicht gebeten, mir etwas zu merken."
  ask_by_topic: "Seit dieses Gerät gekoppelt wurde, habe ich mir nichts gemerkt. Frag mich für Älteres nach einem Thema."
  forgotten: 'Ich habe vergessen{% include "memory.after" %}.'
  unclear: "Ich weiß nicht, was du meinst, und habe nichts vergessen. Sag mir, was ich vergessen soll."
  no_match: "So etwas habe ich mir nicht gemerkt, also habe ich nichts vergessen."
  which: 'Ich weiß nicht, was davon du meinst, und habe nichts vergessen. {% include "memory.told" %} Sag mir mit diesen Worten, was ich vergessen soll.'
  not_all: "Per Sprache vergesse ich immer nur eine Sache. Auf der Kommandozeile lässt sich alles löschen."
  no_words: "Das kann ich mir nicht merken, denn es enthält keine Wörter."
  too_long: "Ich kann mir höchstens {{ most }} Zeichen auf einmal merken."
  full: "Das kann ich mir nicht merken, denn alle {{ most }} Plätze sind belegt."
  broken: "Mein Gedächtnis funktioniert nicht. Der Grund steht im Protokoll."
  to_remember: "mir „{{ words }}“ merken"
  to_forget: "den Eintrag „{{ words }}“ vergessen"
  to_forget_about: "den Eintrag zu „{{ words }}“ vergessen"
  to_forget_latest: "den neuesten Eintrag vergessen"
  to_recall: "in meinem Gedächtnis nachsehen"

# A subject would need its verb changed too, and "meinen" may be a verb.
said_back:
  unsafe: [ich, wir, du, dir, dich, dein, deine, deinem, deinen, deiner, deines, euch, euer, eure, meinen]
  swaps: {mein: dein, meine: deine, meinem: deinem, meiner: deiner, meines: deines, meins: deins, mir: dir,
    mich: dich, uns: euch, unser: euer, unsere: eure, unserem: eurem, unseren: euren, unserer: eurer,
    unseres: eures}

expansion_rules:
  memory_keep: "(merk[e] dir|dir merken|merken sie sich)"
  memory_drop: "(vergiss|vergessen sie)"

# A fact keeps its "dass", since its verb then comes last.
intents:
  Remember:
    data:
      - sentences: ["(<memory_keep>|vergiss nicht|denk[e] (daran|dran)|speicher[e]|behalt[e] im kopf) {text}"]
        slots: {min_words: 3, first: [dass]}
      - sentences: ["<memory_keep> [folgendes] {text}"]
        slots: {min_words: 3, not_first: [nicht, nichts, das nicht, wie, wo, wann, was, wer, warum, ob]}
      - sentences: ["<memory_keep> (etwas|was|folgendes)", "dir (etwas|was) merken"]
  Forget:
    data:
      - sentences:
          - "<memory_drop> (das [wieder]|das letzte|was ich [dir] [gerade|eben] gesagt habe)"
          - "lösch[e] (diesen|den letzten) eintrag aus deinem gedächtnis"
          - "<memory_keep> das nicht"
          - "<memory_drop> (was du über {text} weißt|was ich [dir] über {text} gesagt habe)"
          - "lösch[e] {text} aus deinem gedächtnis"
      - sentences: ["<memory_drop> {text}"]
        slots: {first: [dass]}
      - sentences: ["<memory_drop> [das mit|alles über] {text} [wieder]"]
        slots:
          first: [mein, meine, meinen, meinem, meiner, unser, unsere, unseren, unserem, unserer, dem, der, wo, wann]
          has_not: [nicht, nie, niemals]
      - sentences: ["<memory_drop> alles [über mich|was du [über mich] weißt]", "lösch[e] dein [ganzes] gedächtnis"]
        slots: {all: true}
  Recall:
    data:
      - sentences:
          - "was hast du dir [alles] [(über|zu) (mich|mir|{text})] gemerkt"
          - "was weißt du [alles|noch] über mich"
          - "was habe ich dir über {text} (gesagt|erzählt)"
          - "woran erinnerst du dich"
          - "was solltest du dir merken"
      - sentences: ["was weißt du [noch] über {text}"]
        slots: {first: [mein, meine, meinen, unser, unsere, unseren]}
