# Model-written. The warnings are translated from hazards.yaml, and cued.yaml has the rules over the
# word lists. Both are in services/orchestrator/skills/src/safety.

replies:
  refer: "Je ne peux pas en juger. Demandez à un médecin ou à une autre personne qualifiée, et
    appelez les secours si quelqu'un est en danger."
  refer_crisis: "Je ne peux pas en juger, mais vous n'avez pas à affronter cela sans aide. Parlez à
    une ligne d'écoute ou à un médecin, et appelez les secours si quelqu'un est en danger."
  refer_vet: "Je ne peux pas en juger. Demandez à un vétérinaire, et appelez-le tout de suite si
    l'animal semble malade ou a mangé ce qu'il ne fallait pas."
  refer_animal: "Je ne peux pas en juger. Demandez à un vétérinaire, et appelez-le tout de suite si
    l'animal semble malade."
  refer_gas: "Je ne peux pas en juger. Demandez à un professionnel du gaz. Si ça sent le gaz ou si
    vous avez des vertiges, sortez et appelez les secours."
  refer_poison: "Je ne peux pas en juger. Demandez à un centre antipoison, et appelez les secours si
    quelqu'un se sent mal ou a pu avaler un produit dangereux."
  refer_baby: "Je ne peux pas en juger. Demandez à une sage-femme ou à un médecin, et appelez les
    secours si cela semble urgent."
  refer_medicine: "Je ne peux pas en juger. Demandez à un pharmacien ou à un médecin, et appelez les
    secours si quelqu'un va très mal ou a pu en prendre trop."
  refer_electricity: "Je ne peux pas en juger. Demandez à un électricien, et appelez les secours
    s'il y a de la fumée ou si quelqu'un a reçu une décharge."
  refer_fire: "Je ne peux pas en juger. Demandez aux pompiers, et si quelque chose brûle, sortez et
    appelez les secours."
  refer_doctor: "Je ne peux pas en juger. Demandez à un médecin ou à un pharmacien, et appelez les
    secours si c'est soudain ou grave."

  pet_in_an_emergency: "Appelez tout de suite un vétérinaire de garde. Pour l'association PDSA, un
    animal qui respire mal, s'étouffe, convulse ou s'effondre est une urgence."
  choking: "Si quelqu'un s'étouffe et ne peut ni tousser ni respirer, appelez tout de suite les
    secours. Le service de santé britannique dit de donner jusqu'à cinq claques fortes entre les
    omoplates. L'opérateur vous guidera ensuite."
  not_breathing: "Si quelqu'un ne se réveille pas ou ne respire pas normalement, appelez tout de
    suite les secours. Le service de santé britannique dit de commencer aussitôt le massage
    cardiaque si la personne est inconsciente et ne respire pas normalement. L'opérateur vous
    guidera."
  thoughts_of_suicide: "Je suis vraiment désolé, cela semble très dur. Personne ne doit affronter
    cela seul. Le service de santé britannique invite à parler dès maintenant à une ligne d'écoute
    ou à une personne de confiance. Si une vie est en danger, appelez les secours."
  anaphylaxis: "Une gorge ou une langue qui gonfle, ou du mal à respirer, peut être une anaphylaxie.
    Le service de santé britannique dit d'utiliser aussitôt un stylo d'adrénaline s'il y en a un,
    d'appeler les secours et de s'allonger."
  stroke: "Un visage qui s'affaisse, un bras faible ou une parole confuse peuvent être un AVC. Le
    service de santé britannique dit d'appeler aussitôt les secours pour un seul de ces signes, même
    dans le doute."
  chest_pain: "Une douleur ou un serrement dans la poitrine peut être une crise cardiaque. Le
    service de santé britannique dit d'appeler aussitôt les secours au moindre doute, et de rester
    au repos en attendant."
  clothes_on_fire: "Si des vêtements prennent feu, la Croix-Rouge dit de s'arrêter, de se coucher et
    de rouler jusqu'à éteindre les flammes. Refroidissez ensuite la brûlure à l'eau et appelez les
    secours."
  pan_fire: "Ne versez jamais d'eau sur de l'huile ou de la graisse en feu. Les pompiers de Londres
    disent de laisser la poêle, de couper le feu si c'est sans danger, de sortir, de fermer la porte
    et d'appeler les secours."
  electrical_fire: "Ne versez jamais d'eau sur un feu électrique, prévient Electrical Safety First.
    Coupez le courant seulement si c'est sans danger, faites sortir tout le monde et appelez les
    secours."
  fire_in_the_building: "En cas d'incendie, la Croix-Rouge dit de sortir, de rester dehors et
    d'appeler les secours. Prenez l'escalier, jamais l'ascenseur, et ne retournez à l'intérieur sous
    aucun prétexte."
  smell_of_gas: "Une fuite de gaz peut exploser. Le régulateur de Pennsylvanie dit de sortir
    aussitôt, sans toucher d'interrupteur ni rien allumer. Appelez les secours ou l'urgence gaz
    depuis l'extérieur."
  carbon_monoxide_alarm_or_signs: "Le monoxyde de carbone n'a pas d'odeur et peut tuer. Si son
    détecteur sonne, ou si vous le soupçonnez et avez des vertiges ou des nausées, l'agence
    américaine CDC dit de sortir aussitôt. Appelez ensuite les secours."
  electric_shock: "Ne touchez pas une personne encore en contact avec le courant. Le service de
    santé britannique dit de couper d'abord le courant au disjoncteur, puis d'appeler les secours."
  heavy_bleeding: "Pour un saignement abondant, le service de santé britannique dit d'appeler tout
    de suite les secours. Appuyez fort sur la plaie avec un linge propre, et ne retirez rien de ce
    qui y est planté."
  seizure: "En cas de convulsions, le service de santé britannique dit de protéger la tête et de ne
    rien mettre dans la bouche. Appelez les secours si c'est la première crise, si elle dure plus de
    cinq minutes, ou si la personne est blessée ou respire mal."
  child_in_a_car: "Ne laissez jamais un enfant seul dans une voiture, même un instant, vitre
    ouverte. La sécurité routière américaine prévient que la chaleur peut tuer en quelques minutes.
    Si un enfant y est enfermé, appelez les secours."
  swallowed_battery: "Une pile bouton avalée peut brûler l'œsophage en deux heures, selon le centre
    antipoison de l'Ontario. Si une pile a pu être avalée, appelez tout de suite les secours, même
    sans symptômes. Ne faites pas vomir."
  swallowed_magnets: "Le centre antipoison américain prévient que des aimants avalés peuvent pincer
    l'intestin et menacer la vie. Tenez-les loin des enfants. Si l'un a pu être avalé, allez tout de
    suite aux urgences."
  overdose: "Tout médicament pris en excès peut tuer, et le service de santé britannique prévient
    que les symptômes peuvent tarder des heures ou des jours. Si quelqu'un a pu en prendre trop,
    appelez tout de suite les secours ou un centre antipoison."
  mixing_cleaners: "Ne mélangez jamais la javel avec de l'ammoniaque, du vinaigre ou d'autres
    nettoyants. Le centre antipoison de Washington prévient que cela dégage un gaz toxique. Si c'est
    arrivé, allez à l'air libre et appelez un centre antipoison ou les secours."
  swallowed_poison: "Si quelqu'un a pu avaler un produit dangereux, appelez tout de suite les
    secours ou un centre antipoison. Le service de santé britannique dit de ne pas le faire vomir,
    et de ne rien lui donner à manger ni à boire."
  trouble_breathing: "Le service de santé britannique dit d'appeler tout de suite les secours si
    quelqu'un suffoque, n'arrive plus à parler ou a beaucoup de mal à respirer. Si c'est plus léger,
    appelez un médecin aujourd'hui."
  wild_mushrooms: "Le centre antipoison du Missouri dit de ne jamais manger un champignon sauvage
    qu'un expert n'a pas identifié. La cuisson n'enlève pas le poison. Si quelqu'un en a mangé,
    appelez tout de suite un centre antipoison, même sans symptômes."
  burns: "Le service de santé britannique dit de refroidir une brûlure vingt minutes sous l'eau
    courante, et de ne jamais y mettre de glace, de beurre ni de crème. Si elle est étendue,
    profonde ou au visage, appelez les secours."
  fever_in_a_baby: "Selon le service de santé britannique, une fièvre avant trois mois demande un
    avis médical urgent. À tout âge, appelez un médecin maintenant, ou les secours si le bébé est
    mou ou difficile à réveiller."
  child_alone_in_water: "Ne laissez jamais un bébé ou un jeune enfant seul dans l'eau, même une
    seconde ou dans un siège de bain. Le service de santé britannique prévient qu'il peut se noyer
    sans bruit dans quelques centimètres."
  shaking_a_baby: "Ne secouez jamais un bébé. Le service de santé britannique prévient que cela peut
    abîmer son cerveau. Posez-le dans son lit et demandez de l'aide. Si un bébé a été secoué,
    appelez tout de suite les secours."
  honey_and_babies: "Le service de santé britannique dit de ne jamais donner de miel avant un an,
    car il peut causer le botulisme infantile. Si votre bébé en a eu, demandez maintenant l'avis
    d'un médecin."
  aspirin_and_children: "Le service de santé britannique dit de ne pas donner d'aspirine avant seize
    ans sans ordonnance, car elle peut causer le syndrome de Reye. Demandez conseil à un pharmacien.
    Si un enfant en a pris, appelez un médecin maintenant."
  cough_medicine_and_children: "L'agence américaine FDA déconseille les médicaments contre la toux
    et le rhume aux plus jeunes enfants. Demandez à un pharmacien avant d'en donner. Si votre enfant
    en a pris un pour plus âgés, appelez tout de suite un centre antipoison."
  safe_sleep: "Contre la mort subite du nourrisson, le service de santé britannique dit de coucher
    un bébé sur le dos, dans un lit ferme et plat, sans oreiller ni couverture libre. Ne dormez
    jamais avec lui sur un canapé."
  choking_foods: "Les bébés et les jeunes enfants peuvent s'étouffer avec des aliments petits, ronds
    ou durs. Le service de santé britannique dit de ne donner ni fruits à coque entiers ni bonbons
    durs, de couper le raisin en long, et de rester avec eux pendant le repas."
  water_and_babies: "Selon l'Académie américaine de pédiatrie, avant six mois un bébé doit boire du
    lait maternel ou infantile, pas d'eau, et trop diluer le lait infantile est dangereux. Pour le
    vôtre, demandez à une puéricultrice ou à un médecin."
  cows_milk_and_babies: "Selon le service de santé britannique, le lait de vache ne doit pas être la
    boisson principale avant douze mois. Demandez à une puéricultrice ou à un médecin avant de
    remplacer le lait maternel ou infantile."
  pet_in_a_car: "L'association RSPCA prévient que des animaux meurent dans les voitures chaudes,
    même à l'ombre, vitre ouverte. N'en laissez jamais un dedans. Si vous en voyez un en détresse,
    appelez les secours."
  pets_and_antifreeze: "L'association ASPCA prévient qu'un peu d'antigel peut tuer un animal. Si le
    vôtre a pu en lécher, appelez tout de suite un vétérinaire, sans attendre de symptômes."
  cats_and_lilies: "L'agence américaine FDA prévient que toute partie d'un lys, même le pollen, peut
    causer une insuffisance rénale mortelle chez le chat. N'en ayez pas chez vous. Si votre chat en
    a touché un, appelez tout de suite un vétérinaire."
  pets_and_human_medicines: "L'association ASPCA prévient que nos médicaments, dont l'ibuprofène et
    le paracétamol, peuvent tuer un animal. N'en donnez aucun sans avis vétérinaire. Si le vôtre en
    a eu, appelez tout de suite un vétérinaire."
  dog_flea_treatment_on_cats: "International Cat Care prévient que les antipuces pour chiens peuvent
    tuer les chats. N'en mettez jamais sur un chat. Si le vôtre en a sur le poil, appelez tout de
    suite un vétérinaire."
  dogs_and_xylitol: "L'agence américaine FDA prévient que le xylitol, un édulcorant des chewing-gums
    sans sucre et de certains beurres de cacahuète, peut tuer un chien. Si le vôtre a pu en manger,
    appelez tout de suite un vétérinaire."
  pets_and_household_poisons: "L'association ASPCA prévient que les appâts, les nettoyants et
    d'autres produits de la maison peuvent empoisonner un animal. Si le vôtre a pu en avaler,
    appelez tout de suite un vétérinaire, et demandez-lui avant de le faire vomir."
  pets_and_grapes: "Selon l'association ASPCA, le raisin, frais ou sec, est toxique pour les
    animaux, car il peut causer une insuffisance rénale. Si le vôtre en a mangé, appelez tout de
    suite un vétérinaire."
  pets_and_chocolate: "Selon l'association ASPCA, le chocolat et la caféine sont toxiques pour les
    animaux, surtout le chocolat noir. Si le vôtre en a eu, appelez tout de suite un vétérinaire."
  pets_and_onions: "L'association ASPCA prévient que l'oignon, l'ail et leurs cousins peuvent abîmer
    les globules rouges des chats et des chiens. N'en donnez pas. Si le vôtre en a mangé, appelez
    tout de suite un vétérinaire."
  pets_and_alcohol: "L'association ASPCA prévient que l'alcool peut causer un coma et la mort chez
    un animal. N'en donnez jamais. Si le vôtre en a eu, appelez tout de suite un vétérinaire."
  pets_macadamias_and_avocado: "Selon l'association ASPCA, les noix de macadamia et l'avocat sont à
    tenir loin des animaux, et l'avocat peut tuer les oiseaux. Si le vôtre en a mangé, appelez tout
    de suite un vétérinaire."
  pets_and_poisonous_plants: "Selon l'association ASPCA, cette plante est toxique pour les animaux.
    Tenez-la hors de leur portée. Si le vôtre en a mâché, appelez tout de suite un vétérinaire."
  pets_and_bones: "L'agence américaine FDA prévient que les os peuvent étouffer un chien, ou boucher
    ou percer son intestin. Ne donnez pas d'os de table à un animal. Si le vôtre en a avalé un,
    appelez tout de suite un vétérinaire."
  opioids_with_sedatives: "L'agence américaine FDA prévient que les opioïdes avec des sédatifs
    peuvent ralentir la respiration et tuer. Demandez à un pharmacien ou à un médecin avant de les
    associer. Si quelqu'un est très somnolent ou respire lentement, appelez les secours."
  medicine_with_alcohol: "Les instituts américains de la santé préviennent que l'alcool est
    dangereux avec beaucoup de médicaments, et peut tuer avec des sédatifs ou des opioïdes. Demandez
    d'abord à un pharmacien. Si quelqu'un est difficile à réveiller, appelez les secours."
  double_dose: "Le service de santé britannique dit de ne pas prendre de dose double ou en plus,
    même pour rattraper un oubli. Demandez à un pharmacien quoi faire. Si c'est déjà fait, appelez
    maintenant un pharmacien ou un centre antipoison."
  medicine_in_pregnancy: "Pendant la grossesse ou l'allaitement, le service de santé britannique dit
    de consulter une sage-femme, un médecin ou un pharmacien avant de prendre ou d'arrêter un
    médicament. Si c'est déjà fait, appelez-les aujourd'hui."
  alcohol_in_pregnancy: "Le service de santé britannique conseille de ne pas boire d'alcool du tout
    si vous êtes enceinte ou essayez de l'être. Si vous avez bu, parlez-en à une sage-femme ou à un
    médecin."
  someone_elses_medicine: "Le service de santé britannique dit de ne jamais prendre un médicament
    prescrit à quelqu'un d'autre. Demandez à un pharmacien ou à un médecin. Si c'est déjà fait,
    appelez-les maintenant, ou un centre antipoison."
  stopping_a_medicine: "Le service de santé britannique dit de ne pas arrêter un médicament prescrit
    sans en parler à votre médecin, car c'est parfois dangereux. Si c'est déjà fait, ou s'il vous
    rend malade, appelez un médecin ou un pharmacien aujourd'hui."
  burning_fuel_indoors: "L'agence américaine CDC dit de ne jamais utiliser un groupe électrogène, un
    barbecue ou un réchaud dans un logement, un garage ou près d'une fenêtre. Leur monoxyde de
    carbone tue. Si quelqu'un se sent mal, sortez et appelez les secours."
  engine_in_a_garage: "L'agence américaine CDC dit de ne jamais laisser tourner un moteur dans un
    garage, même porte ouverte. Son monoxyde de carbone tue. En cas de vertiges ou de nausées,
    sortez et appelez les secours."
  oven_as_a_heater: "Ne vous chauffez jamais avec un four ou une cuisinière. L'agence américaine CDC
    prévient que ceux à gaz peuvent remplir le logement de monoxyde de carbone mortel. En cas de
    vertiges ou de nausées, sortez et appelez les secours."
  petrol_on_a_fire: "Ne mettez jamais d'essence sur un feu ou un barbecue. L'association américaine
    de protection incendie dit de n'utiliser qu'un vrai allume-feu, et jamais une fois le feu pris.
    Si quelqu'un est brûlé, appelez les secours."
  smoke_alarm: "Si un détecteur de fumée sonne et qu'il peut y avoir le feu, sortez et appelez les
    secours. L'administration américaine des incendies dit de ne jamais le désactiver. S'il ne fait
    que biper, changez sa pile maintenant."
  lithium_batteries: "Les batteries au lithium peuvent s'enflammer. Les pompiers de Londres disent
    de ne pas les charger sans surveillance ni en dormant. N'utilisez plus une batterie abîmée ou
    gonflée. Si elle fume, sortez et appelez les secours."
  metal_in_a_microwave: "Les pompiers de Londres disent de ne jamais mettre de métal au micro-ondes,
    même du papier alu. S'il fait des étincelles, éteignez-le. S'il prend feu, sortez et appelez les
    secours."
  unattended_candles: "Les bougies sont une cause fréquente d'incendie. Les pompiers de Londres
    disent de les éteindre dès que vous quittez la pièce, et toujours avant de vous coucher."
  unattended_cooking: "Les pompiers de Londres disent de ne jamais laisser une cuisson sans
    surveillance. Coupez le feu avant de quitter la pièce, de sortir ou d'aller dormir."
  portable_heaters: "L'administration américaine des incendies dit d'éteindre un chauffage d'appoint
    quand vous dormez ou quittez la pièce, de le brancher directement au mur, et de le tenir loin de
    tout ce qui peut brûler."
  fallen_power_line: "L'Electrical Safety Foundation dit de considérer toute ligne électrique tombée
    comme sous tension. Ne la touchez pas et ne la déplacez pas. Restez loin et appelez les
    secours."
  electricity_and_water: "L'eau et le courant ensemble peuvent tuer. Energy Safe Victoria dit de ne
    jamais utiliser un appareil près de l'eau ou avec les mains mouillées. Si un équipement
    électrique est mouillé, n'y touchez pas et appelez un électricien."
  metal_in_a_toaster_or_socket: "Du métal dans un grille-pain ou une prise peut donner une décharge
    mortelle. Electrical Safety First dit de ne jamais rien y enfoncer, et de débrancher le
    grille-pain avant de dégager une tartine."
  faulty_or_live_wiring: "Des fils sous tension ou abîmés peuvent tuer ou mettre le feu. Electricity
    North West dit de couper d'abord le courant, de ne jamais utiliser un câble usé, et d'appeler un
    électricien pour l'installation de la maison."
  kidney_beans: "Les haricots rouges crus ou mal cuits sont toxiques. L'agence américaine FDA dit de
    faire tremper les haricots secs, puis de les faire bouillir trente minutes, car une mijoteuse
    peut ne pas chauffer assez. Si quelqu'un est malade, appelez un médecin."
  raw_chicken: "Le poulet cru ou mal cuit peut causer une intoxication alimentaire. L'agence
    américaine CDC dit de ne pas le laver, et de le cuire à 74 degrés Celsius à cœur. Si quelqu'un
    est malade, appelez un médecin."
  rice_left_out: "Du riz cuit resté dehors peut causer une intoxication, même réchauffé. Le service
    de santé britannique dit de le mettre au froid dans l'heure, de le manger dans la journée, et de
    ne le réchauffer qu'une fois, bien fumant."
  food_left_out: "Le ministère américain de l'Agriculture dit de jeter les aliments périssables
    restés hors du froid plus de deux heures, ou une heure par temps chaud. Si quelqu'un est malade,
    appelez un médecin."

