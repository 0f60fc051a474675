# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["ان لاک"]
  entrances: ["درواز*", "گیٹ", "گیراج"]
  guards: ["تالا", "تالے"]
  appliances: ["بتی", "لائٹ", "پنکھا"]
