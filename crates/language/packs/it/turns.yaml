words:
  joiners: ["e", "ed", "poi", "e anche"]
