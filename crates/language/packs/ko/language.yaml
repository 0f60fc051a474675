# This pack is model-written, and has not been checked by a native speaker.
name: 한국어
english_name: Korean
