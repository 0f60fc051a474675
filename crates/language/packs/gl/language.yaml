# This pack is model-written, and has not been checked by a native speaker.
name: Galego
english_name: Galician
