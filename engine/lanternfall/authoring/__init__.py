"""What authors need and players do not. The browser loads this package only when it is first imported."""
