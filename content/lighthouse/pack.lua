pack {
  name = "lighthouse", version = "1.0", author = "Earshot", license = "MIT",
  engine = "0.3",
}
