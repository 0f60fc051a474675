replies:
  not_saved: "Ich konnte die Notiz nicht speichern."
  no_folder: "Ich finde keine Notizen."
