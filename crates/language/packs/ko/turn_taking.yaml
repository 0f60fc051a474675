words:
  stops: [그만, 그만해, 멈춰, 스톱, 조용히 해, 잠깐, 아니]
  around_a_stop: [제발, 고마워, 감사합니다]
