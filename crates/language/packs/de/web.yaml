replies:
  not_set_up: "Die Websuche ist nicht eingerichtet."
  engines_silent: "Die Suche ist fehlgeschlagen, weil einige Suchmaschinen nicht geantwortet haben."
  searching: "Ich schaue mal nach."
  reading: "Ich lese das kurz."
  pages_off: "Das Lesen von Webseiten ist ausgeschaltet."
  pages_broken: "Ich kann keine Webseiten lesen."
  not_an_address: "Das ist keine Webadresse."
  not_http: "Ich kann nur Adressen mit http oder https lesen."
  has_credentials: "Adressen mit Benutzername oder Passwort lese ich nicht."
  private: "Diese Adresse ist privat, deshalb lese ich sie nicht."
  unreachable: "Ich kann {{ site }} nicht erreichen."
  status: 'Diese Seite {{ "gibt es nicht" if status in [404, 410] else "funktioniert nicht" if status >= 500 else "lässt sich nicht lesen" }}. Die Antwort war HTTP {{ status }}.'
  redirects: "Diese Seite leitet zu oft weiter."
  not_text: "Unter dieser Adresse steht keine Textseite."
  broke_off: "Das Laden der Seite ist abgebrochen."
  empty: "Diese Seite hat keinen Text, den ich lesen kann."
  what: "Wonach soll ich suchen?"
  nothing: "Dazu habe ich im Internet nichts gefunden."
  not_in_wikipedia: "Dazu habe ich in der Wikipedia nichts gefunden."
  according_to: "Laut {{ site }}: {{ words }}"
  from: "Von {{ site }}: {{ words }}"
  to_search: "im Internet nach „{{ words }}“ suchen"
  to_read: "{{ address }} lesen"

expansion_rules:
  web_online: "(online|im (internet|netz|web)|(in [der]|auf|bei) wikipedia)"

intents:
  SearchWeb:
    data:
      - sentences:
          - "(such[e]|recherchier[e]) <web_online> [[nach] {text}]"
          - "(such[e] [nach]|find[e]) {text} <web_online>"
          - "<web_online> [nach] {text} suchen"
          - "(schau[e]|guck[e]) <web_online> nach {text}"
          - "schlag[e] {text} <web_online> nach"
          - "(googel|google nach|websuche [nach]) {text}"
        slots: {not_first: [nicht]}
  ReadPage:
    data:
      - sentences:
          - "lies [mir] [die (seite|webseite)] {text} [vor]"
          - "fass[e] [mir] [die (seite|webseite)] {text} zusammen"
