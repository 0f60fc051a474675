words:
  stops: [beidz, pietiek, klusu, pagaidi, nē]
  around_a_stop: [lūdzu, paldies]
