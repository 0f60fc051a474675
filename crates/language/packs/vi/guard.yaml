words:
  things: [đèn, cửa, rèm, quạt, điều hòa, máy lạnh]
  timers: [hẹn giờ, báo thức, nhắc tôi]
