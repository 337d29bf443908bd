-- Passwords, and the limits of a server.

phrases {
  ["password.ask"] = "What is your password?",
  ["password.choose"] = "Choose a password, of {least} characters or more.",
  ["password.new_name"] = "{name} is a new name. If that was a slip, enter an empty line.",
  ["password.again"] = "Type the password again.",
  ["password.short"] = "That is too short.",
  ["password.differs"] = "Those two differ.",
  ["password.wrong"] = "That password is wrong.",
  ["password.too_many"] = "That password is wrong. Connect again to try once more. Goodbye.",
  ["password.none"] = "{name} has no password yet. Ask whoever runs this server to set one.",
  ["password.taken"] = "Someone else has just taken that name.",
  ["password.failed"] = "The password could not be checked just now.",
  ["name.closed"] = "This server takes no new names.",
  ["limit.login"] = "You took too long to log in. Goodbye.",
  ["limit.connections"] = "This server is full. Try again later.",
  ["limit.address"] = "There are too many connections from your address. End one and try again.",
}
