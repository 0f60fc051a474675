voice: ne_NP-google-medium
