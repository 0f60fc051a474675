# This pack is model-written, and has not been checked by a native speaker.
name: Português
english_name: Portuguese
complete: true
