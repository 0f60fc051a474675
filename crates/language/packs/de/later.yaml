replies:
  will: "Ich werde {{ when }} {{ action }}."
  starting: "{{ when }} {{ action }}"
  lasting: "für {{ length }} {{ action }}"
  at: "{% if date %}am {{ date }}, {% endif %}um {{ clock }}"
  what_time: "Um wie viel Uhr?"
  passed: "Dieser Zeitpunkt ist schon vorbei, deshalb habe ich nichts getan."
  no_time: "Diese Zeitangabe verstehe ich nicht, deshalb habe ich nichts getan."
  too_far: "Ich kann höchstens {{ days }} Tage warten."
  too_many: "Es warten schon {{ most }} Befehle. Brich zuerst einen davon ab."
  too_risky: "Das, oder das Rückgängigmachen, braucht eine Freigabe und lässt sich deshalb nicht planen. Ich habe nichts getan."
  cannot_undo: "Das könnte ich danach nicht rückgängig machen, deshalb habe ich nichts getan."
  only_the_house: "Ich kann nur Befehle für das Haus aufschieben, deshalb habe ich nichts getan."
  unstored: "Ich kann geplante Befehle gerade nicht speichern oder lesen. Bitte prüfe den Datenträger."
  failed: "Ich sollte {{ action }}, aber es ging nicht. {{ cause }}"
  too_late: "Zu der Zeit lief ich oder Home Assistant nicht, und jetzt ist es zu spät."
  riskier: "Dafür ist inzwischen eine Erlaubnis nötig."
  unknown: "Ich wurde unterbrochen, als ich {{ action }} sollte. Bitte prüfe, ob es geschehen ist."
  nothing_waits: "Es ist kein Befehl geplant."
  in_all: "Insgesamt sind {{ count }} Befehle geplant."
  say_which: "Es sind mehrere geplant. Sag „Lösche den geplanten Befehl für“ und einen Namen, oder „Lösche alle geplanten Befehle“."
  none_fits: "So ein Befehl ist nicht geplant."
  under_way: "Zum Abbrechen ist es zu spät."
  cancelled: "Abgebrochen: {{ action }}."
  cancelled_many: "Ich habe {{ count }} Befehle abgebrochen."
  listing: "die geplanten Befehle aufzählen"
  cancelling: "den geplanten Befehl{% if about %} für {{ about }}{% endif %} abbrechen"

words:
  keeping: ["lass", "lasse"]
  then: ["und dann", "und danach", "dann", "danach"]
  now: ["jetzt", "sofort"]
  repeating: ["jeden", "jede", "immer"]
  taking_back: ["abbrechen", "brich das ab", "vergiss es", "vergiss das", "doch nicht", "lieber nicht", "lass es", "lass das"]

lists:
  later_for:
    values:
      - {in: "[für] [etwa|die nächsten] {length} [lang]", out: true}
  later_after:
    values:
      - {in: "{length} später", out: true}
  later_wait:
    values:
      - {in: "warte {length} [und] [dann]", out: true}
  later_answer:
    values:
      - {in: "[um|gegen] {clock} [{part}]", out: true}

expansion_rules:
  later_kind: "(geplant|verzögert|wartend)(e|en)"
  later_cancel: "(lösch[e]|entfern[e]|stornier[e])"
  later_to_cancel: "(löschen|abbrechen|entfernen)"

intents:
  HomeWaiting:
    data:
      - sentences:
          - "(was ist|ist (etwas|was)) [noch] geplant"
          - "welche (Befehle|Aktionen) (sind [noch] geplant|warten [noch])"
          - "(zeig[e] [mir]|nenn[e] [mir]|gibt es) [die|alle] <later_kind> (Befehle|Aktionen)"
  HomeCancel:
    data:
      - sentences:
          - "<later_cancel> (den|die) <later_kind> (Befehl|Aktion) [für {text:about}]"
          - "brich (den|die) <later_kind> (Befehl|Aktion) [für {text:about}] ab"
          - "[den|die] <later_kind> (Befehl|Aktion) [für {text:about}] <later_to_cancel>"
      - sentences:
          - "<later_cancel> (alle|die) <later_kind> (Befehle|Aktionen)"
          - "brich (alle|die) <later_kind> (Befehle|Aktionen) ab"
          - "[alle|die] <later_kind> (Befehle|Aktionen) <later_to_cancel>"
        slots: {all: true}
