replies:
  not_set_up: "Zoeken op internet is niet ingesteld."
  engines_silent: "Het zoeken is mislukt, omdat sommige zoekmachines niet antwoordden."
  searching: "Ik zoek het even op."
  reading: "Ik lees het even."
  pages_off: "Het lezen van webpagina's staat uit."
  pages_broken: "Ik kan geen webpagina's lezen."
  not_an_address: "Dat is geen webadres."
  not_http: "Ik kan alleen adressen met http of https lezen."
  has_credentials: "Een adres met een gebruikersnaam of wachtwoord lees ik niet."
  private: "Dat adres is privé, dus ik lees het niet."
  unreachable: "Ik kan {{ site }} niet bereiken."
  status: 'Die pagina {{ "bestaat niet" if status in [404, 410] else "werkt niet" if status >= 500 else "laat zich niet lezen" }}. Het antwoord was HTTP {{ status }}.'
  redirects: "Die pagina verwijst te vaak door."
  not_text: "Dat adres is geen tekstpagina."
  broke_off: "Het laden van die pagina is afgebroken."
  empty: "Die pagina heeft geen tekst die ik kan lezen."
  what: "Waar moet ik naar zoeken?"
  nothing: "Daarover heb ik niets op internet gevonden."
  not_in_wikipedia: "Daarover heb ik niets gevonden op Wikipedia."
  according_to: "Volgens {{ site }}: {{ words }}"
  from: "Van {{ site }}: {{ words }}"
  to_search: "op internet naar ‘{{ words }}’ zoeken"
  to_read: "{{ address }} lezen"

expansion_rules:
  web_online: "(online|op ([het] internet|het web|google|wikipedia))"

intents:
  SearchWeb:
    data:
      - sentences:
          - "zoek <web_online> [[naar|op] {text}]"
          - "zoek [naar] {text} ([op] <web_online>|<web_online> op)"
          - "<web_online> (zoeken naar {text}|[naar] {text} [op]zoeken)"
          - "(googel|zoek op) {text}"
        slots: {not_first: [niet]}
  ReadPage:
    data:
      - sentences: ["lees [de (pagina|website)] {text} [voor]", "vat [de (pagina|website)] {text} samen"]
