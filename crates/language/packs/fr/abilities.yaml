replies:
  all: "Je peux {{ able | listed }}.{% if own %} J'ai aussi tes propres outils : {{ (own + ([more ~ \" de plus\"] if more else [])) | listed }}.{% endif %}"
  can_house: "contrôler et surveiller ta maison"
  can_timers: "lancer des minuteurs"
  can_reminders: "programmer des réveils et des rappels"
  can_clock: "donner l'heure"
  can_sums: "faire des calculs, convertir des unités"
  can_memory: "retenir des informations"
  can_notes: "prendre des notes"
  can_weather: "donner la météo"
  can_search: "chercher sur le web"
  can_pages: "lire des pages web"
  can_agent: "confier des tâches à ton agent"
  can_chat: "répondre à des questions générales"
  off: "Je ne peux pas {{ say(what) }} : {{ reason }}"
  unbuilt: "Je ne peux pas {{ say(what) }} sans un outil prévu pour cela."
  do_that: "faire cela"
  house_act: "contrôler ta maison"
  house_ask: "surveiller ta maison"
  timers: "lancer de minuteur"
  notes: "utiliser tes notes"
  weather: "donner la météo"
  live: "faire cette recherche"
  clock: "donner l'heure"
  remember: "retenir d'informations"
  lists: "utiliser tes listes"
  media: "lire ni contrôler de médias"
  sum: "calculer cela"
  personal: "le savoir"
  calendar: "utiliser ton agenda"
  messages: "gérer les appels, les messages ou les e-mails"
  orders: "gérer les commandes, les réservations ou les paiements"
  reword: "Je ne peux pas le faire avec ces mots, mais tu peux dire « {{ example }} »."
  reword_or_expose: "Je ne peux pas le faire avec ces mots, ni pour un appareil que Home Assistant n'expose pas à Assist, mais tu peux dire « {{ example }} »."
  house_act_hint: '{{ say("abilities.reword_or_expose", example="allume la lampe du bureau") }}'
  house_ask_hint: '{{ say("abilities.reword_or_expose", example="la porte du garage est-elle fermée") }}'
  calendar_hint: '{{ say("abilities.reword", example="qu’est-ce que j’ai demain") }}'
  notes_hint: '{{ say("abilities.reword", example="prends une note") }}'
  weather_hint: '{{ say("abilities.reword", example="quel temps fera-t-il demain") }}'
  live_hint: '{{ say("abilities.reword", example="cherche les actualités sur internet") }}'
  clock_hint: '{{ say("abilities.reword", example="quelle heure est-il") }}'
  remember_hint: '{{ say("abilities.reword", example="retiens que ma pointure est le quarante") }}'
  timers_hint: "Je ne peux pas le faire avec ces mots, mais je peux régler un minuteur, un réveil ou un rappel pour le moment que tu indiques."
  lists_hint: "Je ne peux pas faire cela avec une liste, mais tu peux dire « ajoute du lait à la liste de courses »."
  media_hint: "Je ne peux pas faire cela avec un lecteur, mais je peux lancer un titre, mettre en pause, reprendre, passer au suivant et régler le volume."
  sum_hint: "Je ne peux pas calculer cela ; donne-moi un seul calcul ou une seule conversion."
  personal_hint: "Je ne le sais pas, mais tu peux me l'apprendre en commençant par « retiens que »."
  no_view: "Je ne peux rien voir tant qu'aucune caméra ni aucun écran n'est partagé."
  hello: "Bonjour."
  listening: "J'écoute tant qu'un micro est allumé. Si un mot d'activation est défini, je ne réponds qu'après ce mot."
  data: "Ce que tu dis va à l'ordinateur qui me fait tourner, et de là seulement aux services que son propriétaire a configurés."
  creator: "Je fonctionne avec Antiphon, un assistant vocal auto-hébergé."

intents:
  Abilities:
    data:
      - sentences: ["(que (sais|peux)-tu|qu'est-ce que tu (sais|peux)) faire", "tu (sais|peux) faire quoi"]
