replies:
  item: "{{ title }} {{ when }}"
  at: 'a {{ "la" if hour == 1 else "las" }} {% include "times.clock" %}'
  all_day: "todo el día"
  ending: "{{ start }}, hasta {{ end }}"
  more: "{{ count }} más"
  untitled: "Un evento sin título"
  one: '{{ title }} {{ "fue" if is_over else "es" }} {{ when }}{{ ", en " ~ place if place }}.'
  listing: '{{ span | capitalised }} {{ "tuviste" if is_past else "aún tienes" if is_rest else "tienes" }} {{ count ~ " eventos: " if count > 2 }}{{ items | listed }}.'
  nothing: 'No {{ "había" if is_past else "hay" }} nada {{ "más " if is_rest }}en tu calendario {{ span }}.'
  coming: '{{ "Últimamente tuviste" if is_past else "Próximamente tienes" }} {{ items | listed }}.'
  count: '{{ ("No tuviste" if is_past else "No tienes") if not count else ("Tuviste " if is_past else "Tienes ") ~ ("un" if count == 1 else count) }} evento{{ "s" if count != 1 }} {{ span or ("en los últimos doce meses" if is_past else "en los próximos doce meses") }}.'
  not_found: 'No encuentro {{ "nada sobre «" ~ about ~ "»" if about else "ese evento" if is_picked else "nada" }} en tu calendario {{ span or ("en los últimos doce meses" if is_past else "en los próximos doce meses") }}.{{ " Lo más parecido es " ~ closest ~ "." if closest }}'
  reminders: 'Tienes {{ "un recordatorio" if count == 1 else count ~ " recordatorios" }}{{ " " ~ span if span }}: {{ items | listed }}.'
  no_reminders: 'No tienes recordatorios{{ " " ~ span if span }}.'
  only_in: "Solo he mirado en {{ names | listed }}."
  unread: "No he podido leer {{ names | listed }}, así que puede haber más."
  added: 'He añadido {{ title }} al calendario {{ name }}, {{ when }}{{ " todo el día" if is_all_day }}{{ ", en " ~ place if place }}{{ ", y se repite " ~ repeat if repeat }}.{{ " Coincide con " ~ clash ~ "." if clash }}'
  is_there: "{{ title }} ya está en tu calendario {{ when }}, así que no he añadido nada."
  and_its_repeats: "{{ item }} y todas sus repeticiones posteriores"
  removed: 'He eliminado {{ items[0] if count == 1 else count ~ " eventos" }}.'
  changed: '{{ title }} es ahora {{ when }}{{ ", en " ~ place if place and not is_moved }}.'
  unchanged: "{{ title }} ya es {{ when }}, así que no he cambiado nada."
  in_part: "Solo he eliminado {{ done }} de {{ total }}. {{ cause }}"
  can: "llevar tu calendario"
  to_read: "consultar tu calendario"
  to_add: "añadir {{ title }} {{ when }} a tu calendario"
  to_remind: 'poner un recordatorio de {{ title }} {{ when }}{{ ", que se repita " ~ repeat if repeat }}, ya que no hay ningún calendario conectado'
  to_look_and_remove: 'buscar {{ about or "eventos" }}{{ " " ~ when if when }} para eliminar de tu calendario'
  to_look_and_change: 'buscar {{ about or "un evento" }}{{ " " ~ when if when }} para cambiar en tu calendario'
  to_remove: 'eliminar {{ count ~ " eventos: " if count > 1 }}{{ items | listed }}'
  to_change: '{% if is_moved %}mover {{ old }} para que sea {{ when }}{% else %}cambiar {{ old }} por {{ title }}{{ ", en " ~ place if place }}, {{ when }}{% endif %}'
  called_what: "¿Cómo se llama el evento?"
  when: "¿Cuándo es?"
  what_time: "¿A qué hora, o todo el día?"
  move_when: "¿Para cuándo?"
  which: '¿Cuál: {{ items | join(", o ") }}{{ ", o uno posterior" if has_more }}?'
  which_calendar: '¿En qué calendario: {{ names | join(" o ") }}?'
  one_or_all: "{{ title }} se repite. ¿Solo {{ when }}, o todas las veces?"
  not_connected: "No hay ningún calendario conectado."
  not_exposed: "Home Assistant no me expone ningún calendario. Puedes hacerlo en sus ajustes, en Asistentes de voz."
  no_such_calendar: "No tengo ningún calendario llamado {{ name }}, solo {{ names | listed }}."
  no_time: "No sé cuándo es «{{ words }}». Dime un día y una hora."
  cannot_add: "Home Assistant no puede añadir eventos a {{ names | listed }}."
  cannot_remove: "Home Assistant no puede eliminar eventos del calendario {{ name }}."
  cannot_change: "Home Assistant no puede cambiar eventos del calendario {{ name }}."
  unauthorized: "Mi usuario de Home Assistant no puede cambiar ese calendario."
  unconfirmed: "Home Assistant no lo ha confirmado. Mira el calendario antes de volver a pedirlo."
  too_many: "Son {{ count }} eventos, y elimino como mucho {{ most }} a la vez. Dime un periodo más corto."
  too_often: "Un evento se repite como mucho una vez al día, pero un recordatorio sí puede."
  other_zone: "No puedo repetirlo así, porque cae en otro día en la zona horaria de Home Assistant."
  change_how: "Puedo mover un evento, renombrarlo o cambiar su lugar. Di, por ejemplo, «mueve el dentista al viernes a las diez»."

