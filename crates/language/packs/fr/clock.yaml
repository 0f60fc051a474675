replies:
  time: 'Il est {% include "times.clock" %}.'
  date: 'Nous sommes le {% include "times.full_date" %}.'
  other_date: '{{ "C’était le" if days < 0 else "C’est le" }} {% include "times.full_date" %}{% if days > 1 %}, {{ say("times.within", units=units) }}{% elif days < -1 %}, {{ say("times.ago", units=units) }}{% endif %}.'
  check_the_time: "regarder l’heure"
  check_the_date: "regarder la date"

words:
  elsewhere: [à, au, aux, en, dans, jusqu, demain, hier, prochain, dernier, fuseau]
  date: [date, jour, week-end, mois, année, aujourd'hui, combien]
  time: [heure]

intents:
  HassGetCurrentTime:
    data:
      - sentences:
          - "[dis-moi|me dire|tu sais] quelle heure (est-il|il est)"
          - "il est quelle heure"
          - "(donne-moi|dis-moi|me (donner|dire)|tu as|as-tu) l'heure"
  HassGetCurrentDate:
    data:
      - sentences:
          - "(quel jour|quelle date|le combien|en quelle année|quel mois) (sommes-nous|est-on|on est) [aujourd'hui]"
          - "(on est|nous sommes|c'est) (quel jour|le combien|quelle date|en quelle année) [aujourd'hui]"
          - "(quelle est|c'est quoi|donne-moi|dis-moi|me (donner|dire)) la date [du jour|[d']aujourd'hui]"
  AskDate:
    data:
      - sentences:
          - "(quel jour|quelle date|le combien) (sommes-nous|serons-nous|sera-t-on|est|sera|était|tombe) [le] {day}"
          - "(on (est|sera|était) (quel jour|le combien)|quelle (est|sera|était) la date [de|d']) {day}"
          - "combien de jours [reste-t-il] (avant [le]|jusqu'(à|au)) {day}"
  AskDateAndTime:
    data:
      - sentences: ["[donne-moi|dis-moi] (la date et l'heure|l'heure et la date)"]
