replies:
  will: "Voy a {{ action }} {{ when }}."
  starting: "{{ action }} {{ when }}"
  lasting: "{{ action }} durante {{ length }}"
  at: '{% if date %}el {{ date }} {% endif %}a {{ "" if clock is startingwith("la") else "las " }}{{ clock }}'
  what_time: "¿A qué hora?"
  passed: "Esa hora ya ha pasado, así que no he hecho nada."
  no_time: "No entiendo esa hora, así que no he hecho nada."
  too_far: "Puedo esperar {{ days }} días como máximo."
  too_many: "Ya hay {{ most }} órdenes programadas. Primero hay que cancelar una."
  too_risky: "Eso, o deshacerlo, necesita aprobación en el momento, así que no puedo programarlo. No he hecho nada."
  cannot_undo: "No podría deshacerlo después, así que no he hecho nada."
  only_the_house: "Solo puedo aplazar órdenes para la casa, así que no he hecho nada."
  unstored: "Ahora no puedo gestionar las órdenes programadas. Revisa el disco."
  failed: "Iba a {{ action }}, pero no he podido. {{ cause }}"
  too_late: "Home Assistant o yo no estábamos en marcha en ese momento, y ya es demasiado tarde."
  riskier: "Ahora necesita permiso."
  unknown: "Hubo una interrupción cuando iba a {{ action }}. Comprueba si se hizo."
  nothing_waits: "No hay ninguna orden programada."
  in_all: "Hay {{ count }} órdenes programadas en total."
  say_which: "Hay varias. Di «cancela la orden programada para» y un nombre, o «cancela todas las órdenes programadas»."
  none_fits: "No hay ninguna orden así programada."
  under_way: "Es demasiado tarde para cancelarlo."
  cancelled: "No voy a {{ action }}."
  cancelled_many: "He cancelado {{ count }} órdenes."
  listing: "enumerar las órdenes programadas"
  cancelling: "cancelar la orden programada{% if about %} para {{ about }}{% endif %}"

words:
  keeping: []
  then: ["y luego", "y después"]
  now: ["ahora", "ya"]
  repeating: ["cada", "todos", "todas", "todos los", "todas las"]
  taking_back: ["cancela", "cancelar", "cancélalo", "cancela eso", "olvídalo", "déjalo", "mejor no"]

lists:
  later_for:
    values:
      - {in: "[durante|por] [unos|unas] {length}", out: true}
  later_after:
    values:
      - {in: "{length} (después|más tarde)", out: true}
  later_wait:
    values:
      - {in: "espera {length} [y] [luego|después]", out: true}
  later_answer:
    values:
      - {in: "[a|sobre] {clock} [{part}]", out: true}

expansion_rules:
  later_kind: "(programada[s]|pendiente[s]|aplazada[s])"
  later_cancel: "(cancela[r]|anula[r]|borra[r]|elimina[r])"

intents:
  HomeWaiting:
    data:
      - sentences:
          - "(qué hay|hay algo|qué está) programado"
          - "qué (órdenes|acciones) (hay|están|tengo) <later_kind>"
          - "(cuáles son las|dime las|hay) (órdenes|acciones) <later_kind>"
  HomeCancel:
    data:
      - sentences:
          - "<later_cancel> la (orden|acción) <later_kind> [(para|de|del) {text:about}]"
      - sentences:
          - "<later_cancel> [todas] las (órdenes|acciones) <later_kind>"
        slots: {all: true}
