voice: en_US-ljspeech-medium
espeak: en-us
