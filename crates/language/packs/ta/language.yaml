# This pack is model-written, and has not been checked by a native speaker.
name: தமிழ்
english_name: Tamil
