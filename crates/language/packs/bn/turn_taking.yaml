words:
  stops: [থামো, চুপ, দাঁড়াও, না]
  around_a_stop: [দয়া করে, ধন্যবাদ]
