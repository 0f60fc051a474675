voice: zh_CN-huayan-medium
espeak: cmn
regions:
  zh-HK: { espeak: yue }
