replies:
  volume_set: "Mi volumen está ahora en {{ level }} de {{ most }}."
  volume_is: "Mi volumen está en {{ level }} de {{ most }}."
  loudest: "No puedo hablar más alto."
  quietest: "No puedo hablar más bajo."
  no_such_level: "Mi volumen va de 1 a {{ most }}."
  how_loud: "¿Más alto, más bajo, o a qué nivel?"
  muted: "Estaré en silencio durante {{ length }}, o hasta que digas «activa el sonido». Las alarmas seguirán sonando."
  unmuted: "Mi sonido está activado, en {{ level }} de {{ most }}."
  only_text: "Este dispositivo solo recibe texto de mí ahora, así que no oirás ninguna diferencia."
  too_many_devices: "No puedo guardar el sonido de más de {{ most }} dispositivos."
  how: "¿Cómo quieres que suene? Puedo hablar más grave, más agudo, más lento o más rápido."
  changed: "Ahora mi voz es {{ changes | listed }}."
  imitated: "No puedo sonar así de verdad, pero ahora mi voz es {{ changes | listed }}."
  deeper: "más grave"
  higher: "más aguda"
  slower: "más lenta"
  faster: "más rápida"
  male: "de hombre"
  female: "de mujer"
  british: "británica"
  american: "estadounidense"
  another: "la de otra persona"
  no_likeness: "No puedo sonar así, y no he guardado ninguna voz con ese nombre. Puedo hablar más grave, más agudo, más lento o más rápido."
  no_speaker: "No tengo ninguna voz de ese tipo."
  no_pace: "Esta voz no puede cambiar de ritmo."
  no_further: "Mi voz no da más de sí en ese sentido."
  styled: "Le he dado esta descripción a mi servicio de voz: {{ description }}. Esto es lo que hace con ella."
  designed: "Esta es la voz que mi servicio de voz ha diseñado para: {{ description }}."
  provider_failed: "Mi servicio de voz no ha podido hacerlo, así que mi voz sigue igual."
  usual: "Esta es mi voz normal."
  in_use: "Esta es la voz {{ name }}."
  which_name: "¿Cómo la llamo?"
  kept: "He guardado esta voz como {{ name }}."
  nothing_to_keep: "Esta es mi voz normal, que siempre está ahí. Cámbiala primero y podré guardar la nueva."
  too_many_kept: "No puedo guardar más de {{ most }} voces. Borra una primero."
  deleted: "He borrado la voz {{ name }}."
  not_kept: "No he guardado ninguna voz llamada {{ name }}."
  none_kept: "No he guardado ninguna voz. Di «usa una voz más grave» y luego «guarda esta voz»."
  all_kept: "{% if is_partial %}He guardado {{ count }} voces. Las más recientes son{% else %}He guardado{% endif %} {{ names | listed }}."
  to_turn: "cambiar mi volumen"
  to_mute: "silenciarme"
  to_change: "cambiar mi voz"
  to_design: "pedir a mi servicio de voz que diseñe una voz para «{{ description }}», lo que puede costar dinero"
  to_keep: "guardar esta voz como {{ name }}"
  to_replace: "reemplazar la voz llamada {{ name }}"
  to_delete: "borrar la voz {{ name }}"
  to_list: "enumerar mis voces"

words:
  calling: [estás ahí, me oyes, me escuchas, contesta, responde, di algo, hola, socorro, ayuda]
  usual: [normal, normalmente, habitual, original, de siempre, siempre, de antes, antes, otra vez]
  figurative: [pasiva, activa, interior]
  naming: [llámala, ponle, como]

volume:
  volume: volumen | sonido
  volume own: tu (volumen|sonido|voz) | la voz
  own: habla | hablar | hable | háblame
  own louder: no te (oigo|escucho) [bien] | apenas te oigo | hablas (muy|demasiado) (bajo|bajito)
  own quieter: hablas (muy|demasiado) (alto|fuerte) | no grites
  louder: más (alto|fuerte)
  quieter: más (bajo|bajito|flojo|suave) | menos (alto|fuerte) | no tan (alto|fuerte)
  up: sube | subir | súbele | aumenta | aumentar
  down: baja | bajar | bájale | reduce | disminuye | menos
  more: más | otra vez
  mute: silencia | silenciar | mute | (quita|apaga|desactiva) el sonido | modo silencio
  mute own: silénciate
  hush own: cállate
  unmute: (activa|activar|pon|vuelve a poner|reactiva) el sonido | (quita|desactiva) el (silencio|mute)
  unmute own: "[ya] puedes volver a hablar | ya puedes hablar | vuelve a hablar"
  most: máximo | a tope
  least: mínimo
  usual: normal
  lot: mucho | bastante
  percent: por ciento | percent
  to: a | al | en
  adjust: cambia | cambiar
  speaker: altavoz | bocina
  asks: cuál es | a cuánto está | a qué
  filler: pon | poner | ajusta | cambia | el | de | del | un poco | un poquito | nivel | aún | todavía | está

traits:
  deeper: "[más] (grave|profunda)"
  higher: "[más] (aguda|agudo|chillona)"
  slower: "[más] (lenta|lento|despacio|lentamente) | (muy|demasiado) (rápido|deprisa) | no tan (rápido|deprisa)"
  faster: "[más] (rápida|rápido|deprisa) | demasiado (lento|despacio)"
  male: hombre | masculina | chico
  female: mujer | femenina | chica
  another: otra | diferente | distinta | nueva
  little: un poco | un poquito
  lot: mucho | muy
  filler: un | una | de | voz | con | pero | aún | más
  character deeper slower: gruñón | gruñona | cascarrabias | viejo | anciano | sabio | triste | cansado | seria | tenebrosa | malvado | pirata | marinero | capitán | mago | abuelo | papá noel
  character deeper slower lot: gigante | monstruo | ogro | dragón | oso
  character deeper: ronca | oscura | cálida | robot
  character slower: tranquila | calmada | relajada | abuela | fantasma
  character higher faster: alegre | feliz | animada | divertida | graciosa | joven
  character higher faster lot: ratón | ardilla | hada | duende
  character higher lot: niño | niña | bebé | bruja

speakers:
  - {id: em_alex, is: [male]}
  - {id: ef_dora, is: [female]}

intents:
  VoiceChange:
    data:
      - sentences:
          - "(habla|hablar|háblame) como {text:voice}"
          - "(usa|usar|utiliza|cambia a|vuelve a|volver a) [una|la|tu] voz [de ] {text:voice}"
          - "(habla|hablar|háblame) con [una|la|tu] voz [de ] {text:voice}"
          - "haz tu voz {text:voice}"
          - "(cambia|cambiar) (de|tu) voz"
      - sentences: ["(habla|hablar|háblame|hablas) {text:voice}", "(usa|utiliza) {text:voice} voz"]
        slots: {only_traits: true}
  VoiceUsual:
    data:
      - sentences: ["(recupera|restablece|vuelve a) tu voz", "deja de hablar así", "deja esa voz"]
  VoiceKeep:
    data:
      - sentences:
          - "(guarda|guardar|conserva|quédate con) (esta|esa) voz [[y] (llámala|como|con el nombre [de]) {text:voice}]"
          - "llama a esta voz {text:voice}"
  VoiceList:
    data:
      - sentences: ["qué voces (tienes [guardadas]|has guardado|hay)", "(dime|lista|enumera) (tus|las) voces"]
  VoiceDelete:
    data:
      - sentences: ["(borra|elimina|olvida) la voz [llamada] {text:voice}"]
