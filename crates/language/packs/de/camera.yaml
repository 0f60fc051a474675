replies:
  can: "durch eine Kamera schauen"
  to_look: "durch {{ name if name else 'deine Kamera' }} schauen"
  looked: "Ich habe nachgesehen, kann aber nicht sagen, was zu sehen war."
  not_shared: "Von diesem Gerät sehe ich nichts. Schalte im Cockpit die Kamera ein oder teile den Bildschirm."
  unknown: "Ich habe keine Kamera mit diesem Namen. Kameras müssen in Home Assistant für Assist freigegeben sein."
  which: "Welche Kamera: {{ names | join(' oder ') }}?"
  no_picture: "{{ name }} hat kein Bild geliefert."
