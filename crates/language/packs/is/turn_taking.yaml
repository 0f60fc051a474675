words:
  stops: [stopp, hættu, þögn, bíddu, nei]
  around_a_stop: [takk, takk fyrir]
