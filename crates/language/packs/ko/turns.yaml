words:
  joiners: ["그리고", "그다음"]
