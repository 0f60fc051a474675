# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["abridor", "destranc*", "destrav*", "desarm*", "porteiro"]
  entrances: ["porta", "portas", "portão", "portao", "portões", "portoes", "cancela", "garagem"]
  guards: ["fechadura", "fechaduras", "tranca", "trinco", "alarme", "segurança", "seguranca"]
  appliances: ["luz", "luzes", "lâmpada", "lâmpadas", "lampada", "candeeiro", "luminária", "iluminação", "refletor", "ventilador", "ventoinha", "aquecedor", "campainha", "despertador"]
  lookalikes: ["porta usb", "porta retrato*"]
  shades: ["persiana", "persianas", "cortina", "cortinas", "estore", "estores", "toldo", "toldos"]
  windows: ["janela", "janelas", "claraboia"]
