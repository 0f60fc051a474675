replies:
  forbidden: "Está bem, não mudei nada."
  hedged: "Não entendi tudo, por isso não fiz nada. Não consigo esperar por uma condição nem repetir uma ação."
  missed: "Não entendi “{{ words }}”, por isso deixei de fora."

words:
  joiners: ["e", "e depois", "e também", "em seguida", "a seguir", "e então", "depois disso"]
  conditions: ["se", "quando", "assim que", "enquanto", "até", "antes", "depois", "a menos que", "caso", "sempre que", "cada", "todos os dias", "todas as noites", "mais tarde", "ao anoitecer", "ao amanhecer", "ao pôr do sol"]
  limits: ["exceto", "excepto", "menos", "mas", "só", "apenas", "ou", "disse", "diz", "pediu"]
  taking_back: ["não", "espera", "espere", "desculpa", "aliás", "quer dizer", "quero dizer", "ou melhor", "melhor não", "deixa", "deixa estar", "deixa pra lá", "esquece", "brincadeira"]
  waiting: ["espera", "espere"]
  forbidding: ["não", "nunca", "não quero que", "não precisa", "não precisa de", "não é preciso", "melhor não"]
  negating: []
  reasons: ["estou", "estamos", "vou", "tenho frio", "tenho calor", "está frio", "está calor", "está escuro", "porque"]
  thanks: ["obrigado", "obrigada", "muito obrigado", "muito obrigada", "ótimo", "perfeito"]
  courtesies: ["não", "por favor", "se faz favor", "se puder", "se puderes", "se possível", "bom dia", "primeiro"]
  determiners: ["o", "a", "os", "as", "tudo", "todos", "todas", "meu", "minha"]

# A verb after a negation, and the same verb in an order.
affirmed: {ligues: liga, desligues: desliga, acendas: acende, apagues: apaga, abras: abre, feches: fecha, tranques: tranca, destranques: destranca, ponhas: põe, aumentes: aumenta, baixes: baixa, pares: para, pauses: pausa, canceles: cancela, toques: toca, mudes: muda, adiciones: adiciona}
