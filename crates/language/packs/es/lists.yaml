# Model-written. en/lists.yaml explains it.

replies:
  can: "llevar listas"
  shopping_name: "Lista de la compra"
  to_do_name: "Lista de tareas"
  called: '{{ "l" ~ name[1:] if (name | lower)[:5] == "lista" else "lista " ~ name if name else "lista" }}'
  added: "He añadido {{ items | listed }} a la {{ list }}."
  started_with: "He creado la {{ list }} con {{ items | listed }}."
  there: "La {{ list }} ya tiene {{ items | listed }}."
  moved: "También he pasado a Home Assistant {{ 'un elemento' if count == 1 else count ~ ' elementos' }} que guardaba aquí."
  ticked: "He tachado {{ items | listed }} de la {{ list }}."
  unticked: "He vuelto a poner {{ items | listed }} en la {{ list }}."
  removed: "He quitado {{ items | listed }} de la {{ list }}."
  is_on: "La {{ list }} tiene {{ items | listed }}."
  is_ticked: "Ya has tachado {{ items | listed }} de la {{ list }}."
  not_on: "No encuentro {{ item }} en {{ 'la ' ~ list if list else 'ninguna de tus listas' }}."
  not_found: '{% include "lists.not_on" %}{% if near %} Sí encuentro {{ near | listed }}.{% endif %}'
  on_several: "He dejado {{ items | listed }}, que está en más de una lista."
  rest: "{% if rest %} Di «sigue» para oír {{ 'el último' if rest == 1 else 'los otros ' ~ rest }}.{% endif %}"
  has: "La {{ list }} tiene {% if rest %}{{ count }} elementos, empezando por {% elif count > 3 %}{{ count }} elementos: {% endif %}{{ items | listed }}.{% include 'lists.rest' %}"
  goes_on: "{{ items | listed }}.{% include 'lists.rest' %}{{ ' Eso es todo.' if not rest }}"
  one: "El número {{ position }} de la {{ list }} es {{ items | listed }}."
  only: "La {{ list }} solo tiene {{ 'un elemento' if count == 1 else count ~ ' elementos' }}."
  no_more: "No hay nada más en la {{ list }}."
  empty: "No hay nada en la {{ list }}."
  none_ticked: "No hay nada tachado en la {{ list }}."
  cleared: "He vaciado la {{ list }}."
  cleared_ticked: "He quitado {{ 'un elemento tachado' if count == 1 else count ~ ' elementos tachados' }} de la {{ list }}."
  started: "He creado la {{ list }}."
  exists: "Ya tienes la {{ list }}."
  deleted: "He eliminado la {{ list }}."
  names: "Tienes {{ 'una lista' if count == 1 else count ~ ' listas' }}{{ ', entre ellas' if count > lists | length else ':' }} {{ lists | listed }}."
  none: "Todavía no tienes listas."
  no_list: "No tienes ninguna {{ list }}."
  which_list: "¿Qué lista: {{ lists | join(' o ') }}?"
  which_item: "¿Cuál: {{ items | join(' o ') }}?"
  what_to_add: "¿Qué añado?"
  what_item: "¿Qué elemento?"
  what_name: "¿Cómo la llamo?"
  away: "No puedo conectar con Home Assistant, así que esto vale solo para las listas que guardo aquí."
  unavailable: "Home Assistant no puede acceder a {{ name }} ahora mismo."
  unable: "Esa lista no me lo permite."
  not_ours: "Esa lista es de Home Assistant y solo se puede eliminar allí. Puedo vaciarla."
  changed_meanwhile: "La lista ha cambiado mientras tanto. Pídemelo otra vez."
  needs_a_name: "Una lista necesita un nombre propio."
  too_long: "Es demasiado largo. Puedo con {{ most }} caracteres como máximo."
  full: "Tus listas están llenas, con {{ most }} elementos. Quita primero los tachados o vacía una lista."
  too_many: "Ya tienes {{ most }} listas, que es el máximo. Elimina una primero."
  to_add: "añadir {{ items | listed }} a la {{ list }}"
  to_start_with: "crear una nueva {{ list }} con {{ items | listed }}"
  to_keep_here: "guardar {{ items | listed }} en una {{ list }} mía, ya que no puedo conectar con Home Assistant"
  to_read: "leer la {{ list }}"
  to_tick: "tachar {{ items | listed }} de la {{ list }}"
  to_untick: "volver a poner {{ items | listed }} en la {{ list }}"
  to_remove: "quitar {{ items | listed }} de la {{ list }}"
  to_clear: "quitar {{ 'el único elemento' if count == 1 else 'los ' ~ count ~ ' elementos' if count else 'todo' }} de la {{ list }}"
  to_clear_ticked: "quitar los elementos tachados de la {{ list }}"
  to_create: "crear una nueva {{ list }}"
  to_delete: "eliminar la {{ list }}{% if count %} y {{ 'su único elemento' if count == 1 else 'sus ' ~ count ~ ' elementos' }}{% endif %}"

