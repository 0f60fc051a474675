# This pack is model-written, and has not been checked by a native speaker.
name: മലയാളം
english_name: Malayalam
