# English questions are read by code. de/sums.yaml shows what any other language gives.

replies:
  which_sum: "What shall I work out?"
  which_word: "Which word?"
  which_place: "For which place?"
  cannot: "I can't work that out."
  # It follows "Shall I".
  to_work_out: 'work out "{{ words }}"'
