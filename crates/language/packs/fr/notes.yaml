replies:
  not_saved: "Je n'ai pas pu enregistrer cette note."
  no_folder: "Je ne trouve aucune note."
