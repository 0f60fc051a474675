voice: bn_BD-google-medium
