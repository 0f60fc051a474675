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
