version: v2
modules:
  - path: proto
breaking:
  # The strictest set: names count too, since replacements compile against them.
  use: [FILE]
