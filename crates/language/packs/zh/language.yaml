# This pack is model-written, and has not been checked by a native speaker.
name: 中文
english_name: Chinese
