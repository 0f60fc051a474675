# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["obreportes", "desbloque*"]
  entrances: ["porta", "portes", "portal", "portó", "reixa", "tanca", "garatge"]
  guards: ["pany", "panys", "forrellat", "alarma"]
  appliances: ["llum", "llums", "làmpada", "ventilador", "timbre"]
