# This pack is model-written, and has not been checked by a native speaker.
name: Nederlands
english_name: Dutch
complete: true
