pack {
  name = "tidewater", version = "1.1", author = "the Earshot developers", license = "MIT",
  engine = "0.3",
}
