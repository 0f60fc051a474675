words:
  negations: [não, nem, nenhum, nenhuma]
  raising: [lig-, acend-, abr-, sob-, sub-, aument-, destranc-, destranqu-, inici-, ativ-, retom-, mais, próxim-, adicion-]
  lowering: [deslig-, apag-, fech-, baix-, abaix-, diminu-, tranc-, tranqu-, pare, desativ-, paus-, cancel-, menos, anterior, remov-]
  telling: [ele, ela, tinha, estava, estavam, foi, ontem, já]
  past: [-ei, -ou, -iu, -ado, -ada, -ido, -ida, -aram, -ava, -ando, -indo]
