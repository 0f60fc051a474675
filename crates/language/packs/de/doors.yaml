# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*öffner*", "*oeffner*", "*offner", "*türsummer*", "tursummer", "entriegel*", "aufschließen", "aufschliessen", "aufsperren", "entsperren", "unscharf", "entschärfen"]
  entrances: ["*tür*", "*tuer*", "tur", "haustur*", "wohnungstur", "eingangstur", "kellertur", "hintertur", "terrassentur", "gartentur", "balkontur", "nebentur", "tor", "tore", "garage*", "*garage", "hoftor*", "gartentor*", "einfahrtstor*", "einfahrttor*", "eingangstor*", "zufahrtstor*", "schiebetor*", "rolltor*", "drehtor*", "flügeltor*", "schwingtor*", "kipptor*", "sektionaltor*", "außentor*", "aussentor*", "haupttor*", "hallentor*", "scheunentor*", "carporttor*", "haustor*", "werkstor*", "torantrieb*", "torsteuerung*", "torrelais", "torimpuls", "tortaster", "tormotor", "*pforte*", "*schranke"]
  guards: ["*schloss", "*schlösser", "*schloß", "alarmanlage*", "*verriegelung"]
  appliances: ["*licht", "*lichter", "*lampe", "*lampen", "*leuchte", "*leuchten", "*beleuchtung", "*strahler", "*lüfter", "*heizung", "*klingel", "*gong", "wecker"]
  lookalikes: ["türkis*", "natürlich*", "*lektüre"]
  shades: ["*rollo", "*rollos", "*rollladen", "*rollläden", "*rolladen", "*rolläden", "*jalousie", "*jalousien", "*raffstore", "*markise", "*vorhang", "*vorhänge", "*gardine", "*gardinen", "plissee"]
  windows: ["*fenster"]
