# This pack is model-written, and has not been checked by a native speaker.
name: Español
english_name: Spanish
complete: true
