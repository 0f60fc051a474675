# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*電気錠*", "*解錠*", "*開錠*"]
  entrances: ["*ドア*", "*扉*", "*玄関*", "*門*", "*ゲート*", "*ガレージ*", "*車庫*"]
  guards: ["*鍵*", "*錠*", "*ロック*", "*警報*"]
  appliances: ["*照明*", "*ライト*", "*電気*", "*灯*", "*ランプ*", "*換気扇*", "*チャイム*"]
  lookalikes: ["*ブロック*", "*クロック*", "*アウトドア*"]
