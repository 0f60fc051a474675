# This pack is model-written, and has not been checked by a native speaker.
name: Српски
english_name: Serbian
