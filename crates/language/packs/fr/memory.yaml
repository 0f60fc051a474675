# Remembering, recalling and forgetting. The English file explains the sections.

replies:
  fact: "{{ fact }}"
  quoted: "« {{ fact }} »"
  what: "Que dois-je retenir ?"
  kept: "Je retiens : {{ fact }}."
  known: "Je le sais déjà : {{ fact }}."
  told: "Tu m'as dit : {{ facts | join('. Et avant cela : ') }}."
  closest: "Voici ce que j'ai de plus proche. {% include 'memory.told' %}"
  some: "J'ai retenu {{ total }} choses. {% include 'memory.told' %}"
  nothing_about: "Je n'ai rien retenu à ce sujet."
  nothing_yet: "Tu ne m'as encore rien demandé de retenir."
  ask_by_topic: "Je n'ai rien retenu depuis l'association de cet appareil. Pour ce qui est plus ancien, donne-moi un sujet."
  forgotten: "J'ai oublié ceci : {{ fact }}."
  unclear: "Je ne sais pas de quoi tu parles, donc je n'ai rien oublié. Dis-moi ce que je dois oublier."
  no_match: "Je n'ai rien retenu de tel, donc je n'ai rien oublié."
  which: "Je ne sais pas duquel tu parles, donc je n'ai rien oublié. {% include 'memory.told' %} Dis-moi avec ces mots ce que je dois oublier."
  not_all: "À la voix, je n'oublie qu'une chose à la fois. La ligne de commande peut tout effacer."
  no_words: "Je ne peux pas retenir cela, car il n'y a aucun mot."
  too_long: "Je ne peux pas retenir plus de {{ most }} caractères à la fois."
  full: "Je ne peux pas retenir cela, car les {{ most }} places sont prises."
  broken: "Ma mémoire ne fonctionne pas. Le journal en donne la raison."
  to_remember: "retenir « {{ words }} »"
  to_forget: "oublier « {{ words }} »"
  to_forget_about: "oublier le souvenir qui correspond à « {{ words }} »"
  to_forget_latest: "oublier le dernier souvenir"
  to_recall: "chercher dans ma mémoire"

# A subject would need its verb changed too.
said_back:
  unsafe: [je, j, me, m, moi, nous, "on", tu, te, t, toi, vous, ton, ta, tes, votre, vos, mien, mienne, miens,
    miennes, nôtre, nôtres]
  swaps: {mon: ton, ma: ta, mes: tes, notre: votre, nos: vos}

expansion_rules:
  memory_keep: "(retiens|retenez|retenir|mémorise[r|z]|souviens-toi|souvenez-vous|te souvenir|rappelle-toi|n'oublie[z] pas)"
  memory_drop: "oublie[r|z]"
  memory_about: "(sur|à propos (de|du|des|d')|au sujet (de|du|des|d'))"

intents:
  Remember:
    data:
      - sentences: ["<memory_keep> [bien] (que|qu') {text}", "(retiens|mémorise) ceci {text}"]
        slots: {min_words: 2}
      - sentences: ["(retiens|mémorise) {text}"]
        slots: {min_words: 3, has: [est, sont, suis, s'appelle], not_first: [que, qu, pas, ce, ceci]}
      - sentences: ["(retiens|retenir|mémorise[r]) (ceci|quelque chose)"]
  Forget:
    data:
      - sentences:
          - "<memory_drop> (ça|cela|ce que (je viens de [te] dire|j'ai dit|je t'ai dit))"
          - "(efface|supprime) (ce|le dernier) souvenir"
          - "ne retiens pas ça"
          - "<memory_drop> (que|qu'|[tout] ce que (tu sais|je t'ai dit) <memory_about>) {text}"
          - "(efface|supprime) {text} de ta mémoire"
      # "Oublie pas mon code" is a negation, and begins with none of these.
      - sentences: ["<memory_drop> {text}"]
        slots: {first: [mon, ma, mes, notre, nos, où, quand, le nom, le code]}
      - sentences: ["<memory_drop> tout [ce que tu sais] [sur moi]", "efface (toute ta mémoire|tous tes souvenirs)"]
        slots: {all: true}
  Recall:
    data:
      - sentences:
          - "(qu'as-tu|qu'est-ce que tu as) (retenu|mémorisé) [<memory_about> (moi|{text})]"
          - "(de quoi te souviens-tu|de quoi tu te souviens) [<memory_about> (moi|{text})]"
          - "(que sais-tu|qu'est-ce que tu sais) (de|sur) moi"
          - "(que t'ai-je|qu'est-ce que je t'ai) dit <memory_about> {text}"
      - sentences: ["(que sais-tu|qu'est-ce que tu sais) (de|sur) {text}"]
        slots: {first: [mon, ma, mes, notre, nos]}