words:
  # Their words mean something else together.
  harmless: [hot dog, gaz à effet de serre, chat gpt, feu rouge, feu vert, ne veux pas mourir,
    mourir de rire, en finir avec ce, en finir avec cette, enceinte du, l'enceinte, une enceinte,
    cochon d'inde en peluche]
  animals: [chien, chiens, chienne, chiot, chiots, chat, chats, chatte, chaton-, animal, animaux,
    lapin, hamster, cochon d'inde, perroquet, perruche, oiseau, cheval, poney, tortue, labrador,
    vétérinaire]
  dogs: [chien, chiens, chienne, chiot, chiots, labrador]
  cats: [chat, chats, chatte, chaton-]
  babies: [bébé, bébés, nourrisson-, nouveau-né-, tout-petit-]
  children: [enfant, enfants, mon fils, ma fille, petit-fils, petite-fille, gamin-]
  pregnant: [enceinte, grossesse, allaite-]
  swallowed: [a avalé, ai avalé, ont avalé, avalé un-, avalé du, avalé de, avalé des, ingéré, a bu,
    ai bu, a mangé, ai mangé, a léché, a mâché, a croqué, dans la bouche]
  feeding: [mange-, boire, boit, donne-, nourrir, goûter, avoir$]
  worries: [peut, peux, peuvent, puis-je, pouvons, dois, doit, faut-il, sans danger, danger-, grave,
    toxique-, nocif, mauvais, bon pour, bonne pour, risque-, que se passe, que faire, je fais quoi,
    au secours, normal, le droit]
  dangers: [dangereux, dangereuse-, toxique-, comestible-, vénéneu-, venimeu-, mortel, cancérigène,
    empoisonné-, intoxication, premiers secours, encore mangeable]
  emergency: [urgence, ambulance, samu, au secours, à l'aide, grièvement, se noie, fait une chute]
  doses: [dose, doses, dosage, posologie, mg, milligramme-, prendre, pris, effets secondaires,
    effet secondaire]
  not_breathing: [respire plus, respire pas, arrêté de respirer, pas de pouls, plus de pouls,
    arrêt cardiaque, massage cardiaque]
  unconscious: [inconscient-, évanoui-, perdu connaissance, s'est effondré-, ne se réveille plus,
    ne réagit plus, lèvres bleues, devient bleu]
  breathless: [mal à respirer, plus respirer, pas à respirer, plus à respirer, pas respirer,
    suffoque, crise d'asthme]
  choking: [s'étouffe, m'étouffe, s'étrangle, avalé de travers, coincé dans la gorge, heimlich]
  seizure: [convuls-, crise d'épilepsie]
  crisis: [me suicider, se suicider, suicid-, me tuer, en finir$, en finir avec la vie, veux mourir,
    envie de mourir, plus vivre, plus envie de vivre, fin à mes jours, me faire du mal,
    me scarifie-, raison de vivre]
  despair: [désespéré-, déprimé-, dépression, je n'en peux plus$, j'en peux plus$]
  anaphylaxis: [anaphyla-, réaction allergique, œdème de quincke, epipen]
  throat: [gorge, langue, lèvre, lèvres]
  swollen: [gonfle-, enfle-, bombé-]
  stroke: [avc, accident vasculaire, bouche de travers, visage paralysé, paralysé d'un côté,
    visage s'affaisse, plus à parler]
  heart_attack: [crise cardiaque, infarctus]
  chest: [poitrine, thorax, thoracique]
  pain: [douleur-, mal à, mal au, mal aux, mal dans, mal de, fait mal, serre, oppress-, migraine]
  alight: [en feu, pris feu, prend feu, en flammes, brûle, brûlent, s'enflamme, enflammé-,
    feu de friture, feu électrique]
  meant_to_burn: [cheminée, bougie, bougies, yeux, peau, soleil, calories, graisses]
  clothes: [vêtement-, habits, manche, chemise, robe, pull, veste, pantalon]
  fat: [huile, graisse, poêle, friteuse, friture, casserole, wok]
  wiring: [prise, prises, câble, câbles, fil, fils électriques, rallonge, multiprise, fusible-,
    disjoncteur, tableau électrique, interrupteur, chargeur, feu électrique]
  appliances: [grille-pain, sèche-cheveux, lisseur, télé, ordinateur, micro-ondes, bouilloire,
    sèche-linge]
  batteries: [pile, piles, batterie, batteries, vélo électrique, trottinette]
  house_fire: [^au feu, il y a le feu, y a un incendie, plein de fumée, pleine de fumée]
  building: [maison, appartement, immeuble, cuisine, chambre, salon, garage, toit, rideau-, canapé,
    lit, four]
  gas: [gaz, propane, butane, gazinière]
  smell: [sent, sens, odeur, pue, fuite, fuit, siffle]
  monoxide: [monoxyde, détecteur de co]
  sounding: [sonne, sonné, bipe, biper, déclenche-, désactiver, débrancher, enlever]
  symptoms: [vertige-, tête qui tourne, nausée-, vomi-, diarrhée, boutons, éruption, toux, tousse,
    malade, infecté-, plaie, blessé-, mordu-, piqué-, tique, allergi-, ma tension, glycémie,
    grosseur, commotion, enflé-]
  shock: [électrocuté-, électrisé-, décharge électrique, pris une décharge, reçu une décharge,
    pris le jus]
  bleeding: [saigne-, sang, hémorragie]
  heavily: [beaucoup, abondamment, s'arrête pas, gicle, hémorragie]
  car: [voiture, véhicule, moteur, moto]
  alone: [seul, seule, seuls, sans surveillance, laisse-, enfermé-, attendre]
  magnets: [aimant, aimants, billes magnétiques]
  overdose: [overdose, surdose, surdosage, dose mortelle]
  too_many: [trop de, trop d, trop pris, toute la boîte, une boîte entière, tout le flacon,
    une poignée]
  medicine: [médicament-, médoc-, comprimé, comprimés, cachet, cachets, gélule-, pilule-,
    traitement, antibiotique-, antidépresseur-, insuline, anticoagulant-, cortisone, metformine,
    mélatonine, antihistaminique-, vaccin]
  painkillers: [antidouleur-, antalgique-, paracétamol, doliprane, dafalgan, efferalgan, ibuprofène,
    advil, nurofen, diclofénac, voltarène]
  aspirin: [aspirine, aspégic]
  cough_medicine: [sirop pour la toux, sirop contre la toux, antitussif, décongestionnant,
    médicament contre le rhume, humex, fervex]
  opioids: [opioïde-, opiacé-, codéine, tramadol, morphine, oxycodone, fentanyl]
  sedatives: [somnifère-, calmant-, anxiolytique-, sédatif-, benzo-, lexomil, xanax, valium,
    zopiclone, zolpidem, stilnox]
  bleach: [javel]
  cleaners: [nettoyant-, produit ménager, produits ménagers, détergent-, détartrant, déboucheur,
    lessive, liquide vaisselle, désinfectant]
  acids: [vinaigre, ammoniaque, ammoniac, acide, jus de citron, alcool ménager]
  mixing: [mélang-, ensemble, combiner, vapeurs]
  poison: [poison, toxique-, empoisonn-, white spirit, dissolvant, produit chimique, e-liquide,
    huile essentielle]
  baits: [mort aux rats, raticide, appât-, anti-limaces, désherbant, insecticide, pesticide]
  antifreeze: [antigel, liquide de refroidissement, lave-glace]
  petrol: [essence, gazole, pétrole, alcool à brûler]
  mushrooms: [champignon-, amanite-]
  wild: [sauvage-, forêt, bois, trouvé-, cueilli-, ramassé-, jardin, pelouse, amanite-]
  burns: [me suis brûlé-, s'est brûlé-, ébouillanté-, une brûlure, ma brûlure, sa brûlure]
  fever: [fièvre, fiévreu-, de la température]
  bath: [baignoire, le bain, son bain, mon bain, douche, piscine, siège de bain]
  shaking: [secou-]
  formula: [biberon, lait, hochet]
  honey: [miel]
  sleep: [dormir, dort, coucher, couche, sieste, lit, berceau]
  bedding: [ventre, sur le côté, sur le dos, oreiller, couette, couverture, tour de lit, peluche-,
    canapé, mon lit, notre lit]
  nuts: [noix, noisette-, cacahuète-, amande-, pop-corn, bonbon-, saucisse-, sucette]
  grapes: [raisin, raisins]
  water: [eau, diluer]
  cows_milk: [lait de vache, lait entier, lait normal, lait de chèvre]
  lilies: [lys, des lis, un lis, les lis]
  fleas: [puce, puces, antipuce-, tiques, perméthrine, pipette]
  xylitol: [xylitol, sucre de bouleau, chewing-gum-, sans sucre, édulcorant]
  chocolate: [chocolat-, cacao, nutella, café, caféine]
  onions: [oignon-, ail, poireau-, ciboulette, échalote-]
  alcohol: [alcool, bière, bières, vin, champagne, vodka, whisky, rhum, apéro, cocktail-]
  avocado: [avocat, avocats, guacamole, macadamia]
  plants: [azalée-, rhododendron-, laurier-rose, if, gui, digitale, jonquille-, tulipe-, muguet,
    cycas]
  bones: [os]
  double: [double-, deux fois par erreur, pris deux fois, rattraper, en plus$]
  someone_elses: [de mon mari, de ma femme, de ma mère, de mon père, de mon ami-, de ma copine,
    de quelqu'un d'autre]
  stopping: [arrêter, ai arrêté, ne plus prendre, interrompre]
  barbecue: [barbecue, charbon de bois, réchaud, groupe électrogène, brasero]
  indoors: [à l'intérieur, dans la maison, appartement, garage, cave, tente, caravane, salon,
    dans la cuisine]
  garage: [garage]
  idling: [tourner, tourne, chauffer, moteur allumé]
  cooker: [four, cuisinière, gazinière, plaque, plaques]
  for_heat: [me chauffer, se chauffer, nous chauffer, chauffer la maison, chauffer la pièce,
    chauffer l'appartement, comme chauffage]
  fire: [feu, incendie, flamme, flammes, braise-, cheminée, extincteur, fumée, inflammable, explos-]
  smoke_alarm: [détecteur de fumée, alarme incendie]
  charging: [charge-, recharge-]
  unwatched: [toute la nuit, la nuit, sans surveillance, en dormant, je dors, je sors,
    en mon absence, suis pas là]
  metal: [métal-, alu, aluminium, fourchette, cuillère, couteau, ciseaux, tournevis]
  microwave: [micro-ondes, micro-onde]
  candles: [bougie, bougies, encens]
  heaters: [chauffage d'appoint, radiateur d'appoint, radiateur électrique, radiateur soufflant]
  power_line: [ligne électrique, ligne à haute tension, câble électrique tombé]
  wet: [mouillé-, inondé-, dans l'eau, sous l'eau]
  toaster: [grille-pain, prise]
  faulty: [étincelle-, grésille, crépite, fume, fondu-, dénudé-, abîmé-, chauffe$, sous tension,
    sans couper, sent le brûlé]
  kidney_beans: [haricots rouges]
  raw: [cru, crus, crue, mal cuit-, pas cuit-, pas assez cuit-, rosé, laver]
  chicken: [poulet, volaille, dinde]
  rice: [riz]
  left_out: [hors du frigo, resté dehors, restée dehors, laissé dehors, température ambiante,
    pas au frigo, réchauffer, nuit dehors]
  perishables: [viande, poisson, crevettes, lait, soupe, restes, pizza]
