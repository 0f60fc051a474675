words:
  stops: [berhenti, diam, cukup, tunggu, tidak]
  around_a_stop: [tolong, silakan, terima kasih, makasih]
