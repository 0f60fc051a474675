words:
  stops: [állj, elég, hagyd abba, csend, várj, nem]
  around_a_stop: [kérlek, kérem, köszönöm, köszi, légy szíves]
