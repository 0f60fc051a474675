replies:
  time: '{% if hour in [0, 12] %}É {{ "meio-dia" if hour else "meia-noite" }}{{ " e " ~ minute if minute }}{% else %}{{ "É" if hour == 1 else "São" }} {% include "times.clock" %}{% endif %}.'
  date: 'Hoje é {% include "times.full_date" %}.'
  check_the_time: "ver as horas"
  check_the_date: "ver a data"

words:
  elsewhere: [em, "no", na, até, amanhã, ontem, próximo, passado, fuso]
  date: [data, dia, semana, mês, ano, hoje]
  time: [hora, horas]

intents:
  HassGetCurrentTime:
    data:
      - sentences:
          - "[diz-me|me diz|me diga|[me] dizer[-me]|sabe[s]] que horas são"
          - "(diz-me|me diz|me diga|[me] dizer[-me]|tens|tem) [a[s]] hora[s]"
  HassGetCurrentDate:
    data:
      - sentences:
          - "(que (dia [da semana]|data|mês|ano) é [hoje]|hoje é que dia)"
          - "(em que (dia|mês|ano)|a quantos) estamos [hoje]"
          - "(qual [é]|diz-me|me diz|me diga) a data [de hoje]"
