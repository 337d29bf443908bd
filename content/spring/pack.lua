pack {
  name = "spring", version = "1.0", author = "the Earshot developers", license = "MIT",
  engine = "0.3",
}
