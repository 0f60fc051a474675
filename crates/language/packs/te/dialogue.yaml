words:
  agreement: [అవును, సరే]
  "yes": [తప్పకుండా]
  "no": [కాదు, వద్దు, లేదు]
  courtesy: [దయచేసి, ధన్యవాదాలు]
  plain_no: [కాదు]
