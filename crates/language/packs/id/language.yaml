# This pack is model-written, and has not been checked by a native speaker.
name: Indonesia
english_name: Indonesian
