ordinal_dots: true
words:
  abbreviations: [Dr, Prof, Hr, Mme, Nr, bzw, ca]
  before_ordinals: [de, den, der, dem, am, um, vum, zum]
  after_ordinals: [Januar, Februar, Mäerz, Abrëll, Mee, Juni, Juli, August, September, Oktober,
    November, Dezember]
