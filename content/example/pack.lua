pack {
  name = "nightingale", version = "1.0", author = "Earshot", license = "MIT",
  engine = "0.3",
}
