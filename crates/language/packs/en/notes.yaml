# Taking notes, and searching them.

replies:
  not_saved: "I couldn't save that note."
  no_folder: "I can't find any notes."
