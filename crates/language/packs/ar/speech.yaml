voice: ar_JO-kareem-medium
