words:
  stops: [رکو, بس, بس کرو, چپ, نہیں]
  around_a_stop: [براہ کرم, شکریہ]
