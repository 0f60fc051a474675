words:
  negations: ["no", ni, tampoco, ningún, ninguna]
  raising: [enciend-, encend-, prend-, abr-, sub-, aument-, desbloque-, inici-, activ-, reanud-, más, siguiente, añad-]
  lowering: [apag-, cierr-, cerr-, baj-, reduc-, bloque-, detén, desactiv-, paus-, cancel-, menos, anterior, quit-]
  telling: [he, ha, has, hemos, han, había, estaba, estaban, fue, ayer]
  past: [-ado, -ada, -ido, -ida, -aste, -iste, -aron, -aba, -ando, -iendo]
