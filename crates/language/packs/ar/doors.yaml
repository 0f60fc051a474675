# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["فتح القفل"]
  entrances: ["باب", "الباب", "أبواب", "الأبواب", "بوابة", "البوابة", "*كراج", "*جراج", "*مرآب"]
  guards: ["قفل", "القفل", "*إنذار"]
  appliances: ["*ضوء", "*مصباح", "*إضاءة", "*إنارة", "*مروحة", "*جرس"]