plurals: [["", s], ["n", nes], [l, les], [r, res], [z, ces]]
ordinals: {primer: 1, primero: 1, primera: 1, siguiente: 1, segundo: 2, segunda: 2, tercer: 3, tercero: 3, tercera: 3,
  cuarto: 4, quinto: 5, ultimo: -1, ultima: -1}

words:
  nouns: [lista, listado]
  determiners: [el, la, los, las, un, una, mi, mis, nuestra, nuestro, esta, esa, este, ese, toda]
  owning: [mi, mis, nuestra, nuestro]
  links: [de, del, para, llamada, que se llame, con el nombre]
  shopping: [compra, compras, súper, supermercado, mandado]
  to_do: [tareas, pendientes, tareas pendientes, cosas por hacer, cosas que hacer]
  of_tasks: [quehaceres, recados, trabajo, películas, libros, lecturas]
  no_lists: [lista de reproducción, lista de contactos, lista de recordatorios, lista de alarmas, lista de temporizadores,
    lista de canciones, calendario]
  not_in_names: [en, "y", o, es, está, están, me, yo, si, "no", con, todo]
  towards: [a, en, de]
  answering: [llámala, ponle, que se llame]
  it: [eso, esto]
  all: [todo, todos, todas]
  entries: [elemento, elementos, artículo, artículos, cosa, cosas, línea, algo, nuevo, lo]
  numbering: [elemento, artículo, número, línea]
  of: [de, con]
  done: [tachad-, marcad-, comprad-, completad-, hecho, hechas]
  around_done: [ya, que, está]
  no_item: [^si, ^qué, ^lo que, ^no, ^nada, ^a, ^en, ^yo, ^me$]
  not_in_things: [yo, tú, ella, me, te, nos, es, son, está, hay, qué, quién, cuál, cómo, cuándo, dónde, cuánto, si, porque, "no",
    luego, gracias, eso, aquí, tiempo, dinero, idea, minuto, minutos, hora, horas, segundos, temporizador, alarma,
    recordatorio, cita, nota, canción, ahora, buenas noches]
  articles: [el, la, los, las, un, una, unos, unas, algo de, un poco de]
  unsaid: [el, la, los, las, unos, unas, algo de, un poco de, más, también]
  and: ["y", e, "&", y también, además de]
  pairs: [papá y mamá, mamá y papá, blanco y negro, cookies and cream, head and shoulders]
  paired_flavours: [sal y vinagre, jamón y queso, nata y fresa, miel y mostaza, miel y limón]
  tasks: [llamar, escribir, enviar, mandar, pagar, comprar, buscar, recoger, devolver, cancelar, reservar, pedir, arreglar,
    limpiar, ordenar, lavar, cortar, regar, dar, vaciar, cambiar, revisar, terminar, hacer, ir, ver, preguntar, pintar,
    planchar, preparar, leer, sacar, llevar, estudiar, fregar, pasar]
  tasks_last: []
  goods: [leche, pan, huevo, mantequilla, harina, azúcar, sal, pimienta, arroz, pasta, macarrones, espaguetis, café, té,
    cereales, avena, queso, yogur, nata, jamón, chorizo, salchicha, carne, pollo, ternera, cerdo, pescado, salmón, atún,
    manzana, plátano, naranja, limón, pera, uva, fresa, fruta, verdura, tomate, patata, papa, cebolla, ajo, zanahoria,
    pepino, pimiento, lechuga, espinacas, calabacín, champiñón, guisantes, judías, frijoles, lentejas, garbanzos,
    aguacate, aceite, oliva, aceitunas, vinagre, mostaza, kétchup, mayonesa, miel, mermelada, chocolate, galleta, helado,
    pizza, sopa, salsa, tortilla, levadura, almendra, agua, zumo, jugo, cerveza, vino, refresco, papel higiénico,
    papel de cocina, servilleta, bolsas de basura, lavavajillas, detergente, lejía, jabón, champú, gel, pasta de dientes,
    desodorante, pañal, pila, bombilla, vela]
  flavours: [patatas, papas]
  bases: [sal y vinagre]
  before_goods: [y medio, dos, tres, cuatro, cinco, seis, diez, medio, media, docena, litro, kilo, gramo, paquete, botella, lata, bote, bolsa, barra, más]
  after_goods: [fresco, fresca, entera, desnatada, semidesnatada, integral, rallado, blanco, tinto, rojo, verde, negro, negra,
    picada, frito, frita, congelado, natural, serrano, moreno]
  between_goods: [de, con, sin]
  ticking: [tacha-, marca-, completa-]
  removing: [quita-, elimina-, borra-, suprim-, saca-]

lists:
  lists_item: {wildcard: true}
  lists_list: {wildcard: true}

expansion_rules:
  lists_it: "{lists_item:item}"
  lists_of: "{lists_list:list}"
  lists_add: "(añade[me]|añadir|agrega[r|me]|pon[me]|poner|apunta[r|me]|anota[r]|mete[r]|incluye)"
  lists_remove: "(quita[r]|elimina[r]|borra[r]|saca[r])"

