# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*avaaja"]
  entrances: ["ovi", "oven avaus", "ovet", "*etuovi", "*takaovi", "*ulko ovi", "*nosto ovi", "*liukuovi", "*sivuovi", "*pääovi", "*portti", "*portin", "autotalli*"]
  guards: ["*lukko", "*lukon", "*lukitus", "murtohälytin"]
  appliances: ["*valo", "*valot", "*valaisin", "*valaistus", "*lamppu", "ovikello"]
