voice: el_GR-rapunzelina-low
words:
  abbreviations: [κ, κα, δρ, π.χ, δηλ, αρ, οδ, τηλ]
