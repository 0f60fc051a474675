words:
  stops: [dur, sus, yeter, bekle, sessiz ol, hayır]
  around_a_stop: [lütfen, teşekkürler, teşekkür ederim, sağ ol]
