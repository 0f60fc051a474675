# This pack is model-written, and has not been checked by a native speaker.
name: 日本語
english_name: Japanese
