voice: fa_IR-amir-medium
