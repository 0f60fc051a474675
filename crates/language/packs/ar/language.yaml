# This pack is model-written, and has not been checked by a native speaker.
name: العربية
english_name: Arabic
