# This pack is model-written, and has not been checked by a native speaker.
name: Tiếng Việt
english_name: Vietnamese
