replies:
  forbidden: "De acuerdo, no he cambiado nada."
  hedged: "No lo he entendido todo, así que no he hecho nada. No puedo esperar a una condición ni repetir una acción."
  missed: "No he entendido «{{ words }}», así que lo he dejado sin hacer."

words:
  joiners: ["y", "e", "y luego", "y después", "y también", "además", "y entonces", "a continuación"]
  conditions: ["si", "cuando", "en cuanto", "mientras", "hasta", "antes", "después", "a menos que", "siempre que", "cada", "todos los días", "todas las noches", "más tarde", "luego", "al anochecer", "al atardecer", "al amanecer"]
  limits: ["excepto", "salvo", "menos", "pero", "solo", "o", "sino", "dijo", "dice", "pidió"]
  taking_back: ["no", "espera", "perdón", "digo", "quiero decir", "mejor", "mejor no", "mejor dicho", "o mejor", "déjalo", "olvídalo", "da igual", "es broma"]
  waiting: ["espera"]
  forbidding: ["no", "nunca", "no me", "no quiero que", "no hace falta que", "no hace falta", "mejor no"]
  negating: []
  reasons: ["estoy", "estamos", "tengo frío", "tengo calor", "me voy", "nos vamos", "hace frío", "hace calor", "está oscuro", "porque", "que hace"]
  thanks: ["gracias", "muchas gracias", "genial", "perfecto"]
  courtesies: ["no", "por favor", "si puedes", "si es posible", "buenos días", "primero"]
  determiners: ["el", "la", "los", "las", "todo", "todos", "todas", "mi", "mis"]

# A verb after a negation, and the same verb in an order.
affirmed: {enciendas: enciende, prendas: prende, apagues: apaga, abras: abre, cierres: cierra, pongas: pon, subas: sube, bajes: baja, actives: activa, desactives: desactiva, bloquees: bloquea, desbloquees: desbloquea, pares: para, detengas: detén, pauses: pausa, canceles: cancela, borres: borra, quites: quita, añadas: añade, cambies: cambia, ajustes: ajusta, inicies: inicia, reproduzcas: reproduce, silencies: silencia}
