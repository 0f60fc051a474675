words:
  joiners: ["మరియు", "తర్వాత"]
