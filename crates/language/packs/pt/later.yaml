replies:
  will: "Vou {{ action }} {{ when }}."
  starting: "{{ action }} {{ when }}"
  lasting: "{{ action }} durante {{ length }}"
  at: "{% if date %}em {{ date }}, {% endif %}às {{ clock }}"
  what_time: "A que horas?"
  passed: "Essa hora já passou, por isso não fiz nada."
  no_time: "Não entendi essa hora, por isso não fiz nada."
  too_far: "Posso esperar no máximo {{ days }} dias."
  too_many: "Já há {{ most }} comandos agendados. É preciso cancelar um primeiro."
  too_risky: "Isso, ou desfazê-lo, precisa de aprovação na hora, por isso não posso agendar. Não fiz nada."
  cannot_undo: "Não conseguiria desfazer isso depois, por isso não fiz nada."
  only_the_house: "Só posso adiar comandos para a casa, por isso não fiz nada."
  unstored: "Agora não consigo cuidar dos comandos agendados. Verifique o disco."
  failed: "Eu ia {{ action }}, mas não consegui. {{ cause }}"
  too_late: "O Home Assistant ou eu estávamos fora do ar nessa hora, e agora é tarde demais."
  riskier: "Agora isso precisa de permissão."
  unknown: "Houve uma interrupção quando eu ia {{ action }}. Verifique se foi feito."
  nothing_waits: "Não há comandos agendados."
  in_all: "Há {{ count }} comandos agendados no total."
  say_which: "Há vários. Diga “cancela o comando agendado para” e um nome, ou “cancela todos os comandos agendados”."
  none_fits: "Não há nenhum comando assim agendado."
  under_way: "É tarde demais para cancelar."
  cancelled: "Não vou {{ action }}."
  cancelled_many: "Cancelei {{ count }} comandos."
  listing: "listar os comandos agendados"
  cancelling: "cancelar o comando agendado{% if about %} para {{ about }}{% endif %}"

words:
  keeping: []
  then: ["e depois", "e em seguida", "em seguida"]
  now: ["agora", "já"]
  repeating: ["cada", "todo", "toda", "todos", "todas", "todos os", "todas as"]
  taking_back: ["cancela", "cancele", "cancelar", "cancela isso", "esquece", "esqueça", "deixa estar", "deixa pra lá", "melhor não"]

lists:
  later_for:
    values:
      - {in: "[durante|por] [uns|umas] {length}", out: true}
  later_after:
    values:
      - {in: "{length} (depois|mais tarde)", out: true}
  later_wait:
    values:
      - {in: "(espera|espere) {length} [e] [depois]", out: true}
  later_answer:
    values:
      - {in: "[à[s]|ao|pela[s]] {clock} [{part}]", out: true}

expansion_rules:
  later_kind: "(agendad|programad)(o|a)[s]"
  later_cancel: "(cancel|apag|remov)(a|e|ar|er)"

intents:
  HomeWaiting:
    data:
      - sentences:
          - "(o que está|há algo|tem algo) (agendado|programado)"
          - "(que|quais) (comandos|ações) estão <later_kind>"
          - "(quais são (os|as)|há) (comandos|ações) <later_kind>"
  HomeCancel:
    data:
      - sentences:
          - "<later_cancel> (o comando|a ação) <later_kind> [(para|de|do|da) {text:about}]"
      - sentences:
          - "<later_cancel> ([todos] os comandos|[todas] as ações) <later_kind>"
        slots: {all: true}
