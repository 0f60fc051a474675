# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["abrepuertas", "abridor", "portero", "desbloque*", "desarm*"]
  entrances: ["puerta", "puertas", "portón", "porton", "portones", "portal", "cancela", "verja", "reja", "barrera", "garaje", "cochera"]
  guards: ["cerradura", "cerraduras", "cerrojo", "pestillo", "alarma", "seguridad"]
  appliances: ["luz", "luces", "lámpara", "lámparas", "lampara", "foco", "focos", "iluminación", "ventilador", "calefacción", "calefactor", "timbre", "despertador"]
  shades: ["persiana", "persianas", "cortina", "cortinas", "toldo", "toldos", "estor", "estores"]
  windows: ["ventana", "ventanas", "claraboya"]
