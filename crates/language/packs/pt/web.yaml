replies:
  not_set_up: "A pesquisa na internet não está configurada."
  engines_silent: "A pesquisa falhou, porque alguns dos seus motores não responderam."
  searching: "Vou pesquisar."
  reading: "Vou ler."
  pages_off: "A leitura de páginas da web está desativada."
  pages_broken: "Não consigo ler páginas da web."
  not_an_address: "Isso não é um endereço da web."
  not_http: "Só consigo ler endereços http e https."
  has_credentials: "Não leio endereços que tenham um nome de acesso ou uma senha."
  private: "Esse endereço é privado, por isso não o vou ler."
  unreachable: "Não consigo abrir {{ site }}."
  status: 'Essa página {{ "não existe" if status in [404, 410] else "não funciona" if status >= 500 else "não permite a leitura" }}. A resposta foi HTTP {{ status }}.'
  redirects: "Essa página redireciona vezes demais."
  not_text: "Esse endereço não é uma página de texto."
  broke_off: "O carregamento dessa página foi interrompido."
  empty: "Essa página não tem texto que eu consiga ler."
  what: "O que devo pesquisar?"
  nothing: "Não encontrei nada sobre isso na internet."
  not_in_wikipedia: "Não encontrei nada sobre isso na Wikipédia."
  according_to: "Segundo {{ site }}: {{ words }}"
  from: "De {{ site }}: {{ words }}"
  to_search: "pesquisar “{{ words }}” na internet"
  to_read: "ler {{ address }}"

expansion_rules:
  web_online: "(online|na (internet|web|net|wikipédia)|no google)"
  web_find: "((pesquis|procur)(a|e|ar)|busca[r]|busque)"

intents:
  SearchWeb:
    data:
      - sentences:
          - "<web_find> <web_online> [[por|sobre] {text}]"
          - "<web_find> [por|sobre] {text} <web_online>"
          - "(faz|faça|fazer) uma (pesquisa|busca) <web_online> [[por|sobre] {text}]"
          - "pesquis(a|e|ar) (por|sobre) {text}"
  ReadPage:
    data:
      - sentences: ["(lê|leia|ler|resume|resuma|resumir) [me] [a página|o site] {text}"]
