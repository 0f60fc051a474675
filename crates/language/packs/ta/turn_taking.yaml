words:
  stops: [நிறுத்து, போதும், இல்லை]
  around_a_stop: [தயவுசெய்து, நன்றி]
