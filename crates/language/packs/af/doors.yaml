# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*oopmaker", "ontsluit*"]
  entrances: ["*deur", "*deure", "hek", "hekke", "motorhuis*", "motorhek", "voorhek"]
  guards: ["slot", "deurslot"]
  appliances: ["*lig", "*ligte", "waaier"]
