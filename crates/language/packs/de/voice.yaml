replies:
  volume_set: "Meine Lautstärke ist jetzt {{ level }} von {{ most }}."
  volume_is: "Meine Lautstärke ist {{ level }} von {{ most }}."
  loudest: "Lauter kann ich nicht."
  quietest: "Leiser kann ich nicht."
  no_such_level: "Meine Lautstärke geht von 1 bis {{ most }}."
  how_loud: "Lauter, leiser, oder auf welche Stufe?"
  muted: "Ich bin für {{ length }} still, oder bis du „Ton an“ sagst. Wecker klingeln weiterhin."
  unmuted: "Mein Ton ist an, auf {{ level }} von {{ most }}."
  only_text: "Dieses Gerät bekommt von mir gerade nur Text, du hörst also keinen Unterschied."
  too_many_devices: "Ich kann mir den Klang von höchstens {{ most }} Geräten merken."
  how: "Wie soll ich klingen? Ich kann tiefer, höher, langsamer oder schneller sprechen."
  changed: "Meine Stimme ist jetzt {{ changes | listed }}."
  imitated: "Wirklich so klingen kann ich nicht, aber meine Stimme ist jetzt {{ changes | listed }}."
  deeper: "tiefer"
  higher: "höher"
  slower: "langsamer"
  faster: "schneller"
  male: "männlich"
  female: "weiblich"
  british: "britisch"
  american: "amerikanisch"
  another: "eine andere"
  no_likeness: "So kann ich nicht klingen, und ich habe keine Stimme mit diesem Namen gespeichert. Ich kann tiefer, höher, langsamer oder schneller sprechen."
  no_speaker: "So einen Sprecher habe ich nicht."
  no_pace: "Diese Stimme kann ihr Tempo nicht ändern."
  no_further: "Weiter geht meine Stimme in diese Richtung nicht."
  styled: "Ich habe meinem Sprachdienst diese Beschreibung gegeben: {{ description }}. Das macht er daraus."
  designed: "Diese Stimme hat mein Sprachdienst entworfen für: {{ description }}."
  provider_failed: "Mein Sprachdienst konnte das nicht, meine Stimme bleibt also gleich."
  usual: "Das ist meine normale Stimme."
  in_use: "Das ist die Stimme {{ name }}."
  which_name: "Wie soll ich sie nennen?"
  kept: "Ich habe diese Stimme als {{ name }} gespeichert."
  nothing_to_keep: "Das ist meine normale Stimme, die bleibt immer da. Ändere sie zuerst, dann kann ich die neue speichern."
  too_many_kept: "Ich kann höchstens {{ most }} Stimmen speichern. Lösche zuerst eine."
  deleted: "Ich habe die Stimme {{ name }} gelöscht."
  not_kept: "Ich habe keine Stimme namens {{ name }} gespeichert."
  none_kept: "Ich habe keine Stimmen gespeichert. Sag „sprich tiefer“ und dann „speichere diese Stimme“."
  all_kept: "{% if is_partial %}Ich habe {{ count }} Stimmen gespeichert. Die neuesten sind{% else %}Gespeichert habe ich{% endif %} {{ names | listed }}."
  to_turn: "meine Lautstärke ändern"
  to_mute: "mich stummschalten"
  to_change: "meine Stimme ändern"
  to_design: "meinen Sprachdienst eine Stimme für „{{ description }}“ entwerfen lassen, was Geld kosten kann"
  to_keep: "diese Stimme als {{ name }} speichern"
  to_replace: "die Stimme namens {{ name }} ersetzen"
  to_delete: "die Stimme {{ name }} löschen"
  to_list: "meine Stimmen aufzählen"

words:
  calling: [bist du da, bist du stumm, hörst du mich, antworte, sag was, sag etwas, hallo, hilfe]
  usual: [normal-, gewohnt-, üblich-, ursprünglich-, eigene-, alte$, alten$, standard, wieder, deine, deiner, die]
  figurative: [innere-, mit mir$]
  naming: [nenn sie, nenne sie, als]

