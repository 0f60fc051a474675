replies:
  hello: "สวัสดี"
