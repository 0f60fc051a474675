words:
  stops: [നിർത്തൂ, മതി, ഇല്ല]
  around_a_stop: [ദയവായി, നന്ദി]
