words:
  stops: [ఆపు, చాలు, కాదు]
  around_a_stop: [దయచేసి, ధన్యవాదాలు]
