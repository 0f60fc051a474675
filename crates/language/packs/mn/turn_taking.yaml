words:
  stops: [зогс, боль, хүлээ, үгүй]
  around_a_stop: [баярлалаа]
