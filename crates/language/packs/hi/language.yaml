# This pack is model-written, and has not been checked by a native speaker.
name: हिन्दी
english_name: Hindi
