# This pack is model-written, and has not been checked by a native speaker.
name: ಕನ್ನಡ
english_name: Kannada
