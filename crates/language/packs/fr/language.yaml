# This pack is model-written, and has not been checked by a native speaker.
name: Français
english_name: French
complete: true
