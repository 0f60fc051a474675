replies:
  not_saved: "Não consegui guardar essa nota."
  no_folder: "Não encontro nenhuma nota."
