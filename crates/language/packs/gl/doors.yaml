# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["desbloque*"]
  entrances: ["porta", "portas", "portal", "portón", "cancela", "garaxe"]
  guards: ["pechadura", "alarma"]
  appliances: ["luz", "luces", "lámpada"]
