# The owner's own tools. The English file says what each list is for.

replies:
  ask: "¿Qué pongo en «{{ name }}»?"
  ask_choice: '{{ name | capitalised }}: ¿{% for it in choices %}{{ "" if loop.first else " o " if loop.last else ", " }}{{ it }}{% endfor %}?'
  ask_switch: "¿Activar o desactivar?"
  ask_flag: "{{ name | capitalised }}: ¿sí o no?"
  ask_length: "¿Durante cuánto tiempo?"
  ask_day: "¿Para qué día?"
  ask_time: "¿A qué hora?"
  ask_moment: "¿Qué día y a qué hora?"
  ask_end: "¿Hasta cuándo?"
  ask_zone: "¿Para qué ciudad o zona horaria?"
  ask_person: "¿A quién?"
  ask_text: "¿Qué debe decir?"
  ask_origin: "¿Desde dónde?"
  ask_destination: "¿Adónde?"
  if_meant: "Parece cosa de tu herramienta {{ tool }}. {{ question }}"
  whose: '¿El {{ number | decimal }} es para {{ names | join(" o para ") }}?'
  without: "Esa herramienta no admite «{{ said }}». ¿Quieres {{ action }} de todos modos?"
  "yes": "sí"
  "no": "no"
  nothing: "No se ha encontrado nada."
  none: "ninguno"
  more: "Y {{ count }} más."
  and_more: "{{ count }} más"

words:
  prepositions: [a, al, de, del, desde, hacia, hasta, para, por, en, sobre, con, sin, entre, durante]
  articles: [el, la, los, las, un, una, unos, unas, mi, mis, nuestro, nuestra]
  and: ["y"]
  joiners: ["y", e, o]
  links: [número, de, a]
  narrowing: [a, al, en, para, hacia, desde]
  delays: [en, dentro]
  present: [hoy, ahora]
  periods: [semana, mes, año, tarde, noche]
  again: [otra vez, de nuevo]
  going_on: ["y", ahora]
  idle: [dame, dime, muestra, muéstrame, mira, busca, encuentra, comprueba, haz, hazme, hacer, pon, ponme, va,
    sale, pasa, llega, viene, toca, saca, sacar, hay, quiero, quisiera, necesito, gustaría, cuánto, cuánta,
    cuántos, cuántas, todavía, pronto, actual, próximo, próxima, siguiente, nuevo, nueva, hoy, estado, queda,
    hora]
  endings: [s, es, e, a, o, as, os, ar, er, ir, an, en, ado, ada, ido, ida, ando, ción, ame, ale]
  synonyms:
    - añadir añade agregar agrega apunta anota registrar registra guarda
    - enviar envía mandar manda
    - borrar borra eliminar elimina
    - tirar tira lanzar lanza
    - regar riega riego
    - basura cubo contenedor residuos
    - paquete envío pedido
    - mensaje sms
    - ordenador computadora pc
    - precio cotización cuesta
    - activar activa desactiva enciende encender apaga apagar
    - velocidad rápido lento
    - kg kilo kilogramo
  readings: [muestra, mostrar, indica, dice, busca, buscar, consulta, consultar, lista, obtiene, obtener,
    devuelve, comprueba, qué, cuál, cuándo, dónde, cuánto, cuánta, próximo, próximos]
  deeds: [envía, enviar, manda, reserva, reservar, inicia, iniciar, detiene, enciende, encender, activa,
    activar, abre, abrir, cierra, cerrar, borra, borrar, elimina, crea, crear, añade, añadir, guarda, guardar,
    registra, pide, pedir, alimenta, riega, regar, imprime, imprimir, prepara, preparar, compra, recuérdame]
  undoing: [detén, cancela, borra, elimina, quita, apaga, desactiva, deja]
  "on": [enciende, encender, activa, activar, encendido]
  "off": [apaga, apagar, desactiva, desactivar, apagado]
  with: [con, "y", pero]
  without: [sin, "no", nada]
  talk: ["por qué", historia, inventó, explica-, explíca-, poema, chiste, cuento, canta, recomienda-, debería,
    debo, "cómo se", "cómo puedo", diferencia, significa, funciona-, mundo, mejor, "^qué es un-"]
  wishes: [quiero, quisiera, necesito, gustaría]
  stating: [es, son, era, fue, he, ha, está, están]
  whether: [si, qué, cuál, cuándo, dónde, cómo, cuánt-]
  conditions: [si, cuando, "en cuanto"]
  no_matter: ["da igual", cualquiera, "no importa", "por defecto", "lo de siempre"]
  seconds: [segundo, segundos]
  minutes: [minuto, minutos]
  hours: [horas]
  days: [día, días]
  switch_names: [activo, activado, encendido, estado]
  zone_names: [huso]
  moment_names: [cuándo, momento]
  date_names: [fecha, día]
  time_names: [hora]
  origin_names: [origen, desde, salida, inicio]
  origin_leads: [de, del, desde, entre]
  person_names: [destinatario, contacto]
  person_leads: [a, para]
  destination_names: [destino, llegada, hasta, fin]
  destination_leads: [a, al, hacia, hasta, para, en, "y"]
  author_names: [autor, artista]
  author_leads: [de, por]
  code_names: [número, línea, código]
  code_leads: [número, línea]
  place_names: [lugar, ciudad, habitación, parada, estación, tienda, país, dirección]
  place_leads: [en, de, para]
  text_names: [mensaje, texto, contenido, nota]
  text_leads: [que, diciendo, "diciendo que", "que diga", "que diga que"]
  subject_names: [búsqueda, consulta, tema, pregunta]
  subject_leads: [sobre, "acerca de"]
  title_names: [título, nombre, tarea]
  title_leads: [llamado, llamada, titulado, titulada, "con el título"]

counts: {par: 2, docena: 12}

codes:
  "on": [encendido, enciende, activa]
  "off": [apagado, apaga, desactiva]
  eur: [euros]
  usd: [dólares]
  gbp: [libras]
  jpy: [yenes]
  chf: ["francos suizos", francos]
  en: [inglés]
  de: [alemán]
  fr: [francés]
  es: [español]
  nl: [neerlandés]
  pt: [portugués]
