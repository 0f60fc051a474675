words:
  things: [lys, lyset, -lampe, -lampen, -lamper, -lamperne, -dør, -døren, vindue-, gardin-, varmen,
    termostat-, ventilator-]
  timers: [timer-, nedtælling-, vækkeur-, påmind-]
