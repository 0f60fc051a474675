voice: bg_BG-dimitar-medium
words:
  abbreviations: [ул, бул, проф, св, напр, бр]
