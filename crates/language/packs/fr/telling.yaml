# The words that tell one fact from another. The English file says what each list is for.

words:
  common: [à, a, ai, as, au, aux, avec, avons, c, ce, ces, cet, cette, comment, d, dans, de, des, dit, du,
    elle, en, es, est, et, été, il, ils, j, je, l, la, le, les, lui, m, ma, mais, me, mes, moi, mon, "n",
    ne, nos, notre, nous, "on", ont, ou, où, par, pas, pour, pourquoi, qu, quand, que, quel, quelle, quels,
    quelles, qui, quoi, s, sa, sais, se, ses, son, sont, suis, sur, t, ta, te, tes, toi, ton, tout, tu, un,
    une, vous, "y"]
  naming: [nom, prénom, appelle]
  own_name: [mon nom, mon prénom, je m'appelle]
  endings: [es, s, x, e]
  pointing: [ça, cela, ceci, ce, le, la, les, l, moi, toi, nous, me, en, "y", de, que, qu, un, une, quelque,
    chose, tout, bien, sur]
  asides: [s'il te plaît, s'il vous plaît, euh]
  lead_ins: [que, qu]
