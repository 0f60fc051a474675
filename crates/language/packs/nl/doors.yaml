# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*opener", "ontgrendel*", "*deurzoemer"]
  entrances: ["*deur", "*deuren", "deur*", "*deurrelais", "*poort", "*poorten", "hek", "hekken", "tuinhek", "schuifhek", "toegangshek", "inrithek", "slagboom", "garage*"]
  guards: ["slot", "sloten", "*deurslot", "*poortslot", "alarmsysteem", "inbraakalarm", "beveiliging"]
  appliances: ["*licht", "*lichten", "garagelamp", "*deurlamp", "buitenlamp", "*lampen", "*verlichting", "*ventilator", "*verwarming", "kachel", "*deurbel", "wekker"]
  lookalikes: ["usb poort", "laadpoort", "netwerkpoort"]
  shades: ["*rolluik", "*rolluiken", "*gordijn", "*gordijnen", "*jaloezie", "*jaloezieën", "zonwering", "zonnescherm", "luifel"]
  windows: ["*raam", "ramen", "*dakramen", "venster"]
