voice: gu_IN-google-medium
