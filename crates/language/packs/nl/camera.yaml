replies:
  can: "door een camera kijken"
  to_look: "door {{ name if name else 'je camera' }} kijken"
  looked: "Ik heb gekeken, maar kan niet zeggen wat ik zag."
  not_shared: "Ik zie niets vanaf dit apparaat. Zet in de cockpit de camera aan of deel het scherm."
  unknown: "Ik heb geen camera met die naam. Camera's moeten in Home Assistant beschikbaar zijn gesteld aan Assist."
  which: "Welke camera: {{ names | join(' of ') }}?"
  no_picture: "{{ name }} gaf geen beeld."
