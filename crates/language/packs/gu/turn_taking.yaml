words:
  stops: [બસ, થોભો, ના]
  around_a_stop: [કૃપા કરીને, આભાર]
