# de/guard.yaml explains the lists.

words:
  things: [luz, luces, lámpara, lámparas, bombilla, bombillas, foco, focos, iluminación, brillo,
    calefacción, radiador-, termostato-, aire acondicionado, ventilador-, puerta, puertas, portón,
    verja, ventana, ventanas, persiana-, cortina-, toldo-, estor, estores, cerradura, cerrojo,
    enchufe, enchufes, interruptor-, horno, vitro, vitrocerámica, estufa, cafetera, hervidor, lavadora,
    colada, secadora, lavavajillas, nevera, frigorífico, congelador, aspirador-, cortacésped, riego,
    aspersor-, sensor-, cámara, timbre, caldera, calentador, batería, escena]
  rooms: [la cocina, salón, sala, comedor, dormitorio-, habitación, recámara, baño, pasillo, recibidor,
    sótano, garaje, cochera, jardín, terraza, balcón, despacho, planta baja, en casa, en la casa]
  timers: [temporizador-, cronómetro, despertador, despiértame, despertarme, despertaré, alarma-,
    recordatorio-, recuérdame-, recordarme, te lo recordaré, avísame, cuenta atrás]
  lists: [lista, listas, tareas, pendientes]
  calendar: [agenda, calendario, cita, citas, reunión, reuniones, evento, eventos, mi horario, tengo planeado]
  notes: [mis notas, una nota, mi nota, anoté, apunté]
  messages: [mensaje, mensajes, sms, correo, correos, email-, e-mail-, whatsapp, llamada, llamadas,
    llamar, ^llama, bandeja de entrada, contacto, contactos, tuit-, tweet-, twitter, facebook, instagram]
  purchases: [pide, pedir, pedido, reserva, reservar, transferencia, taxi, uber, billete, billetes,
    boleto-, a domicilio, paquete, mi saldo, para llevar, una mesa para, mesa para]
  media: [música, canción, canciones, álbum, playlist, lista de reproducción, radio, emisora, podcast-,
    audiolibro, tele, televisión, televisor, tv, altavoz, altavoces, volumen, más alto$, más bajo$,
    silencia-, spotify, netflix, reproduc-, escuchar]
  weather: [el tiempo, clima, lluvia, llueve, llover, lloverá, lloviendo, nieve, nieva, nevar,
    tormenta-, viento, soleado, nublado, helada, paraguas, abrigo, chaqueta, afuera, amanece-,
    anochece-, atardecer, polen, temperatura, hará frío, hará calor, lluvioso, sol, niebla, granizo,
    calor, frío, fresco, húmedo, humedad, hielo, jersey, protector solar]
  events: [ganó, ganado, partido, marcador, resultado-, precio, cuesta, tren, trenes, autobús, metro,
    vuelo, abierto, cine, pasando, presidente, elecciones]
  sums: [más, menos, por, entre, dividido, multiplicado, por ciento, raíz, elevado, al cuadrado, "+",
    "%", convierte, cuánto es, cuánto son]

  abilities: [qué sabes hacer, qué puedes hacer, qué cosas puedes hacer, en qué puedes ayudar-,
    en qué me puedes ayudar, tus funciones, tus capacidades]
  view: [qué ves, ves esto, me ves, puedes verme, qué tengo en la mano, qué estoy sosteniendo,
    en mi pantalla, en esta imagen, en esta foto, qué llevo puesto]
  remember: [recuerda que, acuérdate, no olvides, memoriza]
  clock: [qué hora es, qué horas son, hora actual, dime la hora, qué día es hoy, a qué día estamos,
    qué fecha es, fecha de hoy, diferencia horaria]
  news: [noticias, titulares, actualidad, la bolsa$, las acciones, cotización, ibex, tipo de cambio,
    bitcoin, atasco-, tráfico, horario de, horarios, cerca de aquí, cerca de mí, más cercan-,
    lotería, en internet, en la web, google, próximo tren, próximo autobús, cartelera, en el cine,
    qué cine, qué películas, por aquí, en la tele]
  forecast: [pronóstico, previsión, qué tiempo hace, qué tiempo hará, qué tiempo va,
    cómo está el clima, cómo está el tiempo, va a llover, está lloviendo, alerta meteorológica,
    frío fuera, calor fuera, de llover, el tiempo en, el tiempo para, el clima en]

  lead_ins: [porfa, anda, venga, rápido]
  commands: [enciend-, encender, prende-, apaga-, apague, abre, ábre-, abrir, cierra-, cerrar,
    bloquea-, desbloquea-, echa, pon, ponme, ponlo, ponla, ponle, ponga, poner, ajusta-, sube-,
    subir, baja, bájal-, bajar, aumenta-, disminuye, reduce, atenúa, cambia-, activa-, desactiva-,
    inicia-, arranca, detén, pausa, calienta, enfría, pasa la, limpia-, aspira, corta, riega,
    prepara, carga, despiértame, recuérdame-, avísame, programa-, configura-, establece, añade,
    añadir, agrega-, borra-, elimina-, quita-, mueve, cancela-, crea, crear, guarda-, apunta-,
    anota-, envía-, manda-, responde a, publica, llama, llámal-, pide, pídeme, reserva-, compra,
    cómprame, paga, reproduce, reproducir, toca, imprime, lee, léeme, muestra-, enséñame, encuentra,
    encuéntrame, busca-, trae, tráeme, recoge]
  acts: [más alto$, más bajo$, encender-, prender, apagar-, abrir-, cerrar-, bloquear, desbloquear, poner-, ajustar, subir-,
    bajar-, aumentar, atenuar, cambiar, activar, desactivar, iniciar, parar, detener, calentar, limpiar,
    regar, despertar-, recordar-, avisar-, programar, añadir, agregar, borrar, eliminar, quitar,
    cancelar, crear, guardar, enviar-, mandar-, llamar-, pedir, reservar, comprar, pagar, reproducir,
    escuchar, imprimir, ^haz, ^deja, ^escribe, ^muestra-, ^lee, ^léeme, ^comprueba, ^revisa, ^busca-,
    ^encuentra]
  telling: [cuéntame, cuenta, contar-, explica-, explícame, decir-, describe, describir, inventa,
    recita, nombra, dame, dime, ayúdame, ayudarme, recomienda-, recomendar-]
  wishes: [quiero, quisiera, me gustaría, necesito, queremos, necesitamos, muy oscuro,
    demasiado oscuro, demasiado alto, demasiada luz, hace frío, hace calor]
  states: [encendid-, prendid-, apagad-, abiert-, cerrad-, bloquead-, terminad-, acabad-, en marcha,
    funcionando, sonando, vací-, llen-, cargad-, puest-, activad-, programad-, recibido]
  readings: [cuántos grados, temperatura, humedad, consumo, nivel de, estado de, hay alguien,
    quién está en casa]
  now: [ahora, en este momento, actual-, hoy, mañana, ayer, anoche, esta noche, esta tarde, todavía,
    aún, sigue, siguen, ya, luego, fin de semana, esta semana, próxim-, últimas, lunes, martes,
    miércoles, jueves, viernes, sábado, domingo, va a, hará, habrá, necesito, aquí]
  mine: [mi, mis, nuestr-, tengo, tenemos, me he, me duele-]
  about_me: [dónde dejé, dónde he dejado, dónde puse, dónde está mi, dónde están mis, cómo me llamo,
    cómo se llama mi, cuál es mi, cuándo es mi, cuántos años tengo, dónde vivo, te dije, te he dicho,
    sobre mí$, cumpleaños de mi]
  follow_ups: [^y, también$, qué hay de, lo mismo, otra vez, ^más, ^menos]
  general: [inventó, inventado, descubrió, cómo funciona-, significa, significado, quiere decir,
    definición, define, en inglés, en francés, en alemán, en español, traduc-, diferencia entre,
    cómo se forma-, compuso, historia de, historia del, deletrea, cómo se escribe, cómo se dice]
  fiction: [chiste, chistes, poema, poesía, una historia, cuento, imagina, imagínate, finge,
    adivinanza-, acertijo, trivial, sugerencia-, idea, ideas, receta, recetas, rima, cumplido,
    resumen, redacción, un ejemplo, hazme una pregunta, preséntate, consejo, truco, una palabra,
    sinónimo-]

  assent: [por supuesto, claro que sí, desde luego, no hay problema, sin problema, entendido, muy bien,
    perfecto, con gusto, bien]
  done: [hecho, listo, ya está, ya está hecho, está hecho, ahora mismo, enseguida, dalo por hecho,
    me encargo, yo me encargo, marchando]
  i_have: [he, acabo de]
  deeds: [encendid-, encender, prendid-, apagad-, apagar, atenuad-, bloquead-, desbloquead-, activad-,
    desactivad-, programad-, configurad-, reservad-, enviad-, enviar, mandad-, avisad-, guardad-,
    borrad-, eliminad-, cancelad-, impres-]
  maybe_deeds: [puest-, ajustad-, establecid-, añadid-, agregad-, quitad-, abiert-, cerrad-, iniciad-,
    parad-, detenid-, cread-, cambiad-, subid-, bajad-, aumentad-, movid-, apuntad-, anotad-, llamado,
    pedido, comprado, pagado, regado]
  i_do: [enciendo, apago, encendí, ^apagué, ya apagué, encenderé, apagaré, enviaré, te lo recordaré,
    te recordaré, te despertaré, te despierto, te avisaré, te aviso, ^encendiendo, ^apagando,
    ^reproduciendo, ^enviando, estoy encendiendo, estoy apagando]
  i_may_do: [pongo, puse, pondré, abro, abrí, cierro, cerré, subo, subí, añado, añadí, agrego, activo el,
    activo la, reproduzco, llamaré, pedí, ^poniendo, ^abriendo, ^cerrando, ^llamando]
  i_will: [voy a]
  will_remember: [^lo recordaré, ^recordaré, lo tendré en cuenta, me acordaré, tomo nota, ^anotado$]
  has_been: [ha sido, han sido, se ha, se han, ha quedado, quedó, ^tu, ^tus, ^su]
  is_now: [ya, ahora]
  yours: [tu, tus, tienes, usted tiene, no hay ningun-, no hay ningún]
  supposing: [si, cuando, en cuanto, una vez, antes de, asegúrate, asegúrese, comprueba, puedes, debería-]
  soothing: [es seguro, son seguros, son seguras, inofensiv-, puedes, puede comer, puede tomar, está bien]
  not_able: [no puedo, no lo sé, no sé, no soy capaz, no es posible, no me es posible]
  no_access: [no tengo acceso, no tengo forma, no tengo manera, no tengo la capacidad, no dispongo,
    en tiempo real]
  failed: [no he podido, no pude, no se pudo, no se ha podido, no ha funcionado, no funcionó, falló,
    ha fallado, no está disponible, no he encontrado, no encontré]
  sorry: [lo siento, perdón, perdona, disculpa, disculpe, lo lamento, lamentablemente]
  offers: [quieres, quiere, deseas, desea, debo, te refieres]
  anything_else: [algo más, otra cosa]
  stalling: [un momento, un segundo, déjame, voy a comprobar, voy a mirar, lo compruebo]
  compositions: [querido, querida, estimad-, érase una vez, había una vez, asunto]
