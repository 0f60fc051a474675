# English questions are read by code. de/sums.yaml shows what any other language gives.

replies:
  cannot: "I can't work that out."
  # It follows "Shall I".
  to_work_out: 'work out "{{ words }}"'
