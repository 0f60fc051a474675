replies:
  hello: "Здравей."
