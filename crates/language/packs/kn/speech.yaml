voice: kn_IN-google-medium
