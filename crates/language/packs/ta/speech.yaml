voice: ta_IN-google-medium
