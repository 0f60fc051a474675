replies:
  hello: "வணக்கம்."
