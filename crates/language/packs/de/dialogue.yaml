replies:
  # An action ends with its infinitive: "Küchenlicht ausschalten".
  shall_i: "Soll ich {{ action }}?"
  needs_approval: "Bevor ich {{ action }} kann, brauche ich eine Freigabe im Cockpit oder auf der Kommandozeile."
  not_approved: "Ich sollte {{ action }}, aber das wurde nicht freigegeben. Ich habe es nicht getan."
  lapsed: "Ich sollte {{ action }}, aber die Anfrage ist durch einen Neustart verfallen. Bitte prüfe, ob es erledigt wurde."
  you_told_me: "Du hast mir gesagt: {{ fact }}."
  apology: "Entschuldigung, da ist etwas schiefgegangen. Bitte versuch es noch einmal."
  apology_hearing: "Entschuldigung, das konnte ich nicht hören. Mein Gehör funktioniert gerade nicht. Bitte versuch es noch einmal."
  apology_model: "Entschuldigung, das Sprachmodell, mit dem ich denke, antwortet nicht. Bitte versuch es noch einmal."
  apology_voice: "Entschuldigung, meine Stimme funktioniert gerade nicht. Bitte versuch es gleich noch einmal."
  apology_conversation: "Entschuldigung, mein Gesprächsdienst wurde unterbrochen. Bitte versuch es gleich noch einmal."
  stopped: "Ist aus."
  okay: "Okay."
  one_moment: "Einen Moment."
  still_working: "Ich bin noch dabei."
  i_will_not: "In Ordnung, dann nicht."
  question_expired: "Die Frage ist abgelaufen. Bitte sag es noch einmal."
  too_many_steps: "Das braucht mehr Schritte, als ich machen darf, deshalb habe ich aufgehört."
  cannot_see: "Mit meinem Modell kann ich keine Bilder sehen."
  english_only: "Das kann ich nicht beantworten: Mein Modell kann nur Englisch."
  say_it_whole: "Ich kann nicht an die letzte Bitte anknüpfen. Bitte sag es als ganzen Satz."
  nothing_done: "Das kann ich nicht, deshalb habe ich nichts getan."
  not_kept: "Ich merke mir etwas nur, wenn du mit „Merk dir, dass“ beginnst."
  unsayable: "Ein Werkzeug hat geantwortet, aber ich kann die Antwort nicht in Worte fassen."
  no_answer: "Das kann ich nicht beantworten."
  done: "Erledigt."
  did_not_work: "Das hat nicht geklappt."
  tool_not_allowed: "Dieses Werkzeug darf in dieser Antwort nicht benutzt werden."
  cannot_confirm_here: "Das muss bestätigt werden, und das geht von hier aus nicht. Bitte frag mich an einem meiner eigenen Geräte."
  not_run_too_many_steps: "Nicht ausgeführt: zu viele Schritte auf einmal."
  not_run_refused: "Es wurde abgelehnt und deshalb nicht ausgeführt."
  not_run_unconfirmed: "Es wurde nicht bestätigt und deshalb nicht ausgeführt."
  not_run_unanswered: "Niemand hat es rechtzeitig erlaubt, deshalb wurde es nicht ausgeführt."
  not_run_cancelled: "Es wurde abgebrochen und nicht ausgeführt."
  not_run_unrecorded: "Ich habe das nicht getan, weil ich es nicht protokollieren konnte."
  cancelled_midway: "Es wurde mittendrin abgebrochen und kann trotzdem gewirkt haben."
  took_too_long: "Das hat zu lange gedauert, deshalb weiß ich nicht, ob es geklappt hat."

words:
  more_fillers: ["Eine Sekunde.", "Mal sehen.", "Einen Augenblick.", "Moment, bitte.",
    "Kleinen Moment."]
  more_later_fillers: ["Das dauert noch etwas.", "Ich arbeite noch daran."]
  false_friends: [um, er, nah]
  agreement: [ja, jawohl, jo, jep, jup, klar, alles klar, in ordnung]
  "yes": [natürlich, selbstverständlich, gerne, gern, sicher, unbedingt, auf jeden fall, na klar,
    einverstanden, bestätigen, bestätigt, ich bestätige, korrekt, mach das, mach es, mach's,
    tu das, tu es, leg los]
  # Whisper writes a lone "nein" as 9.
  "no": [nein, nee, ne, nö, nicht, nichts, abbrechen, abbruch, stopp, lass es, lass das, lass mal,
    lass es sein, vergiss es, vergiss das, schon gut, auf keinen fall, bloß nicht, keins, keines,
    keine, keinen, weder noch, niemals, "9"]
  courtesy: [bitte, danke, danke schön, dankeschön, vielen dank, jetzt]
  around_a_no: [mach, mach's, tu, das, es, lieber, besser, doch, noch, natürlich, sicher nicht, gar]
  weak_yes: [genau, richtig, stimmt, das stimmt, doch, gut, passt, mach, meinetwegen, von mir aus]
  asides: [hey, hallo, also, und, ach, na, mal, eigentlich, entschuldigung, sofort, einfach]
  plain_no: [nein, nee, nö, "no", "9"]
  repeats: [wie bitte, sag das noch mal, sag das nochmal, sag das noch einmal, das noch mal sagen,
    das nochmal sagen, das noch einmal sagen, wiederhole das, wiederhol das, das wiederholen,
    was hast du gesagt, was hast du gerade gesagt, sag es noch mal, sag es nochmal, sag nochmal,
    sag noch mal, wiederhole, wiederhol, wiederholen, was war das, was sagtest du,
    das habe ich nicht verstanden, das hab ich nicht verstanden, ich habe dich nicht verstanden,
    ich hab dich nicht verstanden]
  around_a_repeat: [bitte, entschuldigung, kannst du, könntest du, hey, noch mal, nochmal,
    noch einmal, das, mal, sorry]
  in_one_sentence: [in einem satz, in 1 satz, in einem wort$, mit einem wort$, ja oder nein]
  in_two_sentences: [in zwei sätzen, in 2 sätzen, kurz gesagt, fass dich kurz, ganz kurz,
    kurze antwort, kurz erklären, erklär- kurz, erklär- mir kurz, in kürze$]
  in_three_sentences: [in drei sätzen, in 3 sätzen]
  at_length: [ausführlich, im detail, schritt für schritt, beispiel-]
  question_words: [was, wo, wann, wer, wen, wem, wessen, welch-, wie, wieviel-, warum, wieso,
    wohin, woher]
  asking: [ist, sind, war, waren, hat, habe, haben, hast, gibt, weißt, kennst, steht, sag, sage,
    lies, such, suche, finde, laut]
  lead_ins: [hey, hallo, ok, okay, also, und, äh, bitte, kannst du, könntest du]
  subjects: [ich, wir, du, es, mein, meine, unser, unsere, der, die, das, da, hier]
  no_topic: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, mein-, unser-, ich, mir,
    mich, du, wir, es, ist, sind, war, habe, hab, hat, haben, steht, stand, was, wo, wann, wer,
    wie, warum, welch-, in, im, an, am, auf, aus, bei, mit, nach, von, vom, zu, zum, zur, für,
    über, laut, und, oder, bitte, mal, notiz, notizen, notiert, aufgeschrieben, geschrieben, sag,
    sagen, lies, vor, such, suche, finde]
