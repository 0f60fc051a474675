replies:
  not_saved: "Ik kon die notitie niet opslaan."
  no_folder: "Ik kan geen notities vinden."
