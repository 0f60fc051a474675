replies:
  # An action begins with its infinitive: "apagar Lámpara".
  shall_i: "¿Debo {{ action }}?"
  needs_approval: "Para {{ action }}, necesito aprobación en el panel de control o en la línea de comandos."
  not_approved: "No se aprobó, así que no he podido {{ action }}."
  lapsed: "Me he reiniciado, así que la petición de {{ action }} ha caducado. Comprueba si llegó a hacerse."
  you_told_me: "Me dijiste: {{ fact }}."
  apology: "Lo siento, algo ha fallado. Inténtalo de nuevo."
  apology_hearing: "Lo siento, no he podido oírte. Mi oído no funciona ahora mismo. Inténtalo de nuevo."
  apology_model: "Lo siento, el modelo de lenguaje con el que pienso no responde. Inténtalo de nuevo."
  apology_voice: "Lo siento, mi voz no funciona ahora mismo. Inténtalo de nuevo en un momento."
  apology_conversation: "Lo siento, mi servicio de conversación se ha interrumpido. Inténtalo de nuevo en un momento."
  stopped: "Listo, ya no suena."
  okay: "De acuerdo."
  one_moment: "Un momento."
  still_working: "Sigo en ello."
  i_will_not: "De acuerdo, no lo haré."
  question_expired: "Esa pregunta ha caducado. Pídemelo otra vez."
  too_many_steps: "Eso necesita más pasos de los que tengo permitidos, así que he parado."
  cannot_see: "No puedo ver imágenes con el modelo que uso."
  english_only: "No puedo responder a eso: el modelo que uso solo sabe inglés."
  say_it_whole: "No puedo continuar desde la petición anterior, así que dime esta completa."
  nothing_done: "No puedo hacer eso, así que no he hecho nada."
  not_kept: "Solo guardo un dato si empiezas con «recuerda que»."
  unsayable: "Una herramienta ha respondido, pero no puedo poner su respuesta en palabras."
  no_answer: "No puedo responder a eso."
  done: "Hecho."
  did_not_work: "No ha funcionado."
  tool_not_allowed: "Esa herramienta no se puede usar en esta respuesta."
  cannot_confirm_here: "Eso necesita confirmación, y no puedo aceptarla desde aquí. Pídemelo en uno de mis propios dispositivos."
  not_run_too_many_steps: "No se ejecutó: demasiados pasos a la vez."
  not_run_refused: "Se rechazó, así que no se ejecutó."
  not_run_unconfirmed: "No se confirmó, así que no se ejecutó."
  not_run_unanswered: "Nadie dio permiso a tiempo, así que no se ejecutó."
  not_run_cancelled: "Se canceló y no se ejecutó."
  not_run_unrecorded: "No lo he hecho, porque no he podido registrarlo."
  cancelled_midway: "Se canceló mientras se ejecutaba, y puede haber tenido efecto."
  took_too_long: "Ha tardado demasiado, así que no sé si ha funcionado."

words:
  more_fillers: ["Un segundo.", "Vamos a ver.", "Un instante.", "Déjame ver.", "Dame un momento."]
  more_later_fillers: ["Está tardando un poco.", "Todavía estoy con ello."]
  agreement: [sí, vale, claro, de acuerdo]
  "yes": [claro que sí, por supuesto, desde luego, adelante, hazlo, hágalo, dale, confirmo,
    confirmado, confirmar, correcto, afirmativo]
  "no": ["no", nada, ninguno, ninguna, cancela, cancelar, cancélalo, déjalo, olvídalo, para nada,
    ni hablar, de ninguna manera, negativo, nunca]
  courtesy: [por favor, porfa, gracias, muchas gracias, ahora]
  around_a_no: [claro que, por supuesto que, mejor, todavía, aún, lo hagas, hagas, eso, vale]
  weak_yes: [exacto, exactamente, eso es, así es, eso, venga, está bien, bueno sí, perfecto]
  asides: [bueno, pues, oye, "y", perdón, perdona, ahora mismo, ya]
  plain_no: ["no"]
  repeats: [repite, repítelo, repita, repetir, repetirlo, dilo otra vez, dilo de nuevo,
    qué has dicho, qué dijiste, cómo dices, mande, repíteme, repítemelo, vuelve a decirlo,
    decirlo otra vez, qué acabas de decir, cómo has dicho, no te he entendido, no te entendí,
    no te he oído, no te escuché]
  around_a_repeat: [por favor, perdón, perdona, puedes, podrías, puede, eso, me, lo, otra vez,
    de nuevo, disculpa]
  in_one_sentence: [en una frase, en 1 frase, en una sola frase, en una oración, en una palabra$,
    sí o no]
  in_two_sentences: [en dos frases, en 2 frases, brevemente, en breve$, en resumen,
    en pocas palabras, sé breve, respuesta corta]
  in_three_sentences: [en tres frases, en 3 frases]
  at_length: [en detalle, con detalle, paso a paso, ejemplo, ejemplos]
  question_words: [^qué, ^a qué, ^en qué, ^de qué, por qué, dónde, ^cuándo, quién, quiénes, cuál,
    cuáles, ^cómo, cuánto, cuánta, cuántos, cuántas]
  asking: [dime, decirme, sabes, hay, lee, léeme, busca, encuentra, según]
  lead_ins: [oye, hola, vale, "y", pues, por favor, puedes, podrías]
  subjects: [yo, nosotros, tú, mi, mis, nuestro, nuestra, el, la, los, las, esto, eso, me, estoy,
    tengo, he]
  no_topic: [el, la, los, las, un, una, mi, mis, nuestr-, yo, me, te, lo, es, son, está, hay, he,
    tengo, qué, dónde, cuándo, quién, cuál, cómo, cuánto, por, para, de, del, en, a, al, con,
    sobre, acerca, según, "y", o, favor, nota, notas, apunté, anoté, escribí, dice, dicen, dime,
    lee, busca, encuentra]
