# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["განბლოკ*"]
  entrances: ["კარი", "კარის", "კარები", "ჭიშკ*", "ავტოფარეხ*", "გარაჟ*"]
  guards: ["საკეტ*"]
  appliances: ["შუქი", "ნათურა", "განათება"]
