replies:
  hello: "ਸਤ ਸ੍ਰੀ ਅਕਾਲ।"