words:
  calendars: [calendario, agenda, horario]
  any_calendar: [google, outlook]
  entry: [evento, entrada, actividad, compromiso, plan]
  entries: [eventos, entradas, actividades, compromisos, planes, citas, reuniones, algo, todo]
  vague: [entrada, entradas, actividad, actividades, plan, algo, todo]
  meetings: [cita, reunión]
  occasions: [fiesta, boda, funeral, bautizo, desayuno, almuerzo, comida, cena, barbacoa, conferencia, taller, presentación, entrevista,
    entrenamiento, clase, clases, examen, ensayo, concierto, torneo, partido, vuelo, viaje, visita, dentista, médico, doctor, veterinario,
    fisio, peluquería, masaje, gimnasio, yoga, natación, coro]
  whole_days: [cumpleaños, cumple, aniversario, vacaciones, día libre, festivo, teletrabajo]
  all_day: [todo el día, el día entero]
  putting: [pon, ponme, poner, crea, crear, apunta, apúntame, apuntar, anota, anotar, guarda, mete, marca, nuevo, nueva]
  adding: [añade, añadir, añádeme, agrega, agregar]
  scheduling: [agenda, agéndame, agendar, programa, programar, planifica, organiza, organizar, bloquea, bloquear]
  removing: [elimina, eliminar, borra, borrar, cancela, cancelar, quita, quitar, anula, anular, bórralo, bórrala, cancélalo, cancélala]
  clearing: [vacía, vaciar, despeja, despejar, libera, limpia, limpiar]
  moving: [mueve, mover, cambia, cambiar, pasa, aplaza, aplazar, pospón, posponer, retrasa, retrasar, adelanta, adelantar, reprograma,
    muévelo, muévela, cámbialo, cámbiala]
  renaming: [renombra, renombrar]
  called_off: [cancelado, cancelada]
  earlier: [antes, adelanta, adelantar]
  later: [más tarde, después]
  asking: [qué, cuál, cuáles, quién, muestra, muéstrame, enséñame, lee, léeme, dime, decir, decirme, dame, mira, consulta, revisa, busca]
  inverted: [hay, estoy, estamos, tengo algo, tenemos algo, tengo alguna, tengo algún]
  seeking: [dónde, cuánto dura]
  dating: [cuándo, a qué hora, qué día]
  agenda: [qué tengo, qué tenemos, tengo algo, tenemos algo, qué tuve, qué tenía, estoy libre, estoy ocupado, estoy ocupada, estamos libres,
    planeado, programado, previsto, mi día, mi semana]
  implied_times: [mi día = hoy, mi semana = esta semana, mi fin de semana = este fin de semana, mi tarde = esta tarde]
  counting: [cuántos, cuántas]
  details: [detalles, información]
  ends: [libre, libres, ocupado, ocupada, disponible, termina, acaba]
  past: [tuve, tenía, fue, pasados, antiguos]
  next: [próximo, próxima, próximos, próximas, siguiente, siguientes, pendientes]
  first: [primer, primero, primera]
  second: [segundo, segunda]
  third: [tercer, tercero, tercera]
  last: [último, última]
  all: [todos, todas, todo, toda, ambos, ambas, los dos, las dos, todas las veces]
  series: [serie, recurrente, repeticiones, para siempre]
  single: [solo ese, solo esa, solo este, solo esta, solo esta vez, solo una vez]
  naming: [llamado, titulado, titulada, que se llame, título]
  place: [lugar, ubicación, dirección]
  at: [en]
  to: [a, al, para]
  with: [con]
  and: ["y", luego, pero]
  it: [eso, esto, lo, bórralo, bórrala, cancélalo, cancélala, muévelo, muévela, cámbialo, cámbiala]
  mine: [mi, mis, nuestro, nuestra, nuestros, nuestras]
  the: [el, la, los, las, ese, esa, este, esta, del, al]
  a: [un, una, algún, alguna]
  prepositions: [en, de, del, por, sobre, según]
  small: [es, son, hay, me, se, empieza, ya, todavía, hacer, nuevo, nueva, tengo que]
  wishing: [quiero, quisiera, necesito, me gustaría, abre, no olvides, alexa]
  subjects: [yo, nosotros, ella]
  having: [tengo, tenemos]
  telling: [dijo, dice, voy a, vamos a, olvidé, quizá, quizás, debería, quería]
  negations: ["no", nunca, jamás]
  because: [porque, ya que]
  talk: [por qué, cómo, debo, qué es un, qué es una, explica, traduce, consejos, chiste]
  others: [recuérdame, recordatorio, recordatorios, avísame, alarma, temporizador, despiértame, lista, el tiempo, noticias, tele, mis notas, correos]
  alike: [cumpleaños cumple, médico doctor doctora dr, mamá madre, papá padre]
