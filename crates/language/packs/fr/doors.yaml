# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["gâche", "gache", "ouvre porte", "ouvre portail", "déverrouill*", "deverrouill*", "désarm*", "desarm*"]
  entrances: ["porte", "portes", "portail", "portails", "portillon", "barrière", "barriere", "grille", "garage"]
  guards: ["serrure", "serrures", "verrou", "verrous", "alarme", "sécurité", "securite"]
  appliances: ["lumière", "lumières", "lumiere", "lampe", "lampes", "éclairage", "eclairage", "applique", "projecteur", "ventilateur", "chauffage", "radiateur", "sonnette", "réveil"]
  lookalikes: ["grille pain", "porte serviette*", "*codeur", "répondeur", "repondeur", "profondeur", "odeur", "fraîcheur", "onduleur", "vendeur", "soudeur", "splendeur", "grandeur"]
  shades: ["volet", "volets", "stores", "store banne", "rideau", "rideaux", "persienne", "persiennes", "auvent"]
  windows: ["fenêtre", "fenêtres", "fenetre", "velux"]
