replies:
  not_saved: "Não consegui guardar essa nota."
  no_folder: "Não encontro nenhuma nota."
  what: "O que devo anotar?"
  added_today: "Adicionei isso à nota de hoje."
  added: "Adicionei isso à nota {{ title }}."
  broke_off: "A pesquisa nas suas notas foi interrompida."
  nothing: "Não encontrei nada sobre isso nas suas notas."
  partly: "Só tive tempo de ver algumas."
  note: 'A sua nota {{ "de " ~ day ~ " de " ~ say("times.month", month=month) if day else title }}'
  says: '{% include "notes.note" %} diz: {{ words }}'
  empty: '{% include "notes.note" %} está vazia.'
  to_save: 'escrever “{{ words }}” na nota {{ title or "de hoje" }}'
  to_search: "procurar “{{ words }}” nas suas notas"

words:
  idle: [nota, notas]

expansion_rules:
  notes_all: "[minhas|nossas] (notas|anotações)"
  notes_new: "(tom(a|e|ar)|cri(a|e|ar)|faz|faça|guard(a|e|ar)) [uma] [nova] (nota|anotação)"
  notes_find: "(procur|pesquis)(a|e|ar)"
  notes_topic: "[o|a|os|as] {text}"

intents:
  SaveNote:
    data:
      - sentences:
          - "(<notes_new>|nova nota) [[de|[de] que|a dizer|dizendo] {text}]"
          - "<notes_new> (chamada|com o título) {text:title} (a dizer|dizendo) {text}"
          - "(anot|apont)(a|e|ar) [aí] (que|isto) {text}"
          - "(adicion(a|e|ar)|escrev(e|a|er)|guard(a|e|ar)|anot(a|e|ar)) {text} (às|nas) <notes_all>"
  SearchNotes:
    data:
      - sentences:
          - "<notes_find> nas <notes_all> [por|sobre] <notes_topic>"
          - "<notes_find> [por] <notes_topic> nas <notes_all>"
          - "o que (dizem [as] <notes_all>|[as] <notes_all> dizem) sobre <notes_topic>"
          - "o que [é que] [eu] (anotei|apontei) sobre <notes_topic>"
          - "tenho (notas|alguma nota) sobre <notes_topic>"
