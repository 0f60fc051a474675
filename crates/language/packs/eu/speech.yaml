voice: eu_ES-maider-medium
ordinal_dots: true
