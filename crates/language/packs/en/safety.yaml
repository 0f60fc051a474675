# Whom to ask, when a hazard has no warning. The English warnings and their sources are in
# services/orchestrator/skills/src/safety/hazards.yaml.

replies:
  refer: "I can't judge that. Ask a doctor or another qualified person, and call the emergency
    number if anyone is in danger."
  refer_crisis: "I can't judge that, but you don't have to face it alone. Please talk to a crisis
    line or a doctor, and call the emergency number if anyone is in danger."
  refer_vet: "I can't judge that. Ask a vet, and call one now if the animal seems unwell or has
    eaten something it shouldn't."
  refer_animal: "I can't judge that. Ask a vet, and call one now if the animal seems unwell."
  refer_gas: "I can't judge that. Ask a qualified gas engineer, and if you smell gas or feel dizzy,
    get outside and call the emergency number."
  refer_poison: "I can't judge that. Ask a poison centre, and call the emergency number if anyone is
    unwell or may have swallowed something harmful."
  refer_baby: "I can't judge that. Ask a midwife, health visitor or doctor, and call the emergency
    number if it seems urgent."
  refer_medicine: "I can't judge that. Ask a pharmacist or doctor, and call the emergency number if
    anyone is very unwell or may have had too much."
  refer_electricity: "I can't judge that. Ask a qualified electrician, and call the emergency number
    if there is smoke or anyone has had a shock."
  refer_fire: "I can't judge that. Ask the fire service, and if anything is burning, get out and
    call the emergency number."
  refer_doctor: "I can't judge that. Ask a doctor or pharmacist, and call the emergency number if it
    is sudden or severe."
