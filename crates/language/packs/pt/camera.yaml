replies:
  can: "ver por uma câmara"
  to_look: "ver por {{ name if name else 'esta câmara' }}"
  looked: "Dei uma olhada, mas não consigo dizer o que vi."
  not_shared: "Não vejo nada a partir deste dispositivo. Para me mostrar, ligue a câmara ou partilhe o ecrã no cockpit."
  unknown: "Não tenho nenhuma câmara com esse nome. As câmaras têm de estar expostas ao Assist no Home Assistant."
  which: "Qual câmara: {{ names | join(' ou ') }}?"
  no_picture: "{{ name }} não deu nenhuma imagem."
