# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*잠금 해제*", "*문열기*"]
  entrances: ["문", "*현관*", "*대문*", "*정문*", "*후문*", "*출입문*", "*뒷문*", "*앞문*", "*도어*", "*게이트", "*차고*"]
  guards: ["*잠금*", "*자물쇠*", "*경보*"]
  appliances: ["*조명*", "*전등*", "*현관등*", "*램프*", "*라이트*", "*초인종*"]
  lookalikes: ["*아웃도어*"]
