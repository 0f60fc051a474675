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
  opened: "O que anotar aqui vai agora para a {{ 'nova ' if is_new }}nota {{ title }}, até a fechar ou a deixar por uma hora."
  active: "O que anota aqui vai para a nota {{ title }}."
  inactive: "Não há nenhuma nota aberta aqui, por isso tudo vai para a de hoje."
  closed: "Fechei a nota {{ title }}. Tudo volta a ir para a de hoje."
  ends: "{% include 'notes.note' %} é longa. Termina assim: {{ words }}"
  missing: "Não tem nenhuma nota {{ 'chamada ' ~ title if title else 'de hoje' }}."
  deleted: "Apaguei “{{ words }}” das suas notas."
  others: "{{ words }} Outras notas, {{ count }} no total: {{ titles | listed }}."
  not_read: "Não consegui ler essa nota."
  to_save: 'escrever “{{ words }}” {{ "na nota " ~ title if title else "nas suas notas" }}'
  to_open: "tomar notas na nota {{ title }}"
  to_close: "fechar a nota"
  to_delete: "apagar “{{ words }}” das suas notas"
  to_read: "ler {{ 'a nota ' ~ title if title else 'a sua nota' }}"
  to_search: "procurar “{{ words }}” nas suas notas"

words:
  idle: [nota, notas]
  today: [hoje, de hoje]
  not_in_titles: [ativa, atual, aberta, nova, sobre, em, e, que]

expansion_rules:
  notes_named: "[a] [minha|nossa] nota [de|do|da|dos|das|chamada] {text:title}"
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
      - sentences:
          - "(adicion(a|e|ar)|escrev(e|a|er)|guard(a|e|ar)|anot(a|e|ar)) {text} (à|na) <notes_named>"
  SearchNotes:
    data:
      - sentences:
          - "<notes_find> nas <notes_all> [por|sobre] <notes_topic>"
          - "<notes_find> [por] <notes_topic> nas <notes_all>"
          - "o que (dizem [as] <notes_all>|[as] <notes_all> dizem) sobre <notes_topic>"
          - "o que [é que] [eu] (anotei|apontei) sobre <notes_topic>"
          - "tenho (notas|alguma nota) sobre <notes_topic>"
  OpenNote:
    data:
      - sentences:
          - "(tom(a|e|ar)|escrev(e|a|er)|guard(a|e|ar)) [as] notas na <notes_named>"
          - "(mud(a|e|ar)|pass(a|e|ar)|volt(a|e)) para <notes_named>"
          - "(abre|abra|abrir|us(a|e|ar)) <notes_named>"
  CloseNote:
    data:
      - sentences:
          - "fech(a|e|ar) [a|esta] [minha] nota [ativa|atual]"
          - "fech(a|e|ar) <notes_named>"
          - "par(a|e) de tomar notas"
  WhichNote:
    data:
      - sentences:
          - "(que|qual) nota está (aberta|ativa)"
          - "qual é a nota (ativa|atual|aberta)"
          - "em que nota (estou|estamos)"
          - "para onde vão [as] [minhas] notas"
  ReadNote:
    data:
      - sentences:
          - "(lê|leia|ler) [me] ([a|as|esta] [minha|minhas] nota[s] [ativa|atual]|<notes_named>)"
          - "o que (diz|há na|tem na) ([a|esta] nota|<notes_named>)"
      - sentences:
          - "que notas tenho"
        slots: {all: true}
  DeleteNote:
    data:
      - sentences:
          - "apag(a|ue|ar) [a] [minha] última nota"
          - "apag(a|ue|ar) [a] [minha] nota sobre <notes_topic>"
