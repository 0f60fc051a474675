words:
  agreement: [ಹೌದು, ಸರಿ]
  "yes": [ಖಂಡಿತ]
  "no": [ಇಲ್ಲ, ಬೇಡ]
  courtesy: [ದಯವಿಟ್ಟು, ಧನ್ಯವಾದ]
  plain_no: [ಇಲ್ಲ]