intents:
  ListAdd:
    data:
      - sentences: ["<lists_add> <lists_it> (a|en) <lists_of>", "<lists_add> (a|en) <lists_of> <lists_it>"]
      - sentences: ["(añade|añadir|agrega[r]|apunta[r]) <lists_it> [también]"]
        slots: {needs: goods_or_before}
      - sentences: ["vuelve a poner(lo|la|los|las)", "(añáde|agréga|apúnta)(lo|la|los|las)"]
        slots: {needs: before, it: true}
      - sentences:
          - "[ya] no (queda[n]|hay|tenemos|tengo) [más] <lists_it>"
          - "se [nos|me] (ha acabado|han acabado|acabó|acabaron) <lists_it>"
          - "(nos hemos quedado|nos quedamos|me he quedado) sin <lists_it>"
          - "(necesito|necesitamos|hace[n] falta|falta[n]|(hay|tengo|tenemos) que comprar) <lists_it>"
        slots: {needs: goods, offer: true, shopping: true}
  ListAlso:
    data:
      - sentences: ["y <lists_it>", "y <lists_it> (a|en) <lists_of>"]
      - sentences: ["[y] <lists_it> también", "[y] (también|además) <lists_it>"]
        slots: {is_marked: true}
  ListRead:
    data:
      - sentences:
          - "[dime] qué [más] (hay|tengo|tenemos|queda|pone) en <lists_of>"
          - "(cuántas cosas|cuántos elementos|cuántos artículos) (hay|tengo|quedan) en <lists_of>"
          - "[ya] (está[n]|hay|tengo|tenemos) [ya] <lists_it> [ya] en <lists_of>"
      - sentences: ["(lee[r]|léeme|leerme|muestra|muéstrame|enséñame|abre|dime|dame|ver) <lists_of>", "(qué tiene|cuál es) <lists_of>"]
        slots: {needs_noun: true}
      - sentences: ["(lee|léeme) toda <lists_of>"]
        slots: {whole: true}
      - sentences: ["qué es lo (siguiente|primero) (de|en) <lists_of>"]
        slots: {position: 1}
      - sentences: ["qué (hay|tengo|tenemos) que comprar", "qué (necesito|necesitamos|hace falta) comprar"]
        slots: {shopping: true}
      - sentences: ["léela", "léemela"]
        slots: {needs: before}
  ListMore:
    data:
      - sentences: ["sigue [leyendo]", "continúa", "más", "[lee] el resto", "qué más"]
  ListTick:
    data:
      - sentences: ["(tacha[r]|marca[r]) <lists_it> [como (hecho|comprado|completado)] (de|en) <lists_of>"]
      - sentences: ["tacha[r] <lists_it>", "marca[r] <lists_it> como (hecho|hecha|comprado|comprada|completado)"]
        slots: {needs: things}
      - sentences: ["tácha(lo|la|los|las)"]
        slots: {needs: before, it: true}
  ListUntick:
    data:
      - sentences: ["(desmarca[r]|destacha[r]) <lists_it> (de|en) <lists_of>"]
      - sentences: ["(desmarca[r]|destacha[r]) <lists_it>"]
        slots: {needs: things}
  ListRemove:
    data:
      - sentences: ["<lists_remove> <lists_it> de <lists_of>"]
      - sentences: ["(quita[r]|elimina[r]|borra[r]) <lists_it>"]
        slots: {needs: goods_or_before}
      - sentences: ["(quíta|bórra|elimína)(lo|la|los|las) [de la lista]", "<lists_remove> eso"]
        slots: {needs: before, it: true}
  ListClear:
    data:
      - sentences: ["(vacía[r]|limpia[r]|borra[r]) <lists_of>"]
        slots: {needs_noun: true}
      - sentences: ["<lists_remove> (lo tachado|los [elementos] (tachados|marcados))"]
        slots: {ticked: true}
  ListCreate:
    data:
      - sentences:
          - "[crea[r]|haz[me]|hacer|empieza|añade] [una] nueva <lists_of>"
          - "(crea[r]|haz[me]|hacer|empieza) <lists_of> nueva"
          - "(crea[r]|empieza) <lists_of>"
        slots: {needs_noun: true}
      - sentences: ["(haz[me]|hacer) <lists_of>"]
        slots: {needs_noun: true, may_ask_for_facts: true}
  ListDelete:
    data:
      - sentences: ["(elimina[r]|quita[r]|suprime) <lists_of>"]
        slots: {needs_noun: true}
  ListNames:
    data:
      - sentences: ["(qué|cuántas) listas (tengo|tenemos|hay)", "(cuáles son|dime|muéstrame|lee|léeme) [todas] (mis|nuestras|las) listas"]
  ListUndo:
    data:
      - sentences: ["deshaz (eso|lo)", "deshazlo", "deshacer"]
