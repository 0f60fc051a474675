words:
  stops: [ਰੁਕੋ, ਬੱਸ, ਨਹੀਂ]
  around_a_stop: [ਕਿਰਪਾ ਕਰਕੇ, ਧੰਨਵਾਦ]
