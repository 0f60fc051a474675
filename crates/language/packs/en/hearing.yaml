# What a reading held to the grammar may not change in the words that were heard freely.
# In a pack without these lists, such a reading is always asked about.

words:
  # Besides those in `common.yaml`.
  negations: ["no", neither, nor]
  # No word of one of these two becomes a word of the other.
  raising: ["on", open, up, unlock, start, resume, play, activate, enable, unmute, raise, increase,
    brighten, brighter, louder, warmer, higher, more, next, add]
  lowering: ["off", close, shut, down, lock, stop, pause, cancel, deactivate, disable, mute, lower,
    decrease, dim, dimmer, darker, quieter, cooler, less, previous, remove]
  # With one of these, a sentence tells of something and orders nothing.
  telling: [he, she, was, were, had, has, did, been, went, left, told, forgot, already,
    yesterday, earlier, ago]
  # A verb of the held reading was heard in this form, which tells of something.
  past: [-ed, -ing]
