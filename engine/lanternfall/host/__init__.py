"""The command line and the local server. Only this package does IO, and it never goes to the browser."""
