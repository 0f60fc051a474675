replies:
  not_set_up: "La recherche web n'est pas configurée."
  engines_silent: "La recherche a échoué, car certains moteurs n'ont pas répondu."
  searching: "Je cherche."
  reading: "Je lis la page."
  pages_off: "La lecture de pages web est désactivée."
  pages_broken: "Je ne peux pas lire de pages web."
  not_an_address: "Ce n'est pas une adresse web."
  not_http: "Je ne peux lire que les adresses http et https."
  has_credentials: "Je ne lis pas une adresse qui contient un identifiant ou un mot de passe."
  private: "Cette adresse est privée, je ne la lirai donc pas."
  unreachable: "Je n'arrive pas à joindre {{ site }}."
  status: 'Cette page {{ "est introuvable" if status in [404, 410] else "ne fonctionne pas" if status >= 500 else "refuse la lecture" }}. Elle a répondu HTTP {{ status }}.'
  redirects: "Cette page redirige trop de fois."
  not_text: "Cette adresse n'est pas une page de texte."
  broke_off: "Le chargement de cette page s'est interrompu."
  empty: "Cette page n'a pas de texte que je puisse lire."
  what: "Que dois-je chercher ?"
  nothing: "Je n'ai rien trouvé à ce sujet sur le web."
  not_in_wikipedia: "Je n'ai rien trouvé à ce sujet sur Wikipédia."
  according_to: "D'après {{ site }} : {{ words }}"
  from: "Sur {{ site }} : {{ words }}"
  to_search: "chercher « {{ words }} » sur le web"
  to_read: "lire {{ address }}"

expansion_rules:
  web_online: "(en ligne|sur (internet|le web|le net|google|wikipédia))"

intents:
  SearchWeb:
    data:
      - sentences:
          - "[re]cherche[r|z] <web_online> [{text}]"
          - "([re]cherche[r|z]|trouve[r|z]) [moi] {text} <web_online>"
          - "(fais|faire|lance[r]) une recherche (<web_online>|web) [[sur|pour] {text}]"
          - "(fais|faire|lance[r]) une recherche sur {text}"
        slots: {not_first: [pas]}
  ReadPage:
    data:
      - sentences: ["(lis|lire|lisez|résume[r|z]) [moi] [la page [web]|le site] {text}"]
