words:
  abbreviations: [Bpk, Dr, Prof, Jl, "No", Sdr]
