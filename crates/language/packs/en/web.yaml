# Searching the web, and reading pages.

replies:
  not_set_up: "Web search is not set up."
  engines_silent: "The search failed, because some of its engines did not answer."
  searching: "Let me look that up."
  reading: "Let me read that."
  pages_off: "Reading web pages is switched off."
  pages_broken: "I can't read web pages."
  not_an_address: "That is not a web address."
  not_http: "I can read only http and https addresses."
  has_credentials: "I won't read an address with a user or password in it."
  private: "That address is private, so I won't read it."
  unreachable: "I can't reach {{ site }}."
  status: 'That page {{ "does not exist" if status in [404, 410] else "is not working" if status >= 500 else "would not let me read it" }}. It answered HTTP {{ status }}.'
  redirects: "That page redirects too many times."
  not_text: "That address is not a page of text."
  broke_off: "That page broke off."
  empty: "That page has no text that I can read."
  what: "What should I search for?"
  nothing: "I found nothing about that on the web."
  not_in_wikipedia: "I found nothing about that on Wikipedia."
  according_to: "According to {{ site }}: {{ words }}"
  from: "From {{ site }}: {{ words }}"
  # Each follows "Shall I".
  to_search: "search the web for “{{ words }}”"
  to_read: "read {{ address }}"

expansion_rules:
  web_online: "(online|on [the] (web|internet)|(on|in) wikipedia)"

# memory.yaml says how a block's `slots` limit its {text}.
intents:
  SearchWeb:
    data:
      - sentences:
          - "(search [on] (web|internet|online|wikipedia) [for]|what does wikipedia say about|(do|run) (web|internet) search (for|on)|web search for|search for|look up) {text} [<web_online>] [for me]"
          - "(find [me]|search) {text} <web_online>"
          - "search (web|internet|online)"
          - "do web search"
        slots: {not_first: [is, was, has, at, and, to, it, that, this]}
      - sentences: ["(look|search) {text} up [online]"]
        slots: {not_first: [is, was, has, at, and, to, it, that, this, what, who, how, where, i, you]}
      # It is also a company, and another assistant's name.
      - sentences: ["google {text} [<web_online>]"]
        slots:
          not_after: [ok google, okay google, hey google, hi google, hello google]
          not_first: [is, was, has, at, and, to, it, that, this, s, are, had, does, did, can, could,
            will, would, says, said, makes, made, owns, knows, bought, announced, please, i, tell,
            play, set, turn]
  ReadPage:
    data:
      - sentences: ["(read [me]|summarize|summarise) [[web] page [at]] {text}"]
