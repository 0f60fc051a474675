words:
  agreement: [тийм, за, тэг]
  "yes": [мэдээж]
  "no": [үгүй, болих, хэрэггүй]
  courtesy: [баярлалаа]
  plain_no: [үгүй]
