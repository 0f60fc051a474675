words:
  joiners: ["და", "შემდეგ"]
