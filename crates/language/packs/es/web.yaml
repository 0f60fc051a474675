replies:
  not_set_up: "La búsqueda web no está configurada."
  engines_silent: "La búsqueda ha fallado porque algunos buscadores no han respondido."
  searching: "Voy a buscarlo."
  reading: "Voy a leerla."
  pages_off: "La lectura de páginas web está desactivada."
  pages_broken: "No puedo leer páginas web."
  not_an_address: "Eso no es una dirección web."
  not_http: "Solo puedo leer direcciones http y https."
  has_credentials: "No leo direcciones que lleven un usuario o una contraseña."
  private: "Esa dirección es privada, así que no la voy a leer."
  unreachable: "No puedo conectar con {{ site }}."
  status: 'Esa página {{ "no existe" if status in [404, 410] else "no funciona" if status >= 500 else "no me deja leerla" }}. Ha respondido HTTP {{ status }}.'
  redirects: "Esa página redirige demasiadas veces."
  not_text: "Esa dirección no es una página de texto."
  broke_off: "La carga de esa página se ha cortado."
  empty: "Esa página no tiene texto que yo pueda leer."
  what: "¿Qué quieres que busque?"
  nothing: "No he encontrado nada sobre eso en internet."
  not_in_wikipedia: "No he encontrado nada sobre eso en Wikipedia."
  according_to: "Según {{ site }}: {{ words }}"
  from: "De {{ site }}: {{ words }}"
  to_search: "buscar «{{ words }}» en internet"
  to_read: "leer {{ address }}"

expansion_rules:
  web_online: "(online|en (internet|la web|la red|línea|google|[la] wikipedia))"

intents:
  SearchWeb:
    data:
      - sentences:
          - "(busca[r|me]|consulta[r]) <web_online> [[sobre] {text}]"
          - "(busca[r|me]|consulta[r]) {text} <web_online>"
          - "(haz|hacer) una búsqueda (<web_online>|web) [[de|sobre] {text}]"
          - "(googlea|busca información sobre) {text}"
  ReadPage:
    data:
      - sentences: ["(lee[r|me]|resume[me]|resumir) [la página [web]|la web] {text}"]
