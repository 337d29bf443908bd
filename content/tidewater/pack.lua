pack {
  name = "tidewater", version = "1.1", author = "Earshot", license = "MIT",
  engine = "0.3",
}
