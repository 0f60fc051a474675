words:
  joiners: ["എന്നിട്ട്", "പിന്നെ"]
