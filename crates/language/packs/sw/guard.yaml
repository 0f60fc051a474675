words:
  things: [taa, mlango, milango, dirisha, pazia, feni]
  timers: [kipima muda, kengele]
