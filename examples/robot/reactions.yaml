# Copy this to Antiphon's home folder. These fire while you are still speaking.

- name: hears_of_dancing
  callback: perk_up
  trigger:
    words: [danc*]
  params:
    mood: surprised

- name: is_praised
  callback: wiggle
  trigger:
    words: [well done, clever*]
  params:
    mood: love
