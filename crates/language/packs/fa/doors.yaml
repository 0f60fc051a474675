# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*بازکن"]
  entrances: ["درب", "در ورودی", "در حیاط", "در اصلی", "دروازه", "گاراژ", "پارکینگ"]
  guards: ["قفل", "دزدگیر"]
  appliances: ["چراغ", "لامپ", "پنکه"]
