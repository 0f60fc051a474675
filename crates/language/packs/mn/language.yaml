# This pack is model-written, and has not been checked by a native speaker.
name: Монгол
english_name: Mongolian
