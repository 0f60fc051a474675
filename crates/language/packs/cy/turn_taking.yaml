words:
  stops: [stopia, aros, digon, na]
  around_a_stop: [os gwelwch yn dda, plis, diolch]
