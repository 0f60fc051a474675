words:
  things: [ışık-, ışığ-, lamba-, kapı-, pencere-, perde-, panjur-, termostat-, klima-]
  timers: [zamanlayıcı-, alarm-, hatırlat-]
