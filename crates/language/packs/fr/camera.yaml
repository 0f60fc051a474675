replies:
  can: "regarder par une caméra"
  to_look: "regarder par {{ name if name else 'ta caméra' }}"
  looked: "J'ai regardé, mais je ne peux pas dire ce que j'ai vu."
  not_shared: "Je ne vois rien depuis cet appareil. Pour me montrer, active la caméra ou partage l'écran dans le cockpit."
  unknown: "Je n'ai pas de caméra de ce nom. Les caméras doivent être exposées à Assist dans Home Assistant."
  which: "Quelle caméra : {{ names | join(' ou ') }} ?"
  no_picture: "{{ name }} n'a pas donné d'image."
