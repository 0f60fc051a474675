replies:
  can: "mirar por una cámara"
  to_look: "mirar por {{ name if name else 'tu cámara' }}"
  looked: "He mirado, pero no puedo decir qué he visto."
  not_shared: "No veo nada desde este dispositivo. Para enseñármelo, enciende la cámara o comparte la pantalla en el cockpit."
  unknown: "No tengo ninguna cámara con ese nombre. Las cámaras deben estar expuestas a Assist en Home Assistant."
  which: "¿Qué cámara: {{ names | join(' o ') }}?"
  no_picture: "{{ name }} no ha dado ninguna imagen."