volume:
  volume: lautstärke | ton
  volume own: deine (lautstärke|stimme) | deinen ton
  own: dich | du | sprich | rede | sprechen | reden | sei
  own louder: ich (höre|hör|verstehe) dich (nicht|kaum|schlecht) | du bist [viel] zu leise | du (sprichst|redest) zu leise
  own quieter: du bist [viel] zu laut | du (sprichst|redest) zu laut | schrei nicht [so]
  louder: lauter
  quieter: leiser | nicht so laut
  up: hoch | höher | rauf | erhöhe | erhöhen | auf drehen
  down: runter | niedriger | verringere | verringern | reduziere | reduzieren | senke
  more: noch mehr | mehr | weiter
  mute: stumm | stummschalten | lautlos
  hush own: sei (still|ruhig)
  unmute: ton [wieder] (an|ein) | stummschaltung (aufheben|aus|beenden) | nicht mehr stumm
  unmute own: du (darfst|kannst) wieder (sprechen|reden)
  "off": aus
  most: maximal | maximale | maximum | volle
  least: minimal | minimale | minimum
  usual: normal | normale
  fully: ganz
  lot: viel | deutlich
  percent: prozent
  to: auf
  it: es
  turn: dreh | drehe
  adjust: ändere | ändern
  speaker: lautsprecher
  asks: was ist | wie ist | wie hoch ist
  asks volume own: wie laut bist du
  filler: mach | mache | machen | stell | stelle | stellen | setz | setze | schalt | schalte | schalten | die | den | das | um | stufe | stufen | etwas | [ein] bisschen | ein wenig | noch | wieder

traits:
  deeper: tief[e|en|er|ere|eren|erer]
  higher: hoch | hohe[n|r] | höher[e|en|er] | piepsig[e|en|er]
  slower: langsam[e|en|er|ere|eren|erer] | nicht so schnell | zu schnell
  faster: schnell[e|en|er|ere|eren|erer] | nicht so langsam | zu langsam
  male: mann | männlich[e|en|er] | männer | männerstimme
  female: frau | weiblich[e|en|er] | frauen | frauenstimme
  another: andere[n|r] | neue[n|r]
  little: etwas | [ein] bisschen | ein wenig
  lot: viel | sehr | ganz
  filler: ein | eine | einer | stimme | noch | mit | aber
  character deeper slower: (mürrisch|grummelig|brummig|alt|weise|müde|traurig|ernst|gruselig|böse)[e|en|er|r|n] | pirat | seemann | kapitän | zauberer | opa | erzähler | weihnachtsmann
  character deeper slower lot: riese | monster | drache | bär | troll
  character deeper: (rau|dunkl|warm)[e|en|er] | roboter
  character slower: (ruhig|sanft|entspannt)[e|en|er|ere] | oma | gespenst
  character higher faster: (fröhlich|aufgeregt|lustig|jung|munter)[e|en|er]
  character higher faster lot: maus | eichhörnchen | fee | zwerg
  character higher lot: kind | baby | hexe

intents:
  VoiceChange:
    data:
      - sentences:
          - "(sprich|rede|kling|klinge) wie {text:voice}"
          - "wie {text:voice} (sprechen|reden|klingen)"
          - "(benutze|benutz|verwende|nimm) [wieder] [eine|die|deine] {text:voice} stimme"
          - "(benutze|benutz|verwende|nimm) die stimme [von|namens] {text:voice}"
          - "(sprich|rede) [wieder] mit [einer|der|deiner] {text:voice} stimme"
          - "(wechsle|wechsel) (zur stimme {text:voice}|zur {text:voice} stimme)"
          - "mach deine stimme {text:voice}"
          - "(ändere|wechsle) deine stimme"
      - sentences: ["(sprich|rede) {text:voice}", "{text:voice} (sprechen|reden)", "du (sprichst|redest) {text:voice}"]
        slots: {only_traits: true}
  VoiceUsual:
    data:
      - sentences:
          - "[geh|wechsle|wechsel] zurück zu deiner (normalen|alten|eigenen) stimme"
          - "(setz|setze) deine stimme zurück"
          - "hör auf so zu (sprechen|reden)"
  VoiceKeep:
    data:
      - sentences:
          - "(speichere|speicher|behalte|behalt|merk dir) (diese|die) stimme [[und] (als|unter|nenn sie|nenne sie) {text:voice}]"
          - "(nenn|nenne) diese stimme {text:voice}"
  VoiceList:
    data:
      - sentences: ["welche stimmen (hast du [gespeichert]|gibt es|sind gespeichert|kannst du)", "(nenne|zeig) [mir] deine stimmen"]
  VoiceDelete:
    data:
      - sentences: ["(lösche|lösch|vergiss|entferne) die (stimme [namens] {text:voice}|{text:voice} stimme)"]
