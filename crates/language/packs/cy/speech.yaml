voice: cy_GB-bu_tts-medium
