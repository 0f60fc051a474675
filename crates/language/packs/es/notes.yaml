replies:
  not_saved: "No he podido guardar esa nota."
  no_folder: "No encuentro ninguna nota."
