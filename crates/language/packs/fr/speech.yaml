voice: fr_FR-siwis-medium
words:
  abbreviations: [MM, Mme, Mmes, Mlle, Mlles, Dr, Pr, Me, Mgr, St, Ste, av, bd, env, cf, ex, p, pp,
    vol, chap, tél, apr, réf]
