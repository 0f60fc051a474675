voice: sl_SI-artur-medium
ordinal_dots: true
words:
  abbreviations: [dr, prof, g, ga, npr, oz, št, ul, sv]
