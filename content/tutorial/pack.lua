pack {
  name = "tutorial", version = "1.0", author = "Earshot", license = "MIT",
  engine = "0.3",
}
