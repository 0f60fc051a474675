# Free wording about the house. The English file explains the marks.

lexicon:
  verb: pon | poner | ponme | ponga | ajusta | ajustar | cambia | cambiar | haz | hacer | vuelve a
  verb it: ponla | ponlo | ponerla | ponerlo | cámbiala | cámbialo | hazlo
  verb them: ponlas | ponlos
  verb send: manda | envía
  verb do=turn_on: enciende | encender | enciéndeme | prende | prender | activa | activar
  verb do=turn_on it: (enciénde|encender|prénde|prender|actíva)(la|lo)
  verb do=turn_on them: (enciénde|encender|prénde|prender)(las|los)
  verb do=turn_off: apaga | apagar | apágame | desactiva | desactivar | quita | quitar
  verb do=turn_off it: (apága|apagar|desactíva|quíta)(la|lo)
  verb do=turn_off them: (apága|apagar)(las|los)
  verb weak do=start: inicia | iniciar | arranca
  verb weak do=stop: detén | detener | parar
  leading verb weak do=stop: para (la|el) | páralo | párala
  verb weak do=open: abre | abrir
  verb weak do=open it: (ábre|abrir)(la|lo)
  verb weak do=open them: (ábre|abrir)(las|los)
  verb weak do=close: cierra | cerrar
  verb weak do=close it: (ciérra|cerrar)(la|lo)
  verb weak do=close them: (ciérra|cerrar)(las|los)
  verb do=lock: bloquea | bloquear | cierra con llave | echa la llave
  verb do=lock it: bloquéala | ciérrala con llave
  verb weak do=unlock: desbloquea | desbloquear
  verb do=pause: pausa | pausar | páusala | páusalo | en pausa
  verb do=resume: reanuda | reanudar
  verb do=mute: silencia | silenciar
  weak do=next: siguiente
  weak do=previous: anterior
  weak do=dock: a (su|la) base
  verb weak do=clean: aspira | aspirar | limpia | limpiar
  verb undo: deshazlo | deshaz eso

  verb up: sube | subir | aumenta | aumentar
  verb up it: (súbe|subir)(la|lo|le)
  verb up them: (súbe|subir)(las|los)
  verb down: baja | bajar | reduce | reducir | disminuye
  verb down it: (bája|bajar)(la|lo|le)
  verb down them: (bája|bajar)(las|los)
  verb down of=brightness: atenúa | atenuar
  more: más | aún más | todavía más
  less: menos | no tanto
  up of=brightness: más (brillante|clara|claro)
  down of=brightness: más (tenue|oscuro|oscura) | menos brillante
  up of=volume: más (alto|fuerte)
  down of=volume: más (bajo|bajito)
  up of=speed: más rápido
  down of=speed: más (lento|despacio)
  up of=temperature: más (calor|caliente)
  down of=temperature: más (frío|fresco)
  of=brightness measure=brightness: brillo | intensidad
  of=volume measure=volume: volumen
  of=volume: sonido
  of=speed measure=speed: velocidad
  of=temperature measure=temperature: temperatura

  share=0.5: un (poco|poquito|pelín) | algo | ligeramente
  share=2: mucho | bastante
  level=100: máximo | tope
  level=50: mitad | a medias
  level=1: mínimo
  fully: del todo | completamente | por completo
  number=1: un
  number=0.5: medio
  number=2: un par de
  and_a_half: y medio
  percent: por ciento
  degrees: (grado|grados) [centígrados]
  kelvin: kelvin
  to: a | al | hasta

  media: música | canción | pista
  in: en | de | para | junto a
  in the: del
  the: el | mi | mis | nuestra | nuestro | este | estas | estos
  the it: la | lo | esa | ese | eso
  the them: las | los | ambas | ambos | (las|los) dos
  one in: (la|el|las|los) (de|del)
  a: un | una
  all: todo | todos | todas | cada
  it: allí | ahí
  other: otra | otro
  rest them: resto | demás | otras | otros
  rest all: todo lo demás
  also: también | lo mismo | igual
  onward: ahora
  onward instead: mejor
  again: otra vez | de nuevo

  join: y | e | luego | y luego | y después
  join except: pero
  break: así que
  correct: quiero decir | quería decir | digo | mejor dicho
  correct not weak: "no"
  correct filler: perdón | perdona | espera
  falter: eh | em
  except: excepto | salvo | a excepción de | aparte de | pero no | menos (en|aquí)
  except the: menos (la|el|las|los)
  keep: deja | dejando | mantén
  filler: gracias | vale | ok | oye | hola | bueno | pues | ya | ahora mismo | me | solo | color | todavía | aún | sigue | siguen
  please: por favor | porfa
  wish: podemos | te importa | te importaría
  wish want: quiero | quisiera | necesito | dame | me gustaría

  subject is: estoy | estamos | hace | tengo (frío|calor)
  subject: yo | me voy | nos vamos | porque | voy | vamos
  is the: está
  is: están | es | son
  modal: va | ha | he | puede | debe | se | quien
  chat: a (dormir|la cama) | buenas noches | buenos días | cansado | cansada | durmiendo
  later: más tarde | mañana | ayer | hoy | esta noche | hora | horas | minuto | minutos
  block: (para|pare|deja|deje) de (encender|apagar|abrir|cerrar|subir|bajar|prender) | si | cuando | después de | antes de | siempre | dijo | dice | recuerda | recuérdame | nota | temporizador | alarma | por qué | cómo | dónde | cuánto
  lacks=brightness: "[muy|demasiado] oscuro"
  excess=brightness: (muy|demasiado) brillante | demasiada luz
  lacks=temperature measure=temperature: "[mucho|demasiado] frío"
  excess=temperature measure=temperature: "[mucho|demasiado] calor"
  excess=volume: (muy|demasiado) (alto|alta|fuerte)

  asks: he dejado | dejé | (dime|comprueba|sabes) si
  asks any: hay | queda | quedan
  any: alguna | algún | algunas
  asks which: cuál | cuáles
  leading asks which: qué
  asks how_many: cuántas | cuántos
  asks measure=temperature: cuántos grados [hace|hay] | qué temperatura (hace|hay)
  measure=humidity: humedad
  measure=battery: batería
  status: estado
  state=on: (encendid|prendid)(o|a|os|as)
  state=off: apagad(o|a|os|as)
  state=open: abiert(o|a|os|as)
  state=closed: cerrad(o|a|os|as)
  state=locked: bloquead(o|a|os|as) | cerrad(a|as) con llave
