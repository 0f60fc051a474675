replies:
  forbidden: "D'accord, je n'ai rien changé."
  hedged: "Je n'ai pas tout compris, alors je n'ai rien fait. Je ne peux ni attendre une condition, ni répéter une action."
  missed: "Je n'ai pas compris « {{ words }} », alors je l'ai laissé de côté."

words:
  joiners: ["et", "puis", "ensuite", "et aussi", "et après", "après ça", "ainsi que", "et enfin"]
  conditions: ["si", "s'il fait", "s'il pleut", "s'il y a", "quand", "lorsque", "dès que", "tant que", "jusqu'à", "avant", "après", "à moins que", "pendant que", "chaque", "tous les jours", "tous les soirs", "tous les matins", "plus tard", "tout à l'heure", "au coucher du soleil", "au lever du soleil"]
  limits: ["sauf", "mais", "à part", "excepté", "hormis", "seulement", "ou", "plutôt", "dit", "demandé"]
  taking_back: ["non", "attends", "attendez", "ah non", "pardon", "en fait", "je veux dire", "plutôt", "ou plutôt", "laisse tomber", "oublie ça", "annule ça", "je plaisante"]
  waiting: ["attends", "attendez"]
  forbidding: ["ne", "n", "pas la peine de", "pas la peine d", "pas besoin de", "pas besoin d", "inutile de", "inutile d"]
  negating: ["pas", "jamais", "surtout pas"]
  reasons: ["je suis", "j'ai froid", "j'ai chaud", "je vais", "je pars", "on est", "on va", "nous sommes", "il fait", "c'est", "parce que", "parce qu"]
  thanks: ["merci", "merci beaucoup", "super", "parfait"]
  courtesies: ["s'il te plaît", "s'il vous plaît", "si tu peux", "si possible", "bonsoir", "d'abord"]
  determiners: ["le", "la", "les", "l", "tout", "tous", "toutes", "mon", "ma", "mes"]
