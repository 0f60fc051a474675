words:
  stops: [ನಿಲ್ಲಿಸು, ಸಾಕು, ಇಲ್ಲ]
  around_a_stop: [ದಯವಿಟ್ಟು, ಧನ್ಯವಾದ]
