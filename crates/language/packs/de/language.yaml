# This pack is model-written, and has not been checked by a native speaker.
name: Deutsch
english_name: German
complete: true
